//! The real console: a terminal if there is one, and otherwise plain streams.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::editor::Editor;
use super::keys::Catch;
use super::lookahead::Lookahead;
use super::menu;
use super::output::Output;
use super::pipe::Pipe;
use super::progress::TerminalWatch;
use crate::diagnostic::Diagnostic;
use crate::page::{Page, USUAL_WIDTH};
use crate::session::{Color, Console, Home, Input, Prompt, Selection, SessionProblem, Status};
use crate::watch::Watch;

/// How long a pipe is given to show that it has ended, once nobody reads the output.
const LAST_CALL: Duration = Duration::from_millis(200);

pub struct Terminal {
    output: Output,
    progress: Arc<TerminalWatch>,
    is_interactive: bool,
    /// On a pipe, and on a terminal too simple for editing, lines come from `pipe`.
    editor: Option<Editor>,
    pipe: Lookahead,
    /// Where the last position is on the screen, while only arrow keys have followed it.
    drawn: Option<Drawn>,
}

/// In lines.
#[derive(Clone, Copy)]
struct Drawn {
    height: usize,
    /// Prompts, and the refusal of a move.
    below: usize,
}

impl Terminal {
    pub fn new(home: Home) -> Self {
        let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
        let is_simple =
            std::env::var("TERM").is_ok_and(|term| ["dumb", "cons25", "emacs"].contains(&term.as_str()));
        let progress = TerminalWatch::listening();
        let editor = (is_interactive && !is_simple).then(|| Editor::new(home).ok()).flatten();
        #[cfg(unix)]
        super::signals::tidy_on_termination(progress.clone(), is_interactive, editor.is_some());
        let pipe = Lookahead::new(Pipe::new(io::BufReader::new(io::stdin())));
        Self { output: Output::new(), progress, is_interactive, editor, pipe, drawn: None }
    }

    /// A closed pipe ends quietly, though a run that it cut short is no pass. Results that were lost
    /// any other way are an error.
    pub fn close(self, status: Status) -> Status {
        self.progress.clear();
        match &self.output.failure {
            None => status,
            Some(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                if status == Status::Done && self.progress.is_cut_short() { Status::Unusable } else { status }
            }
            Some(error) => {
                self.output.diagnostic(&SessionProblem::CannotPrint(error.to_string()).into());
                Status::Unusable
            }
        }
    }

    /// A pipe that is still open counts, for it may yet bring an `expect`.
    fn has_unread_lines(&mut self) -> bool {
        !self.pipe.is_ready(LAST_CALL) || !matches!(self.pipe.read(), Input::End)
    }

    fn print<T>(&mut self, print: impl FnOnce(&mut Output) -> T) -> T {
        self.progress.clear();
        self.drawn = None;
        let result = print(&mut self.output);
        if self.output.failure.is_some() {
            self.progress.abandon();
        }
        result
    }
}

impl Console for Terminal {
    fn watch(&self) -> Arc<dyn Watch> {
        self.progress.clone()
    }

    fn show(&mut self, page: &Page) {
        if !page.lines().is_empty() {
            self.print(|output| output.page(page));
        }
    }

    fn show_position(&mut self, page: &Page) {
        let old = self.drawn.filter(|drawn| drawn.below > 0);
        let height = self.print(|output| {
            old.into_iter().for_each(|old| output.erase(old.height + old.below));
            output.page(page)
        });
        self.drawn = Some(Drawn { height, below: 0 });
    }

    fn print_json(&mut self, object: &Value) {
        self.print(|output| output.json(object));
    }

    fn report(&mut self, diagnostic: &Diagnostic) {
        if self.output.failure.is_some() {
            return;
        }
        // An arrow key that hits the wall must not push the board up the screen.
        let old = self.drawn.filter(|drawn| drawn.below > 0 && io::stderr().is_terminal());
        let below = self.print(|output| {
            old.into_iter().for_each(|old| output.erase(old.below));
            output.diagnostic(diagnostic)
        });
        self.drawn = old.map(|old| Drawn { below, ..old });
    }

    fn set_color(&mut self, color: Color) {
        self.output.set_color(color);
    }

    fn width(&self) -> usize {
        self.output.columns().unwrap_or(USUAL_WIDTH)
    }

    fn is_interactive(&self) -> bool {
        self.is_interactive
    }

    fn read(&mut self, prompt: Prompt) -> Input {
        self.progress.clear();
        if self.is_interactive {
            self.progress.clear_interrupt();
        }
        if self.output.failure.is_some() {
            if !self.is_interactive && self.has_unread_lines() {
                self.progress.cut_short();
            }
            return Input::End;
        }
        if self.progress.interrupted() {
            return Input::Cancelled;
        }
        let label = format!("{}> ", prompt.label);
        let Some(editor) = &mut self.editor else {
            if self.is_interactive {
                self.output.write(&label);
                let input = self.pipe.read();
                if matches!(input, Input::End) {
                    self.output.write("\n");
                }
                // A Ctrl-C while it was being typed was not meant for the work that it starts.
                self.progress.clear_interrupt();
                return input;
            }
            return self.progress.idly(|| self.pipe.read());
        };
        let catch = Catch::Shortcut(prompt.shortcuts, None);
        let (input, caught) = editor.read(&label, self.output.is_coloured(), prompt.complete, catch);
        let Catch::Shortcut(_, Some(line)) = caught else {
            self.drawn = None;
            return input;
        };
        editor.picked_at = Some(Instant::now());
        // Only a slide draws over the last position.
        let drawn = self.drawn.filter(|_| prompt.shortcuts.arrows);
        self.drawn = drawn.map(|drawn| Drawn { below: drawn.below + 1, ..drawn });
        Input::Line(line)
    }

    fn has_input(&mut self, patience: Duration) -> bool {
        !self.is_interactive && self.pipe.is_ready(patience)
    }

    fn remember(&mut self, line: &str) -> io::Result<()> {
        self.editor.as_mut().map_or(Ok(()), |editor| editor.remember(line))
    }

    fn ask_secret(&mut self, question: &str) -> Option<String> {
        let label = format!("{question}: ");
        match &mut self.editor {
            Some(editor) => match editor.read(&label, false, None, Catch::Secret(String::new())) {
                (Input::Line(_), Catch::Secret(secret)) => Some(secret),
                _ => None,
            },
            None if self.is_interactive => {
                self.output.write(&label);
                console::Term::stdout().read_secure_line().ok()
            }
            None => match self.read(Prompt::default()) {
                Input::Line(secret) => Some(secret),
                _ => None,
            },
        }
    }

    fn choose(&mut self, items: &[(&str, &str)]) -> Selection {
        self.drawn = None;
        self.editor
            .as_mut()
            .map_or(Selection::Unavailable, |editor| menu::choose(items, editor, &mut self.output))
    }
}
