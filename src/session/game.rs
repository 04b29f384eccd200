//! A game that is open, and what it takes to begin it again.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::diagnostic::Error;
use crate::dice::{Stream, fresh_seed};
use crate::games::adventure::Adventure;
use crate::games::battle::{BattleMode, Matchup, Sides};
use crate::games::hangman::{Dealer, DealtWords};
use crate::games::puzzle::PuzzleOptions;
use crate::modes::{Mode, ModeName};

pub struct Game {
    pub mode: Box<dyn Mode>,
    pub seed: u64,
    pub setup: Setup,
    /// Whether its result will go into the scores.
    pub is_ranked: bool,
    /// How many of a save's moves have been played into it.
    pub replayed: u64,
}

/// A game's options, which last through its restarts.
pub enum Setup {
    Battle {
        matchup: Matchup,
        /// How it was asked for and from which folder, unless it came out of a save.
        request: Option<(Sides, PathBuf)>,
    },
    Hangman(Dealer),
    Puzzle(PuzzleOptions),
    Adventure(Arc<Adventure>),
}

/// A game's opening position, the seed that gave it, and whether its options allow it to be ranked.
pub struct Deal {
    pub mode: Box<dyn Mode>,
    pub seed: u64,
    pub is_fair: bool,
}

impl Setup {
    pub fn name(&self) -> ModeName {
        match self {
            Self::Battle { .. } => ModeName::Battle,
            Self::Hangman(_) => ModeName::Hangman,
            Self::Puzzle(_) => ModeName::Puzzle,
            Self::Adventure(_) => ModeName::Adventure,
        }
    }

    pub fn deal(&mut self, seeds: Seeds, dealt: &mut DealtWords) -> Result<Deal, Error> {
        let seed = seeds.next;
        Ok(match self {
            Self::Battle { matchup, .. } => {
                Deal { mode: Box::new(BattleMode::new(matchup.clone(), seed)?), seed, is_fair: true }
            }
            Self::Hangman(dealer) => {
                let (seed, mode) = dealer.deal(seed, seeds.origin == SeedOrigin::Given, dealt);
                Deal { mode: Box::new(mode), seed, is_fair: dealer.is_ranked() }
            }
            Self::Puzzle(options) => {
                Deal { mode: Box::new(options.deal(seed)?), seed, is_fair: options.is_ranked() }
            }
            Self::Adventure(adventure) => {
                Deal { mode: Box::new(adventure.begin(seed)?), seed, is_fair: false }
            }
        })
    }
}

impl Game {
    pub fn value(&self, name: &str) -> Option<i64> {
        self.mode.values().into_iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    pub fn json(&self, events: Vec<Value>) -> Value {
        let mut json =
            json!({ "mode": self.setup.name(), "seed": self.seed, "outcome": self.mode.outcome() });
        merge(&mut json, self.mode.json());
        json["events"] = events.into();
        json
    }
}

/// Adds the fields of one JSON object to another.
pub fn merge(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}

/// Each game's seed follows from the one before.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    pub next: u64,
    pub origin: SeedOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedOrigin {
    Chance,
    /// By `--seed`.
    Given,
    /// It follows from one that was given, and so could be known in advance.
    Derived,
}

impl Default for Seeds {
    fn default() -> Self {
        Self { next: fresh_seed(), origin: SeedOrigin::Chance }
    }
}

impl Seeds {
    pub fn given(seed: u64) -> Self {
        Self { next: seed, origin: SeedOrigin::Given }
    }

    /// Once a game has been dealt from `seed`.
    pub fn after(self, seed: u64) -> Self {
        let origin = if self.origin == SeedOrigin::Chance { SeedOrigin::Chance } else { SeedOrigin::Derived };
        Self { next: Stream::NextGame.seed(seed, 0), origin }
    }
}
