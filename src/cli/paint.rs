//! Turns a page into what a terminal shows. All text passes through [`printable`] here.

use std::fmt::Write;

use owo_colors::{OwoColorize, Style};

use crate::page::{Line, Overflow, Page, Tone};
use crate::text::{printable, wrap};

/// With escapes for colour, which the output stream strips where they are unwanted. Without a
/// `width` nothing is wrapped, so that a program can search the text.
pub fn paint(page: &Page, width: Option<usize>) -> String {
    let mut painted = String::new();
    for (line, overflow) in page.lines() {
        let text = printable(&line.to_string());
        let rows = match (overflow, width) {
            (Overflow::Wrap { indent }, Some(width)) => wrap(text.trim_end(), width, *indent),
            _ => text.trim_end().to_owned(),
        };
        colour(&rows, line, &mut painted);
        painted.push('\n');
    }
    painted
}

/// Wrapping changes only the spaces, so each other character still has the tone it had in `line`.
fn colour(rows: &str, line: &Line, painted: &mut String) {
    let mut rest = rows;
    for (tone, text) in line.spans() {
        let Some(last) = printable(text).chars().filter(|it| !it.is_whitespace()).count().checked_sub(1)
        else {
            continue;
        };
        let end = rest.char_indices().filter(|(_, it)| !it.is_whitespace()).nth(last);
        let (span, after) = rest.split_at(end.map_or(rest.len(), |(at, it)| at + it.len_utf8()));
        // A no-break space has done its job, and would trip a shell that it was pasted into.
        let _ = write!(painted, "{}", span.replace('\u{a0}', " ").style(style(tone)));
        rest = after;
    }
}

pub fn style(tone: Tone) -> Style {
    let plain = Style::new();
    match tone {
        Tone::Plain => plain,
        Tone::Strong => plain.bold(),
        Tone::Dim => plain.dimmed(),
        Tone::Good => plain.green(),
        Tone::Bad => plain.red(),
        Tone::Notice => plain.blue(),
        Tone::Magick => plain.magenta(),
        Tone::Picture => plain.yellow(),
        Tone::Key => plain.cyan(),
    }
}

#[cfg(test)]
mod tests {
    use super::paint;
    use crate::page::{Line, Page, Tone};

    #[test]
    fn colour_follows_its_words_over_a_line_break() {
        let mut page = Page::default();
        page.hang(2, Line::from("one ").and(Tone::Bad, "two three").plain(" \u{1b}4"));
        assert_eq!(paint(&page, Some(10)), "one\u{1b}[31m two\n  three\u{1b}[0m ␛4\n");
    }
}
