//! Gathers lines into chunks, each of which is one statement: a line, a line with a `"""` quote
//! that runs on, or a whole `define` … `end`.

use super::words::{LONG_QUOTE, split};
use crate::diagnostic::{Diagnostic, Source, Span};
use crate::document::Scanner;
use crate::limits;
use crate::session::problem::SessionProblem;

pub struct Chunk {
    /// The statement's own line or lines.
    pub span: Span,
    /// The TOML between `define` and `end`.
    pub body: Option<Source>,
}

pub struct Reader {
    /// The script's name, if it is one.
    name: Option<String>,
    /// At a prompt, a line's number would mean nothing.
    is_numbered: bool,
    lines: usize,
    /// How many times their usual limits a line and a definition may be.
    allowance: usize,
    open: Option<Open>,
}

enum Open {
    Quote(Source),
    Definition { head: Source, body: Source, scanner: Scanner },
}

impl Reader {
    pub fn new(is_numbered: bool) -> Self {
        Self { name: None, is_numbered, lines: 0, allowance: 1, open: None }
    }

    pub fn is_waiting(&self) -> bool {
        self.open.is_some()
    }

    pub fn what_is_awaited(&self) -> &'static str {
        match self.open {
            Some(Open::Quote(_)) => r#"(go on until the closing """; Ctrl-C gives up)"#,
            _ => "(`define` takes a creature in TOML, up to a line `end`; Ctrl-C gives up)",
        }
    }

    /// Whether this line, which can be no part of what is open, asks to leave.
    pub fn would_swallow_quit(&self, line: &str) -> bool {
        let is_in_a_string =
            matches!(&self.open, Some(Open::Definition { scanner, .. }) if scanner.is_inside());
        self.is_waiting() && !is_in_a_string && line.trim().eq_ignore_ascii_case("quit")
    }

    /// The chunk that this line completes, if any.
    pub fn push(&mut self, line: &str) -> Option<Result<Chunk, Diagnostic>> {
        self.lines += 1;
        match self.open.take() {
            None => self.begin(line),
            Some(Open::Quote(mut source)) => {
                append(&mut source, "\n", self.allowance * limits::LINE_BYTES);
                append(&mut source, line, self.allowance * limits::LINE_BYTES);
                if line.contains(LONG_QUOTE) {
                    return Some(self.chunk(source, None));
                }
                self.open = Some(Open::Quote(source));
                None
            }
            Some(Open::Definition { head, mut body, mut scanner }) => {
                if !scanner.is_inside() && is_end(line) {
                    return Some(self.chunk(head, Some(body)));
                }
                append(&mut body, &scanner.clean(&format!("{line}\n")), self.allowance * limits::TOML_BYTES);
                self.open = Some(Open::Definition { head, body, scanner });
                None
            }
        }
    }

    /// What was left open when the lines ran out, if anything.
    pub fn finish(&mut self) -> Option<Diagnostic> {
        Some(match self.open.take()? {
            Open::Quote(source) => Diagnostic::from(SessionProblem::UnclosedLongQuote).at(&source.into()),
            Open::Definition { head, .. } => {
                Diagnostic::from(SessionProblem::UnclosedDefine).at(&head.into())
            }
        })
    }

    fn begin(&mut self, line: &str) -> Option<Result<Chunk, Diagnostic>> {
        let source = |text: &str, below| {
            let first_line = if self.is_numbered { self.lines + below } else { 1 };
            Source { name: self.name.clone(), text: text.to_owned(), first_line }
        };
        if line.len() > self.allowance * limits::LINE_BYTES && !line.trim_start().starts_with('#') {
            return Some(self.chunk(
                source(&line[..line.ceil_char_boundary(self.allowance * limits::LINE_BYTES + 1)], 0),
                None,
            ));
        }
        let words = split(line);
        if self.name.is_some() && words.first()?.text == "format" {
            self.allowance = limits::SAVE_ALLOWANCE;
        }
        if words.first()?.text.eq_ignore_ascii_case("define") {
            self.open = Some(Open::Definition {
                head: source(line, 0),
                body: source("", 1),
                scanner: Scanner::default(),
            });
        } else if words.iter().any(|word| word.open_quote == Some(LONG_QUOTE)) {
            self.open = Some(Open::Quote(source(line, 0)));
        } else {
            return Some(self.chunk(source(line, 0), None));
        }
        None
    }

    fn chunk(&self, source: Source, body: Option<Source>) -> Result<Chunk, Diagnostic> {
        let span = Span::from(source);
        if span.text().len() > self.allowance * limits::LINE_BYTES {
            return Err(Diagnostic::from(SessionProblem::LongLine).at(&span.part(0..1)));
        }
        Ok(Chunk {
            span,
            body: body.map(|body| body.within(self.allowance * limits::TOML_BYTES)).transpose()?,
        })
    }
}

/// Every chunk of a script, or what is wrong with it.
pub fn script_chunks(script: &Source) -> impl Iterator<Item = Result<Chunk, Diagnostic>> {
    let mut reader = Reader { name: script.name.clone(), ..Reader::new(true) };
    let mut lines = script.text.lines();
    std::iter::from_fn(move || lines.find_map(|line| reader.push(line)).or_else(|| reader.finish().map(Err)))
}

fn is_end(line: &str) -> bool {
    line.split('#').next().is_some_and(|code| code.trim().eq_ignore_ascii_case("end"))
}

/// Keeps no more than it takes to know that the limit was passed.
fn append(source: &mut Source, text: &str, limit: usize) {
    let room = (limit + 1).saturating_sub(source.text.len());
    source.text.push_str(&text[..text.ceil_char_boundary(room)]);
}
