//! What stands in the way in a place.

use super::logic::Prose;
use crate::creature::Lineup;
use crate::dice::SeededDice;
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
        let dice = &mut SeededDice::new(seed);
        match *self {
            Self::Set(ref board) => board.clone(),
            Self::Shuffled(size, Difficulty::Easy) => shuffle::easy(size, dice),
            Self::Shuffled(size, Difficulty::Normal) => shuffle::uniform(size, dice),
            Self::Shuffled(size, Difficulty::Hard) => shuffle::hard(size, dice),
        }
    }
}
