//! `adventure`: finding one, and keeping the player's progress in it.

use std::path::PathBuf;
use std::sync::Arc;

use super::dispatch::Caller;
use crate::diagnostic::{Diagnostic, Source};
use crate::games::adventure::Adventure;
use crate::limits;
use crate::modes::ModeName;
use crate::page::Tone;
use crate::session::console::Choice;
use crate::session::game::{Game, SeedOrigin, Setup};
use crate::session::reply::{Done, Halt};
use crate::session::state::Session;
use crate::text::fold;

impl Session<'_> {
    /// `name` is a file, or an adventure that was defined in place.
    pub(super) fn start_adventure(&mut self, name: Option<&str>) -> Done {
        let adventure = match name {
            None => Adventure::built_in()?,
            Some(name) => {
                let defined = self.adventures.get(&fold(name)).cloned();
                Adventure::parse(
                    defined
                        .map_or_else(|| Source::read(&self.folder().join(name), limits::TOML_BYTES), Ok)?,
                    &self.registry,
                )?
            }
        };
        if self.adventure_under_way().is_some_and(|open| open.is_same_as(&adventure)) {
            if self.seeds.origin != SeedOrigin::Given && !self.may_start_over() {
                return self.resume(ModeName::Adventure);
            }
        } else if let Some(game) = self.progress_in(&adventure) {
            // A save holds its own copy of the file, which an author may since have edited.
            let whence = match &game.setup {
                Setup::Adventure(saved) if saved.is_same_as(&adventure) => "from where you left off",
                _ => "in the adventure as it was before it changed",
            };
            match self.console.choose(&[("Go on", whence), ("Start over", "from the beginning")]) {
                Choice::Picked(0) => {
                    self.bring_forward(game);
                    return self.reintroduce();
                }
                Choice::Picked(_) => {}
                Choice::Closed => {
                    self.say(Tone::Dim.of("Another time, then. `menu` lists the games."));
                    return Ok(());
                }
                Choice::Unavailable => {
                    let name = autosave_name(&adventure);
                    self.console.report(&Diagnostic::warning(format_args!(
                        "you have been here before: `load {name}` goes on from there"
                    )));
                }
            }
        }
        self.start(Setup::Adventure(Arc::new(adventure)))
    }

    /// An open adventure with something in it to lose.
    fn adventure_under_way(&self) -> Option<&Adventure> {
        self.games.iter().find_map(|game| match &game.setup {
            Setup::Adventure(adventure)
                if game.mode.outcome().is_none() && game.value("challenges") > Some(0) =>
            {
                Some(&**adventure)
            }
            _ => None,
        })
    }

    /// Asks before an evening's progress is thrown away, if there is somebody to ask.
    pub(super) fn may_start_over(&mut self) -> bool {
        let choices = [("Go on", "from where you are"), ("Start over", "from the beginning")];
        self.adventure_under_way().is_none()
            || self.is_scripted()
            || self.wants_json()
            || matches!(self.console.choose(&choices), Choice::Picked(1) | Choice::Unavailable)
    }

    /// Shows a game that was loaded. In an adventure, that takes a look around.
    pub(super) fn reintroduce(&mut self) -> Done {
        self.introduce(false)?;
        let is_exploring =
            |game: &Game| matches!(game.setup, Setup::Adventure(_)) && game.value("challenged") == Some(0);
        if !self.wants_json() && self.games.last().is_some_and(is_exploring) {
            self.play("look")?;
        }
        Ok(())
    }

    /// Keeps the steps that were taken since the last challenge.
    pub(in crate::session) fn autosave_on_leaving(&mut self) {
        if self.adventure_under_way().is_some() {
            self.games.retain(|game| matches!(game.setup, Setup::Adventure(_)));
            self.begin_line();
            self.autosave();
        }
    }

    /// What was saved by itself, if there is somebody to offer it to and it is unfinished.
    fn progress_in(&mut self, adventure: &Adventure) -> Option<Game> {
        let path = self
            .autosave_path(adventure)
            .filter(|path| path.exists() && self.seeds.origin != SeedOrigin::Given)?;
        let game = self.restore(&path, Caller::Prompt).map_err(|error| self.warn_of_autosave(error)).ok()?;
        game.mode.outcome().is_none().then_some(game)
    }

    /// How many challenges have ended in the game in play, if it is an adventure.
    pub(in crate::session) fn challenges_met(&self) -> Option<i64> {
        let game = self.games.last().filter(|game| matches!(game.setup, Setup::Adventure(_)))?;
        Some(game.value("challenges")? + i64::from(game.mode.outcome().is_some()))
    }

    pub(in crate::session) fn autosave(&mut self) {
        let Some(Setup::Adventure(adventure)) = self.games.last().map(|game| &game.setup) else { return };
        if let Some(Err(error)) = self.autosave_path(adventure).map(|path| self.save_to(&path)) {
            self.warn_of_autosave(error);
        }
    }

    fn autosave_path(&self, adventure: &Adventure) -> Option<PathBuf> {
        let is_wanted = self.console.is_interactive() && !self.is_scripted();
        self.home.save_path(&autosave_name(adventure), self.folder()).ok().filter(|_| is_wanted)
    }

    fn warn_of_autosave(&mut self, halt: Halt) {
        if let Some(cause) = halt.error().and_then(|error| error.diagnostics().first()) {
            self.warn_of_home(cause.message());
        }
    }
}

fn autosave_name(adventure: &Adventure) -> String {
    format!("auto-{}", fold(adventure.name()).replace(|it: char| !it.is_alphanumeric(), ""))
}
