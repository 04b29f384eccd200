//! The gauntlet: a seeded run of floors, in which wounds carry and death is the end.
//!
//! `file` reads a `Course`, and `floors` lays it out for one seed. A `Run` is the rules: state and a
//! choice in, events out. `advice` looks ahead for hints, and `guests` finds the depth of a player's own
//! creatures. `game` puts `view` after the rules, and hands each challenge to the code that plays that game
//! anywhere else.

mod advice;
mod course;
mod file;
mod floors;
mod game;
mod guests;
mod problem;
mod run;
mod start;
#[cfg(test)]
mod tests;
mod view;

pub use game::GauntletGame;
#[cfg(test)]
pub use view::GauntletView;
