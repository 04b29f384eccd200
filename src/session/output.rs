//! How a line is answered: pages as they come, and one object at its end.

use std::fmt::Display;

use serde_json::{Value, json};

use super::fragment;
use super::game::{Game, Report, Topic};
use super::notes::NumberedLines;
use super::playthrough::Playthrough;
use super::problem::SessionProblem;
use super::rank::Rank;
use super::reply::Part;
use super::state::{Answer, Done, Halt, Outlet, ReplyState, Session};
use super::store::AUTOMATIC;
use super::table::OpenGame;
use super::view::{self, Data, PositionFrame, merged};
use crate::diagnostic::{Diagnostic, Error};
use crate::outcome::{Conclusion, Outcome};
use crate::page::{Line, Page, Tone};

impl Session {
    /// Whether the line is a program's, by its `--json` or that of whatever runs it.
    pub(crate) fn wants_json(&self) -> bool {
        self.scope.json || self.reply.json
    }

    fn makes_text(&self) -> bool {
        !self.wants_json() || matches!(self.front.outlet, Outlet::Gathered(_))
    }

    fn makes_data(&self) -> bool {
        self.wants_json() || matches!(self.front.outlet, Outlet::Gathered(_))
    }

    pub(super) fn emit(&mut self, part: Part) {
        match &mut self.front.outlet {
            Outlet::Gathered(parts) => parts.push(part),
            Outlet::Printed(print) => print(part),
        }
    }

    /// Shows what has happened so far, and then this.
    pub(crate) fn show(&mut self, page: impl Into<Page>) {
        for page in [self.context.story.take_page(), page.into()] {
            if self.makes_text() && !page.lines().is_empty() {
                self.emit(Part::Text(page));
            }
        }
    }

    /// An answer that has nothing to do with the game in play.
    pub(crate) fn report(&mut self, Report { page, json }: Report) -> Done {
        self.show(page);
        self.reply.answer = Answer::Report(json);
        Ok(())
    }

    /// An answer that programs get along with the game in play.
    pub(crate) fn remark(&mut self, page: impl Into<Page>, mut json: Value) -> Done {
        let page = page.into();
        if self.makes_data() {
            json["text"] = page.to_string().into();
        }
        self.show(page);
        self.reply.answer = Answer::Remark(json);
        Ok(())
    }

    pub(crate) fn say(&mut self, page: impl Into<Page>) -> Done {
        self.remark(page, json!({}))
    }

    /// Tells somebody who typed a line that it worked. A script needs no telling.
    pub(crate) fn confirm(&mut self, words: &str, json: Value) -> Done {
        if !self.scope.is_scripted() {
            self.show(Line::from(words));
        }
        self.reply.answer = Answer::Remark(json);
        Ok(())
    }

    pub(crate) fn mark_answered(&mut self) {
        self.reply.answer = Answer::Given;
    }

    pub(crate) fn warn(&mut self, warning: impl Into<Diagnostic>) {
        self.emit(Part::Diagnostic(warning.into()));
    }

    /// A warning about the line itself, which `check` finds too.
    pub(crate) fn warn_of_line(&mut self, warning: Diagnostic) {
        match &mut self.scope.rehearsal {
            Some(rehearsal) => rehearsal.findings.add(warning),
            None => self.warn(warning),
        }
    }

    /// Play goes on without the data folder, and one warning is enough.
    pub(crate) fn warn_of_home(&mut self, why: impl Display) {
        #[derive(Default)]
        struct HasWarned(bool);
        if !std::mem::replace(&mut self.notes.get::<HasWarned>().0, true) {
            self.warn(SessionProblem::NotKept(why.to_string()));
        }
    }

    /// Shows what has happened, and the position if it has changed.
    pub(crate) fn draw(&mut self) {
        let mut story = self.context.story.take_page();
        if self.reply.is_stale && matches!(self.front.outlet, Outlet::Printed(_)) && self.makes_text() {
            self.emit(Part::Superseded);
        }
        if self.reply.is_stale && !story.lines().is_empty() {
            story.gap();
        }
        self.show(story);
        self.reply.has_moved |= self.reply.is_stale;
        if !std::mem::take(&mut self.reply.is_stale) || !self.makes_text() {
            return;
        }
        let Some(open) = self.table.current() else { return };
        let (position, ending) = (open.game.view().page(self.context.width), self.ending());
        self.emit(Part::Position(position));
        self.show(ending.unwrap_or_default());
    }

    /// What stands under the last position of a game that is over.
    fn ending(&self) -> Option<Page> {
        let open = self.table.current().filter(|open| open.game.outcome().is_some())?;
        let mut ending = Page::default();
        ending.gap().append(open.game.page(Topic::Ending, self.context.width));
        match &open.rank {
            Rank::Recorded(Some(news)) => _ = ending.say(Tone::Notice.of(news)),
            Rank::Helped if open.game.is_a_run() => {
                _ = ending.say(Tone::Dim.of("Unranked, since you had help."))
            }
            Rank::Unranked if open.game.is_a_run() => {
                _ = ending.say(Tone::Dim.of("Unranked: this one was practice."))
            }
            Rank::Ranked if open.has_ticket => {
                _ = ending.say(
                    Tone::Notice
                        .of("This run is kept, and goes in the scores as soon as they can be written."),
                )
            }
            _ => {}
        }
        if let Some(share) = self.share(open) {
            ending.gap().append(Page::verbatim(&share)).gap();
        }
        if let Some((words, lines)) = self.after_a_loss() {
            let offer = |offer: Line, (number, line): (u8, _)| {
                offer.and(Tone::Key, format_args!("  {number}\u{a0}{line}"))
            };
            ending.say((1..).zip(lines).fold(words.into(), offer));
        }
        if !self.scope.is_scripted() {
            ending.say(what_next(&open.game, self.front.is_interactive));
        }
        Some(ending)
    }

    /// With its link, where there is a page for that to lead to.
    fn share(&self, open: &OpenGame) -> Option<String> {
        let share = open.game.share(&open.rank)?;
        let link = |site: String| {
            format!("\n{}", fragment::at_site(&site, &fragment::of_line(&open.game.recipe().command, None)))
        };
        Some(share + &self.host.site().map(link).unwrap_or_default())
    }

    /// The games to offer to somebody who has lost the one in play.
    fn after_a_loss(&self) -> Option<(&'static str, &'static [&'static str])> {
        let lost = self.table.current().filter(|open| open.game.outcome() == Some(Outcome::Lost))?;
        lost.game.prompt_settings().after_a_loss.filter(|_| !self.scope.is_scripted() && !self.wants_json())
    }

    /// What a bare number stands for now, from 1.
    pub(super) fn numbered_lines(&mut self) -> Vec<String> {
        let offered = self.after_a_loss().map(|(_, lines)| lines).unwrap_or_default();
        let NumberedLines(listed) = self.notes.get();
        if listed.is_empty() { offered.iter().map(ToString::to_string).collect() } else { listed.clone() }
    }

    /// Ends an input line. A `fatal` error goes to standard error even with `--json`.
    pub(crate) fn answer(&mut self, done: &Done, fatal: bool) {
        self.draw();
        let error = if let Err(Halt::Error(error)) = done { Some(error) } else { None };
        if self.makes_data()
            && let Some(object) = self.object(error)
        {
            self.emit(Part::Data(object));
        }
        if let Some(error) = error.filter(|_| fatal || self.makes_text()) {
            error.diagnostics().iter().for_each(|diagnostic| self.warn(diagnostic.clone()));
        }
        self.reply = ReplyState::default();
    }

    fn object(&mut self, error: Option<&Error>) -> Option<Value> {
        let events = self.context.story.take_events();
        let answer = std::mem::take(&mut self.reply.answer);
        let has_moved = self.reply.has_moved || !events.is_empty();
        let game = || {
            self.table.current().map_or_else(|| json!({}), |open| position(open, self.share(open), events))
        };
        let object = match (answer, error) {
            (Answer::Report(report), _) => report,
            (Answer::Given, _) => return None,
            (_, Some(_)) if !has_moved => json!({}),
            (Answer::Game, _) => game(),
            (Answer::Remark(remark), _) => merged(game(), remark),
        };
        Some(error.into_iter().fold(object, with_mistake))
    }
}

/// The game's own fields, amid those that every game has.
fn position(
    OpenGame { game, seed, rank, file, .. }: &OpenGame,
    share: Option<String>,
    events: Vec<Value>,
) -> Value {
    let options = if game.outcome().is_none() { game.options() } else { Vec::new() };
    let name = file.as_ref().and_then(|(path, _)| path.file_stem()?.to_str());
    let position = PositionFrame {
        mode: Game::name(&**game),
        seed: *seed,
        outcome: game.conclusion(),
        view: game.view().data(),
        occasion: game.occasion.as_ref().map(|occasion| occasion.fields()),
        ranked: game.is_a_run().then_some(matches!(rank, Rank::Ranked | Rank::Recorded(_))),
        share,
        autosave: name.filter(|name| name.starts_with(AUTOMATIC)),
        legal: view::legal(&options),
        options,
        events,
    };
    position.data()
}

/// The object with the fields of a mistake. A report keeps any diagnostics of its own.
pub fn with_mistake(mut object: Value, error: &Error) -> Value {
    object["error"] = error.in_full().trim_start_matches("error: ").into();
    object["code"] = json!(error.kind());
    if object.get("diagnostics").is_none() {
        object["diagnostics"] = json!(error.diagnostics());
    }
    object
}

fn what_next(game: &Playthrough, is_interactive: bool) -> Line {
    let again = if is_interactive && game.progress().is_none() { "Enter" } else { "`restart`" };
    let consolation =
        game.prompt_settings().consolation.filter(|_| game.conclusion() == Some(Conclusion::Lost));
    let others = consolation.unwrap_or("Or try `rules`, `menu` or `quit`.");
    Tone::Key.of(again).plain(" plays again. ").and(Tone::Dim, others)
}
