//! What the session asks of any game. A game reads a line into moves, and applies one move at a
//! time. The session keeps the moves, and so has undo, saves and replay for every game.

use std::any::Any;
use std::sync::Arc;

use dyn_clone::DynClone;
use serde_json::Value;

use super::console::Console;
use super::context::Context;
use super::notes::Notes;
use super::problem::SessionProblem;
use super::rank::Rank;
use super::scores::Feat;
use super::seeds::Seeds;
use super::story::Story;
use crate::combat::Setting;
use crate::creature::Definition;
use crate::diagnostic::Error;
use crate::outcome::Outcome;
use crate::page::Page;
use crate::registry::Registry;
use crate::watch::Watch;

/// One game as it stands.
pub trait Game: Any + DynClone {
    /// The command that starts it.
    fn name(&self) -> &'static str;

    /// Cuts a line into phrases. Each is read once the moves of those before it have been made.
    fn phrases<'a>(&self, line: &'a str) -> Result<Vec<&'a str>, Error> {
        Ok(vec![line])
    }

    /// The moves that a phrase asks for, each spelt so that it reads as itself. A phrase that only
    /// asks a question gives none, and tells its answer to the story.
    fn read(&self, phrase: &str, context: &mut Context) -> Result<Vec<String>, Error>;

    /// Makes a move that [`Self::read`] gave, and tells its events. A mistake changes nothing.
    fn apply(&mut self, played: &str, context: &mut Context) -> Result<(), Error>;

    /// Whether a line is its own, though it starts with one of the prompt's first commands.
    fn takes_over(&self, _line: &str) -> bool {
        false
    }

    /// Tells what happened before the first move, if anything did.
    fn prologue(&self, _story: &mut Story) {}

    fn outcome(&self) -> Option<Outcome>;

    /// Its JSON has a `move`, which is a line to type.
    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error>;

    /// For a screen `width` columns wide.
    fn page(&self, topic: Topic, width: usize) -> Page;

    /// The position as a JSON object, less `mode`, `seed`, `outcome`, `legal` and `events`.
    fn json(&self) -> Value;

    /// For each move that can be made now, a line that makes it. Never asked of a game that is over.
    fn legal(&self) -> Vec<String>;

    /// Every name that a test may use in this game, with its value.
    fn values(&self) -> Vec<(String, i64)>;

    /// One of those, for a game that has too many to list each time.
    fn value(&self, name: &str) -> Option<i64> {
        self.values().into_iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// The words that it understands now, for completion and "did you mean".
    fn vocabulary(&self) -> Vec<String>;

    fn recipe(&self) -> Recipe;

    /// The numbers from which a save's check characters are made. They can never change once released.
    fn fingerprint(&self) -> Vec<i64>;

    /// What a ranked game that has ended adds to the scores.
    fn score(&self) -> Option<Feat> {
        None
    }

    /// What its first move adds to them, for a game in which only the first try counts.
    fn attempt(&self) -> Option<Feat> {
        None
    }

    /// A few lines to paste to a friend, once it is over.
    fn share(&self, _rank: &Rank) -> Option<String> {
        None
    }

    /// Why the last move cannot be taken back, if it cannot.
    fn allow_undo(&self) -> Result<(), Error> {
        Ok(())
    }

    /// One that its own file describes, for `show`.
    fn creature(&self, _name: &str) -> Option<Arc<Definition>> {
        None
    }

    fn manners(&self) -> Manners {
        Manners::default()
    }

    /// The game within this one that is taking the moves, if there is one.
    fn inner(&self) -> Option<&dyn Game> {
        None
    }

    /// A long game has progress. It saves itself, may hold other games, and is not left lightly.
    fn progress(&self) -> Option<Progress> {
        None
    }
}

dyn_clone::clone_trait_object!(Game);

impl dyn Game {
    pub fn innermost(&self) -> &dyn Game {
        self.inner().unwrap_or(self)
    }

    pub fn is_a_run(&self) -> bool {
        self.progress().is_some_and(|progress| progress.is_a_run)
    }

    /// The game that is taking the moves, if it is of this type.
    pub fn playing<G: Game>(&self) -> Option<&G> {
        (self.innermost() as &dyn Any).downcast_ref()
    }
}

/// The small ways in which the prompt suits itself to a game.
#[derive(Default)]
pub struct Manners {
    /// What a phrase is called, if not a move.
    pub phrase: Option<&'static str>,
    pub undoes_whole_lines: bool,
    /// An arrow key on an empty line types `up`, `down`, `left` or `right`.
    pub takes_arrows: bool,
    /// Its moves stay out of the line editor's history.
    pub is_discreet: bool,
    /// It has a language of its own, and knows better than the prompt what a slip was for.
    pub has_own_suggestions: bool,
    /// Its score is a record and no contest, so help, a seed or a load does not keep it out. A script does.
    pub counts_any_finish: bool,
    /// Said under the opening, if it is the only game that is open.
    pub welcome: Option<&'static str>,
    /// Said after a loss.
    pub consolation: Option<&'static str>,
    /// Offered by number after a loss: a few words, and then the commands.
    pub sequels: Option<(&'static str, &'static [&'static str])>,
}

pub struct Progress {
    /// Games with one title are offered in each other's place.
    pub title: String,
    /// It is saved whenever this changes.
    pub milestones: u64,
    /// A few words that tell one saved game from another.
    pub summary: String,
    /// A run is played for its score. It says when it stops counting, and its save goes when it ends.
    pub is_a_run: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A few lines on how to play. The prompt puts the title and seed above, the position below.
    Opening,
    /// In place of the opening, for a game that was loaded.
    Recap,
    /// What `status` has to explain, above the position.
    Status,
    /// The game as it stands, shown after every move.
    Position,
    /// How it ended, shown under the last position. The prompt adds how to play again.
    Ending,
    /// What can be typed in this game. The prompt adds its own commands.
    Help,
    Rules,
}

/// An answer for people and for programs.
#[derive(Debug)]
pub struct Report {
    pub page: Page,
    /// An object.
    pub json: Value,
}

/// All that it takes to begin a game again with no other file at hand.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    /// The TOML texts that the game needs, each with its alias if its own name is taken.
    pub definitions: Vec<(Option<String>, String)>,
    /// The words of the command that starts the game, less `--seed`.
    pub command: Vec<String>,
}

/// A game's options, which last through its restarts.
pub trait Dealer {
    fn deal(&mut self, seeds: Seeds, notes: &mut Notes) -> Result<Deal, Error>;

    /// Whether it ignores the seeds that it is given, which are then left for the next game.
    fn has_own_seed(&self) -> bool {
        false
    }

    /// Before a restart at a terminal, asks for whatever should not be used twice.
    fn consult(&mut self, _console: &mut dyn Console) -> Result<(), Error> {
        Ok(())
    }

    /// Takes `--set` options, of which there is at least one, for the deals to come.
    fn amend(&mut self, _settings: &[Setting]) -> Result<(), Error> {
        Err(SessionProblem::NothingToSet.into())
    }

    /// Looks its creatures up again. Gives whether they have changed.
    fn reload(&mut self, _registry: &Registry) -> Result<bool, Error> {
        Ok(false)
    }
}

pub struct Deal {
    pub game: Box<dyn Game>,
    pub seed: u64,
    /// Whether its options allow it to be ranked.
    pub is_fair: bool,
}

/// The refusal of a move, or of advice, in a game that has ended.
pub fn ensure_open(outcome: Option<Outcome>) -> Result<(), Error> {
    outcome.map_or(Ok(()), |_| Err(SessionProblem::GameOver.into()))
}
