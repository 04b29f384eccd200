//! The little HTML that flash cards are exported with.

use std::borrow::Cow;

const BREAKS: [&str; 6] = ["br", "div", "p", "li", "ul", "img"];
const STYLES: [&str; 9] = ["b", "i", "u", "em", "strong", "span", "font", "sub", "sup"];
const ENTITIES: [(&str, &str); 6] =
    [("&nbsp;", " "), ("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&#39;", "'"), ("&amp;", "&")];

/// Anything else in angle brackets is the author's own text.
pub fn strip(text: &str) -> Cow<'_, str> {
    if !text.contains(['<', '&']) {
        return text.into();
    }
    let mut pieces = text.split('<');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let tag = piece.split_once('>').map(|(tag, rest)| {
            (tag.trim_matches('/').split(' ').next().unwrap_or_default().to_lowercase(), rest)
        });
        plain.extend(match tag {
            Some((name, rest)) if BREAKS.contains(&&*name) => [" ", rest],
            Some((name, rest)) if STYLES.contains(&&*name) => ["", rest],
            _ => ["<", piece],
        });
    }
    ENTITIES.iter().fold(plain, |text, (entity, sign)| text.replace(entity, sign)).into()
}
