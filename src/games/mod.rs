//! One folder a game, with its rules, its input and its view.

pub mod adventure;
pub mod battle;
pub mod hangman;
pub mod puzzle;
