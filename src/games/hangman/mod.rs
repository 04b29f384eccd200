//! Hangman: its rules, its options, the deal, its input and its view.

mod dealer;
pub mod fetch;
mod gallows;
mod game;
mod input;
mod keyboard;
mod narration;
mod options;
mod pages;
mod problem;
pub mod rules;
pub mod shelf;
mod start;
mod view;

pub use game::HangmanGame;
pub use problem::HangmanProblem;
pub use view::HangmanView;
