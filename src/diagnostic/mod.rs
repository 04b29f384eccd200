//! Errors and warnings that carry their cause and their place, to be printed in one spot.

mod findings;
mod passage;
mod render;
mod site;

use std::fmt::{self, Display};

pub use findings::Findings;
pub use passage::Passage;
pub use site::{Site, Source};

use crate::text;
use crate::watch::Interrupted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub struct Diagnostic {
    pub severity: Severity,
    pub message: String,
    pub site: Option<Site>,
    pub help: Option<String>,
}

impl Diagnostic {
    pub fn error(message: impl Display) -> Self {
        Self { severity: Severity::Error, message: message.to_string(), site: None, help: None }
    }

    pub fn warning(message: impl Display) -> Self {
        Self { severity: Severity::Warning, ..Self::error(message) }
    }

    pub fn at(self, site: &Site) -> Self {
        Self { site: Some(site.clone()), ..self }
    }

    /// For a fault in a few typed words, where a caret would add nothing.
    pub fn without_site(self) -> Self {
        Self { site: None, ..self }
    }

    /// Gives advice, unless there is some already.
    pub fn help(mut self, help: impl Display) -> Self {
        self.help.get_or_insert_with(|| help.to_string());
        self
    }

    /// Adds "did you mean" if one of the candidates is close to what was typed.
    pub fn suggest(self, typed: &str, candidates: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        match text::closest(typed, candidates) {
            Some(meant) => self.help(format_args!("did you mean `{}`?", meant.as_ref())),
            None => self,
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// Why something could not be done. It displays as rustc's errors do, with the file, the line and
/// a caret where there is one, and never holds a control code.
#[derive(Clone, Debug)]
pub struct Error(Vec<Diagnostic>);

impl Error {
    pub(crate) fn new(message: impl Display) -> Self {
        Diagnostic::error(message).into()
    }

    pub(crate) fn all(diagnostics: Vec<Diagnostic>) -> Self {
        Self(diagnostics)
    }

    pub(crate) fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }

    pub(crate) fn into_diagnostics(self) -> Vec<Diagnostic> {
        self.0
    }

    /// Points at `site`, if nothing in the error has a place of its own.
    pub(crate) fn or_at(mut self, site: &Site) -> Self {
        for diagnostic in &mut self.0 {
            diagnostic.site.get_or_insert_with(|| site.clone());
        }
        self
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl From<Interrupted> for Error {
    fn from(interrupted: Interrupted) -> Self {
        Self::new(interrupted)
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let rendered: Vec<String> = self.0.iter().map(|each| each.render(false)).collect();
        formatter.write_str(&rendered.join("\n\n"))
    }
}

impl std::error::Error for Error {}
