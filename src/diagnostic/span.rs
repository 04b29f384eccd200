//! Places in the texts that were read.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::Diagnostic;
use crate::host::Host;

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

    /// For a text that did not come through [`Self::read`].
    pub fn within(self, limit: usize) -> Result<Self, Diagnostic> {
        if self.text.len() <= limit {
            return Ok(self);
        }
        Err(Diagnostic::from(super::GeneralProblem::LargeDefinition(limit)).at(&Span::from(self).part(0..0)))
    }

    pub fn read(host: &dyn Host, path: &Path, limit: usize) -> Result<Self, Diagnostic> {
        let name = path.display().to_string();
        match host.read(path, limit) {
            Ok(text) => Ok(Self::named(name, text)),
            Err(error) => Err(super::GeneralProblem::Unreadable(name, error.to_string()).into()),
        }
    }
}

/// A stretch of a source.
#[derive(Clone)]
pub struct Span {
    source: Arc<Source>,
    range: Range<usize>,
}

impl Span {
    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range()]
    }

    /// A stretch of this one, counted from its start and trimmed to whole characters within it.
    pub fn part(&self, range: Range<usize>) -> Self {
        let start = self.text().floor_char_boundary(range.start);
        let end = self.text().ceil_char_boundary(range.end).max(start);
        Self { source: self.source.clone(), range: self.range.start + start..self.range.start + end }
    }

    pub fn line(&self) -> usize {
        self.source.first_line + self.source.text[..self.range.start].matches('\n').count()
    }

    pub fn column(&self) -> usize {
        1 + self.source.text[..self.range.start].chars().rev().take_while(|&c| c != '\n').count()
    }

    /// By line and column. Counting lines takes a pass over the text, so within one text it compares offsets.
    pub fn cmp_place(&self, other: &Self) -> Ordering {
        if Arc::ptr_eq(&self.source, &other.source) {
            return self.range.start.cmp(&other.range.start);
        }
        (self.line(), self.column()).cmp(&(other.line(), other.column()))
    }
}

impl From<Source> for Span {
    fn from(source: Source) -> Self {
        Self { range: 0..source.text.len(), source: Arc::new(source) }
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?} at {:?}", self.source.name, self.range)
    }
}
