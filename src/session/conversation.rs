//! Lines in, replies out: all that a front end calls.

use std::ffi::OsString;
use std::sync::Arc;

use super::autosave;
use super::command::{Entry, Role};
use super::completion::Completions;
use super::execute::{execute, execute_chunk};
use super::language::{Options, Statement};
use super::lines::{Chunk, split};
use super::problem::SessionProblem;
use super::question::place;
use super::reminder::reminder;
use super::reply::{Input, Part, Prompt, Reply, Shortcuts, Status};
use super::scope::Caller;
use super::state::{Done, FrontEnd, Halt, Outlet, Session};
use super::table::OpenGame;
use crate::crew::Crew;
use crate::diagnostic::{Diagnostic, ErrorKind};
use crate::host::Host;
use crate::page::Tone;
use crate::registry::Registry;
use crate::watch::{Interrupted, Unwatched, Watch};

impl Session {
    /// A session for somebody who is playing by hand. It has the built-in creatures, and those that the host
    /// keeps in `creatures`, within its data folder or its working folder. No game is open yet.
    pub fn new(host: impl Host + 'static) -> Self {
        Self::hosted(Arc::new(host), FrontEnd::new(Arc::new(Unwatched), true, Outlet::Gathered(Vec::new())))
    }

    /// Shows the progress of long work to `watch`, which can stop it.
    pub fn set_watch(&mut self, watch: impl Watch + 'static) {
        self.front.watch = Arc::new(watch);
    }

    /// Lays pictures and tables out for this many columns, in place of 80.
    pub fn set_width(&mut self, columns: usize) {
        self.front.width = columns;
    }

    /// Takes a line as it would be typed, or several. A mistake in it is told in the reply. If the last reply
    /// offered a list, anything but one of its numbers closes the list and is taken as usual.
    pub fn send(&mut self, line: &str) -> Reply {
        self.take(Input::Line(line.to_owned()))
    }

    /// Withdraws the question that the last reply asked, or the lines of an unfinished `define`.
    pub fn cancel(&mut self) -> Reply {
        self.take(Input::Cancelled)
    }

    /// Where the last word of `typed` starts, in bytes, and what it might become.
    pub fn complete(&self, typed: &str) -> (usize, Vec<String>) {
        self.completions().complete(typed)
    }

    pub(crate) fn hosted(host: Arc<dyn Host>, front: FrontEnd) -> Self {
        let mut session = Self::empty(host, front, Registry::built_in());
        session.conversation.crew = Crew::of(session.host.threads());
        session.conversation.crew.clone().assist(|| load_own_creatures(&mut session));
        session
    }

    /// Takes the words after the program's name.
    pub(crate) fn take_arguments(&mut self, arguments: Vec<OsString>) -> Reply {
        self.respond(|session| run_arguments(session, arguments))
    }

    pub(crate) fn take(&mut self, input: Input) -> Reply {
        self.respond(|session| {
            if let Input::Line(line) = &input {
                close_lists_without(session, line);
            }
            match session.conversation.question.take() {
                Some(question) => (question.then)(session, input),
                None => hear(session, input),
            }
        })
    }

    pub(crate) fn completions(&self) -> Completions {
        Completions {
            moves: self.table.current().map(|open| open.game.vocabulary()).unwrap_or_default(),
            creatures: self.registry.names().into_iter().map(String::from).collect(),
            saves: self.home.saves(),
        }
    }

    /// Does `work` and then the lines that are waiting, until one asks a question or quits.
    fn respond(&mut self, work: impl FnOnce(&mut Self) -> Done) -> Reply {
        self.conversation.crew.clone().assist(|| {
            let done = work(self);
            hold_question(self, done);
            while self.conversation.question.is_none()
                && let Some(chunk) = self.conversation.chunks.pop_front()
            {
                let done = take_line(self, chunk);
                hold_question(self, done);
            }
        });
        let prompt = prompt(self);
        match &mut self.front.outlet {
            Outlet::Gathered(parts) => Reply { parts: std::mem::take(parts), prompt },
            Outlet::Printed(_) => Reply { parts: Vec::new(), prompt },
        }
    }
}

/// Any other halt has been answered by now.
fn hold_question(session: &mut Session, done: Done) {
    if let Err(Halt::Ask(question)) = done {
        session.conversation.question = Some(question);
    }
}

fn close_lists_without(session: &mut Session, line: &str) {
    let lacks_it = |prompt: &Prompt| matches!(prompt, Prompt::Choice { choices } if place(line, choices.len()).is_none());
    while let Some(list) = session.conversation.question.take_if(|question| lacks_it(&question.prompt)) {
        let done = (list.then)(session, Input::Cancelled);
        hold_question(session, done);
    }
}

fn load_own_creatures(session: &mut Session) {
    for folder in session.home.file("creatures").into_iter().chain(["creatures".into()]) {
        if let Err(unreadable) = session.registry.load_if_present(&*session.host, &folder) {
            session.warn(SessionProblem::PassedOver(unreadable.message()));
        }
    }
}

fn run_arguments(session: &mut Session, arguments: Vec<OsString>) -> Done {
    // It holds even for the complaint about a line that cannot be parsed.
    let json = Options::scan_early(&arguments).json;
    let is_bare = arguments.is_empty() && session.front.is_interactive;
    session.begin_line();
    let statement = Statement::from_arguments(arguments, &mut |line| session.game_claims(line));
    session.scope.json = json && !matches!(statement, Ok(Statement::Usage(_)));
    let opens_the_prompt = statement
        .as_ref()
        .is_ok_and(|it| it.entry().is_some() && matches!(it.role(), Role::Starts | Role::Enters));
    let done =
        statement.map_err(Halt::from).and_then(|statement| execute(session, &statement, Caller::Shell));
    session.after(done, move |session, done| {
        autosave::keep(session);
        session.answer(&done, true);
        if let Some(reminder) = is_bare.then(|| reminder(session)).flatten() {
            session.show(Tone::Notice.of(reminder));
        }
        if done.is_err() || !opens_the_prompt {
            close(session, status_of(&done));
        }
        Ok(())
    })
}

fn status_of(done: &Done) -> Status {
    match done {
        Err(Halt::Error(error)) if error.kind() == ErrorKind::Failed => Status::Failed,
        Err(Halt::Error(_)) => Status::Unusable,
        _ => Status::Done,
    }
}

fn close(session: &mut Session, status: Status) {
    let conversation = &mut session.conversation;
    (conversation.status, conversation.is_closing) = (status, true);
    conversation.chunks.clear();
}

/// Input that answers no question.
fn hear(session: &mut Session, input: Input) -> Done {
    match input {
        Input::Line(text) => queue(session, &text),
        Input::Unreadable(why) => session.conversation.chunks.push_back(Err(why)),
        // The lines that were never read may have held an `expect`.
        Input::Cancelled if !session.front.is_interactive => {
            session.answer(&Err(Interrupted.into()), true);
            close(session, Status::Unusable);
        }
        Input::Cancelled => {
            if session.conversation.reader.finish().is_none() {
                session.show(Tone::Dim.of("(`quit` or Ctrl-D leaves)"));
            }
        }
        Input::Unanswered => {}
        Input::End => {
            if let Some(unfinished) = session.conversation.reader.finish() {
                session.answer(&Err(unfinished.into()), false);
            }
            close(session, session.conversation.status);
        }
    }
    Ok(())
}

/// Cuts a line, or a paste, into chunks.
fn queue(session: &mut Session, text: &str) {
    let (conversation, is_interactive) = (&mut session.conversation, session.front.is_interactive);
    let (reader, is_over) = (&mut conversation.reader, |open: &OpenGame| {
        open.game.outcome().is_some() && open.game.progress().is_none()
    });
    let was_waiting = reader.is_waiting();
    let is_bare_enter = text.is_empty() && !was_waiting && is_interactive;
    let text = if is_bare_enter && session.table.current().is_some_and(is_over) { "restart" } else { text };
    for line in text.replace("\r\n", "\n").split(['\n', '\r']) {
        if reader.would_swallow_quit(line) {
            conversation.chunks.extend(reader.finish().map(Err));
        }
        conversation.chunks.extend(reader.push(line));
    }
    if reader.is_waiting() && !was_waiting && is_interactive {
        let awaited = reader.what_is_awaited();
        session.show(Tone::Dim.of(awaited));
    }
}

fn take_line(session: &mut Session, chunk: Result<Chunk, Diagnostic>) -> Done {
    session.begin_line();
    let done = chunk.map_err(Halt::from).and_then(|chunk| {
        let statement = Statement::parse(&chunk, &mut |line| session.game_claims(line));
        remember(session, &chunk, statement.as_ref().ok());
        execute_chunk(session, &chunk, statement, Caller::Prompt)
    });
    session.after(done, move |session, done| {
        autosave::keep(session);
        session.answer(&done, false);
        if matches!(done, Err(Halt::Quit)) {
            close(session, session.conversation.status);
        } else if !session.front.is_interactive && status_of(&done) == Status::Failed {
            session.conversation.status = Status::Failed;
        }
        Ok(())
    })
}

fn remember(session: &mut Session, chunk: &Chunk, statement: Option<&Statement>) {
    if !session.front.is_interactive || chunk.body.is_some() {
        return;
    }
    let is_discreet = matches!(statement, Some(Statement::Move(_)))
        && session.table.current().is_some_and(|open| open.game.prompt_settings().is_discreet);
    if !is_discreet && !split(chunk.span.text()).iter().any(|word| Entry::is_secret(&word.text)) {
        session.emit(Part::History(chunk.span.text().to_owned()));
    }
}

fn prompt(session: &mut Session) -> Prompt {
    let conversation = &mut session.conversation;
    if std::mem::take(&mut conversation.is_closing) {
        return Prompt::Closed { status: conversation.status };
    }
    if let Some(question) = &conversation.question {
        return question.prompt.clone();
    }
    if conversation.reader.is_waiting() {
        return Prompt::More;
    }
    let digits = session.numbered_lines().len();
    let game = session.table.current().map(|open| &open.game);
    let arrows =
        game.is_some_and(|game| game.outcome().is_none() && game.innermost().prompt_settings().takes_arrows);
    Prompt::Command {
        label: game.map_or("dwemthy", |game| game.name()),
        shortcuts: Shortcuts { arrows, digits },
        redraws: game.is_some_and(|game| game.prompt_settings().redraws),
    }
}
