//! Dwemthy's Array, why the lucky stiff's battle game, for a program that wants to embed it.
//!
//! A [`Registry`] holds creatures that are declared in TOML. A [`Battle`] sets two lineups against
//! each other, each a [`DwemthysArray`]: a queue that acts as one [`Creature`]. A turn gives
//! [`Event`]s, and prints nothing. A battle can also be played by a [`Strategy`], simulated, and asked
//! for its [`Odds`].
//!
//! ```
//! use dwemthy::{Battle, Creature, DwemthysArray, Outcome, Registry};
//!
//! let mut registry = Registry::built_in();
//! registry.define("name = 'Hare'\nextends = 'Rabbit'\nlife = 'life * 20'")?;
//!
//! let mut battle = Battle::new(&registry, "Hare", "DwemthysArray", 7)?;
//! let array: &DwemthysArray = battle.enemy();
//! assert_eq!((array.name(), array.rank(), array.size()), ("IndustrialRaverMonkey", 1, 6));
//!
//! while battle.outcome().is_none() {
//!     // A refused command is no turn.
//!     battle.play("bomb").or_else(|_| battle.play("^"))?;
//! }
//! assert_eq!(battle.outcome(), Some(Outcome::Lost));
//! assert_eq!(battle.enemy().name(), "DwarvenAngel");
//! # Ok::<(), dwemthy::Error>(())
//! ```
//!
//! # Hosting the prompt
//!
//! A [`Session`] is the whole program less its terminal. It reaches the machine through a [`Host`], and
//! answers each line with a [`Reply`] that has both text and data.
//!
//! ```
//! use std::time::SystemTime;
//!
//! use dwemthy::{Host, Session};
//!
//! /// One thread, no files and no network.
//! struct Kiosk;
//!
//! impl Host for Kiosk {
//!     fn now(&self) -> SystemTime {
//!         SystemTime::now()
//!     }
//!
//!     fn fresh_seed(&self) -> u64 {
//!         4
//!     }
//! }
//!
//! let mut session = Session::new(Kiosk);
//! assert!(session.send("hangman --word").text().contains("The word"));
//! session.send("lettuce");
//!
//! let reply = session.send("t");
//! assert!(reply.text().contains("`t` occurs twice"));
//! assert_eq!(reply.data().unwrap()["pattern"], "__tt___");
//! assert!(session.send("quit").is_last());
//! ```

#![cfg_attr(
    target_family = "wasm",
    allow(dead_code, unused_imports, reason = "some of the session is for `cli` alone")
)]

#[cfg(not(target_family = "wasm"))]
mod cli;
mod combat;
mod creature;
mod crew;
mod diagnostic;
mod dice;
mod document;
mod embedding;
mod every_roll;
mod formula;
// Built with the tests too, so that it cannot fall behind unseen.
#[cfg(any(fuzzing, test))]
#[doc(hidden)]
pub mod fuzz;
mod games;
mod history;
mod host;
mod limits;
#[cfg(any(fuzzing, test))]
mod memory_host;
mod odds;
mod outcome;
mod page;
mod registry;
mod session;
mod sim;
mod sorting;
#[cfg(test)]
mod testing;
mod text;
mod watch;
mod workbench;

#[cfg(not(target_family = "wasm"))]
pub use cli::run_cli;
pub use combat::{Battle, Creature, Deed, DwemthysArray, Ending, Event, Side};
pub use creature::Step;
pub use diagnostic::{Error, ErrorKind};
pub use embedding::{Odds, Sample, Strategy};
pub use host::{Host, Stored};
pub use outcome::Outcome;
pub use registry::Registry;
pub use session::{Reply, Session};
pub use watch::Watch;

/// What [`creature!`] expands to.
#[doc(hidden)]
pub mod __private {
    pub use inventory::submit;

    pub use crate::registry::Submission;
}
