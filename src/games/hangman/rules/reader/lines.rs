//! Works out the shape of a list that is not JSON. Where a line may well be a phrase, it stays one.

use super::columns::{Column, word_heading};
use super::entry::{ListEntry, ReadResult, Remark, Sink};
use super::sample::{SAMPLE, is_number, is_phrase, most};
use super::table::WordTable;
use super::trimming::Trimming;

pub fn read(text: &str, asked: Option<&Column>, sink: Sink) -> ReadResult {
    if asked == Some(&Column::Line) {
        return whole(text, None, sink);
    }
    // The top of a sorted list is not like the rest of it.
    let stride = 1 + text.bytes().filter(|&byte| byte == b'\n').count() / SAMPLE;
    let sample: Vec<&str> = lines(text).step_by(stride).collect();
    if let Some(flags) = Trimming::hunspell(&sample).filter(|_| asked.is_none()) {
        return trimmed(text, &flags, sink);
    }
    let (table, trimming) = (WordTable::find(text, &sample, asked), Trimming::find(&sample));
    let is_one_line = lines(text).nth(1).is_none();
    let is_ragged =
        || sample.windows(2).any(|it| it[0].split_whitespace().count() != it[1].split_whitespace().count());
    let is_quoted = |line: &&str| line.starts_with('"') && line.ends_with('"') && !is_phrase(line);
    match (table, trimming, asked) {
        (Some(table), _, None) if is_one_line && table.is_a_run() => table.read(Some(&Column::All), sink),
        (Some(table), ..) if table.is_certain || asked.is_some() => table.read(asked, sink),
        (_, Some(trimming), None) if trimming.is_certain => trimmed(text, &trimming, sink),
        (_, Some(trimming), Some(Column::Number(_))) if is_ragged() => trimmed(text, &trimming, sink),
        (_, None, Some(Column::Name(_))) if !is_phrase(sample.first().unwrap_or(&"")) => {
            WordTable::with(text, "\t").read(asked, sink)
        }
        (.., Some(_)) => WordTable::with(text, " ").read(asked, sink),
        (Some(_), ..) if is_one_line => whole(text, Some(Remark::Doubt("several words", "all")), sink),
        (Some(_), ..) => whole(text, Some(Remark::Doubt("a table", "1")), sink),
        (_, Some(trimming), _) => {
            let column = if most(&sample, |line| line.starts_with(char::is_numeric)) { "2" } else { "1" };
            whole(text, Some(Remark::Doubt(trimming.doubt, column)), sink)
        }
        _ if most(&sample, is_quoted) => WordTable::with(text, ",").read(None, sink),
        _ if !is_one_line && sample.first().is_some_and(|first| first.eq_ignore_ascii_case("word")) => {
            whole(text, Some(Remark::Doubt("a column under a heading", "word")), sink)
        }
        _ => whole(text, None, sink),
    }
}

/// Less blank lines and comments.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#') && !line.starts_with(";;;"))
}

fn whole(text: &str, remark: Option<Remark>, sink: Sink) -> ReadResult {
    lines(text).for_each(|line| sink(ListEntry::Text(line, "")));
    Ok(remark)
}

fn trimmed(text: &str, trimming: &Trimming, sink: Sink) -> ReadResult {
    let is_heading = |line: &&str| {
        let names: Vec<&str> = line.split_whitespace().collect();
        (trimming.part)(line).is_none()
            && (is_number(line) || line.ends_with(':') || word_heading(&names).is_some())
    };
    let mut lines = lines(text).peekable();
    lines.next_if(is_heading);
    lines.for_each(|line| sink(ListEntry::Text((trimming.part)(line).map_or(line, |(word, _)| word), "")));
    Ok(Some(Remark::Took(format!("the words without their {}", trimming.name))))
}
