//! Every creature that can be named: finding, reading, inheriting and checking their files.
//!
//! A text is read into a [`Draft`], which joins the [`Registry`]. When a creature is needed, its
//! draft is resolved against the others into a definition, complete and verified.

mod built_in;
mod check;
mod dead_ends;
mod draft;
mod folder;
mod inherit;
mod lint;
mod load;
mod order;
mod problem;
mod read;
mod reload;
mod resolve;
mod starter;
#[cfg(test)]
mod tests;
mod verify;

use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexMap;

pub use built_in::Submission;
pub use draft::Draft;
pub use folder::{files_by_depth, is_stray_copy};
pub use load::Called;
pub use resolve::Resolved;
pub use starter::starter;

use crate::diagnostic::{Diagnostic, Source};
use crate::document::Node;
use crate::sorting::Arrange;
use crate::text::fold;

/// The creatures that a battle can name. Of two with one name, the one added later wins.
///
/// A broken file blocks only what needs it: its errors come from the battle that names it.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    /// By folded name, in the order added.
    namesakes: IndexMap<String, Vec<Arc<Draft>>>,
    /// The files and folders that were loaded, to read again.
    paths: Vec<PathBuf>,
}

/// A kind of TOML file that may lie among creatures. A game submits its own through `inventory`.
#[derive(Debug)]
pub struct OtherFormat {
    /// Any of these at the top of a file marks it.
    pub keys: &'static [&'static str],
    /// The command that plays it, which is also its name in JSON.
    pub command: &'static str,
    /// What to call such a file, with its article.
    pub noun: &'static str,
    /// What to do with it, for someone who took it for a creature.
    pub help: &'static str,
    pub check: fn(Source, &Registry) -> Vec<Diagnostic>,
    pub schema: fn() -> serde_json::Value,
}

inventory::collect!(OtherFormat);

impl OtherFormat {
    pub fn of(root: &Node) -> Option<&'static Self> {
        // The order of an inventory differs from one build to the next.
        inventory::iter::<Self>()
            .filter(|it| it.keys.iter().any(|key| root.get(key).is_some()))
            .max_by_key(|it| it.keys)
    }
}

impl Registry {
    /// In alphabetical order.
    pub fn names(&self) -> Vec<&str> {
        self.winners().into_iter().map(|draft| draft.name.as_str()).collect()
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Arc<Draft>> {
        self.namesakes.get(&fold(name))?.last()
    }

    /// What `name` means in `draft`. Its own name means the creature that it overrides, if any.
    fn find_for(&self, draft: &Draft, name: &str) -> Option<&Arc<Draft>> {
        let namesakes = self.namesakes.get(&fold(name))?;
        match namesakes.iter().rposition(|namesake| namesake.is_same_file(draft)) {
            Some(own_place) => namesakes.get(own_place.saturating_sub(1)),
            None => namesakes.last(),
        }
    }

    fn insert(&mut self, draft: Arc<Draft>) {
        self.namesakes.entry(fold(&draft.name)).or_default().push(draft);
    }

    fn rebuilt(&self, drafts: impl IntoIterator<Item = Arc<Draft>>) -> Self {
        let mut registry = Self { paths: self.paths.clone(), ..Self::default() };
        drafts.into_iter().for_each(|draft| registry.insert(draft));
        registry
    }

    /// Those that others have overridden too.
    pub(crate) fn drafts(&self) -> impl Iterator<Item = &Arc<Draft>> {
        self.namesakes.values().flatten()
    }

    /// The creature that each name means.
    fn winners(&self) -> Vec<&Arc<Draft>> {
        let mut winners: Vec<_> =
            self.namesakes.iter().filter_map(|(name, drafts)| Some((name, drafts.last()?))).collect();
        winners.retain(|(_, draft)| draft.other.is_none());
        winners.arrange_by_key(|(name, _)| *name);
        winners.into_iter().map(|(_, draft)| draft).collect()
    }
}
