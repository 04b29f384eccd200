//! What the session asks of any game. A game reads a line into moves, and applies one move at a
//! time. The session keeps the moves, and so has undo, saves and replay for every game.

use std::any::Any;
use std::sync::Arc;

use dyn_clone::DynClone;
use serde_json::Value;

use super::context::Context;
use super::problem::SessionProblem;
use super::scores::ScoreUpdate;
use super::story::Story;
use super::view::{MoveOption, View};
use crate::creature::Definition;
use crate::diagnostic::Error;
use crate::outcome::{Conclusion, Outcome};
use crate::page::Page;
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

    /// Asked before parsing: whether the game wants a line that starts with a reserved word, such as `run`.
    fn takes_over(&self, _line: &str) -> bool {
        false
    }

    /// Asked when a line is no valid use of the command that it starts with: whether to try it as a move.
    fn could_mean(&self, _line: &str) -> bool {
        false
    }

    /// What to ask of somebody at the keys before this line is played, if it could be regretted.
    fn second_thoughts(&self, _line: &str) -> Option<&'static str> {
        None
    }

    /// Tells what happened before the first move, if anything did.
    fn prologue(&self, _story: &mut Story) {}

    fn outcome(&self) -> Option<Outcome>;

    /// For a game that can be drawn.
    fn conclusion(&self) -> Option<Conclusion> {
        self.outcome().map(Conclusion::from)
    }

    /// Its JSON has a `move`, which is a line to type.
    fn hint(&mut self, watch: &dyn Watch) -> Result<Report, Error>;

    /// For a screen `width` columns wide.
    fn page(&self, topic: Topic, width: usize) -> Page;

    fn view(&self) -> Box<dyn View + '_>;

    /// The moves that can be made now, and those that a player would look for and cannot. Never asked of a
    /// game that is over.
    fn options(&self) -> Vec<MoveOption>;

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
    fn score(&self) -> Option<ScoreUpdate> {
        None
    }

    /// How it went, once it is over, in words that would not help anybody who has yet to play it.
    fn boast(&self) -> String {
        String::new()
    }

    /// Why the last move cannot be taken back, if it cannot.
    fn allow_undo(&self) -> Result<(), Error> {
        Ok(())
    }

    /// One that its own file describes, for `show`.
    fn creature(&self, _name: &str) -> Option<Arc<Definition>> {
        None
    }

    fn prompt_settings(&self) -> PromptSettings {
        PromptSettings::default()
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

    /// The game that is taking the moves, if it is of this type.
    pub fn playing<G: Game>(&self) -> Option<&G> {
        self.innermost().downcast()
    }

    pub fn downcast<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }
}

/// How the prompt behaves while this game is in play.
#[derive(Default)]
pub struct PromptSettings {
    /// What a phrase is called, if not a move.
    pub phrase: Option<&'static str>,
    pub undoes_whole_lines: bool,
    /// An arrow key on an empty line types `up`, `down`, `left` or `right`.
    pub takes_arrows: bool,
    /// Its position is tall, so a terminal draws each one in place of the last.
    pub redraws: bool,
    /// Its moves stay out of the line editor's history.
    pub is_discreet: bool,
    /// It has a language of its own, and knows better than the prompt what a slip was for.
    pub has_own_suggestions: bool,
    /// Its score is a record and no contest, so help, a seed or a load does not keep it out. A script does.
    pub counts_any_finish: bool,
    /// Words that players of such games use for the prompt's commands, each with its command.
    pub synonyms: &'static [(&'static str, &'static str)],
    /// Said under the opening, if it is the only game that is open.
    pub welcome: Option<&'static str>,
    /// Said after a loss.
    pub consolation: Option<&'static str>,
    /// Offered by number after a loss: a few words, and then the commands.
    pub after_a_loss: Option<(&'static str, &'static [&'static str])>,
}

pub struct Progress {
    /// Games with one title are offered in each other's place.
    pub title: String,
    /// How far it has come, by which the furthest is offered first.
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

/// The refusal of a move, or of advice, in a game that has ended.
pub fn ensure_open(outcome: Option<Outcome>) -> Result<(), Error> {
    outcome.map_or(Ok(()), |_| Err(SessionProblem::GameOver.into()))
}
