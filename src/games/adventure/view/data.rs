//! The position for programs and for tests.

use serde_json::{Value, json};

use crate::games::adventure::challenge::Challenge;
use crate::games::adventure::journey::Journey;
use crate::games::campaign::view::hero_json;
use crate::games::campaign::{Encounter, ItemId};

pub fn json(journey: &Journey, encounter: Option<&Encounter>) -> Value {
    let world = &journey.world;
    let ids =
        |items: Vec<ItemId>| items.into_iter().map(|item| world.items[item].id.text()).collect::<Value>();
    let exits = || journey.place().exits.iter();
    let mut json = json!({
        "adventure": world.name,
        "place": journey.place().id.text(),
        "exits": exits().map(|exit| exit.direction.name()).collect::<Value>(),
        "shut": exits().filter(|exit| !journey.is_open(exit)).map(|exit| exit.direction.name()).collect::<Value>(),
        "items": ids(journey.loose_items()),
        "choice": ids(journey.offer().to_vec()),
        "inventory": ids(journey.inventory.iter().copied().collect()),
        "challenge": journey.challenge().map(Challenge::kind),
        "hero": hero_json(&world.hero.name, &journey.hero),
    });
    if let Some(Challenge::Riddle { clue, .. }) = journey.challenge() {
        json["clue"] = clue.as_str().into();
    }
    if let Some(Value::Object(inner)) = encounter.map(|encounter| encounter.game().json()) {
        inner.into_iter().for_each(|(name, value)| json[name] = value);
    }
    json
}

/// Of two with one name the first counts, so a battle's `life` hides the life that it began with.
pub fn values(journey: &Journey, encounter: Option<&Encounter>) -> Vec<(String, i64)> {
    let (world, tally) = (&journey.world, journey.tally);
    let counts = [
        ("place", journey.here as u64),
        ("challenges", tally.ended() + tally.choices),
        ("victories", tally.wins),
        ("defeats", tally.defeats),
        ("escapes", tally.escapes),
        ("challenged", encounter.is_some().into()),
    ];
    let mut values: Vec<(String, i64)> = counts.map(|(name, count)| (name.to_owned(), count as i64)).into();
    values.extend(encounter.iter().flat_map(|encounter| encounter.game().values()));
    values.extend(journey.hero.values());
    let at = world.places.iter().enumerate().map(|(it, place)| (&place.flag, it == journey.here));
    let has = world.items.iter().enumerate().map(|(it, item)| (&item.flag, journey.inventory.contains(&it)));
    values.extend(at.chain(has).map(|(flag, is_so)| (flag.clone(), is_so.into())));
    values
}
