//! One folder a game, with its rules, its input and its view. Each registers itself with the session.

pub mod adventure;
pub mod battle;
mod campaign;
mod common;
mod daily;
pub mod gauntlet;
pub mod hangman;
pub mod puzzle;
mod records;
#[cfg(test)]
mod tests;
mod verbs;
