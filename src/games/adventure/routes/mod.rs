//! Proves that an adventure can be finished, whatever the player does.
//!
//! Fights aside, there are three ways to be stuck: a map that never led to the end, a choice that
//! gives up a key, and an exit with no way back. Each check presumes that those before it passed.

mod item_set;
mod problem;
mod reach;
mod survey;
mod traps;

use super::world::{Place, PlaceId};
use crate::diagnostic::Findings;
use crate::games::campaign::Item;
use problem::RouteProblem;
use survey::Survey;

pub fn check(places: &[Place], items: &[Item], start: PlaceId, findings: &mut Findings) {
    let first = &places[start];
    if first.challenge.is_some() {
        findings.add(first.id.blame(RouteProblem::ChallengeAtStart));
    }
    if first.is_end {
        findings.add(first.id.blame(RouteProblem::EndAtStart));
        return;
    }
    let survey = Survey::new(places, items.len(), start);
    let checked = reach::check(&survey, items, findings)
        .and_then(|is_whole| if is_whole { traps::check(&survey, items, findings) } else { Ok(()) });
    if checked.is_err() {
        findings.add(first.id.blame(RouteProblem::TooManyRoutes));
    }
}
