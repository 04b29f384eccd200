//! Proves that an adventure can be finished, whatever the player does.
//!
//! Fights aside, there are three ways to be stuck: a map that never led to the end, a choice that
//! gives up a key, and an exit with no way back. Each check presumes that those before it passed.

mod item_set;
mod reach;
mod survey;
mod traps;

use super::world::{Item, Place, PlaceId};
use crate::diagnostic::Findings;
use crate::text::thousands;
use survey::{STEPS, Survey};

pub fn check(places: &[Place], items: &[Item], start: PlaceId, findings: &mut Findings) {
    let first = &places[start];
    if first.challenge.is_some() {
        let error = first.id.error("the adventure starts here, so this place cannot hold a challenge");
        findings.add(error.help("a player needs somewhere to flee to"));
    }
    if first.is_end {
        findings.add(first.id.error("the adventure would end where it starts"));
        return;
    }
    let survey = Survey::new(places, items.len(), start);
    let checked = reach::check(&survey, items, findings)
        .and_then(|is_whole| if is_whole { traps::check(&survey, items, findings) } else { Ok(()) });
    if checked.is_err() {
        let error = first.id.error(format_args!(
            "checking the ways from here is past the limit of {} steps",
            thousands(STEPS)
        ));
        findings.add(error.help("have fewer choices that hold a key, or fewer exits with no way back"));
    }
}
