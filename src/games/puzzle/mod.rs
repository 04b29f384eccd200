//! The sliding puzzle: its rules and solver, its input and its view.

mod game;
mod input;
mod pages;
mod problem;
pub mod reading;
pub mod rules;
mod start;
#[cfg(test)]
mod tests;
mod view;

pub use game::{PuzzleGame, unrank_if_in_play};
pub use input::is_a_slide;
pub use view::PuzzleView;
