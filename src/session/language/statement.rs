//! What one chunk of input, or the shell's arguments, say.
//!
//! ```text
//! line      = statement [ "while" TEST ]
//! statement = "repeat" N statement
//!           | "define" [ ALIAS ] … "end"
//!           | "format" N | "replay" CHECKS MOVE… | "end"          in saves
//!           | a registered command, with its arguments
//!           | anything else, which is a move in the game
//! ```
//!
//! Options may stand anywhere. Those of a command with arguments are its own, and so are taken up
//! again on each round of a loop. Any others are for the whole line.

use std::ffi::OsString;
use std::rc::Rc;

use clap::FromArgMatches;

use super::grammar::{complaint, matches};
use super::options::Options;
use crate::diagnostic::{Error, Passage, Source};
use crate::formula::Formula;
use crate::limits;
use crate::session::command::{Entry, Role, Runnable, Syntax};
use crate::session::lines::{Chunk, ShellWord, quote, split, unquoted};
use crate::session::problem::SessionProblem;

pub enum Statement {
    Nothing,
    With(Box<Options>, Box<Statement>),
    Command(&'static Entry, Rc<dyn Runnable>),
    /// What `--help` or `--version` has to say.
    Usage(String),
    Move(String),
    Repeat(u64, Rc<Statement>),
    While(Rc<Statement>, Formula),
    Define {
        alias: Option<String>,
        toml: Source,
    },
    /// A save opens with its version, holds its moves with a check for each, and closes.
    Format(u64),
    Replay {
        checks: String,
        moves: Vec<String>,
    },
    End,
}

/// Whether the game in play has its own use for a line.
type Claims<'a> = &'a mut dyn FnMut(&str) -> bool;

impl Statement {
    pub fn parse(chunk: &Chunk, claims: Claims) -> Result<Self, Error> {
        let line = Passage::from(chunk.span.clone());
        let words = split(line.text());
        match (&chunk.body, words.len()) {
            (Some(toml), 1 | 2) => {
                Ok(Self::Define { alias: words.get(1).map(|it| it.text.clone()), toml: toml.clone() })
            }
            (Some(_), _) => Err(line.blame(SessionProblem::CrowdedDefine).into()),
            (None, _) => Parser { line, claims, options: Vec::new() }.line(words),
        }
    }

    /// A line of the program's own, to which no game has a claim.
    pub fn typed(line: &str) -> Result<Self, Error> {
        Parser { line: Passage::typed(line), claims: &mut |_| false, options: Vec::new() }.line(split(line))
    }

    /// The arguments are quoted into a line, which is then read like any other.
    pub fn from_arguments(mut arguments: Vec<OsString>, claims: Claims) -> Result<Self, Error> {
        let spell = |arguments: &[OsString]| {
            let spell =
                |word: &str| if word.eq_ignore_ascii_case("while") { word.to_owned() } else { quote(word) };
            arguments.iter().map(|it| spell(&it.to_string_lossy()) + " ").collect::<String>()
        };
        if Options::partition(&split(&spell(&arguments))).1.is_empty() {
            let usual = Entry::all().iter().find(|entry| entry.unasked.is_some());
            arguments.splice(..0, usual.map(|entry| entry.name().into()));
        }
        let line = Passage::typed(spell(&arguments).trim_end());
        let mut words = split(line.text());
        words.iter_mut().zip(arguments).for_each(|(word, exact)| word.exact = Some(exact));
        let mut parser = Parser { line, claims, options: Vec::new() };
        // The shell cannot pass on the quotes that would make `while` a name, so a whole command stays whole.
        if let Ok(whole @ (Self::With(..) | Self::Command(..))) = parser.statement(&words, 0)
            && whole.entry().is_some_and(|entry| matches!(entry.syntax, Syntax::Arguments { .. }))
        {
            return Ok(whole);
        }
        // Here the seed of a loop is that of its first round, and the later ones follow from it.
        let seed = words.iter().position(|word| word.text.split('=').next() == Some("--seed"));
        let seed = seed.map(|at| at..words.len().min(at + 2 - usize::from(words[at].text.contains('='))));
        parser.options = words.drain(seed.unwrap_or_default()).collect();
        parser.line(words)
    }

    /// The command that it is, less any options.
    pub fn entry(&self) -> Option<&'static Entry> {
        match self {
            Self::With(_, body) => body.entry(),
            Self::Command(entry, _) => Some(entry),
            _ => None,
        }
    }

    pub fn role(&self) -> Role {
        match self {
            Self::Command(entry, _) => entry.role,
            Self::Move(_) | Self::Replay { .. } => Role::Plays,
            Self::With(_, body) => body.role(),
            Self::Repeat(_, body) | Self::While(body, _) if body.role() == Role::Plays => Role::Plays,
            _ => Role::Other,
        }
    }

    fn with(self, options: &[ShellWord]) -> Result<Self, Error> {
        if options.is_empty() || matches!(self, Self::Usage(_)) {
            return Ok(self);
        }
        let options = matches(options).and_then(|mut matches| Options::from_arg_matches_mut(&mut matches));
        Ok(Self::With(options.map_err(|error| complaint(&error, "COMMAND"))?.into(), self.into()))
    }
}

struct Parser<'a> {
    line: Passage,
    claims: Claims<'a>,
    /// Those that are for the whole line.
    options: Vec<ShellWord>,
}

impl Parser<'_> {
    fn line(&mut self, mut words: Vec<ShellWord>) -> Result<Statement, Error> {
        self.open_quotes(&mut words);
        let is_while = |word: &ShellWord| self.line.text()[word.range.clone()].eq_ignore_ascii_case("while");
        // With nothing before or after it, `while` may be somebody's guess.
        let statement = match words.iter().position(is_while).filter(|&at| at > 0 && at + 1 < words.len()) {
            None => self.statement(&words, 0)?,
            Some(at) => {
                let (body, (options, test)) =
                    (self.statement(&words[..at], 0)?, Options::partition(&words[at + 1..]));
                self.options.extend(options);
                Statement::While(body.into(), Formula::parse_without_dice(self.prose(&test), "a test")?)
            }
        };
        statement.with(&self.options)
    }

    /// Quotes around all that `repeat N` or a command of prose is given mean nothing. The shell needs them.
    fn open_quotes(&self, words: &mut Vec<ShellWord>) {
        let is_prose = |word: &ShellWord| {
            Entry::find(&word.text).is_some_and(|it| matches!(it.syntax, Syntax::Prose { .. }))
        };
        let range = match Options::partition(words).1.as_slice() {
            [head, only] if is_prose(head) => only.range.clone(),
            [head, _, only] if head.text.eq_ignore_ascii_case("repeat") => only.range.clone(),
            _ => return,
        };
        let inside = unquoted(self.line.part(range.clone()));
        let start = range.start + (range.len() - inside.text().len()) / 2;
        if let Some(at) =
            words.iter().position(|word| word.range == range).filter(|_| !inside.text().contains('\n'))
        {
            let shift = |word: ShellWord| ShellWord {
                range: start + word.range.start..start + word.range.end,
                ..word
            };
            words.splice(at..=at, split(inside.text()).into_iter().map(shift));
        }
    }

    fn statement(&mut self, words: &[ShellWord], depth: usize) -> Result<Statement, Error> {
        let (options, plain) = Options::partition(words);
        let Some((head, rest)) = plain.split_first() else { return Statement::Nothing.with(&options) };
        let name = head.text.to_ascii_lowercase();
        let text = self.stretch(&plain);
        let entry = Entry::find(&name).filter(|_| !(self.claims)(text.text()));
        let number = |word: &ShellWord| word.text.replace(['_', ','], "").parse::<u64>().ok();
        let statement = match (name.as_str(), rest, entry.map(|entry| (entry, &entry.syntax))) {
            // People type the program's name out of habit. It also reaches a command that has given way.
            ("dwemthy", [next, ..], _) if Entry::find(&next.text).is_some() => {
                let mut parser =
                    Parser { line: self.line.clone(), claims: &mut |_| false, options: Vec::new() };
                let statement = parser.statement(&[rest, &options].concat(), depth);
                self.options.append(&mut parser.options);
                return statement;
            }
            (_, _, Some((_, Syntax::Arguments { .. }))) => return self.command(&name, plain)?.with(&options),
            (_, [help], Some(_)) if ["--help", "-h"].contains(&help.text.as_str()) => {
                return self.command(&name, plain);
            }
            (_, _, Some((entry, Syntax::Prose { parse, .. }))) => {
                Statement::Command(entry, parse(self.prose(rest))?.into())
            }
            ("repeat", ..) if depth == limits::NESTING => return Err(SessionProblem::DeepRepeat.into()),
            ("repeat", [times, _, ..], _) => {
                let count = self.line.part(times.range.clone());
                let count = number(times)
                    .ok_or_else(|| count.blame(SessionProblem::ExpectedCount(times.text.clone())))?;
                let (before, body) =
                    words.split_at(words.iter().take_while(|it| it.range != times.range).count() + 1);
                self.options.extend(Options::partition(before).0);
                return Ok(Statement::Repeat(count, self.statement(body, depth + 1)?.into()));
            }
            ("repeat", ..) => return Err(text.blame(SessionProblem::Expected("repeat N COMMAND")).into()),
            ("define", ..) => return Err(SessionProblem::MisplacedDefine.into()),
            ("end", [], _) => Statement::End,
            ("format", [version], _) if let Some(version) = number(version) => Statement::Format(version),
            ("replay", [checks, moves @ ..], _) if checks.text.len() == moves.len() => Statement::Replay {
                checks: checks.text.clone(),
                moves: moves.iter().map(|it| it.text.clone()).collect(),
            },
            _ if name.starts_with("--") || ["-h", "-V"].contains(&head.text.as_str()) => {
                return self.command("COMMAND", plain);
            }
            _ => Statement::Move(text.text().to_owned()),
        };
        self.options.extend(options);
        Ok(statement)
    }

    fn command(&self, name: &str, mut words: Vec<ShellWord>) -> Result<Statement, Error> {
        if let Some(word) = words.iter().find(|word| word.open_quote.is_some()) {
            return Err(self.line.part(word.range.clone()).blame(SessionProblem::UnclosedQuote).into());
        }
        let entry = Entry::find(name);
        entry.into_iter().for_each(|entry| words[0].exact = Some(entry.name().into()));
        let parsed = matches(&words).and_then(|mut matches| match entry.zip(matches.remove_subcommand()) {
            Some((entry @ Entry { syntax: Syntax::Arguments { parse, .. }, .. }, (_, mut arguments))) => {
                Ok(Statement::Command(entry, parse(&mut arguments)?.into()))
            }
            _ => Ok(Statement::Nothing),
        });
        match parsed {
            Err(usage) if !usage.use_stderr() => Ok(Statement::Usage(usage.render().to_string())),
            parsed => Ok(parsed.map_err(|error| complaint(&error, name))?),
        }
    }

    /// These words as they were written, less any options that stood among them.
    fn stretch(&self, words: &[ShellWord]) -> Passage {
        let written = |range| self.line.part(range);
        let is_broken = words
            .windows(2)
            .any(|pair| written(pair[0].range.end..pair[1].range.start).text().contains("--"));
        if is_broken {
            return Passage::typed(
                &words.iter().map(|it| &self.line.text()[it.range.clone()]).collect::<Vec<_>>().join(" "),
            );
        }
        let end = self.line.text().len();
        written(
            words.first().map_or(end, |first| first.range.start)
                ..words.last().map_or(end, |last| last.range.end),
        )
    }

    /// These words as one text, without their quotes.
    fn prose(&self, words: &[ShellWord]) -> Passage {
        if words.len() > 1 && words.iter().any(|word| word.text.len() != word.range.len()) {
            return Passage::typed(
                &words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" "),
            );
        }
        unquoted(self.stretch(words))
    }
}
