//! The account of what a word list held that cannot be played.

use std::collections::BTreeMap;

use crate::games::hangman::rules::WordError;
use crate::text::{excerpt, list, printable, thousands};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Possessive,
    Name,
    OneLetter,
    Repeated,
    NoLetters,
    TooLong,
    Control,
    NotText,
    Total,
}

impl Reason {
    fn phrase(self) -> &'static str {
        match self {
            Self::Possessive => "ending in 's",
            Self::Name => "capitalised like a name",
            Self::OneLetter => "of one letter",
            Self::Repeated => "repeated",
            Self::NoLetters => "without letters",
            Self::TooLong => "too long",
            Self::Control => "with a control character",
            Self::NotText => "not a string",
            Self::Total => "a row of totals",
        }
    }
}

impl From<WordError> for Reason {
    fn from(error: WordError) -> Self {
        match error {
            WordError::Control => Self::Control,
            WordError::NoLetters => Self::NoLetters,
            WordError::TooLong => Self::TooLong,
        }
    }
}

/// For each reason, how many entries and the first of them.
#[derive(Debug, Default)]
pub struct Skipped(BTreeMap<Reason, (usize, String)>);

impl Skipped {
    pub fn note(&mut self, reason: Reason, entry: &str) {
        self.0.entry(reason).or_insert_with(|| (0, printable(&excerpt(entry)).replace('\n', " "))).0 += 1;
    }

    pub fn account(&self) -> Option<String> {
        let reasons = self.0.iter().map(|(reason, (count, first))| {
            let more = if *count > 1 { ", …" } else { "" };
            format!("{} {} (`{first}`{more})", thousands(count), reason.phrase())
        });
        (!self.0.is_empty()).then(|| list(reasons, "and"))
    }
}
