//! What to do next, between challenges: whatever the player has seen and left undone, and when there is none of
//! that, the next step of a way to the end.

use std::collections::{HashSet, VecDeque};

use serde_json::json;

use super::direction::Compass;
use super::journey::Journey;
use super::logic::PlaceId;
use super::moves;
use super::routes;
use super::state::{PlaceStatus, Scene, Whereabouts};
use crate::page::{Line, Tone};
use crate::session::Report;

pub fn hint(journey: &Journey) -> Report {
    let (line, reason) = advice(journey);
    let page =
        Line::from("Try ").and(Tone::Key, format_args!("`{line}`")).plain(format_args!(": {reason}.")).into();
    Report { page, json: json!({ "move": line }) }
}

fn advice(journey: &Journey) -> (String, &'static str) {
    let (world, here) = (&journey.world, journey.here());
    let go = |place: PlaceId| {
        let key = world.places[place].id.text();
        // `go outside` is a direction, even where a place has that key.
        let step = Compass::named(key).and_then(|_| journey.route(here, place)?.first().copied());
        step.map_or_else(|| format!("go {key}"), moves::go)
    };
    // What the player has put down may have been put down on purpose.
    let untouched = |scene: Scene| {
        scene.takeable().into_iter().find(|&item| journey.state.items[item] == Whereabouts::Untouched)
    };
    if let Some(item) = untouched(journey.scene()) {
        let is_a_choice = journey.scene().offer().contains(&item);
        let reason =
            if is_a_choice { "or another, as any of them will see you through" } else { "it costs nothing" };
        return (moves::handle("take", world, item), reason);
    }
    let is_short = journey.hero.supplies().any(|(_, level)| level.now < level.full);
    if is_short && journey.route(here, journey.refuge).is_some_and(|route| !route.is_empty()) {
        return (go(journey.refuge), "a rest would do you good");
    }

    let (mut queued, mut queue) = (HashSet::from([here]), VecDeque::from([here]));
    while let Some(at) = queue.pop_front() {
        let scene = Scene { here: at, ..journey.scene() };
        if untouched(scene).is_some() {
            return (go(at), "you left something there");
        }
        for exit in scene.ways() {
            if journey.visit(exit.to) != PlaceStatus::Cleared {
                return (
                    if at == here { moves::go(exit.direction) } else { go(at) },
                    "there is more to be done that way",
                );
            }
            queue.extend(Some(exit.to).filter(|&to| queued.insert(to)));
        }
    }
    match routes::next_step(world, &journey.state) {
        Some((at, line)) if at == here => (line, "it is a step toward the end"),
        Some((at, _)) => (go(at), "there is something to be done there"),
        None => ("map".to_owned(), "it shows where you have been"),
    }
}
