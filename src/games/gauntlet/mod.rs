//! The gauntlet: a seeded run of floors, in which wounds carry and death is the end.
//!
//! `file` reads a `Gauntlet`, whose `levels` give the `Course` of any one level, and `floors` lays that out for
//! one seed. A `Run` is the rules: state and a choice in, events out. `advice` looks ahead, for hints, for the
//! `debrief` of a run and for the bots of a `survey`, and `guests` finds the depth of a player's own creatures. `game`
//! puts `view` after the rules, and hands each challenge to the code that plays that game anywhere else.

mod advice;
mod course;
mod debrief;
mod file;
mod floors;
mod game;
mod guests;
mod levels;
mod problem;
mod run;
mod start;
pub mod survey;
#[cfg(test)]
mod tests;
mod view;

pub use course::Course;
pub use debrief::debrief;
pub use game::GauntletGame;
pub use levels::Setup;
pub use start::{first_level, named};
#[cfg(test)]
pub use view::GauntletView;
