//! A challenge in play, as one of the other three games.

use serde::Serialize;

use crate::combat::{Body, Creature, Position};
use crate::diagnostic::Error;
use crate::games::battle::{BattleGame, BattleView, Matchup};
use crate::games::hangman::{HangmanGame, HangmanView};
use crate::games::puzzle::{PuzzleGame, PuzzleView, is_a_slide};
use crate::page::Page;
use crate::session::{Game, View};
use crate::text::fold;

#[derive(Clone)]
pub enum Encounter {
    Battle(Box<BattleGame>),
    Riddle { game: HangmanGame, word: String },
    Lock(PuzzleGame),
}

/// Its fields join those of the long game, and a battle's `hero` takes the place of that game's own.
#[derive(Serialize)]
#[serde(untagged)]
pub enum EncounterView<'a> {
    Battle(Box<BattleView<'a>>),
    Riddle(HangmanView<'a>),
    Lock(PuzzleView<'a>),
}

impl View for EncounterView<'_> {
    fn page(&self, width: usize) -> Page {
        match self {
            Self::Battle(view) => view.page(width),
            Self::Riddle(view) => view.page(width),
            Self::Lock(view) => view.page(width),
        }
    }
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

    pub fn view(&self) -> EncounterView<'_> {
        match self {
            Self::Battle(game) => EncounterView::Battle(BattleView::new(&game.battle).into()),
            Self::Riddle { game, .. } => EncounterView::Riddle(HangmanView::new(game.round(), None)),
            Self::Lock(game) => EncounterView::Lock(PuzzleView::new(game.board(), game.moves())),
        }
    }

    /// Whether a line is this game's, even if the longer game has a meaning for it too.
    pub fn claims(&self, line: &str) -> bool {
        match self {
            Self::Battle(game) => game.phrases(line).is_ok(),
            // `look` costs no life, and still wins if it is the word.
            Self::Riddle { word, .. } => line.chars().count() == 1 || fold(line) == *word,
            Self::Lock(_) => is_a_slide(line),
        }
    }

    /// The foe that stands in front, with its description.
    pub fn foe(&self) -> Option<(&str, &str)> {
        let Self::Battle(game) = self else { return None };
        let foe = &game.position().enemy;
        Some((foe.name(), foe.species().definition.description().unwrap_or_default()))
    }
}
