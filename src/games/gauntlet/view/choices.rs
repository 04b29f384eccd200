//! What is on offer: heroes, paths or rewards.

use crate::creature::{Definition, Lineup};
use crate::games::battle::sheet::{about, hook, is_plain_words, picture};
use crate::games::campaign::ItemId;
use crate::games::campaign::view::effects;
use crate::games::gauntlet::course::{Contender, Reward, Stop};
use crate::games::gauntlet::floors::Path;
use crate::games::gauntlet::run::{Run, Situation};
use crate::games::hangman::rules::LIVES;
use crate::text::{count, list, thousands};

#[derive(serde::Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Offer {
    pub kind: &'static str,
    pub name: String,
    /// Its numbers, or what it does.
    pub facts: String,
    pub description: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub art: String,
}

/// None during a challenge, or once the run is over.
pub fn choices(run: &Run) -> Vec<Offer> {
    match &run.situation {
        _ if run.outcome.is_some() => Vec::new(),
        Situation::Heroes => {
            let hero = |it: &Contender| Offer {
                facts: format!("{} life", thousands(it.hero().life().full)),
                ..creature("hero", &it.definition)
            };
            run.course.contenders.iter().map(hero).collect()
        }
        Situation::Paths => run.paths().iter().map(|it| path(it, run)).collect(),
        Situation::Rewards(offer) => offer.iter().map(|&item| prize(item, run)).collect(),
        &Situation::Crowded(item) => run.rivals(item).into_iter().map(|it| reward(run.reward(it))).collect(),
        Situation::Challenge(..) => Vec::new(),
    }
}

/// With what it would cost, where slots are full.
fn prize(item: ItemId, run: &Run) -> Offer {
    let (offer, rivals) = (reward(run.reward(item)), run.rivals(item));
    let names = list(rivals.iter().map(|&rival| run.reward(rival).item.id.text()), "or");
    let price = if rivals.is_empty() { names } else { format!("in place of {names}") };
    Offer { facts: joined([offer.facts, price], "; "), ..offer }
}

fn creature(kind: &'static str, definition: &Definition) -> Offer {
    Offer {
        kind,
        name: definition.name.clone(),
        facts: definition.value("life").map(|life| format!("{} life", thousands(life))).unwrap_or_default(),
        description: definition.description().unwrap_or_default().to_owned(),
        art: picture(definition).to_string(),
    }
}

fn foes(kind: &'static str, foes: &Lineup) -> Offer {
    let first = creature(kind, &foes.members()[0].definition);
    let many = match thousands(foes.size()) {
        size if foes.places().len() > 1 => format!("{size} of them at once"),
        size if foes.size() > 1 => format!("{size} of them"),
        _ => String::new(),
    };
    // A group has no life of its own, and seldom a picture.
    let (mut life, mut art) = (0_i64, first.art);
    foes.for_each_run(&mut |foe, count| {
        life = life.saturating_add(foe.value("life").unwrap_or(0).saturating_mul(count as i64));
        if art.is_empty() {
            art = picture(foe).to_string();
        }
    });
    let facts = if first.facts.is_empty() { format!("{} life in all", thousands(life)) } else { first.facts };
    Offer { facts: joined([many, facts], ", "), art, ..first }
}

fn path(path: &Path, run: &Run) -> Offer {
    let (act, kind) = (run.act(), path.kind());
    let life = thousands(run.life_at_stake(kind));
    let stake = if run.life_at_stake(kind) < run.hero.life().now - run.fee(kind) {
        format!("{life} life")
    } else {
        "your life".to_owned()
    };
    let prize = match run.offer(kind).first() {
        None => "no prize",
        Some(&item) if run.reward(item).is_rare => "a rare prize",
        Some(_) => "a prize",
    };
    let fee = Some(run.fee(kind)).filter(|&fee| fee > 0).map(|fee| format!("{} life to try", thousands(fee)));
    let stop = |stop: &Stop, name: &str, facts| Offer {
        kind: kind.name(),
        name: name.into(),
        facts: joined([fee.clone().unwrap_or_default(), facts], "; "),
        description: stop.description.clone(),
        art: String::new(),
    };
    match path {
        Path::Fight(_, lineup) => {
            let offer = foes(kind.name(), lineup);
            Offer { facts: joined([offer.facts, prize.into()], ", "), ..offer }
        }
        Path::Rest => stop(&act.rest, "Sit down", format!("+{life} life, no prize")),
        Path::Riddle { .. } => {
            let how = if act.guesses < LIVES {
                format!(" with at most {} wrong", count(act.guesses - 1, "letter"))
            } else {
                String::new()
            };
            stop(&act.riddle, "Hangman", format!("{prize} if you win{how}, {stake} if not"))
        }
        Path::Lock => stop(
            &act.lock,
            "Tiles",
            format!("{prize} if solved in {}, {stake} if not", count(act.tiles.moves, "move")),
        ),
    }
}

fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

pub fn reward(reward: &Reward) -> Offer {
    let item = &reward.item;
    let taught = item.commands();
    // Its author's words stand for its numbers.
    let gains = effects(item).to_string().trim_matches([' ', '(', ')']).to_owned();
    let hooks = item.lesson.hooks().map(hook).filter(|text| is_plain_words(text));
    let rest = if reward.help.is_empty() {
        [gains].into_iter().chain(hooks).collect()
    } else {
        vec![reward.help.clone()]
    };
    let facts = taught.map(|(_, command)| about(command)).chain(rest);
    Offer {
        kind: reward.kind().name(),
        name: item.id.text().to_owned(),
        facts: joined(facts, "; "),
        description: reward.description.clone(),
        art: String::new(),
    }
}
