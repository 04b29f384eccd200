//! The text adventure, which joins the other three games.
//!
//! `file` reads a `World`, and `routes` proves that it can always be finished. A `Journey` is the
//! rules: state and a move in, events out. `game` puts `input` before it and `view` after it, and
//! hands each challenge to the code that plays that game anywhere else.

mod challenge;
mod direction;
mod file;
mod game;
mod input;
mod journey;
mod nouns;
mod problem;
mod routes;
mod start;
#[cfg(test)]
mod tests;
mod view;
mod world;
