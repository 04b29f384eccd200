//! Judging the shape of a list from a few of its entries.

/// How many entries stand for them all.
pub const SAMPLE: usize = 200;

/// Whether `test` holds for more than half of the items.
pub fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.into_iter().map(|item| if test(item) { 1 } else { -1 }).sum::<i64>() > 0
}

pub fn is_number(text: &str) -> bool {
    text.contains(|it: char| it.is_ascii_digit())
        && (text.chars().all(|it| it.is_ascii_digit() || ".,%-".contains(it)) || text.parse::<f64>().is_ok())
}

pub fn is_phrase(text: &str) -> bool {
    text.trim().contains(char::is_whitespace)
}
