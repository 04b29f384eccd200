//! Errors and warnings that carry their cause and their place, to be printed in one spot.

mod findings;
mod passage;
mod problem;
mod render;
mod span;

use std::fmt::{self, Display};
use std::sync::Arc;

use serde::ser::SerializeMap;

pub use findings::Findings;
pub use passage::Passage;
pub(crate) use problem::problems;
pub use problem::{ErrorKind, Problem};
pub use span::{Source, Span};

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
    problem: Arc<dyn Problem>,
    /// Where it came about, for a problem with no place in a text.
    prefix: String,
    pub span: Option<Span>,
    pub help: Option<String>,
    /// It is a sentence of a story, and is shown with no label.
    is_prose: bool,
}

problems! { pub enum GeneralProblem {
    Limit {
        MoreErrors => ("only the first {} of these are shown", Findings::MOST_OF_A_KIND);
        LargeDefinition(limit: usize) => ("this definition is larger than the limit of {}", text::byte_size(*limit));
    }
    Warning {
        MoreWarnings => ("{}", Self::MoreErrors);
    }
    Note {
        ReachedFromHere => "reached from here";
    }
    Interrupted { Interrupted => "interrupted"; }
    Io { Unreadable(name: String, why: String) => "{name} {why}"; }
}}

impl<P: Problem> From<P> for Diagnostic {
    fn from(problem: P) -> Self {
        Self { help: None, problem: Arc::new(problem), prefix: String::new(), span: None, is_prose: false }
    }
}

impl Diagnostic {
    pub fn kind(&self) -> ErrorKind {
        self.problem.kind()
    }

    pub fn message(&self) -> String {
        format!("{}{}", self.prefix, self.problem)
    }

    /// A suggestion, or else the problem's own help.
    pub fn advice(&self) -> Option<String> {
        self.help.clone().or_else(|| self.problem.help())
    }

    pub fn severity(&self) -> Severity {
        match self.kind() {
            ErrorKind::Warning => Severity::Warning,
            ErrorKind::Note => Severity::Note,
            _ => Severity::Error,
        }
    }

    pub fn at(self, span: &Span) -> Self {
        Self { span: Some(span.clone()), ..self }
    }

    /// For a fault in a few typed words, where a caret would add nothing.
    pub fn without_span(self) -> Self {
        Self { span: None, ..self }
    }

    pub fn into_prose(self) -> Self {
        Self { is_prose: true, ..self }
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
        Self { prefix: format!("{prefix}: {}", self.prefix), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity() == Severity::Error
    }
}

impl serde::Serialize for Diagnostic {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("severity", &self.severity())?;
        fields.serialize_entry("message", &self.message())?;
        fields.serialize_entry("help", &self.advice())?;
        if let Some(span) = &self.span {
            fields.serialize_entry("file", &span.source().name)?;
            fields.serialize_entry("line", &span.line())?;
            fields.serialize_entry("column", &span.column())?;
            fields.serialize_entry("length", &span.text().chars().count())?;
        }
        if self.is_prose {
            fields.serialize_entry("prose", &self.prose())?;
        }
        fields.end()
    }
}

/// Why something could not be done. It displays as rustc's errors do, with the file, the line and
/// a caret where there is one, and never holds a control code.
#[derive(Clone, Debug)]
pub struct Error(Vec<Diagnostic>);

impl Error {
    pub(crate) fn all(diagnostics: Vec<Diagnostic>) -> Self {
        Self(diagnostics)
    }

    /// What kind of thing went wrong. Where several did, it is the first.
    ///
    /// ```
    /// use dwemthy::{Battle, ErrorKind, Registry};
    ///
    /// let mut battle = Battle::new(&Registry::built_in(), "Rabbit", "Dragon", 1)?;
    /// assert_eq!(battle.play("carrot").unwrap_err().kind(), ErrorKind::Unknown);
    /// assert_eq!(battle.play("wait").unwrap_err().kind(), ErrorKind::Refused);
    /// # Ok::<(), dwemthy::Error>(())
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.0.iter().find(|it| it.is_error()).map_or(ErrorKind::Invalid, Diagnostic::kind)
    }

    /// Its first problem in words, with no place and no help.
    pub(crate) fn message(&self) -> String {
        self.0.first().map(Diagnostic::message).unwrap_or_default()
    }

    /// As a program gets it, which is the same whether or not it is part of a story.
    pub(crate) fn in_full(&self) -> String {
        self.clone().map(|it| Diagnostic { is_prose: false, ..it }).to_string()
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
    pub(crate) fn within(self, line: &Span) -> Self {
        const MOST_NOTES: usize = 3;
        let file =
            |diagnostic: &Diagnostic| diagnostic.span.as_ref().and_then(|span| span.source().name.clone());
        let mut error = self.map(|it| if file(&it).is_none() { it.at(line) } else { it });
        let notes = error.0.iter().filter(|it| it.severity() == Severity::Note).count();
        if notes < MOST_NOTES && error.0.iter().all(|it| file(it) != line.source().name) {
            error.0.push(Diagnostic::from(GeneralProblem::ReachedFromHere).at(line));
        }
        error
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl<P: Problem> From<P> for Error {
    fn from(problem: P) -> Self {
        Diagnostic::from(problem).into()
    }
}

impl From<Interrupted> for Error {
    fn from(_: Interrupted) -> Self {
        GeneralProblem::Interrupted.into()
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let rendered: Vec<String> = self.0.iter().map(|each| each.render(false, None)).collect();
        formatter.write_str(&rendered.join("\n\n"))
    }
}

impl std::error::Error for Error {}
