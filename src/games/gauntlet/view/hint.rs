//! `hint`, at every stage.

use serde_json::json;

use super::choices::choices;
use crate::combat::{Creature, Order, Position, Side};
use crate::diagnostic::Error;
use crate::games::battle::outlook::{Outlook, Verdict, enemy_life};
use crate::games::battle::{BattleGame, Threat, preview, recommend};
use crate::games::campaign::Encounter;
use crate::games::gauntlet::advice::{Adviser, Effort, Grounds, best};
use crate::games::gauntlet::floors::Path;
use crate::games::gauntlet::run::{Run, Situation};
use crate::page::{Line, Tone};
use crate::session::Report;
use crate::text::{list, thousands};
use crate::watch::Watch;

pub fn hint(run: &mut Run, watch: &dyn Watch) -> Result<Report, Error> {
    let (place, reason) = match &mut run.situation {
        Situation::Challenge(Encounter::Battle(game)) => return in_battle(game, watch),
        Situation::Challenge(encounter) => return encounter.game_mut().hint(watch),
        Situation::Heroes => (
            (run.seed % run.course.contenders.len() as u64) as usize,
            "any will do, and it is this one's turn".to_owned(),
        ),
        _ => {
            let weighed = Adviser { run, effort: Effort::HINT, watch }.weigh()?;
            let place = best(&weighed);
            (place, grounds(run, place, &weighed[place].grounds))
        }
    };
    let (number, name) = ((place + 1).to_string(), choices(run).swap_remove(place).name);
    let line = Line::from("Try ").and(Tone::Key, &number).plain(" ").and(Tone::Strong, &name);
    Ok(Report {
        page: line.plain(format_args!(": {reason}.")).into(),
        json: json!({ "move": number, "name": name, "reason": reason }),
    })
}

/// Why the choice in this place is the best.
pub fn grounds(run: &Run, place: usize, grounds: &Grounds) -> String {
    match grounds {
        Grounds::Path { cost, onward } => {
            let step = |(floor, &lane): (usize, _)| match &run.floors[floor].paths[lane] {
                Path::Fight(_, foes) => foes.to_string(),
                other => format!("a {}", other.kind().name()),
            };
            let steps: Vec<String> = (run.floor + 1..).zip(onward).map(step).collect();
            let reason = for_a_path(run, &run.paths()[place], *cost);
            if steps.is_empty() {
                reason
            } else {
                format!("{reason}; it leads on to {}", steps.join(", then "))
            }
        }
        Grounds::Reward { .. } if matches!(run.situation, Situation::Crowded(_)) => {
            "it is the one that you would miss least in the fights to come".to_owned()
        }
        Grounds::Reward { saving, best_against, in_place_of } => {
            let swap = in_place_of.map(|old| format!("in place of {}, ", run.reward(old).item.id.text()));
            let gain = match best_against {
                // A figure this large holds the price of a defeat.
                Some((foe, most)) if 3.0 * most > run.hero.life().full as f64 => {
                    format!("it could make all the difference against the likes of {foe}")
                }
                Some((_, most)) if *saving >= 0.5 && *most < saving + 1.0 => {
                    format!("it should save about {} life a fight", about(*saving))
                }
                Some((foe, most)) if *saving >= 0.5 => {
                    format!(
                        "it should save about {} life a fight, and {} against the likes of {foe}",
                        about(*saving),
                        about(*most)
                    )
                }
                Some((foe, most @ 0.5..)) => {
                    format!("it should save about {} life against the likes of {foe}", about(*most))
                }
                _ => "none of these changes the next fights much, and this does the most in the long run"
                    .to_owned(),
            };
            swap.unwrap_or_default() + &gain
        }
    }
}

fn for_a_path(run: &Run, path: &Path, cost: f64) -> String {
    match path {
        Path::Fight(..) if cost >= run.hero.life().now as f64 => {
            "it looks fatal, and there is no better way".to_owned()
        }
        Path::Fight(..) if cost < 0.5 => "played well, it should cost you nothing".to_owned(),
        Path::Fight(..) => format!("played well, it should cost about {} life", about(cost)),
        Path::Rest => match run.boss() {
            Some((_, boss)) => {
                format!("you need its {} life for {boss} more than you need a prize", about(-cost))
            }
            None => format!("you need its {} life more than a prize", about(-cost)),
        },
        Path::Riddle { .. } | Path::Lock => {
            "the prize is worth the risk, and the fights cost more".to_owned()
        }
    }
}

fn in_battle(game: &BattleGame, watch: &dyn Watch) -> Result<Report, Error> {
    let (position, tolls) = (game.position(), game.tolls(watch)?);
    let (order, toll) = tolls[0];
    let mut reason = what_it_does(position, order);
    let follow_up =
        Vec::from_iter(toll.opening.iter().skip(1).flatten().map(|&it| position.command(it).name.as_str()));
    if !follow_up.is_empty() {
        reason += &format!(". Follow it with {}", follow_up.join(", then "));
        reason += &match toll.deaths {
            1.0 => ". No way to win is in sight, but this comes nearest".to_owned(),
            deaths if deaths > 0.0 => ". This fight could kill you, and that is your best hope".to_owned(),
            _ if toll.life < 0.5 => ", and you need lose no more life".to_owned(),
            _ => format!(", and the rest should cost about {} life", about(toll.life)),
        };
    }
    match tolls.get(1).map(|(other, toll)| (position.describe(*other), toll)) {
        _ if toll.is_fatal() || follow_up.is_empty() => {}
        Some((other, worse)) if worse.is_fatal() => reason += &format!(". Even {other} looks fatal"),
        Some((other, worse)) if worse.life - toll.life >= 0.5 => {
            reason += &format!(". The next best, {other}, costs {} more", about(worse.life - toll.life));
        }
        _ => {}
    }
    Ok(recommend(position, order, &reason))
}

/// In this turn, in the terms of the fight screen.
pub fn what_it_does(position: &Position, order: Order) -> String {
    let Some(outlook) = Outlook::new(position, order) else { return "it is the only move left".to_owned() };
    if outlook.verdict == Some(Verdict::Wins) {
        return "it wins the fight".to_owned();
    }
    let fall =
        |from: i64, [least, most]: [i64; 2]| [most, least].map(|left| from.saturating_sub(left).max(0));
    let (dealt, suffered) =
        (fall(enemy_life(position), outlook.enemy_life), fall(position.hero.life(), outlook.life));
    let threats = position.standing(Side::Enemy).filter_map(|foe| Threat::new(position, foe));
    let threats: Vec<(String, i64)> = threats.filter_map(|it| Some((it.name, it.harm?[0]))).collect();
    let (threat, names) = (
        threats.iter().fold(0, |sum, it| it.1.saturating_add(sum)),
        if let [(only, _)] = &threats[..] { only } else { "foes' blows" },
    );

    let mut deeds = Vec::new();
    match outlook.verdict {
        Some(Verdict::Fells) => deeds.push("takes a foe out of the fight".to_owned()),
        _ if dealt[1] > 0 => deeds.push(format!("takes {} from the foe", preview::spell(dealt))),
        _ => {}
    }
    match suffered {
        _ if position.command(order).is_free => deeds.push("costs you no turn".to_owned()),
        [_, 0] if threat > 0 => deeds.push(format!("leaves you unhurt by the {names}")),
        [least, _] if least < threat => {
            deeds.push(format!("cuts the {names} to {}", preview::spell(suffered)))
        }
        _ => {}
    }
    // What a guard raises has just been put in terms of life.
    let is_a_guard = suffered[0] < threat && !position.command(order).is_free;
    let mut rises = preview::rises(position, order);
    rises.retain(|rise| !is_a_guard || rise.ends_with(" life"));
    deeds.extend((!rises.is_empty()).then(|| format!("gives {}", rises.join(", "))));
    if deeds.is_empty() {
        "it sets up the turns to come".to_owned()
    } else {
        format!("it {}", list(deeds, "and"))
    }
}

fn about(life: f64) -> String {
    thousands(life.round() as i64)
}
