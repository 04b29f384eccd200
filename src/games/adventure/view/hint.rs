//! What to do next, between challenges. It uses only what the player has seen.

use std::collections::VecDeque;

use serde_json::json;

use crate::games::adventure::input;
use crate::games::adventure::journey::{Journey, Progress};
use crate::games::adventure::world::PlaceId;
use crate::page::{Line, Tone};
use crate::session::Report;

pub fn hint(journey: &Journey) -> Report {
    let (line, reason) = advice(journey);
    let page =
        Line::from("Try ").and(Tone::Key, format_args!("`{line}`")).plain(format_args!(": {reason}.")).into();
    Report { page, json: json!({ "move": line }) }
}

fn advice(journey: &Journey) -> (String, &'static str) {
    let world = &journey.world;
    let go = |place: PlaceId| format!("go {}", world.places[place].id.text());
    if let Some(&item) = journey.loose_items().first() {
        return (input::take(world, item), "it costs nothing");
    }
    if let Some(&item) = journey.offer().first() {
        return (input::take(world, item), "or another, as any of them will see you through");
    }
    let is_short = journey.hero.supplies().any(|(_, level)| level.now < level.full);
    if is_short && journey.route(journey.refuge).is_some() {
        return (go(journey.refuge), "a rest would do you good");
    }

    let is_missing = |item| !journey.inventory.contains(item);
    let mut is_queued = vec![false; world.places.len()];
    let mut queue = VecDeque::from([journey.here]);
    while let Some(at) = queue.pop_front() {
        let place = &world.places[at];
        if place.items.iter().any(is_missing)
            || !place.choice.is_empty() && place.choice.iter().all(is_missing)
        {
            return (go(at), "you left something there");
        }
        for exit in place.exits.iter().filter(|exit| journey.is_open(exit)) {
            if journey.progress(exit.to) != Progress::Cleared {
                let line = if at == journey.here { input::go(exit.direction) } else { go(at) };
                return (line, "there is more to be done that way");
            }
            if !std::mem::replace(&mut is_queued[exit.to], true) {
                queue.push_back(exit.to);
            }
        }
    }
    ("map".to_owned(), "it shows where you have been")
}
