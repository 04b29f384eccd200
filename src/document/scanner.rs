//! Follows TOML text in and out of its strings.

use crate::text::is_odd_space;

#[derive(Clone, Copy, Debug, Default)]
pub struct Scanner {
    /// The mark that will end the string or comment that is open.
    closer: Option<&'static str>,
}

impl Scanner {
    /// Whether the text so far ends inside a string.
    pub fn is_inside(self) -> bool {
        self.closer.is_some()
    }

    /// Whether that string must end on this line.
    pub fn is_in_a_short_string(self) -> bool {
        matches!(self.closer, Some("\"" | "'"))
    }

    /// Reads on through `text`, and gives it back with plain spaces for the odd ones outside strings.
    pub fn clean(&mut self, text: &str) -> String {
        let mut cleaned = String::with_capacity(text.len());
        let mut rest = text;
        while let Some(next) = rest.chars().next() {
            let outside = self.closer.is_none();
            let (read, unread) = rest.split_at(self.advance(rest).unwrap_or(next.len_utf8()));
            cleaned.push_str(if outside && is_odd_space(next) { " " } else { read });
            rest = unread;
        }
        cleaned
    }

    /// The length of the mark or escape that `rest` starts with, if any.
    fn advance(&mut self, rest: &str) -> Option<usize> {
        if !rest.starts_with(['"', '\'', '#', '\\', '\n']) {
            return None;
        }
        let Some(closer) = self.closer else {
            let opener =
                ["\"\"\"", "'''", "\"", "'", "#"].into_iter().find(|opener| rest.starts_with(opener))?;
            self.closer = Some(if opener == "#" { "\n" } else { opener });
            return Some(opener.len());
        };
        if closer.starts_with('"') && (rest.starts_with("\\\"") || rest.starts_with("\\\\")) {
            return Some(2);
        }
        if rest.starts_with(closer) || closer.len() == 1 && rest.starts_with('\n') {
            self.closer = None;
            // A multi-line string may end in quotes of its own.
            let quotes = rest.bytes().take_while(|&byte| byte == closer.as_bytes()[0]).count();
            return Some(if closer.len() == 3 { quotes } else { 1 });
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::Scanner;

    #[test]
    fn odd_spaces_stay_only_inside_strings() {
        let text = "a~=~\"x\\\"~y\"~# it's\nb~=~'''~\n~''''~\nc~=~1".replace('~', "\u{a0}");
        let cleaned = "a = \"x\\\"~y\" # it's\nb = '''~\n~'''' \nc = 1".replace('~', "\u{a0}");
        assert_eq!(Scanner::default().clean(&text), cleaned);
    }
}
