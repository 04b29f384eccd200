//! The rules of battle: a position and a command in, events out.

mod action;
mod array;
mod cast;
mod creature;
mod event;
mod footprint;
mod game;
mod phase;
mod policy;
mod position;
mod problem;
mod referee;
mod row;
mod setting;
mod slots;
mod turn;

pub use action::Action;
pub use array::DwemthysArray;
pub use cast::{Species, SpeciesId};
pub use creature::{Body, Creature};
pub use event::{Deed, Event, Side, Silent};
pub use footprint::Footprint;
pub use game::Battle;
pub use phase::Phase;
pub use policy::{Autopilot, HeroDice, Policy};
pub use position::Position;
pub use referee::{Pick, Referee};
pub use setting::Setting;
pub use slots::{Read, Slot};
pub use turn::{Turn, blow_die};

#[cfg(test)]
pub mod tests;
