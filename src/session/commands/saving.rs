//! `save` and `load`, for every mode. A save is a script:
//!
//! ```text
//! format 1
//! define … end              each creature or adventure that the game needs
//! battle … --seed N         the command that starts it
//! replay CHECKS MOVE…       the moves really made, with one check character for each
//! end
//! ```

use std::fmt::Write;
use std::path::Path;

use serde_json::json;

use super::dispatch::Caller;
use super::replaying::{FORMAT, check};
use crate::diagnostic::{Diagnostic, Error, Source};
use crate::limits;
use crate::modes::Report;
use crate::page::Line;
use crate::registry::Registry;
use crate::session::console::Backstage;
use crate::session::game::Game;
use crate::session::language::{Statement, quote, script_chunks};
use crate::session::reply::Done;
use crate::session::state::Session;
use crate::session::store::write_atomically;
use crate::text::{byte_size, list};

const MOVES_TO_A_LINE: usize = 32;

impl Session<'_> {
    pub(super) fn save(&mut self, name: &str) -> Done {
        let path = self.home.save_path(name, self.folder())?;
        let verb = if path.exists() { "Saved over" } else { "Saved to" };
        self.save_to(&path)?;
        let page =
            Line::from(format!("{verb} {}. `load {}` goes on from here.", path.display(), quote(name)))
                .into();
        self.remark(Report { page, json: json!({ "saved": path.to_string_lossy() }) });
        Ok(())
    }

    pub(super) fn save_to(&mut self, path: &Path) -> Done {
        let game =
            self.games.last().ok_or_else(|| Error::new("no game is open, so there is nothing to save"))?;
        let text = self.backstage(Registry::default(), |twin| twin.transcribe(game))?;
        if text.len() > limits::SCRIPT_BYTES {
            return Err(Error::new(format_args!(
                "this save would be past the limit of {}",
                byte_size(limits::SCRIPT_BYTES)
            ))
            .into());
        }
        if path.exists() && !self.holds_a_sound_save(path) {
            self.context.watch.check()?;
            let error = Diagnostic::error(format_args!(
                "{} is kept: it is damaged, added to, newer than this program, or not a save",
                path.display()
            ));
            return Err(error.help("choose another name, or remove that file").into());
        }
        write_atomically(path, &text)
            .map_err(|error| Error::new(format_args!("cannot write {}: {error}", path.display())).into())
    }

    fn holds_a_sound_save(&mut self, path: &Path) -> bool {
        let is_save = |source: Source| {
            let first = script_chunks(&source).next().and_then(Result::ok);
            // Lines after the `end` are somebody's own work.
            source.text.trim_end().ends_with("\nend")
                && first.is_some_and(|chunk| matches!(Statement::parse(&chunk), Ok(Statement::Format(_))))
        };
        Source::read(path, limits::SCRIPT_BYTES).is_ok_and(is_save)
            && self.restore(path, Caller::Prompt).is_ok()
    }

    /// Plays `game` over again in this empty session, which proves that its record stands alone.
    fn transcribe(&mut self, game: &Game) -> Done<String> {
        let record = game.mode.record();
        let mut text = format!("# A saved game of dwemthy: `load` or `run` replays it.\nformat {FORMAT}\n\n");
        for (alias, toml) in &record.definitions {
            let alias = alias.as_deref().map(|alias| format!(" {}", quote(alias))).unwrap_or_default();
            let _ = write!(text, "define{alias}\n{}\nend\n\n", toml.trim_end());
        }
        let command: Vec<String> = record.command.iter().map(|word| quote(word)).collect();
        let _ = writeln!(text, "{} --seed {}", command.join(" "), game.seed);
        self.run_script(&Source::named("the save", format!("{text}end")), Path::new(""), Caller::Prompt)?;

        let mut moves = record.moves.lines().peekable();
        while moves.peek().is_some() {
            self.begin_line();
            self.context.story.abridge();
            let (mut checks, mut words) = (String::new(), String::new());
            for input in moves.by_ref().take(MOVES_TO_A_LINE) {
                self.play(input)?;
                checks.push(check(self.game()?));
                let _ = write!(words, " {}", quote(input));
            }
            let _ = writeln!(text, "replay {checks}{words}");
        }
        Ok(text + "end\n")
    }

    pub(super) fn load(&mut self, name: &str, caller: Caller) -> Done {
        let path = self.home.save_path(name, self.folder())?;
        if !path.exists() {
            let error = Diagnostic::error(format_args!("there is no save at {}", path.display()));
            let saves = self.home.saves();
            let known = if saves.is_empty() {
                "`save NAME` makes one".to_owned()
            } else {
                format!("there is {}", list(saves.iter().take(20), "and"))
            };
            return Err(error.suggest(name, &saves).help(known).into());
        }
        self.draw();
        let game = self.restore(&path, caller)?;
        self.bring_forward(game);
        self.reintroduce()
    }

    /// The game that a save ends in. It is replayed out of sight, so a failure changes nothing.
    pub(super) fn restore(&mut self, path: &Path, caller: Caller) -> Done<Game> {
        let mut context = self.context.with_new_story();
        let game = self.backstage(self.registry.clone(), |twin| {
            std::mem::swap(&mut twin.context, &mut context);
            let done = twin.run_file(path, caller);
            std::mem::swap(&mut twin.context, &mut context);
            done?;
            Ok(twin
                .games
                .pop()
                .ok_or_else(|| Error::new(format_args!("{} starts no game", path.display())))?)
        });
        if caller == Caller::Nested {
            context.story = std::mem::take(&mut self.context.story);
            self.context = context;
        }
        game
    }

    fn backstage<T>(&self, registry: Registry, work: impl FnOnce(&mut Session) -> Done<T>) -> Done<T> {
        let mut console = Backstage(self.console.watch());
        let mut twin = Session::with_registry(&mut console, self.home.clone(), registry);
        twin.scripts.resize_with(self.scripts.len(), Default::default);
        twin.depth = self.depth;
        twin.max_turns = if self.is_scripted() { self.max_turns } else { self.max_turns.max(limits::TURNS) };
        work(&mut twin)
    }
}
