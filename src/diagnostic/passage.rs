//! Text that remembers where it was written.

use std::ops::Range;
use std::sync::Arc;

use super::{Diagnostic, Site, Source};

/// A string, or a stretch of one, that its source spells with quotes and perhaps escapes.
#[derive(Clone, Debug)]
pub struct Passage {
    whole: Arc<(String, Site)>,
    span: Range<usize>,
}

impl Passage {
    pub fn new(text: impl Into<String>, site: Site) -> Self {
        let text = text.into();
        Self { span: 0..text.len(), whole: Arc::new((text, site)) }
    }

    /// Text that is its own source.
    pub fn typed(text: &str) -> Self {
        Self::new(text, Source::typed(text).into())
    }

    pub fn text(&self) -> &str {
        &self.whole.0[self.span.clone()]
    }

    /// A stretch of this one, counted from its start.
    pub fn part(&self, span: Range<usize>) -> Self {
        Self { whole: self.whole.clone(), span: self.span.start + span.start..self.span.start + span.end }
    }

    /// All from `start` on.
    pub fn rest(&self, start: usize) -> Self {
        self.part(start..self.span.len())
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

    pub fn site(&self) -> Site {
        let (whole, site) = &*self.whole;
        if let Some(start) = site.text().rfind(whole.as_str()) {
            return site.part(start + self.span.start..start + self.span.end);
        }
        // Escapes shift the offsets, but seldom the order in which a piece of text recurs.
        let earlier = whole[..self.span.start].matches(self.text()).count();
        match site.text().match_indices(self.text()).nth(earlier) {
            Some((start, piece)) => site.part(start..start + piece.len()),
            None => site.clone(),
        }
    }

    pub fn error(&self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(message).at(&self.site())
    }
}

impl From<Site> for Passage {
    fn from(site: Site) -> Self {
        Self::new(site.text().to_owned(), site)
    }
}

#[cfg(test)]
mod tests {
    use crate::diagnostic::{Passage, Source};

    #[test]
    fn a_stretch_is_found_behind_quotes_and_escapes() {
        let plain = Passage::new("a + b", Source::typed(r#""a + b""#).into());
        assert_eq!(plain.part(4..5).site().span(), 5..6);
        let escaped = Passage::new("a\n+ b + b", Source::typed(r#""a\n+ b + b""#).into());
        assert_eq!(escaped.part(8..9).site().span(), 10..11);
    }
}
