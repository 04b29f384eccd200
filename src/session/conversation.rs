//! The shell's command, and the prompt that may follow it.

use std::ffi::OsString;

use super::autosave;
use super::command::{Entry, Role};
use super::completion::Completions;
use super::console::{Console, Input, Prompt, Shortcuts};
use super::execute::execute;
use super::language::{Chunk, Options, Reader, Statement, split};
use super::problem::SessionProblem;
use super::scope::Caller;
use super::state::{Done, Halt, Session};
use super::store::Home;
use super::table::OpenGame;
use crate::diagnostic::{Diagnostic, Error, ErrorKind};
use crate::page::Tone;
use crate::registry::Registry;
use crate::watch::Interrupted;

/// The program's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Whoever won.
    Done = 0,
    /// An `expect` failed, or `check` found errors.
    Failed = 1,
    /// Bad usage or unusable input.
    Unusable = 2,
}

/// One sitting, given the words after the program's name.
pub fn run(console: &mut dyn Console, home: Home, arguments: Vec<OsString>) -> Status {
    let session = &mut Session::new(console, home, Registry::built_in());
    // These hold even for the complaint about a line that cannot be parsed.
    let (json, color) = Options::appearance(&arguments);
    color.into_iter().for_each(|color| session.console.set_color(color));
    session.begin_line();
    load_own_creatures(session);
    let statement = Statement::from_arguments(arguments, &mut |line| session.game_claims(line));
    session.scope.json = json && !matches!(statement, Ok(Statement::Usage(_)));
    let opens_the_prompt = statement
        .as_ref()
        .is_ok_and(|it| it.entry().is_some() && matches!(it.role(), Role::Starts | Role::Enters));
    let done =
        statement.map_err(Halt::from).and_then(|statement| execute(session, &statement, Caller::Shell));
    session.answer(&done, true);
    if done.is_err() || !opens_the_prompt {
        return status_of(&done);
    }
    let status = converse(session);
    autosave::keep(session);
    status
}

fn status_of(done: &Done) -> Status {
    match done {
        Ok(()) | Err(Halt::Quit) => Status::Done,
        Err(Halt::Error(error)) if error.kind() == ErrorKind::Failed => Status::Failed,
        Err(Halt::Error(_)) => Status::Unusable,
    }
}

fn load_own_creatures(session: &mut Session) {
    for folder in session.home.file("creatures").into_iter().chain(["creatures".into()]) {
        if let Err(unreadable) = session.registry.load_if_present(&folder) {
            session.warn(SessionProblem::PassedOver(unreadable.message()));
        }
    }
}

fn converse(session: &mut Session) -> Status {
    let is_interactive = session.console.is_interactive();
    let (mut reader, mut status) = (Reader::new(!is_interactive), Status::Done);
    loop {
        let prompt = prompt(session, reader.is_waiting());
        let chunks = match session.console.read(prompt) {
            Input::Line(text) => chunks(session, &mut reader, &text),
            Input::Unreadable(why) => vec![Err(why)],
            // The lines that were never read may have held an `expect`.
            Input::Cancelled if !is_interactive => {
                session.answer(&Err(Interrupted.into()), true);
                return Status::Unusable;
            }
            Input::Cancelled => {
                if reader.finish().is_none() && !session.scope.json {
                    session.console.show(&Tone::Dim.of("(`quit` or Ctrl-D leaves)").into());
                }
                continue;
            }
            Input::End => {
                reader
                    .finish()
                    .into_iter()
                    .for_each(|unfinished| session.answer(&Err(unfinished.into()), false));
                return status;
            }
        };
        for chunk in chunks {
            match take_line(session, chunk) {
                Err(Halt::Quit) => return status,
                done if !is_interactive && status_of(&done) == Status::Failed => status = Status::Failed,
                _ => {}
            }
        }
    }
}

/// A paste arrives as one text with line ends in it.
fn chunks(session: &mut Session, reader: &mut Reader, text: &str) -> Vec<Result<Chunk, Diagnostic>> {
    let is_over = |open: &OpenGame| open.game.outcome().is_some() && open.game.progress().is_none();
    let is_bare_enter = text.is_empty() && !reader.is_waiting() && session.console.is_interactive();
    let text = if is_bare_enter && session.table.current().is_some_and(is_over) { "restart" } else { text };
    let (was_waiting, mut chunks) = (reader.is_waiting(), Vec::new());
    for line in text.split(['\n', '\r']) {
        if reader.would_swallow_quit(line) {
            chunks.extend(reader.finish().map(Err));
        }
        chunks.extend(reader.push(line));
    }
    if reader.is_waiting() && !was_waiting && session.console.is_interactive() && !session.scope.json {
        session.console.show(&Tone::Dim.of(reader.what_is_awaited()).into());
    }
    chunks
}

fn take_line(session: &mut Session, chunk: Result<Chunk, Diagnostic>) -> Done {
    let statement = chunk.map_err(Error::from).and_then(|chunk| {
        let statement = Statement::parse(&chunk, &mut |line| session.game_claims(line));
        remember(session, &chunk, statement.as_ref().ok());
        statement
    });
    let role = statement.as_ref().map(Statement::role).ok();
    if role != Some(Role::Plays) {
        // Any command may put another game in this one's place.
        autosave::keep(session);
    }
    let standing = |session: &Session| {
        let game = &session.table.current()?.game;
        Some((game.history.len(), (game.progress()?.milestones, game.outcome())))
    };
    let before = standing(session).filter(|_| matches!(role, Some(Role::Plays | Role::Inspects)));
    session.begin_line();
    let done =
        statement.map_err(Halt::from).and_then(|statement| execute(session, &statement, Caller::Prompt));
    session.answer(&done, false);
    autosave::revoke_tickets(session);
    if let Some((before, after)) = before.zip(standing(session)).filter(|(before, after)| before != after) {
        session.open_game()?.is_unsaved = true;
        if before.1 != after.1 {
            autosave::keep(session);
        }
    }
    done
}

fn remember(session: &mut Session, chunk: &Chunk, statement: Option<&Statement>) {
    if !session.console.is_interactive() || chunk.body.is_some() {
        return;
    }
    let secrets = || Entry::all().iter().flat_map(|entry| entry.secret_options);
    let is_secret = |option: &str| secrets().any(|secret| option.split('=').next() == Some(secret));
    let is_discreet = matches!(statement, Some(Statement::Move(_)))
        && session.table.current().is_some_and(|open| open.game.manners().is_discreet);
    if !is_discreet
        && !split(chunk.span.text()).iter().any(|word| is_secret(&word.text))
        && let Err(error) = session.console.remember(chunk.span.text())
    {
        session.warn_of_home(error);
    }
}

fn prompt(session: &mut Session, is_continued: bool) -> Prompt {
    if is_continued || !session.console.is_interactive() {
        return Prompt { label: "...", ..Prompt::default() };
    }
    let digits = session.numbered_lines().len();
    let game = session.table.current().map(|open| &open.game);
    let completions = Completions {
        moves: game.map(|game| game.vocabulary()).unwrap_or_default(),
        creatures: session.registry.names().into_iter().map(String::from).collect(),
        saves: session.home.saves(),
    };
    Prompt {
        label: game.map_or("dwemthy", |game| game.name()),
        complete: Some(Box::new(move |typed| completions.complete(typed))),
        shortcuts: Shortcuts {
            arrows: game
                .is_some_and(|game| game.outcome().is_none() && game.innermost().manners().takes_arrows),
            digits,
        },
    }
}
