//! What is on offer: heroes, paths or rewards.

use crate::creature::{Definition, Lineup, Table};
use crate::games::battle::sheet::about;
use crate::games::campaign::view::effects;
use crate::games::gauntlet::course::{Reward, Stop};
use crate::games::gauntlet::floors::Path;
use crate::games::gauntlet::run::{Run, Situation};
use crate::text::{count, thousands};

pub struct Offer {
    pub kind: &'static str,
    pub name: String,
    /// Its numbers, or what it does.
    pub facts: String,
    pub description: String,
}

/// None during a challenge, or once the run is over.
pub fn choices(run: &Run) -> Vec<Offer> {
    match &run.situation {
        _ if run.outcome.is_some() => Vec::new(),
        Situation::Heroes => {
            run.course.contenders.iter().map(|it| creature("hero", &it.definition)).collect()
        }
        Situation::Paths => run.paths().iter().map(|it| path(it, run)).collect(),
        Situation::Rewards(offer) => offer.iter().map(|&item| reward(run.reward(item))).collect(),
        Situation::Challenge(..) => Vec::new(),
    }
}

fn creature(kind: &'static str, definition: &Definition) -> Offer {
    Offer {
        kind,
        name: definition.name.clone(),
        facts: definition.value("life").map(|life| format!("{} life", thousands(life))).unwrap_or_default(),
        description: definition.description().unwrap_or_default().to_owned(),
    }
}

pub fn foes(kind: &'static str, foes: &Lineup) -> Offer {
    Offer { name: foes.to_string(), ..creature(kind, &foes.members()[0].definition) }
}

fn path(path: &Path, run: &Run) -> Offer {
    let (act, kind) = (run.act(), path.kind());
    let life = thousands(run.life_at_stake(kind));
    let stake = if run.life_at_stake(kind) < run.hero.life().now {
        format!("{life} life")
    } else {
        "your life".to_owned()
    };
    let stop = |stop: &Stop, name: &str, facts| Offer {
        kind: kind.name(),
        name: name.into(),
        facts,
        description: stop.description.clone(),
    };
    match path {
        Path::Fight(_, lineup) => {
            let offer = foes(kind.name(), lineup);
            let prize = match kind {
                _ if run.floor + 1 == run.floors.len() => "",
                _ if kind.has_rare_prize() => ", a rare prize",
                _ => ", a prize",
            };
            Offer { facts: (offer.facts + prize).trim_start_matches(", ").to_owned(), ..offer }
        }
        Path::Rest => stop(&act.rest, "Sit down", format!("+{life} life, no prize")),
        Path::Riddle { .. } => stop(&act.riddle, "Hangman", format!("a prize if you win, {stake} if not")),
        Path::Lock => stop(
            &act.lock,
            "Tiles",
            format!("a prize if solved in {}, {stake} if not", count(act.tiles.moves, "move")),
        ),
    }
}

pub fn reward(reward: &Reward) -> Offer {
    let item = &reward.item;
    let taught = Table::entries(&item.lesson.commands).filter(|(_, command)| !command.is_hidden());
    let gains = effects(item).to_string().trim_matches([' ', '(', ')']).to_owned();
    let facts = taught.map(|(_, command)| about(command)).chain([reward.help.clone(), gains]);
    Offer {
        kind: reward.kind().name(),
        name: item.id.text().to_owned(),
        facts: facts.filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join("; "),
        description: item.description.replace('\n', " "),
    }
}
