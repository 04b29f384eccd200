//! What a session holds from one line to the next.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use super::context::Context;
use super::lines::{Chunk, Reader};
use super::notes::Notes;
use super::reply::{Input, Part, Prompt, Status};
use super::scope::{Rehearsal, Scope};
use super::seeds::Seeds;
use super::store::Home;
use super::table::{OpenGame, OpenGames};
use crate::crew::Crew;
use crate::diagnostic::{Diagnostic, Error};
use crate::host::{Folder, Host};
use crate::limits;
use crate::page::USUAL_WIDTH;
use crate::registry::Registry;
use crate::watch::Watch;

/// The whole prompt, with every game and command, for a front end to host. It takes a line and gives a
/// [`Reply`](crate::Reply). It never waits for input: a menu or a secret word is a reply that asks, and the
/// next line answers it. The [crate's page](crate#hosting-the-prompt) has an example.
pub struct Session {
    pub(crate) host: Arc<dyn Host>,
    pub(crate) home: Home,
    pub(crate) registry: Registry,
    pub(crate) table: OpenGames,
    pub(crate) scope: Scope,
    pub(crate) notes: Notes,
    /// Of the line in hand.
    pub(crate) context: Context,
    pub(crate) reply: ReplyState,
    pub(crate) front: FrontEnd,
    pub(super) conversation: Conversation,
}

/// What a session knows of whoever hosts it.
pub struct FrontEnd {
    pub watch: Arc<dyn Watch>,
    /// In columns.
    pub width: usize,
    /// Whether somebody is typing and watching.
    pub is_interactive: bool,
    pub outlet: Outlet,
}

/// Where the parts of a reply go.
pub enum Outlet {
    /// Into the reply, both text and data.
    Gathered(Vec<Part>),
    /// To a stream, each as it is made, so that a long script shows as it runs and takes no memory. Only the
    /// data is made with `--json`, and only the text without.
    Printed(Box<dyn FnMut(Part)>),
}

/// The input that is not yet dealt with.
pub(super) struct Conversation {
    pub reader: Reader,
    /// The rest of a paste.
    pub chunks: VecDeque<Result<Chunk, Diagnostic>>,
    pub question: Option<Box<Question>>,
    pub status: Status,
    pub is_closing: bool,
    pub crew: Crew,
}

/// The reply to the line in hand, as far as it is known.
#[derive(Default)]
pub struct ReplyState {
    pub answer: Answer,
    /// The game has changed since it was last drawn.
    pub is_stale: bool,
    /// It has changed during this line.
    pub has_moved: bool,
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
    /// It goes on when it has an answer.
    Ask(Box<Question>),
}

pub struct Question {
    pub prompt: Prompt,
    pub then: Box<Continuation>,
}

type Continuation = dyn FnOnce(&mut Session, Input) -> Done;

impl fmt::Debug for Question {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.prompt.fmt(formatter)
    }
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
            halt => halt,
        }
    }
}

impl FrontEnd {
    pub fn new(watch: Arc<dyn Watch>, is_interactive: bool, outlet: Outlet) -> Self {
        Self { watch, width: USUAL_WIDTH, is_interactive, outlet }
    }
}

impl Session {
    pub(crate) fn empty(host: Arc<dyn Host>, front: FrontEnd, registry: Registry) -> Self {
        Self {
            home: Home { host: host.clone() },
            registry,
            table: OpenGames { games: Vec::new(), seeds: Seeds::fresh(&*host) },
            scope: Scope::new(host.player()),
            notes: Notes::default(),
            context: Context::new(front.watch.clone(), limits::TURNS),
            reply: ReplyState::default(),
            conversation: Conversation {
                reader: Reader::new(!front.is_interactive),
                chunks: VecDeque::new(),
                question: None,
                status: Status::Done,
                is_closing: false,
                crew: Crew::default(),
            },
            host,
            front,
        }
    }

    /// Where the paths of the line in hand start from.
    pub(crate) fn folder(&self) -> Folder<'_> {
        Folder { host: &*self.host, path: self.scope.folder() }
    }

    /// Gives the line a budget and a story of its own.
    pub(super) fn begin_line(&mut self) {
        self.context = Context::new(self.front.watch.clone(), self.scope.max_turns());
        self.context.width = self.front.width;
    }

    /// Does some work in an empty session that nobody sees, within the limits of this one.
    pub(super) fn backstage<T>(&self, registry: Registry, work: impl FnOnce(&mut Session) -> T) -> T {
        let unseen = FrontEnd::new(self.front.watch.clone(), false, Outlet::Printed(Box::new(drop)));
        let mut twin = Session::empty(self.host.clone(), unseen, registry);
        let floor = if self.scope.is_scripted() { 0 } else { limits::TURNS };
        twin.scope.turn_limit = Some(self.scope.max_turns().max(floor));
        twin.scope.scripts.resize_with(self.scope.scripts.len(), Default::default);
        twin.scope.depth = self.scope.depth;
        twin.scope.rehearsal = self.scope.rehearsal.as_ref().map(|_| Rehearsal::default());
        work(&mut twin)
    }

    /// Whether somebody at the keys typed the line in hand.
    pub(super) fn is_by_hand(&self) -> bool {
        self.front.is_interactive && !self.scope.is_scripted()
    }

    /// Whether a rehearsal can no longer tell which game would be taking the moves.
    pub(crate) fn has_lost_track(&self) -> bool {
        let may_hold_any = |open: &OpenGame| open.has_skipped_moves && open.game.progress().is_some();
        self.scope
            .rehearsal
            .as_ref()
            .is_some_and(|it| it.is_game_missing || self.table.current().is_some_and(may_hold_any))
    }
}
