//! The keyboard, on which hits, misses and untried letters differ in shape as well as in colour.

use crate::games::hangman::rules::{Alphabet, Evidence, Letter};
use crate::page::{Line, Tone};

/// The columns that its longest row takes.
pub const WIDTH: usize = 30;

/// Each with its offset.
const ROWS: [(&str, &str); 3] = [("", "qwertyuiop"), (" ", "asdfghjkl"), ("   ", "zxcvbnm")];

/// For a word in another alphabet, that alphabet's name stands in for the keys.
pub fn rows(evidence: &Evidence) -> Vec<Line> {
    if evidence.alphabet != Alphabet::LATIN {
        return vec![Tone::Notice.of(format_args!(" Guess {} letters.", evidence.alphabet.name()))];
    }
    let keys =
        |letters: &'static str| letters.chars().filter_map(Letter::of).map(|letter| key(letter, evidence));
    ROWS.map(|(offset, letters)| keys(letters).fold(Line::from(offset), Line::then)).into()
}

fn key(letter: Letter, evidence: &Evidence) -> Line {
    if evidence.is_hit(letter) {
        Tone::Good.of(format_args!("[{letter}]"))
    } else if evidence.tried.contains(&letter) {
        Tone::Bad.of(" · ")
    } else {
        Tone::Plain.of(format_args!(" {letter} "))
    }
}
