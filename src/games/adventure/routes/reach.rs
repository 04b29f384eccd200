//! What is out of reach even for a player who may take everything and meets every condition. This needs no
//! search, so it is found in a world of any size.

use std::collections::HashSet;

use super::problem::RouteProblem;
use super::walk::Walk;
use crate::diagnostic::{Diagnostic, Findings};
use crate::games::adventure::logic::PlaceId;
use crate::games::adventure::world::{Exit, World};
use crate::games::campaign::ItemId;

/// Gives whether every place is within reach, an end among them.
pub fn check(world: &World, findings: &mut Findings) -> bool {
    let prizes = world.actions.iter().flat_map(|action| action.reward.iter().copied());
    let tools = world.props.iter().flat_map(|prop| &prop.actions);
    let starts = Vec::from_iter(tools.filter_map(|&action| world.actions[action].to).chain([world.start]));
    let reached = walk(world, starts.clone(), prizes.collect());
    let unlocked = walk(world, starts, (0..world.items.len()).collect());

    for (id, place) in world.places.iter().enumerate() {
        // What lies behind a door that never opens is the door's fault, and is not said again.
        if !unlocked.places.contains(&id) {
            findings.add(place.id.blame(RouteProblem::UnreachablePlace(place.id.text().into())));
        }
        for exit in place.exits.iter().filter(|_| reached.places.contains(&id) && !place.is_end) {
            if let Some(key) =
                exit.needs.filter(|_| !reached.places.contains(&exit.to) && !findings.is_full())
            {
                findings.add(sealed(world, exit, key, &reached.held));
            }
        }
    }
    let has_end = reached.places.iter().any(|&place| world.places[place].is_end);
    if !has_end {
        findings.add(no_end(world));
    }
    has_end && reached.places.len() == world.places.len()
}

fn walk(world: &World, starts: Vec<PlaceId>, held: HashSet<ItemId>) -> Walk {
    Walk::over(world, starts, held, |place| {
        let place = &world.places[place];
        let leaps = place.actions.iter().filter_map(|&action| Some((world.actions[action].to?, None)));
        place.exits.iter().map(|exit| (exit.to, exit.needs)).chain(leaps).collect()
    })
}

/// Why an exit never opens.
fn sealed(world: &World, exit: &Exit, key: ItemId, held: &HashSet<ItemId>) -> Diagnostic {
    let name = world.items[key].id.text().to_owned();
    let Some(home) = world.places.iter().position(|place| place.contents().any(|item| item == key)) else {
        return exit.written.blame(RouteProblem::UnplacedKey(name));
    };
    let beyond = walk(world, vec![exit.to], held.iter().copied().chain([key]).collect());
    let problem = if beyond.places.contains(&home) {
        RouteProblem::KeyBehindItsLock
    } else {
        RouteProblem::UnreachableKey
    };
    exit.written.blame(problem(name, world.places[home].id.text().into()))
}

pub fn no_end(world: &World) -> Diagnostic {
    match world.places.iter().find(|place| place.is_end) {
        Some(end) => end.id.blame(RouteProblem::UnreachableEnd(end.id.text().into())),
        None => world.places[world.start].id.blame(RouteProblem::MissingEnd),
    }
}
