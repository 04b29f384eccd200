//! Standard output and standard error.

use std::io::{self, Write};

use anstream::{AutoStream, ColorChoice};
use serde_json::Value;

use super::paint::paint;
use crate::diagnostic::Diagnostic;
use crate::page::Page;
use crate::session::Color;
use crate::text::is_hidden;

pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Left to itself, anstream lets `CI` outvote a terminal that says it has no colour.
fn automatic_color() -> ColorChoice {
    let is_forced = std::env::var_os("CLICOLOR_FORCE").is_some_and(|value| !value.is_empty());
    if is_dumb() && !is_forced { ColorChoice::Never } else { ColorChoice::Auto }
}

pub struct Output {
    color: ColorChoice,
    /// Why standard output can take no more.
    pub failure: Option<io::Error>,
}

impl Output {
    pub fn new() -> Self {
        Self { color: automatic_color(), failure: None }
    }

    pub fn set_color(&mut self, color: Color) {
        self.color = match color {
            Color::Auto => automatic_color(),
            Color::Always => ColorChoice::Always,
            Color::Never => ColorChoice::Never,
        };
    }

    pub fn is_coloured(&self) -> bool {
        AutoStream::new(io::stdout(), self.color).current_choice() != ColorChoice::Never
    }

    /// Nothing, when output does not go to a terminal.
    pub fn columns(&self) -> Option<usize> {
        console::Term::stdout().size_checked().map(|(_, columns)| columns.into())
    }

    /// Gives the number of lines that it took.
    pub fn page(&mut self, page: &Page) -> usize {
        let text = paint(page, self.columns());
        self.write(&text);
        self.height(&text)
    }

    pub fn json(&mut self, object: &Value) {
        // JSON lets DEL and the 8-bit control codes through, and a terminal would obey them.
        let escape = |mut line: String, character: char| {
            if is_hidden(character) {
                line += &format!("\\u{:04x}", u32::from(character))
            } else {
                line.push(character)
            }
            line
        };
        self.write(&(object.to_string().chars().fold(String::new(), escape) + "\n"));
    }

    pub fn write(&mut self, text: &str) {
        if self.failure.is_none() {
            // Stripped here rather than by the stream, which would write a piece at a time.
            let text = if self.is_coloured() {
                text.to_owned()
            } else {
                anstream::adapter::strip_str(text).to_string()
            };
            let mut stream = AutoStream::always(io::stdout().lock());
            self.failure = stream.write_all(text.as_bytes()).and_then(|()| stream.flush()).err();
        }
    }

    /// Gives the number of lines that it took.
    pub fn diagnostic(&self, diagnostic: &Diagnostic) -> usize {
        let gap = if diagnostic.span.is_some() { "\n" } else { "" };
        let text = format!("{}{gap}\n", diagnostic.render(true, self.columns()));
        // There is nowhere to report that errors cannot be reported.
        let _ = AutoStream::new(io::stderr().lock(), self.color).write_all(text.as_bytes());
        self.height(&text)
    }

    /// A line that is too long for the terminal takes several.
    pub fn height(&self, text: &str) -> usize {
        let columns = self.columns().unwrap_or(usize::MAX).max(1);
        text.lines().map(|line| console::measure_text_width(line).div_ceil(columns).max(1)).sum()
    }

    /// Takes back the last lines on a terminal.
    pub fn erase(&self, lines: usize) {
        let _ = console::Term::stdout().clear_last_lines(lines);
    }
}
