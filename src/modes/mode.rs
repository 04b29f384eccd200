//! What the prompt asks of any game.

use serde_json::Value;

use super::Context;
use crate::combat::Battle;
use crate::diagnostic::{Diagnostic, Error};
use crate::games::puzzle::rules::Board;
use crate::outcome::Outcome;
use crate::page::Page;
use crate::watch::Watch;

/// One game, from its opening position to its end.
pub trait Mode {
    /// Plays a line that is not one of the prompt's own commands. A mistake changes nothing,
    /// though the moves before it on the same line stand.
    fn play(&mut self, input: &str, context: &mut Context) -> Result<(), Error>;

    fn undo(&mut self) -> Result<(), Error>;

    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error>;

    fn outcome(&self) -> Option<Outcome>;

    /// What `auto`, `sim`, `odds` and `solve` may work on.
    fn stage(&self) -> Stage<'_> {
        Stage::Other
    }

    /// For a screen `width` columns wide.
    fn page(&self, topic: Topic, width: usize) -> Page;

    /// The position as a JSON object, less `mode`, `seed`, `outcome` and `events`.
    fn json(&self) -> Value;

    /// Every name that a test may use in this game, with its value.
    fn values(&self) -> Vec<(String, i64)>;

    /// The words that `play` understands now, for completion and "did you mean".
    fn vocabulary(&self) -> Vec<String>;

    fn record(&self) -> Record;
}

pub enum Stage<'a> {
    Battle(&'a Battle),
    Puzzle(&'a Board),
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ModeName {
    Battle,
    Hangman,
    Puzzle,
    Adventure,
}

impl ModeName {
    /// The command that starts it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Battle => "battle",
            Self::Hangman => "hangman",
            Self::Puzzle => "puzzle",
            Self::Adventure => "adventure",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A few lines on how to play. The prompt puts the title and seed above, the position below.
    Opening,
    /// The game as it stands, shown after every move.
    Position,
    /// How it ended, shown under the last position. The prompt adds how to play again.
    Ending,
    /// What can be typed in this game. The prompt adds its own commands.
    Help,
    Rules,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// An answer for people and for programs.
#[derive(Debug)]
pub struct Report {
    pub page: Page,
    /// An object.
    pub json: Value,
}

/// All that it takes to play a game again up to where it stands, with no other file at hand.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// The TOML texts that the game needs, each with its alias if its own name is taken.
    pub definitions: Vec<(Option<String>, String)>,
    /// The words of the command that starts the game, less `--seed`.
    pub command: Vec<String>,
    /// The moves really made, one to a line, each as [`Mode::play`] takes it.
    pub moves: String,
}

/// The refusal of a move, or of advice, in a game that has ended.
pub fn ensure_open(outcome: Option<Outcome>) -> Result<(), Error> {
    match outcome {
        None => Ok(()),
        Some(_) => Err(Diagnostic::error("this game is over").help("`restart` begins another").into()),
    }
}
