//! Every creature that can be named.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;

use super::built_in;
use super::definition::Definition;
use super::draft::{Draft, Origin, has_extension, stem};
use super::lineup::{Lineup, Member, name_and_count};
use super::lint::Linter;
use super::resolve::Resolver;
use crate::diagnostic::{Diagnostic, Error, Passage, Source};
use crate::limits;
use crate::text::{excerpt, fold};

/// The creatures that a battle can name. Of two with one name, the one added later wins.
///
/// A broken file blocks only what needs it: its errors come from the battle that names it.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    /// By folded name, in the order added.
    namesakes: IndexMap<String, Vec<Arc<Draft>>>,
    /// The files and folders that were loaded, to read again.
    pub(super) paths: Vec<PathBuf>,
}

impl Registry {
    /// The creatures that are compiled in, those of [`creature!`](crate::creature!) included.
    pub fn built_in() -> Self {
        let mut registry = Self::default();
        built_in::drafts().into_iter().for_each(|draft| registry.insert(Arc::new(draft)));
        registry
    }

    /// Adds a creature file, or every `.toml` file in a folder.
    pub fn load(&mut self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.load_drafts(path.as_ref()).map(drop)
    }

    /// Adds the creature in a TOML text. It may name creatures that are added after it.
    pub fn define(&mut self, toml: &str) -> Result<(), Error> {
        self.add(Draft::parse(Source::typed(toml), Origin::Defined)).map(drop)
    }

    /// In alphabetical order.
    pub fn names(&self) -> Vec<&str> {
        self.winners().into_iter().map(|draft| draft.name.as_str()).collect()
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
            namesakes
                .retain(|draft| draft.identity.as_ref().is_none_or(|identity| !again.contains(identity)));
        }
        drafts.iter().for_each(|draft| self.insert(draft.clone()));
        self.paths.retain(|earlier| earlier != path);
        self.paths.push(path.to_owned());
        Ok(drafts)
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

    pub(super) fn insert(&mut self, draft: Arc<Draft>) {
        self.namesakes.entry(fold(&draft.name)).or_default().push(draft);
    }

    pub(super) fn rebuilt(&self, drafts: impl IntoIterator<Item = Arc<Draft>>) -> Self {
        let mut registry = Self { paths: self.paths.clone(), ..Self::default() };
        drafts.into_iter().for_each(|draft| registry.insert(draft));
        registry
    }

    /// Those that others have overridden too.
    pub(crate) fn drafts(&self) -> impl Iterator<Item = &Arc<Draft>> {
        self.namesakes.values().flatten()
    }

    fn winners(&self) -> Vec<&Arc<Draft>> {
        let mut winners: Vec<_> =
            self.namesakes.iter().filter_map(|(name, drafts)| Some((name, drafts.last()?))).collect();
        winners.sort_by_key(|(name, _)| *name);
        winners.into_iter().map(|(_, draft)| draft).collect()
    }

    /// Each name's draft, with its definition unless it is broken.
    pub(crate) fn all(&self) -> Vec<(&Draft, Option<Arc<Definition>>)> {
        let mut resolver = Resolver::new(self);
        self.winners().into_iter().map(|draft| (&**draft, resolver.resolve(draft).ok())).collect()
    }

    pub(crate) fn resolve(&self, draft: &Arc<Draft>) -> Result<Arc<Definition>, Error> {
        Resolver::new(self).resolve(draft).map_err(|broken| broken.error)
    }

    /// The errors and warnings of these drafts.
    pub(crate) fn check(&self, drafts: &[Arc<Draft>]) -> Vec<Diagnostic> {
        let (mut resolver, linter) = (Resolver::new(self), Linter::new(self));
        // What is wrong with a parent is wrong with all its heirs, and is said once.
        let mut said = HashSet::new();
        let diagnostics = drafts.iter().flat_map(|draft| match resolver.resolve(draft) {
            Ok(definition) => linter.lint(&definition),
            Err(broken) => broken.error.into_diagnostics(),
        });
        let place =
            |diagnostic: &Diagnostic| diagnostic.span.as_ref().map(|span| (format!("{span:?}"), span.line()));
        diagnostics.filter(|diagnostic| said.insert((diagnostic.message(), place(diagnostic)))).collect()
    }

    /// Names, paths and `Name:count`, with commas between. Paths start from `folder`.
    pub(crate) fn lineup(&self, text: &str, folder: &Path) -> Result<Lineup, Error> {
        let mut resolver = Resolver::new(self);
        let mut files = HashMap::new();
        let mut members = Vec::new();
        for member in text.split(',') {
            let (name, count) = name_and_count(&Passage::typed(member)).map_err(Diagnostic::without_span)?;
            let draft = if has_extension(Path::new(name.text()), "toml") {
                let path = folder.join(name.text());
                files.entry(path).or_insert_with_key(|path| Arc::new(Draft::read(path))).clone()
            } else {
                self.find(name.text()).ok_or_else(|| self.unknown(name.text(), true))?.clone()
            };
            members
                .push(Member { definition: resolver.resolve(&draft).map_err(|broken| broken.error)?, count });
        }
        Ok(Lineup::new(members)?)
    }

    pub(crate) fn find(&self, name: &str) -> Option<&Arc<Draft>> {
        self.namesakes.get(&fold(name))?.last()
    }

    /// What `name` means in `draft`. Its own name means the creature that it overrides, if any.
    pub(super) fn find_for(&self, draft: &Draft, name: &str) -> Option<&Arc<Draft>> {
        let namesakes = self.namesakes.get(&fold(name))?;
        match namesakes.iter().rposition(|namesake| namesake.is_same_file(draft)) {
            Some(own_place) => namesakes.get(own_place.saturating_sub(1)),
            None => namesakes.last(),
        }
    }

    /// The error for a name that was not found. Advice costs a look at every creature.
    pub(super) fn unknown(&self, name: &str, with_advice: bool) -> Diagnostic {
        let error = Diagnostic::error(format_args!("there is no creature named `{}`", excerpt(name)));
        if !with_advice {
            return error;
        }
        let is_its_file = |draft: &&Arc<Draft>| matches!(&draft.origin, Origin::File(path) if fold(&stem(path)) == fold(name));
        match self.drafts().find(is_its_file) {
            Some(draft) => {
                error.help(format_args!("the creature in {} is named `{}`", draft.origin, draft.name))
            }
            None => error
                .suggest(name, self.drafts().map(|draft| &draft.name))
                .help("`list` shows them all; a command also takes a path that ends in .toml"),
        }
    }
}
