//! The rules of battle: a position and a command in, events out.
//!
//! `turn.rs` has the order of a turn and the blow, `steps.rs` the steps that commands, hooks and effects share, and
//! `reactions.rs` says when hooks run. They are generic over the `Dice` and the `EventSink`, so play, simulation and exact
//! odds all run them. They are also compiled twice, by the constant `RICH`, so that a plain duel pays nothing for
//! the features that it lacks.
//!
//! Linking gives an immutable, shared `Cast`. A `Position` is then two `DwemthysArray`s, each a shared lineup and one
//! row of numbers. A `Battle` adds the dice.
//!
//! Among parties, those two arrays are **seats**, and the position's `Melee` has everybody else. `round.rs` takes the next
//! task, `aim.rs` picks the target, the two are swapped into the seats, and `turn.rs` plays one attack between them.
//!
//! # Adding a step
//!
//! 1. Declare its field in `creature/file.rs`. It is then read, inherited, saved and in the schema.
//! 2. List its formulas in `Command::parts`, check their names in `registry/verify.rs`, and link them in `link.rs`.
//! 3. Run it in `steps.rs`, and add what it reads and writes to `footprint.rs`.
//! 4. Count it in `has_no_steps`, `Action::formulas` and `Action::concerns_its_target`, or `sim` and `odds` will skip
//!    it. If only the `RICH` rules run it, rule it out in `Species::is_plain`.

mod action;
mod aim;
mod array;
mod cast;
mod creature;
mod ending;
mod event;
mod footprint;
mod game;
mod link;
mod melee;
mod orders;
mod phase;
mod place;
mod policy;
mod position;
mod problem;
mod reactions;
mod recount;
mod referee;
mod round;
mod row;
mod setting;
mod slots;
mod species;
mod steps;
mod turn;
mod view;

pub use action::{Action, Blow};
pub use array::DwemthysArray;
pub use cast::LinkedEffect;
pub use creature::{Body, Creature, Individual};
pub use ending::Ending;
pub use event::{Deed, Event, Figure, Harm, Scene, Silent};
pub use footprint::Footprint;
pub use game::Battle;
pub use melee::{Melee, Task};
pub use orders::split_off_command;
pub use phase::{Phase, Stage};
pub use place::{Order, Place, Side};
pub use policy::{Autopilot, Clock, Policy};
pub use position::Position;
pub use referee::{Pick, Referee};
pub use setting::Setting;
pub use slots::{Read, Slot};
pub use species::{KeyedCommand, Species, SpeciesId};
pub use steps::Turn;
pub use turn::blow_die;

#[cfg(test)]
pub mod tests;
