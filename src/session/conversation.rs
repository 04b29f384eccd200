//! The shell's command, and the prompt that may follow it.

use super::commands::Caller;
use super::completion::Completions;
use super::console::{Input, Prompt};
use super::game::Game;
use super::language::{Chunk, Command, Invocation, Reader, Statement, split};
use super::reply::{Done, Halt};
use super::state::Session;
use crate::diagnostic::{Diagnostic, Error};
use crate::games::battle::Sides;
use crate::modes::{Context, ModeName, Stage};
use crate::page::Tone;
use crate::watch::Interrupted;

/// The program's exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Whoever won.
    Done = 0,
    /// An `expect` failed, or `check` found errors.
    Failed = 1,
    /// Bad usage or unusable input.
    Unusable = 2,
}

impl Session<'_> {
    pub fn run(&mut self, mut invocation: Invocation) -> Status {
        let command = invocation.command.get_or_insert(Command::Battle(Sides::default()));
        let opens_the_prompt = command.opens_the_prompt();
        self.json = invocation.options.json;
        self.begin_line();
        self.load_own_creatures();
        let done = self.execute(&Statement::Command(invocation.into()), Caller::Shell);
        self.answer(&done, true);
        match done {
            Ok(()) if opens_the_prompt => {
                let status = self.converse();
                self.autosave_on_leaving();
                status
            }
            Ok(()) | Err(Halt::Quit) => Status::Done,
            Err(Halt::Failure(_)) => Status::Failed,
            Err(Halt::Mistake(_)) => Status::Unusable,
        }
    }

    fn load_own_creatures(&mut self) {
        for folder in self.home.file("creatures").into_iter().chain(["creatures".into()]) {
            for unreadable in
                self.registry.load_if_present(&folder).err().into_iter().flat_map(Error::into_diagnostics)
            {
                self.console.report(&Diagnostic::warning(unreadable.message()));
            }
        }
    }

    /// Gives the line a budget and a story of its own.
    pub(super) fn begin_line(&mut self) {
        self.context = Context::new(self.console.watch(), self.max_turns);
        self.context.width = self.console.width();
    }

    fn converse(&mut self) -> Status {
        let mut reader = Reader::new(!self.console.is_interactive());
        let mut status = Status::Done;
        loop {
            let prompt = self.prompt(reader.is_waiting());
            let chunks = match self.console.read(prompt) {
                Input::Line(text) => self.chunks(&mut reader, &text),
                Input::Unreadable(why) => vec![Err(Diagnostic::error(why))],
                // The lines that were never read may have held an `expect`.
                Input::Cancelled if !self.console.is_interactive() => {
                    self.answer(&Err(Interrupted.into()), true);
                    return Status::Unusable;
                }
                Input::Cancelled => {
                    if reader.finish().is_none() && !self.json {
                        self.console.show(&Tone::Dim.of("(`quit` or Ctrl-D leaves)").into());
                    }
                    continue;
                }
                Input::End => {
                    if let Some(unfinished) = reader.finish() {
                        self.answer(&Err(unfinished.into()), false);
                    }
                    return status;
                }
            };
            for chunk in chunks {
                match self.take_line(chunk) {
                    Err(Halt::Quit) => return status,
                    Err(Halt::Failure(_)) if !self.console.is_interactive() => status = Status::Failed,
                    _ => {}
                }
            }
        }
    }

    /// A paste arrives as one text with line ends in it.
    fn chunks(&mut self, reader: &mut Reader, text: &str) -> Vec<Result<Chunk, Diagnostic>> {
        let is_over = |game: &Game| game.mode.outcome().is_some() && game.setup.name() != ModeName::Adventure;
        let means_again = text.is_empty()
            && !reader.is_waiting()
            && self.console.is_interactive()
            && self.games.last().is_some_and(is_over);
        let text = if means_again { "restart" } else { text };
        text.split(['\n', '\r']).filter_map(|line| reader.push(line)).collect()
    }

    fn take_line(&mut self, chunk: Result<Chunk, Diagnostic>) -> Done {
        self.begin_line();
        let statement = chunk.map_err(Error::from).and_then(|chunk| {
            let statement = Statement::parse(&chunk);
            self.remember(&chunk, statement.as_ref().ok());
            statement
        });
        let challenges = self.challenges_met().filter(|_| statement.as_ref().is_ok_and(Statement::is_play));
        let done =
            statement.map_err(Halt::from).and_then(|statement| self.execute(&statement, Caller::Prompt));
        self.answer(&done, false);
        if challenges.is_some() && challenges != self.challenges_met() {
            self.autosave();
        }
        done
    }

    fn remember(&mut self, chunk: &Chunk, statement: Option<&Statement>) {
        if !self.console.is_interactive() || chunk.body.is_some() {
            return;
        }
        // A friend's word must not be there for the guesser to find. Guesses would spell it too.
        let is_secret =
            split(chunk.span.text()).iter().any(|word| word.text.split('=').next() == Some("--word"));
        let is_quiet = |mode| matches!(mode, ModeName::Hangman | ModeName::Puzzle);
        let is_trivial = matches!(statement, Some(Statement::Move(_)))
            && self.games.last().is_some_and(|game| is_quiet(game.setup.name()));
        if !is_secret
            && !is_trivial
            && let Err(error) = self.console.remember(chunk.span.text())
        {
            self.warn_of_home(error);
        }
    }

    fn prompt(&self, is_continued: bool) -> Prompt {
        if is_continued || !self.console.is_interactive() {
            return Prompt { label: "...", ..Prompt::default() };
        }
        let game = self.games.last();
        Prompt {
            label: game.map_or("dwemthy", |game| game.setup.name().word()),
            completions: Completions {
                moves: game.map(|game| game.mode.vocabulary()).unwrap_or_default(),
                creatures: self.registry.names().into_iter().map(String::from).collect(),
                saves: self.home.saves(),
            },
            arrows_move: game.is_some_and(|game| {
                game.mode.outcome().is_none() && matches!(game.mode.stage(), Stage::Puzzle(_))
            }),
        }
    }
}
