//! Adds files and texts to the registry.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use super::draft::Draft;
use super::problem::RegistryProblem;
use super::{Registry, built_in};
use crate::creature::{Lineup, Origin};
use crate::diagnostic::{Error, Source};
use crate::host::{Folder, Host};
use crate::limits;
use crate::text::{fold, has_extension};

/// How some creatures were asked for.
pub enum Called<'a> {
    Lineup(&'a str),
    /// All that a file or a folder holds.
    Files(PathBuf),
}

impl Registry {
    /// The creatures that are compiled in, those of [`creature!`](crate::creature!) included.
    pub fn built_in() -> Self {
        static BUILT_IN: LazyLock<Registry> =
            LazyLock::new(|| Registry::default().rebuilt(built_in::drafts().into_iter().map(Arc::new)));
        BUILT_IN.clone()
    }

    /// Adds the creature, or the pack, in a TOML text. It may name creatures that are added after it.
    pub fn define(&mut self, toml: &str) -> Result<(), Error> {
        let drafts = Draft::parse_all(Source::typed(toml).within(limits::TOML_BYTES)?, Origin::Defined);
        drafts.into_iter().try_for_each(|draft| self.add(draft).map(drop))
    }

    /// Loads a folder that need not exist. `reload` looks for it again.
    pub(crate) fn load_if_present(&mut self, host: &dyn Host, folder: &Path) -> Result<(), Error> {
        if host.has_folder(folder) {
            return self.load_from(host, folder).map(drop);
        }
        self.paths.push(folder.to_owned());
        Ok(())
    }

    /// Adds a file, or every `.toml` file in and beneath a folder.
    pub(crate) fn load_from(&mut self, host: &dyn Host, path: &Path) -> Result<Vec<Arc<Draft>>, Error> {
        let drafts: Vec<Arc<Draft>> = Draft::read_all(host, path)?.into_iter().map(Arc::new).collect();
        let is_data = ["csv", "tsv", "json", "jsonl", "yaml", "yml", "xml", "xls", "xlsx", "ods"]
            .iter()
            .any(|kind| has_extension(path, kind));
        if is_data && host.has_file(path) && drafts.iter().all(|draft| draft.is_unreadable()) {
            return Err(RegistryProblem::NotTomlFile(path.to_owned()).into());
        }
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

    /// Adds the `creatures` folder beside a file, beneath all but the built-in ones, and gives what that added.
    pub(crate) fn borrow_beside(&mut self, host: &dyn Host, file: &Path) -> Vec<Arc<Draft>> {
        let folder = file.with_file_name("creatures");
        let is_loaded = |path: &PathBuf| host.real_path(path).ok() == host.real_path(&folder).ok();
        if !host.has_folder(&folder) || self.paths.iter().any(is_loaded) {
            return Vec::new();
        }
        let mut drafts: Vec<_> =
            Draft::read_all(host, &folder).unwrap_or_default().into_iter().map(Arc::new).collect();
        drafts.retain(|draft| {
            self.namesakes
                .get(&fold(&draft.name))
                .is_none_or(|known| !known.iter().any(|it| it.is_same_file(draft)))
        });
        for draft in drafts.iter().rev() {
            let namesakes = self.namesakes.entry(fold(&draft.name)).or_default();
            let built_in = namesakes.iter().take_while(|it| it.origin == Origin::BuiltIn).count();
            namesakes.insert(built_in, draft.clone());
        }
        drafts
    }

    pub(crate) fn forget(&mut self, drafts: &[Arc<Draft>]) {
        for draft in drafts {
            self.namesakes.entry(fold(&draft.name)).or_default().retain(|it| !Arc::ptr_eq(it, draft));
        }
    }

    /// The creatures that each of these stands for, less the files of other formats. One file may build on
    /// another, whichever is named first.
    pub(crate) fn muster(
        mut self,
        called: &[Called],
        folder: Folder,
    ) -> Result<Vec<Vec<Result<Lineup, Error>>>, Error> {
        for each in called {
            if let Called::Files(path) = each {
                self.load_from(folder.host, path)?;
            }
        }
        let mut mustered = Vec::new();
        for each in called {
            mustered.push(match each {
                Called::Lineup(text) => vec![self.lineup(text, folder)],
                Called::Files(path) => {
                    // It is loaded again so that, of two versions of a pack, each builds on its own creatures.
                    let drafts = self.load_from(folder.host, path)?;
                    self.lineups_of(drafts.iter().filter(|draft| draft.other.is_none()))
                }
            });
        }
        Ok(mustered)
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
