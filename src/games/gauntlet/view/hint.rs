//! `hint`, at every stage.

use serde_json::json;

use super::choices::choices;

use crate::diagnostic::Error;
use crate::games::battle::{BattleGame, recommend};
use crate::games::campaign::Encounter;
use crate::games::gauntlet::advice;
use crate::games::gauntlet::floors::Path;
use crate::games::gauntlet::run::{Run, Situation};
use crate::odds::Hindsight;
use crate::page::{Line, Tone};
use crate::session::Report;
use crate::text::thousands;
use crate::watch::Watch;

pub fn hint(run: &mut Run, watch: &dyn Watch) -> Result<Report, Error> {
    let (place, reason) = match &mut run.situation {
        Situation::Challenge(_, Encounter::Battle(game)) => return in_battle(game, watch),
        Situation::Challenge(_, encounter) => return encounter.game_mut().hint(watch),
        Situation::Heroes => (
            (run.seed % run.course.contenders.len() as u64) as usize,
            "any will do, and it is this one's turn".to_owned(),
        ),
        Situation::Paths => path(run, watch)?,
        Situation::Rewards(offer) => {
            let offer = offer.clone();
            match advice::reward(run, &offer, watch)? {
                (place, saved @ 0.5..) => {
                    (place, format!("it should save about {} life in a hard fight", about(saved)))
                }
                (place, _) => (place, "it should do the most for you in the end".to_owned()),
            }
        }
    };
    let (number, name) = ((place + 1).to_string(), choices(run).swap_remove(place).name);
    let line = Line::from("Try ").and(Tone::Key, &number).plain(" ").and(Tone::Strong, &name);
    Ok(Report {
        page: line.plain(format_args!(": {reason}.")).into(),
        json: json!({ "move": number, "name": name, "reason": reason }),
    })
}

fn path(run: &Run, watch: &dyn Watch) -> Result<(usize, String), Error> {
    let (place, toll) = advice::path(run, watch)?;
    let reason = match run.paths()[place] {
        Path::Fight(..) if toll >= run.hero.life().now as f64 => {
            "it looks fatal, and there is no better way".to_owned()
        }
        Path::Fight(..) if toll < 0.5 => "played well, it should cost you nothing".to_owned(),
        Path::Fight(..) => format!("played well, it should cost about {} life", about(toll)),
        Path::Rest => "you need the life more than a prize".to_owned(),
        Path::Riddle { .. } | Path::Lock => {
            "the prize is worth the stake, and the fights cost more".to_owned()
        }
    };
    Ok((place, reason))
}

fn in_battle(game: &BattleGame, watch: &dyn Watch) -> Result<Report, Error> {
    let position = game.position();
    let (order, toll) = Hindsight::CLOSE.advise(position, game.battle.turns(), watch)?;
    let reason = match toll.deaths {
        1.0 => "no way to win is in sight, and this comes nearest".to_owned(),
        deaths if deaths > 0.0 => "this fight could kill you, and it is your best hope".to_owned(),
        _ if toll.life < 0.5 => "from there, you can win without losing more life".to_owned(),
        _ => format!("it is the cheapest way in sight, at about {} more life", about(toll.life)),
    };
    Ok(recommend(position, order, &reason))
}

fn about(life: f64) -> String {
    thousands(life.round() as i64)
}
