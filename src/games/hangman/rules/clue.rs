//! A few words about the secret, from whoever chose it.

use crate::text::is_hidden;

/// In characters. More would push the gallows off the screen.
const LONGEST: usize = 200;

/// The text on one line, with nothing hidden in it, and cut short if need be.
pub fn tidy_clue(text: &str) -> Option<String> {
    let words = text.split(|it: char| it.is_whitespace() || is_hidden(it)).filter(|word| !word.is_empty());
    let mut clue = words.collect::<Vec<_>>().join(" ");
    if clue.chars().count() > LONGEST {
        clue = clue.chars().take(LONGEST - 1).chain(['…']).collect();
    }
    (!clue.is_empty()).then_some(clue)
}
