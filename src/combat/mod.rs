//! The rules of battle: a position and a command in, events out.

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
