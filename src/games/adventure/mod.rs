//! The text adventure, which joins the other three games.
//!
//! `file` reads a `World`, and `routes` proves that it can always be finished. A `Journey` is the
//! rules: state and a move in, events out. `language` takes a line apart, and `interpreter` finds the
//! moves or the answer that it asks for. `game` puts those before the rules and `view` after them, and
//! hands each challenge to the code that plays that game anywhere else.

mod challenge;
mod direction;
mod file;
mod game;
mod hint;
mod interpreter;
mod journey;
mod language;
mod logic;
mod moves;
mod problem;
mod routes;
mod start;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod world;

#[cfg(test)]
pub use view::AdventureView;
