//! Gathers all that is wrong with one file, so that one run reports it.

use super::{Diagnostic, Error, GeneralProblem};
use crate::sorting::Arrange;

#[derive(Clone, Debug, Default)]
pub struct Findings(Vec<Diagnostic>);

impl Findings {
    /// Each one costs a pass over its file, and nobody reads more.
    pub const MOST_OF_A_KIND: usize = 100;

    pub fn add(&mut self, diagnostic: Diagnostic) {
        let earlier = self.0.iter().filter(|other| other.severity() == diagnostic.severity()).count();
        if earlier < Self::MOST_OF_A_KIND {
            self.0.push(diagnostic);
        } else if earlier == Self::MOST_OF_A_KIND {
            self.0.push(if diagnostic.is_error() {
                GeneralProblem::MoreErrors.into()
            } else {
                GeneralProblem::MoreWarnings.into()
            });
        }
    }

    /// The value, or nothing once the failure is noted.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Error>>) -> Option<T> {
        result
            .map_err(|error| error.into().into_diagnostics().into_iter().for_each(|each| self.add(each)))
            .ok()
    }

    /// Whether it is time to stop looking.
    pub fn is_full(&self) -> bool {
        self.errors() > Self::MOST_OF_A_KIND
    }

    pub fn errors(&self) -> usize {
        self.0.iter().filter(|diagnostic| diagnostic.is_error()).count()
    }

    pub fn into_found(self) -> Vec<Diagnostic> {
        self.0
    }

    /// In the order of the file.
    pub fn into_sorted(mut self) -> Vec<Diagnostic> {
        self.0.arrange_by(|one, other| match (&one.span, &other.span) {
            (Some(one), Some(other)) => one.cmp_place(other),
            (one, other) => one.is_none().cmp(&other.is_none()),
        });
        self.0
    }

    /// Warnings alone are dropped.
    pub fn into_result(self) -> Result<(), Error> {
        if self.errors() == 0 { Ok(()) } else { Err(Error::all(self.into_sorted())) }
    }
}
