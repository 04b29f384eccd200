//! The words that an author cannot give a new meaning.

use crate::formula;

pub const STATS: [&str; 4] = ["life", "strength", "charisma", "weapon"];

/// How many stand on a creature's own side, and on the other. A trait of the same name comes first.
pub const HEAD_COUNTS: [&str; 2] = ["allies", "enemies"];

/// The prompt's first commands. The list is closed: a word that the prompt gains later gives way
/// to a creature's own, so that old files keep loading.
#[rustfmt::skip]
pub const RESERVED: [&str; 37] = [
    "adventure", "auto", "battle", "best", "check", "completions", "define", "end", "expect", "hangman",
    "help", "hint", "list", "load", "menu", "new", "odds", "player", "puzzle", "quit", "random", "reload",
    "repeat", "restart", "resume", "rules", "run", "save", "schema", "scores", "show", "sim", "solve",
    "status", "undo", "while", "words",
];

pub fn is_reserved(word: &str) -> bool {
    RESERVED.contains(&word) || formula::WORDS.contains(&word)
}

/// Such a trait is neither shown nor narrated.
pub fn is_bookkeeping(name: &str) -> bool {
    name.starts_with('_')
}
