//! The line editor: history, Tab completion and the prompt.

use std::io;
use std::time::Instant;

use owo_colors::OwoColorize;
use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Event, EventHandler, Helper};

use super::history;
use super::keys::{Catch, Catcher};
use super::paint::style;
use crate::page::Tone;
use crate::session::{Completions, Home, Input, SessionProblem};

const HISTORY: &str = "history";

pub struct Editor {
    editor: rustyline::Editor<Tab, FileHistory>,
    catcher: Catcher,
    home: Home,
    /// When a key last made a choice without Enter.
    pub picked_at: Option<Instant>,
}

impl Editor {
    pub fn new(home: Home) -> rustyline::Result<Self> {
        let config = Config::builder()
            // Without a time-out, Esc would eat the next key.
            .keyseq_timeout(Some(100))
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .max_history_size(1000)?;
        let mut editor = rustyline::Editor::with_config(config.build())?;
        let catcher = Catcher::default();
        editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(catcher.clone())));
        if let Ok(path) = home.file(HISTORY) {
            // On a first run there is none.
            let _ = history::mend(&path);
            let _ = editor.load_history(&path);
        }
        Ok(Self { editor, catcher, home, picked_at: None })
    }

    /// A line, and what was caught on the way.
    pub fn read(
        &mut self,
        prompt: &str,
        is_coloured: bool,
        completions: Option<Completions>,
        catch: Catch,
    ) -> (Input, Catch) {
        let styled =
            if is_coloured { prompt.style(style(Tone::Strong)).to_string() } else { prompt.to_owned() };
        self.editor.set_helper(Some(Tab(completions)));
        self.catcher.replace(catch);
        let input = match self.editor.readline(&(prompt, &styled)) {
            Ok(line) => Input::Line(line),
            Err(ReadlineError::Interrupted) => Input::Cancelled,
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Input::Unreadable(SessionProblem::NotUtf8.into())
            }
            // Any other error would come again for ever.
            Err(_) => Input::End,
        };
        (input, self.catcher.replace(Catch::Nothing))
    }

    pub fn remember(&mut self, line: &str) -> io::Result<()> {
        self.editor.add_history_entry(line).map_err(io::Error::other)?;
        let path = self.home.file(HISTORY).map_err(|it| io::Error::other(it.message()))?;
        if let Some(folder) = path.parent() {
            let failure =
                |why: io::Error| SessionProblem::CannotWrite(folder.join(""), why.to_string()).to_string();
            std::fs::create_dir_all(folder).map_err(|why| io::Error::other(failure(why)))?;
        }
        // Appending is safe with two copies running, as saving is not.
        let mut append = || self.editor.append_history(&path).map_err(io::Error::other);
        append().or_else(|error| history::mend(&path).map_err(|_| error).and_then(|()| append()))
    }
}

struct Tab(Option<Completions>);

impl Completer for Tab {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.0.as_ref().map(|it| it.complete(&line[..cursor])).unwrap_or_default())
    }
}

impl rustyline::hint::Hinter for Tab {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Tab {}

impl rustyline::validate::Validator for Tab {}

impl Helper for Tab {}
