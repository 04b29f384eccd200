//! A list of words to deal from: the built-in one, or someone's own.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use super::reader::{self, Account};
use super::{Column, Length, ListError, Remark, word};
use crate::games::common::Difficulty;

/// A seed picks a word by its place here, so neither these files nor their order may ever change.
const BUILT_IN: &str = concat!(
    include_str!("../../../../words/easy.txt"),
    include_str!("../../../../words/normal.txt"),
    include_str!("../../../../words/hard.txt"),
);

/// Its share of `count` words that run from easy to hard. Too few to share are used twice.
pub(super) fn third(grade: Difficulty, count: usize) -> Range<usize> {
    let start = count * grade as usize / 3;
    start..(count * (grade as usize + 1) / 3).max(start + 1).min(count)
}

/// Never empty, and without repeats.
#[derive(Debug)]
pub struct WordList {
    /// One string, since half a million small ones would take several times the memory.
    text: Cow<'static, str>,
    /// Where each word is. The rest of its line is a tab and its clue, or nothing.
    words: Vec<Range<usize>>,
    account: Account,
}

impl WordList {
    pub fn built_in() -> Arc<Self> {
        static LIST: LazyLock<Arc<WordList>> =
            LazyLock::new(|| Arc::new(WordList::new(BUILT_IN.into(), Account::default())));
        Arc::clone(&LIST)
    }

    /// Finds the words in a text of any shape.
    pub fn read(text: &str, column: Option<&Column>) -> Result<Self, ListError> {
        reader::read(text, column).map(|(words, account)| Self::new(words.into(), account))
    }

    /// Takes a word a line, perhaps with a tab and a clue, and guesses at nothing.
    pub fn exactly(text: &str, has_clues: bool) -> Result<Self, ListError> {
        reader::read_exactly(text, has_clues).map(|(words, account)| Self::new(words.into(), account))
    }

    #[cfg(test)]
    pub fn parse(text: &str) -> Result<Self, ListError> {
        Self::read(text, None)
    }

    fn new(text: Cow<'static, str>, account: Account) -> Self {
        let words = text.split_inclusive('\n').scan(0, |next, line| {
            let start = std::mem::replace(next, *next + line.len());
            Some(start..start + line.bytes().take_while(|byte| !byte.is_ascii_control()).count())
        });
        Self { words: words.collect(), text, account }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn clue(&self, index: usize) -> Option<&str> {
        self.text[self.words[index].end..].strip_prefix('\t')?.lines().next()
    }

    /// How many words have one.
    pub fn clues(&self) -> usize {
        self.text.matches('\t').count()
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.account.remark.as_ref()
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.word(index))
    }

    /// What was left out and why, as a phrase that goes on from "skipped".
    pub fn skipped(&self) -> Option<String> {
        self.account.skipped.account()
    }

    /// From the shortest word to the longest.
    pub fn lengths(&self) -> Length {
        Length::spanning(self.words().map(|word| word::letters(word).count()))
    }

    pub(super) fn word(&self, index: usize) -> &str {
        &self.text[self.words[index].clone()]
    }

    /// Whether it already runs from easy to hard, as only the built-in list does.
    pub(super) fn is_graded(&self) -> bool {
        matches!(self.text, Cow::Borrowed(_))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{Difficulty, WordList, third};
    use crate::dice::split_mix;

    #[test]
    fn the_built_in_list_never_changes() {
        let list = WordList::built_in();
        let bytes = list.words().flat_map(|word| word.bytes().chain([b'\n']));
        let checksum = bytes.fold(0, |sum, byte| split_mix(sum, byte.into()));
        insta::assert_snapshot!(format!("{} {checksum:016x}", list.len()), @"10277 a36f476ddf66de18");
    }

    #[test]
    fn each_grade_is_one_file() {
        let list = WordList::built_in();
        for (grade, file) in [
            (Difficulty::Easy, include_str!("../../../../words/easy.txt")),
            (Difficulty::Normal, include_str!("../../../../words/normal.txt")),
            (Difficulty::Hard, include_str!("../../../../words/hard.txt")),
        ] {
            assert!(third(grade, list.len()).map(|index| list.word(index)).eq(file.lines()));
        }
    }

    #[test]
    fn built_in_words_are_plain_distinct_and_not_excluded() {
        let lines =
            include_str!("../../../../words/excluded.txt").lines().filter(|line| !line.starts_with('#'));
        let mut taken: HashSet<&str> = lines.flat_map(str::split_whitespace).collect();
        let list = WordList::built_in();
        for word in list.words() {
            let is_plain =
                (4..=8).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_lowercase());
            assert!(is_plain && taken.insert(word), "{word}");
        }
    }
}
