//! Matching the names that people type.

use unicode_normalization::UnicodeNormalization;

/// The form in which names are compared: whatever their case, spaces, `-` or `_`.
pub fn fold(name: &str) -> String {
    // Most names are plain words, and normalising is slow.
    if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return name.to_ascii_lowercase();
    }
    name.nfc().filter(|&character| !is_a_gap(character)).flat_map(char::to_lowercase).collect()
}

/// The same as `fold(name) == folded`, and for most names much quicker.
pub fn folds_to(name: &str, folded: &str) -> bool {
    if !name.is_ascii() {
        return fold(name) == folded;
    }
    let kept = name.chars().filter(|&character| !is_a_gap(character));
    kept.map(|character| character.to_ascii_lowercase()).eq(folded.chars())
}

fn is_a_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '_')
}

/// The candidate that `typed` is most likely a slip for, or the start of.
pub fn closest<S: AsRef<str>>(typed: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let typed = fold(typed);
    let length = typed.chars().count();
    // Edit distance is quadratic, and nobody mistypes a name this long.
    if length > 80 {
        return None;
    }
    let tolerance = (length + 1) / 3;
    let distance = |candidate: &S| {
        let candidate = fold(candidate.as_ref());
        let edits = (candidate.chars().count().abs_diff(length) <= tolerance)
            .then(|| strsim::osa_distance(&typed, &candidate))
            .filter(|&edits| edits <= tolerance);
        edits.or((length >= 3 && candidate.contains(&typed)).then_some(tolerance + 1))
    };
    candidates
        .into_iter()
        .filter_map(|candidate| Some((distance(&candidate)?, candidate)))
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::{closest, fold};

    #[test]
    fn names_match_however_they_are_written() {
        assert_eq!(fold("teeth_deer"), fold("Teeth Deer"));
        assert_eq!(fold("ZOE\u{308}"), fold("zoë"));
    }

    #[test]
    fn slips_and_parts_are_recognised_and_strangers_are_not() {
        let names = ["life", "strength", "ScubaArgentine"];
        assert_eq!(closest("lfie", names), Some("life"));
        assert_eq!(closest("scuba", names), Some("ScubaArgentine"));
        assert_eq!(closest("poison", names), None);
    }
}
