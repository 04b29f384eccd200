//! Hangman at the prompt: its options, the deal, its input and its view.

mod dealer;
mod gallows;
mod input;
mod keyboard;
mod mode;
mod narration;
mod options;
mod pages;
mod position;
pub mod rules;

pub use dealer::{Dealer, DealtWords};
pub use mode::HangmanMode;
pub use options::HangmanOptions;
