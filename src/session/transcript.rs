//! The text of a save, kept up with its game.
//!
//! To save, the session plays the game's recipe and moves into an empty session. That makes the check characters, and proves
//! that the save stands alone. A game that saves itself keeps that copy, so each move costs only one more.

use std::fmt::Write;
use std::sync::Arc;

use super::context::Context;
use super::game::Game;
use super::lines::quote;
use super::playthrough::Playthrough;
use super::problem::SessionProblem;
use crate::diagnostic::Error;
use crate::dice::split_mix;
use crate::limits;
use crate::watch::Watch;

const MOVES_TO_A_LINE: usize = 32;

/// A game played over again from its recipe alone, which proves that its save stands alone. It can be kept, so
/// that a later save costs only the moves made since.
pub struct Transcript {
    /// All before the moves.
    head: String,
    copy: Playthrough,
    /// A character for each move.
    checks: String,
}

impl Transcript {
    pub fn new(head: String, copy: Playthrough) -> Self {
        Self { head, copy, checks: String::new() }
    }

    /// Catches up with the game, and gives the text of its save.
    pub fn catch_up(&mut self, game: &Playthrough, watch: Arc<dyn Watch>) -> Result<String, Error> {
        let mut unheard = Context::new(watch, u64::MAX).muted();
        let shared =
            game.history.moves().zip(self.copy.history.moves()).take_while(|(own, old)| own == old).count();
        if shared < self.copy.history.len() {
            self.copy = Playthrough::new(self.copy.history.opening().clone());
            self.checks.clear();
        }
        for line in game.history.moves().skip(self.checks.len()) {
            self.copy.replay(line, &mut unheard)?;
            self.checks.push(check_character(&*self.copy));
        }
        self.text()
    }

    /// With the moves that it has caught up with.
    pub fn text(&self) -> Result<String, Error> {
        let (mut text, mut moves) = (self.head.clone(), self.copy.history.moves());
        for checks in self.checks.as_bytes().chunks(MOVES_TO_A_LINE) {
            let _ = write!(text, "replay {}", String::from_utf8_lossy(checks));
            moves.by_ref().take(checks.len()).for_each(|line| _ = write!(text, " {}", quote(line)));
            text.push('\n');
        }
        text += "end\n";
        if text.len() > limits::SCRIPT_BYTES { Err(SessionProblem::LargeSave.into()) } else { Ok(text) }
    }
}

pub fn check_character(game: &dyn Game) -> char {
    const CHARACTERS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let hash = game.fingerprint().into_iter().fold(0, |hash, value| split_mix(hash, value as u64));
    CHARACTERS[(hash % CHARACTERS.len() as u64) as usize].into()
}
