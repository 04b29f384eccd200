//! Gathers the errors and warnings of many files.

use std::collections::HashSet;
use std::sync::Arc;

use super::Registry;
use super::draft::Draft;
use super::lint::Linter;
use super::resolve::Resolver;
use crate::diagnostic::Diagnostic;

impl Registry {
    /// Checks each draft in the format that it turned out to have.
    pub(crate) fn check(&self, drafts: &[Arc<Draft>]) -> Vec<Diagnostic> {
        let mut diagnostics = self.check_creatures(drafts.iter().filter(|draft| draft.other.is_none()));
        let others = drafts.iter().filter_map(|draft| draft.other.clone());
        diagnostics.extend(others.flat_map(|(format, source)| (format.check)(source, self)));
        diagnostics
    }

    /// For drafts that must be creatures, so that any other format is an error.
    pub(crate) fn check_creatures<'a>(
        &self,
        drafts: impl Iterator<Item = &'a Arc<Draft>>,
    ) -> Vec<Diagnostic> {
        let (mut resolver, linter) = (Resolver::new(self), Linter::new(self));
        // What is wrong with a parent is wrong with all its heirs, and is said once.
        let mut said = HashSet::new();
        let diagnostics = drafts.flat_map(|draft| match resolver.resolve(draft) {
            Ok(definition) => linter.lint(&definition),
            Err(broken) => broken.error.into_diagnostics(),
        });
        let place = |it: &Diagnostic| it.span.as_ref().map(|span| (format!("{span:?}"), span.line()));
        diagnostics.filter(|diagnostic| said.insert((diagnostic.message(), place(diagnostic)))).collect()
    }
}
