//! `run`: a script's lines go through the same code as typed ones.

use std::path::{Path, PathBuf};

use super::dispatch::Caller;
use super::replaying::cut_short;
use crate::diagnostic::{Error, Source};
use crate::limits;
use crate::session::language::{Chunk, Statement, script_chunks};
use crate::session::reply::{Done, Halt};
use crate::session::state::{Script, Session};

impl Session<'_> {
    pub(super) fn run_files(&mut self, files: &[PathBuf], caller: Caller) -> Done {
        let (registry, seeds) =
            ((files.len() > 1 && caller == Caller::Shell).then(|| self.registry.clone()), self.seeds);
        for file in files {
            // From the shell, each script must do what it would do if it were run alone.
            if let Some(registry) = &registry {
                (self.registry, self.seeds, self.last_simulation) = (registry.clone(), seeds, None);
                (self.games, self.dealt, self.adventures) = Default::default();
            }
            self.run_file(&self.folder().join(file), caller)?;
        }
        if caller == Caller::Shell {
            self.mark_answered();
        }
        Ok(())
    }

    pub(super) fn run_file(&mut self, path: &Path, caller: Caller) -> Done {
        let source = Source::read(path, limits::SCRIPT_BYTES).map_err(|error| {
            let is_a_save = self.home.saves().iter().any(|name| Path::new(name) == path);
            if is_a_save {
                error.help(format_args!("`load {}` opens the save of that name", path.display()))
            } else {
                error
            }
        })?;
        if caller == Caller::Nested {
            self.context.spend_reading(source.text.len())?;
        }
        self.run_script(&source, path.parent().unwrap_or(Path::new("")), caller)
    }

    pub(super) fn run_script(&mut self, source: &Source, folder: &Path, caller: Caller) -> Done {
        if self.scripts.len() == limits::NESTING {
            return Err(Error::new(format_args!(
                "scripts nest deeper than the limit of {}",
                limits::NESTING
            ))
            .into());
        }
        let (player, max_turns, json) = (self.player.clone(), self.max_turns, self.json);
        self.json = self.wants_json();
        self.scripts.push(Script {
            folder: folder.to_owned(),
            settings: self.settings.len(),
            before_save: None,
        });
        let mut done = script_chunks(source).try_for_each(|chunk| self.run_chunk(&chunk?, caller));
        if let Some(registry) = self.scripts.pop().and_then(|script| script.before_save) {
            self.registry = registry;
            done = done.and(Err(cut_short(source).into()));
        }
        self.reply.json |= self.json;
        (self.player, self.max_turns, self.json) = (player, max_turns, json);
        match done {
            // A stranger's script may end itself, but not the sitting.
            Err(Halt::Quit) => Ok(()),
            done => done,
        }
    }

    fn run_chunk(&mut self, chunk: &Chunk, caller: Caller) -> Done {
        let budget = match caller {
            Caller::Shell | Caller::Prompt => {
                self.begin_line();
                self.context.watch.check().map_err(Error::from)
            }
            Caller::Nested => self.context.spend_repeat(),
        };
        let statement = budget.and_then(|()| Statement::parse(chunk));
        let done =
            statement.map_err(Halt::from).and_then(|statement| self.execute(&statement, Caller::Nested));
        match done {
            Ok(()) if caller == Caller::Shell || self.reply.json && !self.json => self.answer(&done, true),
            _ => self.draw(),
        }
        done.map_err(|halt| halt.map(|error| error.within(&chunk.span)))
    }
}
