//! What stands in the way in a place.

use super::logic::Prose;
use crate::creature::Lineup;
use crate::games::common::Difficulty;
use crate::games::puzzle::rules::{Board, Size, shuffle};

pub enum Challenge {
    Battle(Lineup),
    Riddle { word: String, clue: Prose },
    Lock(Lock),
}

pub enum Lock {
    Set(Board),
    /// Afresh for every try.
    Shuffled(Size, Difficulty),
}

impl Challenge {
    /// Its key in the file.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Battle(_) => "battle",
            Self::Riddle { .. } => "riddle",
            Self::Lock(_) => "lock",
        }
    }
}

impl Lock {
    pub fn board(&self, seed: u64) -> Board {
        match *self {
            Self::Set(ref board) => board.clone(),
            Self::Shuffled(size, difficulty) => shuffle::dealt(size, difficulty, seed),
        }
    }
}
