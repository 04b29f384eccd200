//! How a line is answered: pages as they come, or with `--json` one object at its end.

use std::fmt::Display;

use serde_json::{Value, json};

use super::console::Selection;
use super::game::{Game, Report, Topic};
use super::notes::NumberedLines;
use super::problem::SessionProblem;
use super::rank::Rank;
use super::state::{Answer, Done, Halt, Reply, Session};
use crate::diagnostic::{Diagnostic, Error};
use crate::outcome::Outcome;
use crate::page::{Line, Page, Tone};

impl Session<'_> {
    pub fn wants_json(&self) -> bool {
        self.scope.json || self.reply.json
    }

    pub fn show(&mut self, page: &Page) {
        let story = self.context.story.take_page();
        if !self.wants_json() {
            self.console.show(&story);
            self.console.show(page);
        }
    }

    /// An answer that has nothing to do with the game in play.
    pub fn report(&mut self, Report { page, json }: Report) -> Done {
        self.show(&page);
        self.reply.answer = Answer::Report(json);
        Ok(())
    }

    /// An answer that programs get along with the game in play.
    pub fn remark(&mut self, page: impl Into<Page>, mut json: Value) -> Done {
        let page = page.into();
        self.show(&page);
        if self.wants_json() {
            json["text"] = page.to_string().into();
        }
        self.reply.answer = Answer::Remark(json);
        Ok(())
    }

    pub fn say(&mut self, page: impl Into<Page>) -> Done {
        self.remark(page, json!({}))
    }

    /// Tells somebody who typed a line that it worked. A script needs no telling.
    pub fn confirm(&mut self, words: &str, json: Value) -> Done {
        if !self.scope.is_scripted() {
            self.show(&Line::from(words).into());
        }
        self.reply.answer = Answer::Remark(json);
        Ok(())
    }

    /// Offers a list to pick from, unless a script or a program would be left waiting.
    pub fn choose(&mut self, items: &[(&str, &str)]) -> Selection {
        if self.scope.is_scripted() || self.wants_json() {
            Selection::Unavailable
        } else {
            self.console.choose(items)
        }
    }

    pub fn mark_answered(&mut self) {
        self.reply.answer = Answer::Given;
    }

    pub fn warn(&mut self, warning: impl Into<Diagnostic>) {
        self.console.report(&warning.into());
    }

    /// A warning about the line itself, which `check` finds too.
    pub fn warn_of_line(&mut self, warning: Diagnostic) {
        match &mut self.scope.rehearsal {
            Some(rehearsal) => rehearsal.findings.add(warning),
            None => self.warn(warning),
        }
    }

    /// Play goes on without the data folder, and one warning is enough.
    pub(super) fn warn_of_home(&mut self, why: impl Display) {
        #[derive(Default)]
        struct HasWarned(bool);
        if !std::mem::replace(&mut self.notes.get::<HasWarned>().0, true) {
            self.warn(SessionProblem::NotKept(why.to_string()));
        }
    }

    /// Shows what has happened, and the position if it has changed.
    pub fn draw(&mut self) {
        let mut story = self.context.story.take_page();
        if self.reply.is_stale && !story.lines().is_empty() {
            story.gap();
        }
        self.show(&story);
        if !std::mem::take(&mut self.reply.is_stale) || self.wants_json() {
            return;
        }
        let (Some(open), width) = (self.table.current(), self.context.width) else { return };
        self.console.show_position(&open.game.page(Topic::Position, width));
        if open.game.outcome().is_some() {
            let mut ending = Page::default();
            ending.gap().append(open.game.page(Topic::Ending, width));
            match &open.rank {
                Rank::Recorded(Some(news)) => _ = ending.say(Tone::Notice.of(news)),
                Rank::Helped if open.game.is_a_run() => {
                    _ = ending.say(Tone::Dim.of("Unranked, since you had help."))
                }
                Rank::Unranked if open.game.is_a_run() => {
                    _ = ending.say(Tone::Dim.of("Unranked: this one was practice."))
                }
                _ => {}
            }
            if let Some(share) = open.game.share(&open.rank) {
                ending.gap().append(Page::verbatim(&share)).gap();
            }
            if !self.scope.is_scripted() {
                if let Some((words, lines)) = self.sequels() {
                    let offer = |offer: Line, (number, line): (u8, _)| {
                        offer.and(Tone::Key, format_args!("  {number}\u{a0}{line}"))
                    };
                    ending.say((1..).zip(lines).fold(words.into(), offer));
                }
                ending.say(what_next(&*open.game, self.console.is_interactive()));
            }
            self.console.show(&ending);
        }
    }

    /// The games to offer to somebody who has lost the one in play.
    fn sequels(&self) -> Option<(&'static str, &'static [&'static str])> {
        let lost = self.table.current().filter(|open| open.game.outcome() == Some(Outcome::Lost))?;
        lost.game.manners().sequels.filter(|_| !self.scope.is_scripted() && !self.wants_json())
    }

    /// What a bare number stands for now, from 1.
    pub(super) fn numbered_lines(&mut self) -> Vec<String> {
        let sequels = self.sequels().map(|(_, lines)| lines).unwrap_or_default();
        let NumberedLines(listed) = self.notes.get();
        if listed.is_empty() { sequels.iter().map(ToString::to_string).collect() } else { listed.clone() }
    }

    /// Ends an input line. A `fatal` error goes to standard error even with `--json`.
    pub fn answer(&mut self, done: &Done, fatal: bool) {
        self.draw();
        let error = if let Err(Halt::Error(error)) = done { Some(error) } else { None };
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
        let game = || {
            let Some(open) = self.table.current() else { return json!({}) };
            let head = json!({ "mode": open.game.name(), "seed": open.seed, "outcome": open.game.outcome() });
            let legal = if open.game.outcome().is_none() { open.game.legal() } else { Vec::new() };
            let mut game = merged(head, open.game.json());
            if open.game.is_a_run() {
                game["ranked"] = matches!(open.rank, Rank::Ranked | Rank::Recorded(_)).into();
            }
            if let Some(share) = open.game.outcome().and_then(|_| open.game.share(&open.rank)) {
                game["share"] = share.into();
            }
            merged(game, json!({ "legal": legal, "events": events }))
        };
        let object = match (std::mem::take(&mut self.reply.answer), error) {
            (Answer::Report(report), _) => report,
            (Answer::Given, _) => return None,
            (_, Some(_)) if !has_moved => json!({}),
            (Answer::Game, _) => game(),
            (Answer::Remark(remark), _) => merged(game(), remark),
        };
        Some(error.into_iter().fold(object, with_mistake))
    }
}

/// The object with the fields of a mistake. A report keeps any diagnostics of its own.
pub fn with_mistake(mut object: Value, error: &Error) -> Value {
    object["error"] = error.to_string().trim_start_matches("error: ").into();
    object["code"] = json!(error.kind());
    if object.get("diagnostics").is_none() {
        object["diagnostics"] = diagnostics_json(error.diagnostics());
    }
    object
}

pub fn diagnostics_json(diagnostics: &[Diagnostic]) -> Value {
    let json = |it: &Diagnostic| {
        let place = it
            .span
            .as_ref()
            .map(|span| json!({ "file": span.source().name, "line": span.line(), "column": span.column() }));
        merged(
            json!({ "severity": it.severity(), "message": it.message(), "help": it.advice() }),
            place.into(),
        )
    };
    diagnostics.iter().map(json).collect()
}

/// One JSON object with the fields of another added.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

fn what_next(game: &dyn Game, is_interactive: bool) -> Line {
    let again = if is_interactive && game.progress().is_none() { "Enter" } else { "`restart`" };
    let consolation = game.manners().consolation.filter(|_| game.outcome() == Some(Outcome::Lost));
    let others = consolation.unwrap_or("Or try `rules`, `menu` or `quit`.");
    Tone::Key.of(again).plain(" plays again. ").and(Tone::Dim, others)
}
