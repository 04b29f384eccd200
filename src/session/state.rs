//! What a session holds from one line to the next.

use serde_json::Value;

use super::console::{Backstage, Console};
use super::context::Context;
use super::notes::Notes;
use super::scope::{Rehearsal, Scope};
use super::store::Home;
use super::table::OpenGames;
use crate::diagnostic::Error;
use crate::limits;
use crate::registry::Registry;

pub struct Session<'c> {
    pub console: &'c mut dyn Console,
    pub home: Home,
    pub registry: Registry,
    pub table: OpenGames,
    pub scope: Scope,
    pub notes: Notes,
    /// Of the line in hand.
    pub context: Context,
    pub reply: Reply,
}

#[derive(Default)]
pub struct Reply {
    pub answer: Answer,
    /// The game has changed since it was last drawn.
    pub is_stale: bool,
    /// This line asked for `--json` itself.
    pub json: bool,
}

/// What a program gets for a line.
#[derive(Default)]
pub enum Answer {
    #[default]
    Game,
    /// The game, and these fields as well.
    Remark(Value),
    /// These fields alone.
    Report(Value),
    /// The lines of a script or a list have answered for themselves.
    Given,
}

/// Why a line stopped short.
#[derive(Debug)]
pub enum Halt {
    Error(Error),
    Quit,
}

pub type Done<T = ()> = Result<T, Halt>;

impl<E: Into<Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Error(error.into())
    }
}

impl Halt {
    pub fn map(self, change: impl FnOnce(Error) -> Error) -> Self {
        match self {
            Self::Error(error) => Self::Error(change(error)),
            Self::Quit => Self::Quit,
        }
    }
}

impl<'c> Session<'c> {
    pub fn new(console: &'c mut dyn Console, home: Home, registry: Registry) -> Self {
        let context = Context::new(console.watch(), limits::TURNS);
        let (table, scope, notes, reply) = Default::default();
        Self { console, home, registry, table, scope, notes, context, reply }
    }

    /// Gives the line a budget and a story of its own.
    pub(super) fn begin_line(&mut self) {
        self.context = Context::new(self.console.watch(), self.scope.max_turns());
        self.context.width = self.console.width();
    }

    /// Does some work in an empty session that nobody sees, within the limits of this one.
    pub(super) fn backstage<T>(&self, registry: Registry, work: impl FnOnce(&mut Session) -> T) -> T {
        let mut console = Backstage(self.console.watch());
        let mut twin = Session::new(&mut console, self.home.clone(), registry);
        let floor = if self.scope.is_scripted() { 0 } else { limits::TURNS };
        twin.scope.turn_limit = Some(self.scope.max_turns().max(floor));
        twin.scope.scripts.resize_with(self.scope.scripts.len(), Default::default);
        twin.scope.depth = self.scope.depth;
        twin.scope.rehearsal = self.scope.rehearsal.as_ref().map(|_| Rehearsal::default());
        work(&mut twin)
    }

    /// Whether somebody at a terminal typed the line in hand.
    pub(super) fn is_by_hand(&self) -> bool {
        self.console.is_interactive() && !self.scope.is_scripted()
    }

    /// Whether a rehearsal can no longer tell which game would be taking the moves.
    pub fn has_lost_track(&self) -> bool {
        let may_hold_any =
            |open: &super::table::OpenGame| open.has_skipped_moves && open.game.progress().is_some();
        self.scope
            .rehearsal
            .as_ref()
            .is_some_and(|it| it.is_game_missing || self.table.current().is_some_and(may_hold_any))
    }
}
