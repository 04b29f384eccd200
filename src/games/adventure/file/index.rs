//! The keys of `[places]` or `[items]`, by which the rest of the file refers to them.

use indexmap::IndexMap;

use super::LONGEST_NAME;
use crate::diagnostic::{Diagnostic, Findings, Passage};
use crate::document::Node;
use crate::limits;
use crate::text::{excerpt, fold, is_hidden, thousands};

pub struct Index {
    noun: &'static str,
    /// Each id as written, under its folded form.
    ids: IndexMap<String, Passage>,
}

impl Index {
    /// With the entries less any twins, so that they are numbered as the index is.
    pub fn new(
        noun: &'static str,
        mut entries: Vec<(Passage, Node)>,
        findings: &mut Findings,
    ) -> Option<(Self, Vec<(Passage, Node)>)> {
        if let Some((id, _)) = entries.get(limits::PLACES) {
            findings.add(
                id.error(format_args!("this is past the limit of {} {noun}s", thousands(limits::PLACES))),
            );
            return None;
        }
        let mut ids = IndexMap::new();
        entries.retain(|(id, _)| {
            let text = id.text();
            let is_typable =
                |it: char| (it.is_alphanumeric() || " -_".contains(it) || !it.is_ascii()) && !is_hidden(it);
            if fold(text).is_empty() || !text.chars().all(is_typable) || text.chars().count() > LONGEST_NAME {
                let error = id.error(format_args!("`{}` is no key for a player to type", excerpt(text)));
                findings.add(
                    error.help(format_args!(
                        "use at most {LONGEST_NAME} letters, digits, spaces, `-` and `_`"
                    )),
                );
            }
            let is_new = ids.insert(fold(text), id.clone()).is_none();
            if !is_new {
                findings
                    .add(id.error(format_args!("there is already one {noun} called `{}`", excerpt(text))));
            }
            is_new
        });
        Some((Self { noun, ids }, entries))
    }

    pub fn position(&self, name: &Passage) -> Option<usize> {
        self.ids.get_index_of(&fold(name.text()))
    }

    pub fn find(&self, name: &Passage) -> Result<usize, Diagnostic> {
        self.position(name).ok_or_else(|| {
            let (noun, shown) = (self.noun, excerpt(name.text()));
            name.error(format_args!("there is no {noun} called `{shown}`"))
                .suggest(name.text(), self.ids.values().map(Passage::text))
                .help(format_args!("describe it under [{noun}s.{shown}]"))
        })
    }

    /// Like [`Self::find`], but it spares the search for a near miss that nobody would be shown.
    pub fn keep(&self, name: &Passage, findings: &mut Findings) -> Option<usize> {
        self.position(name).or_else(|| if findings.is_full() { None } else { findings.keep(self.find(name)) })
    }
}
