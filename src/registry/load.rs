//! Adds files and texts to the registry.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use super::draft::Draft;
use super::{Registry, built_in};
use crate::creature::Origin;
use crate::diagnostic::{Error, Source};
use crate::limits;
use crate::text::fold;

impl Registry {
    /// The creatures that are compiled in, those of [`creature!`](crate::creature!) included.
    pub fn built_in() -> Self {
        Self::default().rebuilt(built_in::drafts().into_iter().map(Arc::new))
    }

    /// Adds a creature file, or every `.toml` file in and beneath a folder.
    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.load_drafts(path.as_ref()).map(drop)
    }

    /// Adds the creature, or the pack, in a TOML text. It may name creatures that are added after it.
    pub fn define(&mut self, toml: &str) -> Result<(), Error> {
        let drafts = Draft::parse_all(Source::typed(toml).within(limits::TOML_BYTES)?, Origin::Defined);
        drafts.into_iter().try_for_each(|draft| self.add(draft).map(drop))
    }

    /// Loads a folder that need not exist. `reload` looks for it again.
    pub(crate) fn load_if_present(&mut self, folder: &Path) -> Result<(), Error> {
        if folder.is_dir() {
            return self.load(folder);
        }
        self.paths.push(folder.to_owned());
        Ok(())
    }

    pub(crate) fn load_drafts(&mut self, path: &Path) -> Result<Vec<Arc<Draft>>, Error> {
        let drafts: Vec<Arc<Draft>> = Draft::read_all(path)?.into_iter().map(Arc::new).collect();
        // A file that is loaded twice would otherwise be its own parent.
        let again: HashSet<_> = drafts.iter().filter_map(|draft| draft.identity.as_ref()).collect();
        for namesakes in self.namesakes.values_mut() {
            namesakes.retain(|draft| draft.identity.as_ref().is_none_or(|it| !again.contains(it)));
        }
        drafts.iter().for_each(|draft| self.insert(draft.clone()));
        self.paths.retain(|earlier| earlier != path);
        self.paths.push(path.to_owned());
        Ok(drafts)
    }

    /// The same, less the files of other formats.
    pub(crate) fn load_creatures(&mut self, path: &Path) -> Result<Vec<Arc<Draft>>, Error> {
        Ok(self.load_drafts(path)?.into_iter().filter(|draft| draft.other.is_none()).collect())
    }

    /// Adds a draft, unless it is wrong whatever else is added.
    pub(crate) fn add(&mut self, draft: Draft) -> Result<Arc<Draft>, Error> {
        let draft = Arc::new(draft);
        if draft.findings.errors() > 0 {
            self.resolve(&draft)?;
        }
        // A script that is run in a loop must not pile up definitions that nothing can reach.
        if let Some(namesakes) = self.namesakes.get_mut(&fold(&draft.name)) {
            let builds_on_namesake = draft.needs().iter().any(|need| fold(need.text()) == fold(&draft.name));
            let reach = if builds_on_namesake { limits::NESTING + 1 } else { 0 };
            let unreachable = namesakes.len().saturating_sub(reach);
            namesakes.extract_if(..unreachable, |old| old.origin == Origin::Defined).for_each(drop);
        }
        self.insert(draft.clone());
        Ok(draft)
    }

    /// Adds a draft even if it is broken, so that what needs it is not blamed as well.
    pub(crate) fn admit(&mut self, draft: Draft) -> Arc<Draft> {
        let draft = Arc::new(draft);
        self.insert(draft.clone());
        draft
    }
}
