//! Gathers the errors and warnings of many files.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;

use super::Registry;
use super::draft::Draft;
use super::lint::Linter;
use super::resolve::Resolver;
use crate::creature::Origin;
use crate::diagnostic::{Diagnostic, Findings, Source, Span};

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
        let (mut said, mut by_file) = (HashSet::new(), IndexMap::<&Origin, Findings>::new());
        for draft in drafts {
            let findings = by_file.entry(&draft.origin).or_default();
            if findings.is_full() {
                continue;
            }
            let diagnostics = match resolver.resolve(draft) {
                Ok(definition) => linter.lint(&definition),
                Err(broken) => broken.error.into_diagnostics(),
            };
            for diagnostic in diagnostics {
                // What is wrong with a parent is wrong with all its heirs, and is said once. So is a parent that
                // is missing, however many in one file name it.
                let is_its_parent =
                    |span: &Span| draft.parent().is_some_and(|it| it.span().range() == span.range());
                let place = diagnostic.span.as_ref().map(|span| {
                    let Source { name, first_line, .. } = span.source();
                    (name.clone(), *first_line, (!is_its_parent(span)).then(|| span.range()))
                });
                if said.insert((diagnostic.message(), place)) {
                    findings.add(diagnostic);
                }
            }
        }
        by_file.into_values().flat_map(Findings::into_found).collect()
    }
}
