//! What a typed entry means as a guess.

use std::fmt::{self, Display};

use super::{Letter, Word, WordError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    Letter(Letter),
    Word(Word),
}

/// Why an entry is no guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mistake {
    Unusable(WordError),
    /// It has a space, digit or sign, and the secret is seen to have none such.
    StraySign(String),
    WrongLength {
        guessed: usize,
        needed: usize,
    },
}

impl Guess {
    /// Refuses what could not be `secret`, whatever letters are behind its blanks.
    pub(super) fn read(entry: &str, secret: &Word) -> Result<Self, Mistake> {
        let word = Word::new(entry).map_err(Mistake::Unusable)?;
        if let (1, Some(letter)) = (word.cells().count(), word.letters().next()) {
            return Ok(Self::Letter(letter));
        }
        // This also stops an arrow key that has lost its escape on the way, such as `^[[A`.
        if let Some(stray) = signs(&word).find(|&sign| signs(secret).all(|shown| kind(shown) != kind(sign))) {
            return Err(Mistake::StraySign(stray.to_owned()));
        }
        let (guessed, needed) = (word.letters().count(), secret.letters().count());
        // `strasse` is longer than `straße`, and right all the same.
        if guessed != needed && !word.is_spelled_like(secret) {
            return Err(Mistake::WrongLength { guessed, needed });
        }
        Ok(Self::Word(word))
    }

    pub(super) fn repeats(&self, earlier: &Guess) -> bool {
        match (self, earlier) {
            (Self::Word(word), Self::Word(earlier)) => word.is_spelled_like(earlier),
            _ => self == earlier,
        }
    }
}

impl Display for Guess {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(formatter),
            Self::Word(word) => word.fmt(formatter),
        }
    }
}

fn signs(word: &Word) -> impl Iterator<Item = &str> {
    word.cells().filter(|cell| cell.letter.is_none()).map(|cell| cell.text)
}

/// One sign for all those that people type in each other's place.
fn kind(sign: &str) -> &str {
    match sign {
        "-" | "‐" | "‑" | "–" | "—" => " ",
        "’" | "‘" | "ʼ" | "ʻ" => "'",
        "“" | "”" => "\"",
        _ => sign,
    }
}
