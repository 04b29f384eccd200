//! The sliding puzzle: its rules and solver, its input and its view.

pub mod crew;
mod game;
mod grid;
mod input;
mod problem;
pub mod reading;
pub mod rules;
mod score;
mod start;
#[cfg(test)]
mod tests;
mod view;

pub use game::{PuzzleGame, unrank_if_in_play};
