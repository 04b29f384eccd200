//! The position for programs and for tests.

use serde_json::{Value, json};

use crate::games::adventure::challenge::Challenge;
use crate::games::adventure::journey::{Discoveries, Journey};
use crate::games::campaign::view::hero_json;
use crate::games::campaign::{Encounter, ItemId};
use crate::session::merged;

pub fn json(journey: &Journey, encounter: Option<&Encounter>) -> Value {
    let (world, scene) = (&journey.world, journey.scene());
    let ids =
        |items: Vec<ItemId>| items.into_iter().map(|item| world.items[item].id.text()).collect::<Value>();
    let exits = || journey.place().exits.iter();
    let mut json = json!({
        "adventure": world.name,
        "place": journey.place().id.text(),
        "exits": exits().map(|exit| exit.direction.name()).collect::<Value>(),
        "shut": exits().filter(|exit| !scene.is_open(exit)).map(|exit| exit.direction.name()).collect::<Value>(),
        "items": ids(scene.loose_items()),
        "choice": ids(scene.offer().to_vec()),
        "inventory": ids(journey.state.inventory.clone()),
        "challenge": journey.challenge().map(Challenge::kind),
        "hero": hero_json(&world.hero.name, &journey.hero),
    });
    if let Some(Challenge::Riddle { clue, .. }) = journey.challenge() {
        json["clue"] = scene.tell(clue).into();
    }
    if journey.is_won() {
        let Discoveries { places, items, secrets } = journey.found();
        json["found"] = json!({ "places": places, "items": items, "secrets": secrets, "percent": journey.found().percent() });
    }
    merged(json, encounter.map(|encounter| encounter.game().json()).unwrap_or_default())
}

/// All but the facts, of which there are as many as places. Of two with one name the first counts, so a
/// battle's `life` hides the life that it began with.
pub fn values(journey: &Journey, encounter: Option<&Encounter>) -> Vec<(String, i64)> {
    let tally = journey.tally;
    let counts = [
        ("place", journey.here() as i64),
        ("challenges", (tally.ended() + tally.choices) as i64),
        ("challenged", encounter.is_some().into()),
    ];
    let counts = counts.into_iter().chain(tally.values()).map(|(name, count)| (name.to_owned(), count));
    let inner = encounter.iter().flat_map(|encounter| encounter.game().values());
    let secrets = ("secrets".to_owned(), journey.secrets.len() as i64);
    counts.chain(inner).chain(journey.hero.values()).chain([secrets]).collect()
}
