//! Dwemthy's Array.
#![allow(dead_code, unused_imports)]

mod battle;
mod creature;
mod diagnostic;
mod dice;
mod document;
mod formula;
mod limits;
mod modes;
mod outcome;
mod page;
mod sim;
#[cfg(test)]
mod testing;
mod text;
mod watch;

pub use battle::{Battle, Creature, Deed, DwemthysArray, Event, Side};
pub use creature::{Registry, Step};
pub use diagnostic::Error;
pub use outcome::Outcome;

/// What [`creature!`] expands to.
#[doc(hidden)]
pub mod __private {
    pub use inventory::submit;

    pub use crate::creature::Submission;
}
