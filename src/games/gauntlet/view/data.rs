//! The position for programs and for tests.

use serde_json::{Value, json};

use super::choices::{Offer, choices};
use crate::games::battle::preview;
use crate::games::campaign::Encounter;
use crate::games::campaign::view::hero_json;
use crate::games::gauntlet::floors::Path;
use crate::games::gauntlet::run::{Run, Situation};
use crate::session::merged;

pub fn json(run: &Run) -> Value {
    let (stage, choosing) = match &run.situation {
        Situation::Heroes => ("choice", Some("hero")),
        Situation::Paths => ("choice", Some("path")),
        Situation::Rewards(_) => ("choice", Some("reward")),
        Situation::Challenge(_, Encounter::Battle(_)) => ("battle", None),
        Situation::Challenge(_, Encounter::Riddle { .. }) => ("riddle", None),
        Situation::Challenge(_, Encounter::Lock(_)) => ("lock", None),
    };
    let choice = |(number, Offer { kind, name, facts, description }): (usize, _)| json!({ "move": number.to_string(), "kind": kind, "name": name, "facts": facts, "description": description });
    let hero = run.has_begun().then(|| hero_json(&run.contender().definition.name, &run.hero));
    let json = json!({
        "gauntlet": run.course.name,
        "act": run.floors[run.floor].act + 1,
        "floor": run.floor + 1,
        "floors": run.floors.len(),
        "stage": stage,
        "score": run.score,
        "choosing": choosing,
        "choices": (1..).zip(choices(run)).map(choice).collect::<Value>(),
        "inventory": run.items.iter().map(|&item| run.reward(item).item.id.text()).collect::<Value>(),
        "hero": hero,
    });
    let Some((path, encounter)) = run.challenge() else { return json };
    let more = match (path, encounter) {
        (_, Encounter::Battle(game)) => json!({ "commands": preview::json(&game.battle) }),
        (Path::Riddle { clue, .. }, _) => json!({ "clue": clue }),
        _ => json!({ "moves_left": run.moves_left() }),
    };
    merged(merged(json, encounter.game().json()), more)
}

/// Of two with one name the first counts, so a battle's `life` hides the life that it began with.
pub fn values(run: &Run) -> Vec<(String, i64)> {
    let counts = [
        ("floor", run.floor + 1),
        ("floors", run.floors.len()),
        ("score", run.score as usize),
        ("challenged", run.encounter().is_some().into()),
    ];
    let mut values: Vec<(String, i64)> = counts.map(|(name, count)| (name.to_owned(), count as i64)).into();
    values.extend(run.challenge().iter().flat_map(|(_, encounter)| encounter.game().values()));
    values.extend(run.hero.values());
    let held = run.items.iter().map(|&item| (run.reward(item), 1));
    let all = run.course.contenders.iter().flat_map(|contender| &contender.rewards).map(|reward| (reward, 0));
    values.extend(held.chain(all).map(|(reward, is_held)| (reward.item.flag.clone(), is_held)));
    values
}
