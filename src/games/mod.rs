//! One folder a game, with its rules, its input and its view. Each registers itself with the session.
//!
//! # Adding a game
//!
//! `workbench/tests.rs` has a whole small game to copy from. A game is a folder here, and its `mod` line.
//!
//! 1. Implement `Game` for its state. `read` turns a phrase into moves, `apply` makes one, `options` lists them, and
//!    `view` gives the position.
//! 2. Implement `Dealer` for its options, which last through restarts.
//! 3. Register a command with `role: Role::Starts` and a `menu` place, whose `run` calls `start::start`. Its `variants`
//!    are the choices that the menu then offers.
//! 4. For scores, submit a `Scoreboard` in `records.rs`, and give a `ScoreUpdate` from `Game::score`.
//! 5. If it is long, give a `Progress`, and it saves itself.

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
