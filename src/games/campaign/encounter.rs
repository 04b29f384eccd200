//! A challenge in play, as one of the other three games.

use crate::combat::{Body, Creature, Position};
use crate::diagnostic::Error;
use crate::games::battle::{BattleGame, Matchup};
use crate::games::hangman::HangmanGame;
use crate::games::puzzle::PuzzleGame;
use crate::games::puzzle::rules::Direction;
use crate::session::Game;
use crate::text::fold;

#[derive(Clone)]
pub enum Encounter {
    Battle(Box<BattleGame>),
    Riddle { game: HangmanGame, word: String },
    Lock(PuzzleGame),
}

impl Encounter {
    pub fn battle((position, matchup): (Position, Matchup), seed: u64) -> Result<Self, Error> {
        Ok(Self::Battle(BattleGame::new(position, matchup, seed)?.into()))
    }

    pub fn riddle(word: &str) -> Result<Self, Error> {
        Ok(Self::Riddle { game: HangmanGame::with_word(word)?, word: fold(word) })
    }

    pub fn game(&self) -> &dyn Game {
        match self {
            Self::Battle(game) => &**game,
            Self::Riddle { game, .. } => game,
            Self::Lock(game) => game,
        }
    }

    pub fn game_mut(&mut self) -> &mut dyn Game {
        match self {
            Self::Battle(game) => &mut **game,
            Self::Riddle { game, .. } => game,
            Self::Lock(game) => game,
        }
    }

    /// Whether a line is this game's, even if the longer game has a meaning for it too.
    pub fn claims(&self, line: &str) -> bool {
        match self {
            Self::Battle(game) => game.phrases(line).is_ok(),
            // `look` costs no life, and still wins if it is the word.
            Self::Riddle { word, .. } => line.chars().count() == 1 || fold(line) == *word,
            Self::Lock(_) => line.split([' ', ',']).next().and_then(Direction::named).is_some(),
        }
    }

    /// The foe that stands in front, with its description.
    pub fn foe(&self) -> Option<(&str, &str)> {
        let Self::Battle(game) = self else { return None };
        let foe = &game.position().enemy;
        Some((foe.name(), foe.species().definition.description().unwrap_or_default()))
    }
}
