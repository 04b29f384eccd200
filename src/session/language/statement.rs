//! What one chunk of input says.
//!
//! ```text
//! line      = statement [ "while" TEST ]
//! statement = "auto" [ RULES ] | "repeat" N statement | "expect" TEST
//!           | "define" [ ALIAS ] … "end"
//!           | "format" N | "replay" CHECKS MOVE… | "end"          in saves
//!           | a command of the grammar, with its options
//!           | anything else, which is a move in the game
//! ```

use super::grammar::Invocation;
use super::reader::Chunk;
use super::words::{Word, split, unquoted};
use crate::diagnostic::{Diagnostic, Error, Passage, Source};
use crate::formula::Formula;
use crate::games::battle::Plan;
use crate::limits;
use crate::text::excerpt;

#[derive(Debug)]
pub enum Statement {
    Command(Box<Invocation>),
    /// What `--help` or `--version` has to say.
    Usage(String),
    Move(String),
    Auto(Plan),
    Repeat(u64, Box<Statement>),
    While(Box<Statement>, Formula),
    Expect(Formula),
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

impl Statement {
    pub fn parse(chunk: &Chunk) -> Result<Self, Error> {
        let line = Passage::from(chunk.span.clone());
        let words = split(line.text());
        match (&chunk.body, words.as_slice()) {
            (Some(toml), [_] | [_, _]) => {
                Ok(Self::Define { alias: words.get(1).map(|alias| alias.text.clone()), toml: toml.clone() })
            }
            (Some(_), _) => Err(line.error("the TOML of a `define` starts on the next line").into()),
            (None, _) => Self::line(&line, &words),
        }
    }

    /// One line that was put together from the shell's arguments.
    pub fn typed(line: &str) -> Result<Self, Error> {
        Self::line(&Passage::typed(line), &split(line))
    }

    /// Whether it does nothing but move in the game.
    pub fn is_play(&self) -> bool {
        match self {
            Self::Move(_) | Self::Auto(_) => true,
            Self::Repeat(_, body) | Self::While(body, _) => body.is_play(),
            _ => false,
        }
    }

    fn line(line: &Passage, words: &[Word]) -> Result<Self, Error> {
        let is_while = |word: &Word| line.text()[word.range.clone()].eq_ignore_ascii_case("while");
        // With nothing before or after it, `while` may be somebody's guess.
        match words.iter().position(is_while).filter(|&place| place > 0 && place + 1 < words.len()) {
            None => Self::simple(line, words, 0),
            Some(place) => Ok(Self::While(
                Self::simple(line, &words[..place], 0)?.into(),
                test(line, &words[place + 1..])?,
            )),
        }
    }

    fn simple(line: &Passage, words: &[Word], depth: usize) -> Result<Self, Error> {
        let Some((first, rest)) = words.split_first() else { return Err(Error::new("a command is missing")) };
        let usage = |usage: &str| stretch(line, words).error(format_args!("expected `{usage}`")).into();
        let number = |word: &Word| word.text.replace(['_', ','], "").parse::<u64>().ok();
        match (first.text.to_ascii_lowercase().as_str(), rest) {
            // People type the program's name out of habit.
            ("dwemthy", [next, ..]) if Invocation::is_command(&next.text) => Self::simple(line, rest, depth),
            ("auto", []) => Ok(Self::Auto(Plan::Innate)),
            ("auto", _) => Plan::parse(Some(unquoted(stretch(line, rest)))).map(Self::Auto),
            ("expect", []) => Err(usage("expect TEST")),
            ("expect", _) => test(line, rest).map(Self::Expect),
            ("repeat", _) if depth == limits::NESTING => {
                Err(Error::new(format_args!("`repeat` nests deeper than the limit of {depth}")))
            }
            ("repeat", [times, body @ ..]) if !body.is_empty() => match number(times) {
                Some(times) => Ok(Self::Repeat(times, Self::simple(line, body, depth + 1)?.into())),
                None => Err(line
                    .part(times.range.clone())
                    .error(format_args!("expected a count, found `{}`", excerpt(&times.text)))
                    .into()),
            },
            ("repeat", _) => Err(usage("repeat N COMMAND")),
            ("define", _) => {
                Err(Error::new("`define` starts a line of its own, in a script or at the prompt"))
            }
            ("end", []) => Ok(Self::End),
            ("format", [version]) if let Some(version) = number(version) => Ok(Self::Format(version)),
            ("replay", [checks, moves @ ..]) if checks.text.len() == moves.len() => Ok(Self::Replay {
                checks: checks.text.clone(),
                moves: moves.iter().map(|word| word.text.clone()).collect(),
            }),
            (name, _) if Invocation::is_command(name) || name.starts_with("--") => Self::command(line, words),
            _ => Ok(Self::Move(stretch(line, words).text().to_owned())),
        }
    }

    fn command(line: &Passage, words: &[Word]) -> Result<Self, Error> {
        if let Some(word) = words.iter().find(|word| word.open_quote.is_some()) {
            return Err(line.part(word.range.clone()).error("this quote is never closed").into());
        }
        match Invocation::from_words(words.iter().map(|word| word.text.as_str().into())) {
            Ok(invocation) => Ok(Self::Command(invocation.into())),
            Err(usage) if !usage.use_stderr() => Ok(Self::Usage(usage.render().to_string())),
            Err(error) => {
                let rendered = error.render().to_string();
                let mut paragraphs =
                    rendered.split("\n\n").map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
                let message = paragraphs.next().unwrap_or_default();
                let tip = paragraphs.find_map(|text| {
                    text.strip_prefix("tip: a similar").map(|tip| format!("a similar{tip}"))
                });
                let command = words.iter().map(|word| &*word.text).find(|word| Invocation::is_command(word));
                let help = tip.unwrap_or_else(|| {
                    format!(
                        "`help {}` shows its usage; words that belong together go in quotes",
                        command.unwrap_or("COMMAND")
                    )
                });
                Err(Diagnostic::error(message.trim_start_matches("error: ")).help(help).into())
            }
        }
    }
}

/// These words as they were written.
fn stretch(line: &Passage, words: &[Word]) -> Passage {
    line.part(
        words.first().map_or(0, |first| first.range.start)..words.last().map_or(0, |last| last.range.end),
    )
}

fn test(line: &Passage, words: &[Word]) -> Result<Formula, Error> {
    Ok(Formula::parse_without_dice(unquoted(stretch(line, words)), "a test")?)
}
