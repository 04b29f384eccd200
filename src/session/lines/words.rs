//! Splits a line into words. `"`, `'` and `"""` quote, a backslash is an ordinary character, and
//! `#` outside quotes starts a comment.

use std::ops::Range;

use crate::diagnostic::Passage;
use crate::text::is_odd_space;

/// The quote that may run over several lines.
pub const LONG_QUOTE: &str = "\"\"\"";

/// Word processors curl quotes, and they mean the same.
const QUOTES: [(&str, &str); 5] =
    [(LONG_QUOTE, LONG_QUOTE), ("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")];

#[derive(Clone, Debug)]
pub struct ShellWord {
    /// Without its quotes.
    pub text: String,
    /// With them.
    pub range: Range<usize>,
    /// A quote that is never closed. It stays in the text, as the one in `don't` should.
    pub open_quote: Option<&'static str>,
    /// As the shell gave it, since a path need not be UTF-8.
    pub exact: Option<std::ffi::OsString>,
}

pub fn split(line: &str) -> Vec<ShellWord> {
    let mut words: Vec<ShellWord> = Vec::new();
    let mut unclosed = Vec::new();
    let mut at = 0;
    while let Some(next) =
        line[at..].chars().next().filter(|&next| next != '#' || is_a_link(&words, &line[at..]))
    {
        if next.is_whitespace() || is_odd_space(next) {
            at += next.len_utf8();
            continue;
        }
        let mut word = words.pop_if(|word| word.range.end == at).unwrap_or(ShellWord {
            text: String::new(),
            range: at..at,
            open_quote: None,
            exact: None,
        });
        let rest = &line[at..];
        let (text, length) = match QUOTES.into_iter().find(|(opener, _)| rest.starts_with(opener)) {
            None => (&rest[..next.len_utf8()], next.len_utf8()),
            Some((opener, closer)) => {
                let inside = &rest[opener.len()..];
                match (!unclosed.contains(&opener)).then(|| inside.find(closer)) {
                    Some(Some(end)) => (&inside[..end], opener.len() + end + closer.len()),
                    searched => {
                        unclosed.extend(searched.map(|_| opener));
                        word.open_quote = Some(opener);
                        (opener, opener.len())
                    }
                }
            }
        };
        at += length;
        word.text.push_str(text);
        word.range.end = at;
        words.push(word);
    }
    words
}

/// Whether a `#` here begins the fragment of a link that is being loaded.
fn is_a_link(before: &[ShellWord], rest: &str) -> bool {
    let loads = |word: &ShellWord| word.text.eq_ignore_ascii_case("load");
    let is_its_operand = match before {
        [.., last] if loads(last) => true,
        [.., verb, address] => loads(verb) && address.text.contains("://") && !address.text.contains('#'),
        _ => false,
    };
    is_its_operand && before.len() <= 3 && rest[1..].starts_with(char::is_alphabetic)
}

/// What [`split`] reads back as this one word, and the grammar never takes for its own `while`.
pub fn quote(word: &str) -> String {
    if !word.is_empty()
        && !word.eq_ignore_ascii_case("while")
        && !word.contains(|it: char| it.is_whitespace() || is_odd_space(it) || "#\"'“‘".contains(it))
    {
        return word.to_owned();
    }
    if word.contains('\'') && !word.contains('"') {
        return format!("\"{word}\"");
    }
    let pieces: Vec<String> = word.split('\'').map(|piece| format!("'{piece}'")).collect();
    pieces.join("\"'\"")
}

/// The line that [`split`] reads back as these words.
pub fn spell(words: &[String]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

/// The rest of a line, less the quotes if one pair holds all of it.
pub fn unquoted(rest: Passage) -> Passage {
    let text = rest.text();
    let inside = QUOTES.into_iter().find_map(|(opener, closer)| {
        let inside = text.strip_prefix(opener)?.strip_suffix(closer)?;
        (!inside.contains(closer)).then_some(opener.len()..opener.len() + inside.len())
    });
    inside.map_or_else(|| rest.clone(), |inside| rest.part(inside))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::{prop_assert_eq, proptest};

    use super::{quote, split};
    use crate::testing::seeded;

    fn texts(line: &str) -> Vec<String> {
        split(line).into_iter().map(|word| word.text).collect()
    }

    #[test]
    fn quotes_group_and_backslashes_are_ordinary() {
        assert_eq!(
            texts(r#"load "C:\my saves\" 'a # b'“c d” e#f"#),
            ["load", r"C:\my saves\", "a # bc d", "e"]
        );
        assert_eq!(texts("guess don't # a comment"), ["guess", "don't"]);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn a_quoted_word_reads_back(word in "[a \"'#“”‘\u{a0}]{0,8}") {
            prop_assert_eq!(texts(&format!("{0} {0}", quote(&word))), [word.clone(), word]);
        }
    }
}
