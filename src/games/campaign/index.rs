//! The keys of a table such as `[items]`, by which the rest of the file refers to them.

use indexmap::IndexMap;

use super::problem::CampaignProblem;
use crate::diagnostic::{Findings, Passage};
use crate::document::LONGEST_NAME;
use crate::limits;
use crate::text::{excerpt, fold, is_hidden};

pub struct Index {
    noun: &'static str,
    /// Each id as written, under its folded form.
    ids: IndexMap<String, Passage>,
}

impl Index {
    /// With the entries less any twins, so that they are numbered as the index is.
    pub fn new<T>(
        noun: &'static str,
        mut entries: Vec<(Passage, T)>,
        findings: &mut Findings,
    ) -> Option<(Self, Vec<(Passage, T)>)> {
        if let Some((id, _)) = entries.get(limits::PLACES) {
            findings.add(id.blame(CampaignProblem::TooManyIds(noun)));
            return None;
        }
        let mut ids = IndexMap::new();
        entries.retain(|(id, _)| {
            let text = id.text();
            let is_typable =
                |it: char| (it.is_alphanumeric() || " -_".contains(it) || !it.is_ascii()) && !is_hidden(it);
            if fold(text).is_empty() || !text.chars().all(is_typable) || text.chars().count() > LONGEST_NAME {
                findings.add(id.blame(CampaignProblem::UntypableId(excerpt(text))));
            }
            let is_new = ids.insert(fold(text), id.clone()).is_none();
            if !is_new {
                findings.add(id.blame(CampaignProblem::DuplicateId(noun, excerpt(text))));
            }
            is_new
        });
        Some((Self { noun, ids }, entries))
    }

    pub fn position(&self, id: &str) -> Option<usize> {
        self.ids.get_index_of(&fold(id))
    }

    pub fn ids(&self) -> impl Iterator<Item = &Passage> {
        self.ids.values()
    }

    pub fn find(&self, name: &Passage, findings: &mut Findings) -> Option<usize> {
        let position = self.position(name.text());
        // The search for a near miss is spared once nobody would be shown it.
        if position.is_none() && !findings.is_full() {
            let unknown = name.blame(CampaignProblem::UnknownId(self.noun, excerpt(name.text())));
            findings.add(unknown.suggest(name.text(), self.ids.values().map(Passage::text)));
        }
        position
    }
}
