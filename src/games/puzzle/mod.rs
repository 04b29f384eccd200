//! The sliding puzzle at the prompt.

mod game;
mod grid;
mod input;
mod options;
pub mod rules;
mod solution;
#[cfg(test)]
mod tests;
mod view;

pub use game::PuzzleMode;
pub use options::PuzzleOptions;
pub use solution::solve;
