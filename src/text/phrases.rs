//! Numbers and lists as a sentence wants them.

use std::fmt::Display;

/// `1234567` as `1,234,567`.
pub fn thousands(number: impl Display) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    for comma in (first_digit + 1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(comma, ',');
    }
    text
}

/// `1 turn`, `2,000 turns`, for a noun whose plural adds an s.
pub fn count(number: impl Display, noun: &str) -> String {
    let number = thousands(number);
    let plural = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{plural}")
}

/// `a, b or c`, with `conjunction` before the last.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if !most.is_empty() => format!("{} {conjunction} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// `a, b and 5 more`.
pub fn list_at_most(most: usize, items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items = items.into_iter();
    let shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    let rest = Some(items.count()).filter(|&rest| rest > 0).map(|rest| format!("{rest} more"));
    list(shown.into_iter().chain(rest), "and")
}

/// A limit that is a whole number of KiB.
pub fn byte_size(bytes: usize) -> String {
    match bytes >> 20 {
        0 => format!("{} KiB", bytes >> 10),
        mebibytes => format!("{mebibytes} MiB"),
    }
}

/// As much of someone's text as a message can quote.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

/// What stands within one pair of quotes, straight or curled, or else all of it.
pub fn unquoted(text: &str) -> &str {
    let inside =
        |(open, close)| text.strip_prefix(open)?.strip_suffix(close).filter(|it| !it.contains(close));
    [('"', '"'), ('\'', '\''), ('“', '”')].into_iter().find_map(inside).unwrap_or(text)
}

/// With a capital and a stop, if it lacks them.
pub fn sentence(words: &str) -> String {
    let (first, rest) = words.split_at(words.ceil_char_boundary(1));
    let has_stop = words.trim_end_matches(['"', '”']).ends_with(['?', '.', '!']);
    format!("{}{rest}{}", first.to_uppercase(), if has_stop { "" } else { "." })
}

#[cfg(test)]
mod tests {
    use super::{count, list, list_at_most, thousands};

    #[test]
    fn numbers_are_grouped_in_threes() {
        let grouped = [0, 999, 1_000, -100, -123_456, 1_234_567].map(thousands);
        assert_eq!(grouped, ["0", "999", "1,000", "-100", "-123,456", "1,234,567"]);
    }

    #[test]
    fn phrases_agree_with_their_numbers() {
        assert_eq!([count(1, "turn"), count(0, "turn")], ["1 turn", "0 turns"]);
        assert_eq!([list(["a"], "or"), list(["a", "b", "c"], "or")], ["a", "a, b or c"]);
        assert_eq!([list_at_most(2, 1..=2), list_at_most(2, 1..=5)], ["1 and 2", "1, 2 and 3 more"]);
    }
}
