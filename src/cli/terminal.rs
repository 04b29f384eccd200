//! The front end: a terminal if there is one, and otherwise plain streams.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::editor::Editor;
use super::keys::Catch;
use super::lookahead::Lookahead;
use super::menu;
use super::output::Output;
use super::pipe::Pipe;
use super::progress::{TerminalWatch, die_of_ctrl_c};
use crate::diagnostic::Diagnostic;
use crate::page::{Tone, USUAL_WIDTH};
use crate::session::{Completions, Home, Input, Part, Prompt, SessionProblem, Shortcuts, Status};
use crate::watch::Watch;

/// How long a pipe is given to show that it has ended, once nobody reads the output.
const LAST_CALL: Duration = Duration::from_millis(200);
/// How long a possible row waits for the next. Its sender may have meant a whole board, and be waiting too.
const ROW_PATIENCE: Duration = Duration::from_secs(1);

pub struct Terminal {
    output: Output,
    progress: Arc<TerminalWatch>,
    pub is_interactive: bool,
    /// Why the last line could not be added to the history.
    pub history_failure: Option<io::Error>,
    /// On a pipe, and on a terminal too simple for editing, lines come from `pipe`.
    editor: Option<Editor>,
    pipe: Lookahead,
    /// Where the last position is on the screen, while only prompts and refusals have followed it.
    drawn: Option<Drawn>,
}

struct Drawn {
    /// In lines.
    height: usize,
    /// The lines of prompts, and of the refusal of a move.
    below: usize,
    /// Of the screen. A change has wrapped the lines anew.
    columns: usize,
    /// The prompt and the line that was typed at it, which stay when the position goes. An arrow key leaves none.
    typed: Option<String>,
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
        Self {
            output: Output::new(),
            progress,
            is_interactive,
            history_failure: None,
            editor,
            pipe,
            drawn: None,
        }
    }

    /// A closed pipe ends quietly, though a run that it cut short is no pass. Results that were lost
    /// any other way are an error.
    pub fn close(&self, status: Status) -> Status {
        self.progress.clear();
        if self.progress.has_heard_ctrl_c() {
            die_of_ctrl_c();
        }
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

    fn write<T>(&mut self, print: impl FnOnce(&mut Output) -> T) -> T {
        self.progress.clear();
        self.drawn = None;
        let result = print(&mut self.output);
        if self.output.failure.is_some() {
            self.progress.abandon();
        }
        result
    }

    pub fn watch(&self) -> Arc<dyn Watch> {
        self.progress.clone()
    }

    pub fn width(&self) -> usize {
        self.output.columns().unwrap_or(USUAL_WIDTH)
    }

    pub fn print(&mut self, part: Part) {
        match part {
            Part::Text(page) => _ = self.write(|output| output.page(&page)),
            Part::Superseded => self.erase_position(),
            Part::Position(page) => {
                let height = self.write(|output| output.page(&page));
                self.drawn = Some(Drawn { height, below: 0, columns: self.width(), typed: None });
            }
            Part::Data(object) => self.write(|output| output.json(&object)),
            Part::Diagnostic(diagnostic) => self.report(&diagnostic),
            Part::History(line) => {
                self.history_failure = self.editor.as_mut().and_then(|it| it.remember(&line).err())
            }
            Part::Color(color) => self.output.set_color(color),
        }
    }

    fn erase_position(&mut self) {
        let Some(old) = self.drawn.take().filter(|old| old.below > 0 && old.columns == self.width()) else {
            return;
        };
        self.write(|output| {
            output.erase(old.height + old.below);
            old.typed.into_iter().for_each(|typed| _ = output.page(&Tone::Dim.of(typed).into()));
        });
    }

    fn report(&mut self, diagnostic: &Diagnostic) {
        if self.output.failure.is_some() {
            return;
        }
        // An arrow key that hits the wall must not push the board up the screen.
        let old = self.drawn.take().filter(|drawn| drawn.below > 0 && io::stderr().is_terminal());
        let erased = old.as_ref().filter(|old| old.typed.is_none()).map_or(0, |old| old.below);
        let height = self.write(|output| {
            (erased > 0).then(|| output.erase(erased));
            output.diagnostic(diagnostic)
        });
        self.drawn = old.map(|old| Drawn { below: old.below - erased + height, ..old });
    }

    pub fn read(&mut self, prompt: Prompt, completions: impl FnOnce() -> Completions) -> Input {
        match prompt {
            Prompt::Command { label, shortcuts, redraws } => {
                let completions = self.editor.is_some().then(completions);
                let drawn = self.drawn.take().filter(|_| self.editor.is_some());
                let (input, is_a_shortcut) = self.read_keys(label, shortcuts, completions);
                self.drawn = match (drawn, &input) {
                    (Some(drawn), _) if is_a_shortcut && shortcuts.arrows => {
                        Some(Drawn { below: drawn.below + 1, typed: None, ..drawn })
                    }
                    (Some(drawn), Input::Line(line)) if redraws && !line.contains(['\n', '\r']) => {
                        let typed = format!("{label}> {line}");
                        // The cursor takes a column too.
                        let below = drawn.below + self.output.height(&format!("{typed} "));
                        Some(Drawn { below, typed: Some(typed), ..drawn })
                    }
                    _ => None,
                };
                input
            }
            Prompt::More => self.read_line("..."),
            Prompt::Rows { label, .. } if self.is_interactive => self.read_line(label),
            Prompt::Rows { heeds_silence: true, .. } if !self.pipe.is_ready(ROW_PATIENCE) => {
                Input::Unanswered
            }
            Prompt::Rows { .. } => {
                self.stop().unwrap_or_else(|| self.progress.idly(|| self.pipe.read_all_ready()))
            }
            Prompt::Choice { choices } => {
                self.drawn = None;
                self.editor
                    .as_mut()
                    .map_or(Input::Unanswered, |it| menu::choose(&choices, it, &mut self.output))
            }
            Prompt::Confirm { question } => self.read_line(&format!("{question} [y/N]")),
            Prompt::Secret { question } => self.read_secret(question),
            Prompt::Closed { .. } => Input::End,
        }
    }

    /// What stands in for the next line, if none is to be read.
    fn stop(&mut self) -> Option<Input> {
        self.progress.clear();
        if self.is_interactive {
            self.progress.clear_interrupt();
        }
        if self.output.failure.is_some() {
            if !self.is_interactive && self.has_unread_lines() {
                self.progress.cut_short();
            }
            return Some(Input::End);
        }
        self.progress.interrupted().then_some(Input::Cancelled)
    }

    fn read_line(&mut self, label: &str) -> Input {
        self.drawn = None;
        self.read_keys(label, Shortcuts::default(), None).0
    }

    /// Also gives whether the line came of a shortcut.
    fn read_keys(
        &mut self,
        label: &str,
        shortcuts: Shortcuts,
        completions: Option<Completions>,
    ) -> (Input, bool) {
        if let Some(input) = self.stop() {
            return (input, false);
        }
        let label = format!("{label}{} ", if label.ends_with(']') { "" } else { ">" });
        let Some(editor) = &mut self.editor else {
            if self.is_interactive {
                self.output.write(&label);
                let input = self.pipe.read();
                if matches!(input, Input::End) {
                    self.output.write("\n");
                }
                // A Ctrl-C while it was being typed was not meant for the work that it starts.
                self.progress.clear_interrupt();
                return (input, false);
            }
            return (self.progress.idly(|| self.pipe.read()), false);
        };
        let catch = Catch::Shortcut(shortcuts, None);
        let (input, caught) = editor.read(&label, self.output.is_coloured(), completions, catch);
        let Catch::Shortcut(_, Some(line)) = caught else { return (input, false) };
        editor.picked_at = Some(Instant::now());
        (Input::Line(line), true)
    }

    fn read_secret(&mut self, question: &str) -> Input {
        let label = format!("{question}: ");
        match &mut self.editor {
            Some(editor) => match editor.read(&label, false, None, Catch::Secret(String::new())) {
                (Input::Line(_), Catch::Secret(secret)) => Input::Line(secret),
                _ => Input::Cancelled,
            },
            None if self.is_interactive => {
                self.output.write(&label);
                console::Term::stdout().read_secure_line().map_or(Input::Cancelled, Input::Line)
            }
            None => self.read_line(""),
        }
    }
}
