//! A challenge in play, as one of the other three games.

use std::sync::Arc;

use super::challenge::Challenge;
use super::journey::Journey;
use crate::combat::{Body, Creature};
use crate::creature::{Lineup, Member};
use crate::diagnostic::Error;
use crate::games::battle::{BattleGame, Matchup};
use crate::games::hangman::HangmanGame;
use crate::games::puzzle::PuzzleGame;
use crate::session::Game;
use crate::text::fold;

#[derive(Clone)]
pub enum Encounter {
    Battle(Box<BattleGame>),
    Riddle { game: HangmanGame, word: String },
    Lock(PuzzleGame),
}

impl Encounter {
    pub fn begin(challenge: &Challenge, journey: &Journey, seed: u64) -> Result<Self, Error> {
        Ok(match challenge {
            Challenge::Battle(foes) => Self::Battle(battle(foes, journey, seed)?.into()),
            Challenge::Riddle { word, .. } => {
                Self::Riddle { game: HangmanGame::with_word(word)?, word: fold(word) }
            }
            Challenge::Lock(lock) => Self::Lock(PuzzleGame::new(lock.board(seed))),
        })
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

    /// Whether a line is this game's, even if the adventure has a meaning for it too.
    pub fn claims(&self, line: &str) -> bool {
        match self {
            Self::Battle(game) => game.phrases(line).is_ok(),
            // `look` costs no life, and still wins if it is the word.
            Self::Riddle { word, .. } => line.chars().count() == 1 || fold(line) == *word,
            Self::Lock(_) => line.split([' ', ',']).next().is_some_and(|first| {
                crate::games::puzzle::rules::Direction::ALL
                    .iter()
                    .any(|it| first.eq_ignore_ascii_case(it.name()))
            }),
        }
    }

    /// The foe that stands in front, with its description.
    pub fn foe(&self) -> Option<(&str, &str)> {
        let Self::Battle(game) = self else { return None };
        let foe = &game.position().enemy;
        Some((foe.name(), foe.species().definition.description().unwrap_or_default()))
    }
}

fn battle(foes: &Lineup, journey: &Journey, seed: u64) -> Result<BattleGame, Error> {
    let hero = Lineup::new(vec![Member { definition: Arc::new(journey.fighter()), count: 1 }])?;
    let matchup = Matchup { hero, enemy: foes.clone(), settings: Vec::new() };
    let mut position = matchup.opening()?;
    for (name, level) in journey.hero.supplies() {
        if let Some(slot) = position.cast().slots.get(name) {
            position.hero.set(slot, level.now);
        }
    }
    BattleGame::new(position, matchup, seed)
}
