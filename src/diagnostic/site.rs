//! Places in the texts that were read.

use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::Diagnostic;
use crate::text;

/// A whole text, and what to call it.
#[derive(Clone, Debug)]
pub struct Source {
    /// A path, or nothing for what was typed.
    pub name: Option<String>,
    pub text: String,
    /// Above 1 for a text cut out of a longer one.
    pub first_line: usize,
}

impl Source {
    pub fn named(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: Some(name.into()), text: text.into(), first_line: 1 }
    }

    pub fn typed(text: impl Into<String>) -> Self {
        Self { name: None, text: text.into(), first_line: 1 }
    }

    pub fn read(path: &Path, limit: usize) -> Result<Self, Diagnostic> {
        let name = path.display().to_string();
        match text::read(path, limit) {
            Ok(text) => Ok(Self::named(name, text)),
            Err(error) => Err(Diagnostic::error(format_args!("{name} {error}"))),
        }
    }
}

/// A stretch of a source.
#[derive(Clone)]
pub struct Site {
    source: Arc<Source>,
    span: Range<usize>,
}

impl Site {
    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.span()]
    }

    /// A stretch of this one, counted from its start and trimmed to whole characters within it.
    pub fn part(&self, span: Range<usize>) -> Self {
        let start = self.text().floor_char_boundary(span.start);
        let end = self.text().ceil_char_boundary(span.end).max(start);
        Self { source: self.source.clone(), span: self.span.start + start..self.span.start + end }
    }

    pub fn line(&self) -> usize {
        self.source.first_line + self.source.text[..self.span.start].matches('\n').count()
    }

    pub fn column(&self) -> usize {
        1 + self.source.text[..self.span.start].chars().rev().take_while(|&c| c != '\n').count()
    }
}

impl From<Source> for Site {
    fn from(source: Source) -> Self {
        Self { span: 0..source.text.len(), source: Arc::new(source) }
    }
}

impl fmt::Debug for Site {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?} at {:?}", self.source.name, self.span)
    }
}
