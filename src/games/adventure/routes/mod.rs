//! Proves that an adventure can be finished, whatever the player does.
//!
//! Fights aside, there are three ways to be stuck: a map that never led to the end, a choice that gives up
//! a key, and a step with no way back. `reach` finds the first from the map alone. For the others `search`
//! tries every state that matters, and `verdict` says what it found.

mod problem;
mod reach;
mod relevance;
mod search;
mod verdict;
mod walk;
mod zones;

use std::collections::HashSet;

use super::world::World;
use crate::diagnostic::Findings;
use problem::RouteProblem;
pub use search::next_step;

pub fn check(world: &World, findings: &mut Findings) {
    let (places, items, first) = (&world.places, &world.items, &world.places[world.start]);
    if first.challenge.is_some() {
        findings.add(first.id.blame(RouteProblem::ChallengeAtStart));
    }
    if first.is_end {
        findings.add(first.id.blame(RouteProblem::EndAtStart));
        return;
    }
    let rewards = world.actions.iter().flat_map(|action| action.reward.iter().copied());
    let placed: HashSet<_> = places.iter().flat_map(|place| place.contents()).chain(rewards).collect();
    for (_, item) in items.iter().enumerate().filter(|(item, _)| !placed.contains(item)) {
        findings.add(item.id.blame(RouteProblem::UnplacedItem(item.id.text().into())));
    }
    if reach::check(world, findings) {
        verdict::check(world, findings);
    }
}
