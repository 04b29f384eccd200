//! How a line is answered: pages as they come, or with `--json` one object at its end.

use std::fmt::Display;

use serde_json::{Value, json};

use super::game::merge;
use super::state::Session;
use crate::diagnostic::{Diagnostic, Error};
use crate::modes::{ModeName, Report, Topic};
use crate::outcome::Outcome;
use crate::page::{Line, Page, Tone};

/// Why a line stopped short.
#[derive(Debug)]
pub enum Halt {
    Mistake(Error),
    /// An `expect` or a `check` did not pass.
    Failure(Error),
    Quit,
}

impl<E: Into<Error>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Mistake(error.into())
    }
}

impl Halt {
    pub fn error(&self) -> Option<&Error> {
        match self {
            Self::Mistake(error) | Self::Failure(error) => Some(error),
            Self::Quit => None,
        }
    }

    pub fn map(self, change: impl FnOnce(Error) -> Error) -> Self {
        match self {
            Self::Mistake(error) => Self::Mistake(change(error)),
            Self::Failure(error) => Self::Failure(change(error)),
            Self::Quit => Self::Quit,
        }
    }
}

pub type Done<T = ()> = Result<T, Halt>;

#[derive(Default)]
pub struct Reply {
    answer: Answer,
    /// The game has changed since it was last drawn.
    pub is_stale: bool,
    /// This line asked for `--json` itself.
    pub json: bool,
}

#[derive(Default)]
enum Answer {
    #[default]
    Game,
    /// The game, and these fields as well.
    Remark(Value),
    /// These fields alone.
    Report(Value),
    /// The lines of a script or a list have answered for themselves.
    Given,
}

impl Session<'_> {
    pub(super) fn wants_json(&self) -> bool {
        self.json || self.reply.json
    }

    pub(super) fn show(&mut self, page: &Page) {
        let story = self.context.story.take_page();
        if !self.wants_json() {
            self.console.show(&story);
            self.console.show(page);
        }
    }

    /// An answer that has nothing to do with the game in play.
    pub(super) fn report(&mut self, Report { page, json }: Report) {
        self.show(&page);
        self.reply.answer = Answer::Report(json);
    }

    /// An answer that programs get along with the game in play.
    pub(super) fn remark(&mut self, Report { page, mut json }: Report) {
        self.show(&page);
        if self.wants_json() {
            json["text"] = page.to_string().into();
        }
        self.reply.answer = Answer::Remark(json);
    }

    /// Tells somebody who typed a line that it worked. A script needs no telling.
    pub(super) fn confirm(&mut self, words: &str, json: Value) {
        if !self.is_scripted() {
            self.show(&Line::from(words).into());
        }
        self.reply.answer = Answer::Remark(json);
    }

    pub(super) fn say(&mut self, page: impl Into<Page>) {
        self.remark(Report { page: page.into(), json: json!({}) });
    }

    /// Forgets the answer of a command that another on the same line has followed.
    pub(super) fn answer_with_game(&mut self) {
        self.reply.answer = Answer::Game;
    }

    pub(super) fn mark_answered(&mut self) {
        self.reply.answer = Answer::Given;
    }

    /// Play goes on without the data folder, and one warning is enough.
    pub(super) fn warn_of_home(&mut self, error: impl Display) {
        if !std::mem::replace(&mut self.has_warned_of_home, true) {
            let warning =
                Diagnostic::warning(format_args!("history, scores or progress cannot be kept: {error}"));
            self.console.report(&warning.help("DWEMTHY_HOME names another data folder"));
        }
    }

    /// Shows what has happened, and the position if it has changed.
    pub(super) fn draw(&mut self) {
        let mut story = self.context.story.take_page();
        if self.reply.is_stale && !story.lines().is_empty() {
            story.gap();
        }
        self.show(&story);
        if !std::mem::take(&mut self.reply.is_stale) || self.wants_json() {
            return;
        }
        let (Some(game), width) = (self.games.last(), self.context.width) else { return };
        self.console.show_position(&game.mode.page(Topic::Position, width));
        let Some(outcome) = game.mode.outcome() else { return };
        let mut ending = Page::default();
        ending.gap().append(game.mode.page(Topic::Ending, width));
        if !self.is_scripted() {
            ending.say(what_next(game.setup.name(), outcome, self.console.is_interactive()));
        }
        self.console.show(&ending);
    }

    /// Ends an input line. A `fatal` error goes to standard error even with `--json`.
    pub(super) fn answer(&mut self, done: &Done, fatal: bool) {
        self.draw();
        let error = done.as_ref().err().and_then(Halt::error);
        if self.wants_json()
            && let Some(object) = self.object(error)
        {
            self.console.print_json(&object);
        }
        if let Some(error) = error.filter(|_| fatal || !self.wants_json()) {
            error.diagnostics().iter().for_each(|diagnostic| self.console.report(diagnostic));
        }
        self.reply = Reply::default();
    }

    fn object(&mut self, error: Option<&Error>) -> Option<Value> {
        let events = self.context.story.take_events();
        let has_moved = !events.is_empty();
        let game = || self.games.last().map_or_else(|| json!({}), |game| game.json(events));
        let mut object = match (std::mem::take(&mut self.reply.answer), error) {
            (Answer::Report(report), _) => report,
            (Answer::Given, _) => return None,
            (_, Some(_)) if !has_moved => json!({}),
            (Answer::Game, _) => game(),
            (Answer::Remark(remark), _) => {
                let mut game = game();
                merge(&mut game, remark);
                game
            }
        };
        if let Some(error) = error {
            object["error"] = error.to_string().trim_start_matches("error: ").into();
            if object.get("diagnostics").is_none() {
                object["diagnostics"] = diagnostics_json(error.diagnostics());
            }
        }
        Some(object)
    }
}

pub fn diagnostics_json(diagnostics: &[Diagnostic]) -> Value {
    let json = |diagnostic: &Diagnostic| {
        let mut json = json!({ "severity": diagnostic.severity(), "message": diagnostic.message(), "help": diagnostic.advice() });
        if let Some(span) = &diagnostic.span {
            merge(
                &mut json,
                json!({ "file": span.source().name, "line": span.line(), "column": span.column() }),
            );
        }
        json
    };
    diagnostics.iter().map(json).collect()
}

fn what_next(mode: ModeName, outcome: Outcome, is_interactive: bool) -> Line {
    let again = if is_interactive && mode != ModeName::Adventure { "Enter" } else { "`restart`" };
    let others = match (mode, outcome) {
        (ModeName::Battle, Outcome::Lost) => "`undo` cheats death. `adventure` is the long way round.",
        _ => "Or try `rules`, `menu` or `quit`.",
    };
    Tone::Key.of(again).plain(" plays again. ").and(Tone::Dim, others)
}
