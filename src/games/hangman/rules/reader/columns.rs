//! Which column of a table holds the words, and which the clues.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::entry::{ListEntry, ListError, MOST_NAMED, Remark, Sink};
use super::sample::{is_number, is_phrase, most};
use crate::text::{excerpt, list, printable};

/// Headings, the likeliest first.
const WORDS: [&str; 9] = ["word", "words", "term", "phrase", "answer", "lemma", "headword", "name", "text"];
const CLUES: [&str; 10] = [
    "hint",
    "hints",
    "clue",
    "clues",
    "definition",
    "definitions",
    "defs",
    "meaning",
    "description",
    "question",
];

pub type WordRow = Vec<String>;

/// What `--column` asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// Counting from 1.
    Number(usize),
    Name(String),
    /// Every cell is a word.
    All,
    /// Every line is a phrase, whatever it looks like.
    Line,
}

impl FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match (text, text.parse()) {
            (_, Ok(0)) => return Err("columns count from 1"),
            (_, Ok(number)) => Self::Number(number),
            ("all", _) => Self::All,
            ("line", _) => Self::Line,
            _ => Self::Name(text.to_owned()),
        })
    }
}

impl Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Name(name) => name.fmt(formatter),
            Self::All => "all".fmt(formatter),
            Self::Line => "line".fmt(formatter),
        }
    }
}

impl Column {
    pub(super) fn is_named(&self, heading: &str) -> bool {
        matches!(self, Self::Name(name) if name.to_lowercase() == heading.to_lowercase())
    }

    pub(super) fn missing(&self, known: impl IntoIterator<Item = String>) -> ListError {
        ListError::NoColumn(self.to_string(), list(known.into_iter().take(MOST_NAMED), "and"))
    }
}

pub fn word_heading(row: &[impl AsRef<str>]) -> Option<usize> {
    heading(row, &WORDS)
}

pub fn clue_heading(row: &[impl AsRef<str>]) -> Option<usize> {
    heading(row, &CLUES)
}

fn heading(row: &[impl AsRef<str>], names: &[&str]) -> Option<usize> {
    names.iter().find_map(|name| row.iter().position(|cell| cell.as_ref().eq_ignore_ascii_case(name)))
}

pub struct Columns {
    /// None for every cell.
    word: Option<usize>,
    pub clue: Option<usize>,
    pub remark: Remark,
}

impl Columns {
    /// Goes by what was asked for, then by the `header` if there is one, then by a `sample` of the rows.
    pub fn choose(header: &[String], sample: &[WordRow], asked: Option<&Column>) -> Result<Self, ListError> {
        let cells = |at: usize| sample.iter().map(move |row| row.get(at).map_or("", String::as_str));
        let width = sample.iter().map(Vec::len).fold(header.len(), usize::max);
        let is_text = |cell: &str| cell.contains(char::is_alphabetic) && !is_number(cell);
        let texts: Vec<usize> = (0..width).filter(|&at| most(cells(at), is_text)).collect();
        let (prose, short): (Vec<usize>, Vec<usize>) =
            texts.iter().partition(|&&at| most(cells(at), is_phrase));
        let label = |at: usize| {
            let first = header.get(at).map(String::as_str).or(cells(at).next()).unwrap_or_default();
            format!("{} (`{}`)", at + 1, printable(&excerpt(first)))
        };

        let word = match (asked, word_heading(header), &texts[..], &short[..]) {
            (Some(Column::All), ..) => {
                return Ok(Self {
                    word: None,
                    clue: None,
                    remark: Remark::Took("every cell as a word".into()),
                });
            }
            (Some(&Column::Number(number)), ..) if number <= width => number - 1,
            (Some(asked), ..) => (header.iter().position(|name| asked.is_named(name)))
                .ok_or_else(|| asked.missing((0..width).map(label)))?,
            (None, Some(at), ..) | (None, _, &[at], _) | (None, _, _, &[at]) => at,
            (None, _, [], _) => 0,
            _ => {
                return Err(ListError::WhichColumn(list(
                    texts.iter().take(MOST_NAMED).map(|&at| label(at)),
                    "or",
                )));
            }
        };
        let unnamed = (header.is_empty() && prose.len() == 1).then(|| prose[0]);
        let clue = clue_heading(header).or(unnamed).filter(|&at| at != word);

        // A cell that is not a heading would give a word away.
        let name = |at: usize| if header.is_empty() { (at + 1).to_string() } else { label(at) };
        let clues = clue.map(|at| format!(", and their clues from column {}", name(at))).unwrap_or_default();
        let remark = Remark::Took(format!("the words from column {}{clues}", name(word)));
        Ok(Self { word: Some(word), clue, remark })
    }

    pub fn take(&self, row: &[String], sink: Sink) {
        let cell = |at: Option<usize>| at.and_then(|at| row.get(at)).map_or("", String::as_str);
        match self.word {
            Some(_) => sink(ListEntry::Text(cell(self.word), cell(self.clue))),
            None => {
                row.iter().filter(|cell| !cell.is_empty()).for_each(|cell| sink(ListEntry::Text(cell, "")))
            }
        }
    }
}
