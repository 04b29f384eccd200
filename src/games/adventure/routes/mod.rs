//! Proves that an adventure can be finished, whatever the player does.
//!
//! Fights aside, there are three ways to be stuck: a map that never led to the end, a choice that gives up
//! a key, and a step with no way back. Where keys are all that open anything, nothing is ever lost, so `reach`
//! and `traps` can reason about sets of them, at any size. With actions or conditions, `search` has to try every
//! state that matters, and `verdict` says what it found.

mod item_set;
mod problem;
mod reach;
mod relevance;
mod search;
mod survey;
mod traps;
mod verdict;
mod zones;

use std::collections::HashSet;

use super::world::World;
use crate::diagnostic::Findings;
use problem::RouteProblem;
use relevance::Relevance;
pub use search::next_step;
use survey::MapWalker;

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
    let relevance = Relevance::of(world);
    if !relevance.is_only_of_keys {
        return verdict::check(world, &relevance, findings);
    }
    let survey = MapWalker::new(places, items.len(), world.start);
    let checked = reach::check(&survey, items, findings)
        .and_then(|is_whole| if is_whole { traps::check(&survey, items, findings) } else { Ok(()) });
    if checked.is_err() {
        findings.add(first.id.blame(RouteProblem::TooManyRoutes));
    }
}
