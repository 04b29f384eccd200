//! The sliding puzzle: its rules and solver, its input and its view.

mod game;
mod grid;
mod input;
mod problem;
pub mod rules;
mod score;
mod start;
#[cfg(test)]
mod tests;
mod view;

pub use game::PuzzleGame;
