//! A word or phrase that is fit to play, and the cells it is shown in.

use std::fmt::{self, Display};

use unicode_normalization::UnicodeNormalization;

use super::hangul;
use super::letter::{self, Letter};
use crate::text;

/// In characters. With a space after each, that many still leave room on the screen for the rest.
const LONGEST: usize = 80;

/// Each message goes on from "the word", and never quotes it: it may be a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("holds a control character")]
    Control,
    #[error("has no letters")]
    NoLetters,
    #[error("is longer than the limit of {LONGEST} characters")]
    TooLong,
}

/// In lower case, composed, with single spaces, at least one letter and nothing invisible.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Word(String);

impl Word {
    pub fn new(text: &str) -> Result<Self, WordError> {
        let text = text.trim();
        if text.contains(text::is_hidden) {
            return Err(WordError::Control);
        }
        // Decomposed text is up to four times as long. Anything longer is not worth tidying.
        if text.chars().nth(4 * LONGEST).is_some() {
            return Err(WordError::TooLong);
        }
        let word = Self(tidy(text));
        match word.0.chars().nth(LONGEST) {
            Some(_) => Err(WordError::TooLong),
            None if word.letters().next().is_none() => Err(WordError::NoLetters),
            None => Ok(word),
        }
    }

    /// For text that has been a `Word` before.
    pub(super) fn listed(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn cells(&self) -> impl Iterator<Item = WordCell<'_>> {
        cells(&self.0)
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        letters(&self.0)
    }

    /// Whether the two differ only in accents, spaces and signs.
    pub fn is_spelled_like(&self, other: &Word) -> bool {
        self.spelling() == other.spelling()
    }

    fn spelling(&self) -> String {
        let lettered = self.cells().filter(|cell| cell.letter.is_some());
        lettered.flat_map(|cell| cell.text.chars()).map(letter::plain).collect()
    }
}

impl Display for Word {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

fn tidy(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return text.to_ascii_lowercase();
    }
    let is_invisible = |character| {
        matches!(
            character,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        )
    };
    // An underscore would pass for a blank, and İ has no lower case of one character.
    let text = text.replace(is_invisible, "").replace('_', " ").replace('İ', "i").to_lowercase();
    text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
}

/// One place in a word: a letter with its marks, or a sign that shows from the start.
#[derive(Clone, Copy, Debug)]
pub struct WordCell<'a> {
    pub text: &'a str,
    pub letter: Option<Letter>,
}

pub fn cells(word: &str) -> impl Iterator<Item = WordCell<'_>> {
    let pieces = clusters(word)
        .flat_map(|cluster| cluster.chars().next().and_then(hangul::parts).unwrap_or([cluster, "", ""]));
    pieces.flat_map(clusters).map(|text| WordCell { text, letter: text.chars().next().and_then(Letter::of) })
}

pub fn letters(word: &str) -> impl Iterator<Item = Letter> {
    cells(word).filter_map(|cell| cell.letter)
}

/// Each character together with the marks that follow it.
fn clusters(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let marks = text.strip_prefix(|_| true)?;
        let rest = marks.trim_start_matches(letter::is_mark);
        let cluster = &text[..text.len() - rest.len()];
        text = rest;
        Some(cluster)
    })
}

#[cfg(test)]
mod tests {
    use super::{Word, WordError};

    fn word(text: &str) -> Word {
        Word::new(text).unwrap()
    }

    #[test]
    fn each_script_has_the_letters_that_its_writers_count() {
        for (text, letters) in [
            ("Café", "cafe"),
            ("CAFE\u{301}", "cafe"),
            ("Łódź", "lodz"),
            ("Straße", "strase"),
            ("İzmir", "izmir"),
            ("Việt", "viet"),
            ("ЙОГУРТ ёж", "йогуртеж"),
            ("и\u{306}ти\u{301}", "йти"),
            ("ΣΟΦΌΣ", "σοφοσ"),
            ("שָׁלוֹם", "שלומ"),
            ("किताब", "कतब"),
            ("닭고기", "ㄷㅏㄹㄱㄱㅗㄱㅣ"),
            ("\u{1112}\u{1161}\u{11ab}", "ㅎㅏㄴ"),
            ("ガラス", "がらす"),
            ("R2-D2's", "rds"),
        ] {
            assert_eq!(word(text).letters().map(|letter| letter.to_string()).collect::<String>(), letters);
        }
    }

    #[test]
    fn spelling_forgives_accents_and_signs_but_not_vowels() {
        for (one, other) in [("straße", "STRASSE"), ("cœur", "coeur"), ("déjà-vu", "deja vu")] {
            assert!(word(one).is_spelled_like(&word(other)), "{one}");
        }
        for (one, other) in [("काम", "कम"), ("мой", "мои"), ("かき", "かぎ")] {
            assert!(!word(one).is_spelled_like(&word(other)), "{one}");
        }
    }

    #[test]
    fn a_word_is_tidied_or_refused() {
        assert_eq!(word(" Ice_\u{a0} cre\u{ad}am\n").as_str(), "ice cream");
        assert_eq!(Word::new("a\u{1b}[2J"), Err(WordError::Control));
        assert_eq!(Word::new("a\u{202e}b"), Err(WordError::Control));
        assert_eq!(Word::new("1-2"), Err(WordError::NoLetters));
        assert_eq!(Word::new(&"a".repeat(81)), Err(WordError::TooLong));
    }
}
