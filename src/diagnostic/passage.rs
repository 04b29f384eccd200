//! Text that remembers where it was written.

use std::ops::Range;
use std::sync::Arc;

use super::{Diagnostic, Source, Span};

/// A string, or a stretch of one, that its source spells with quotes and perhaps escapes.
#[derive(Clone, Debug)]
pub struct Passage {
    whole: Arc<(String, Span)>,
    range: Range<usize>,
}

impl Passage {
    pub fn new(text: impl Into<String>, span: Span) -> Self {
        let text = text.into();
        Self { range: 0..text.len(), whole: Arc::new((text, span)) }
    }

    /// Text that is its own source.
    pub fn typed(text: &str) -> Self {
        Self::new(text, Source::typed(text).into())
    }

    pub fn text(&self) -> &str {
        &self.whole.0[self.range.clone()]
    }

    /// A stretch of this one, counted from its start.
    pub fn part(&self, range: Range<usize>) -> Self {
        Self {
            whole: self.whole.clone(),
            range: self.range.start + range.start..self.range.start + range.end,
        }
    }

    /// All from `start` on.
    pub fn rest(&self, start: usize) -> Self {
        self.part(start..self.range.len())
    }

    pub fn trim(&self) -> Self {
        let start = self.text().len() - self.text().trim_start().len();
        self.part(start..start + self.text().trim().len())
    }

    /// The first word, and the trimmed rest.
    pub fn split_word(&self) -> (Self, Self) {
        let trimmed = self.trim();
        let end = trimmed.text().find(char::is_whitespace).unwrap_or(trimmed.text().len());
        (trimmed.part(0..end), trimmed.rest(end).trim())
    }

    pub fn span(&self) -> Span {
        let (whole, span) = &*self.whole;
        if let Some(start) = span.text().rfind(whole.as_str()) {
            return span.part(start + self.range.start..start + self.range.end);
        }
        // Escapes shift the offsets, but seldom the order in which a piece of text recurs.
        let earlier = whole[..self.range.start].matches(self.text()).count();
        match span.text().match_indices(self.text()).nth(earlier) {
            Some((start, piece)) => span.part(start..start + piece.len()),
            None => span.clone(),
        }
    }

    pub fn blame(&self, problem: impl super::Problem) -> Diagnostic {
        Diagnostic::from(problem).at(&self.span())
    }
}

impl From<Span> for Passage {
    fn from(span: Span) -> Self {
        Self::new(span.text().to_owned(), span)
    }
}

#[cfg(test)]
mod tests {
    use crate::diagnostic::{Passage, Source};

    #[test]
    fn a_stretch_is_found_behind_quotes_and_escapes() {
        let plain = Passage::new("a + b", Source::typed(r#""a + b""#).into());
        assert_eq!(plain.part(4..5).span().range(), 5..6);
        let escaped = Passage::new("a\n+ b + b", Source::typed(r#""a\n+ b + b""#).into());
        assert_eq!(escaped.part(8..9).span().range(), 10..11);
    }
}
