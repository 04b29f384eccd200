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
    /// More about the error before it.
    Note,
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

    /// Like [`Self::suggest`], but a close candidate replaces any advice there was.
    pub fn suggest_instead(self, typed: &str, candidates: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let suggestion = Self { help: None, ..self.clone() }.suggest(typed, candidates);
        if suggestion.help.is_some() { suggestion } else { self }
    }

    pub fn prefixed(self, prefix: impl Display) -> Self {
        Self { message: format!("{prefix}: {}", self.message), ..self }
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

    pub(crate) fn map(self, change: impl FnMut(Diagnostic) -> Diagnostic) -> Self {
        Self(self.0.into_iter().map(change).collect())
    }

    /// Says that it came about at this line of a script.
    pub(crate) fn within(self, line: &Site) -> Self {
        const MOST_NOTES: usize = 3;
        let file =
            |diagnostic: &Diagnostic| diagnostic.site.as_ref().and_then(|site| site.source().name.clone());
        let mut error = self.map(|it| if file(&it).is_none() { it.at(line) } else { it });
        let notes = error.0.iter().filter(|it| it.severity == Severity::Note).count();
        if notes < MOST_NOTES && error.0.iter().all(|it| file(it) != line.source().name) {
            error.0.push(Diagnostic {
                severity: Severity::Note,
                ..Diagnostic::error("reached from here").at(line)
            });
        }
        error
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
        let rendered: Vec<String> = self.0.iter().map(|each| each.render(false, None)).collect();
        formatter.write_str(&rendered.join("\n\n"))
    }
}

impl std::error::Error for Error {}
