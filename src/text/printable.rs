//! Keeps a stranger's text from steering the terminal.

/// A control code, or a mark that reorders the text around it.
pub fn is_hidden(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text with a visible stand-in for each hidden character but the line end.
pub fn printable(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let visible = |character| match character {
        '\n' => '\n',
        '\t' => ' ',
        '\0'..' ' => char::from_u32(CONTROL_PICTURES + character as u32).unwrap_or('?'),
        _ if is_hidden(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(visible).collect()
}

#[cfg(test)]
mod tests {
    use super::printable;

    #[test]
    fn escapes_become_pictures_and_ordinary_text_stays() {
        assert_eq!(printable("\u{1b}[2J\u{9b}\u{202e}é兎\n"), "␛[2J\u{fffd}\u{fffd}é兎\n");
    }
}
