//! All that the player knows. Hints and the picture are made from this, so neither can leak the secret.

use std::collections::BTreeSet;

use super::word::WordCell;
use super::{Alphabet, Letter, Word};

#[derive(Debug)]
pub struct Evidence<'a> {
    pub places: Vec<SeenCell<'a>>,
    /// That of the word's first letter.
    pub alphabet: Alphabet,
    pub tried: BTreeSet<Letter>,
    pub wrong_words: Vec<&'a Word>,
}

#[derive(Clone, Copy, Debug)]
pub enum SeenCell<'a> {
    Blank,
    Shown(WordCell<'a>),
}

impl<'a> SeenCell<'a> {
    pub fn text(self) -> &'a str {
        match self {
            Self::Blank => "_",
            Self::Shown(cell) => cell.text,
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank)
    }

    /// A space, digit or mark of punctuation.
    pub fn is_sign(self) -> bool {
        matches!(self, Self::Shown(WordCell { letter: None, .. }))
    }
}

impl Evidence<'_> {
    /// Such as `c_t`.
    pub fn pattern(&self) -> String {
        self.places.iter().map(|place| place.text()).collect()
    }

    pub fn blanks(&self) -> usize {
        self.places.iter().filter(|place| place.is_blank()).count()
    }

    pub fn is_hit(&self, letter: Letter) -> bool {
        let shows = |it: &SeenCell| matches!(it, SeenCell::Shown(cell) if cell.letter == Some(letter));
        self.tried.contains(&letter) && self.places.iter().any(shows)
    }
}
