//! The keys of commands: which marks will do, and which one a command under a word is given.

use super::problem::CreatureProblem;
use super::value::command_name;
use crate::diagnostic::{Diagnostic, Passage};
use crate::formula::is_word;
use crate::text::excerpt;

/// Every key, in the order in which they are given out. Saves hold keys, so the order can never change.
pub const KEYS: &str = "!@$%^&*+=/~<>|.,()[]{}_`¡¢£¤¥§©«¬®°±¶·»¿×÷€";
/// The key of `wait`, which no file can take.
pub const WAIT_KEY: char = '-';

pub fn mark(key: &str) -> Option<char> {
    key.parse().ok().filter(|&mark| KEYS.contains(mark))
}

/// A key, or a word in its one spelling.
pub fn key_or_word(key: Passage) -> Result<Passage, Diagnostic> {
    match key.text() {
        text if mark(text).is_some() => Ok(key),
        text if is_word(text) => command_name(&key),
        text => Err(key.blame(CreatureProblem::NotAKey(excerpt(text)))),
    }
}

/// The key of each command, given what it stands under and whether it is hidden. The hidden ones
/// take what is left, and past the last key a command has none.
pub fn assign(commands: &[(&str, bool)]) -> Vec<Option<char>> {
    let mut keys: Vec<Option<char>> = commands.iter().map(|(key, _)| mark(key)).collect();
    let mut free = KEYS.chars().filter(|&free| commands.iter().all(|(key, _)| mark(key) != Some(free)));
    for hidden in [false, true] {
        let keyless = keys
            .iter_mut()
            .zip(commands)
            .filter(|(key, (_, is_hidden))| key.is_none() && *is_hidden == hidden);
        keyless.for_each(|(key, _)| *key = free.next());
    }
    keys
}
