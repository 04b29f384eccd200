//! Every creature that can be named.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::built_in;
use super::definition::Definition;
use super::draft::{Draft, Origin, has_extension, stem};
use super::lineup::{Lineup, Member, name_and_count};
use super::lint::Linter;
use super::resolve::Resolver;
use crate::diagnostic::{Diagnostic, Error, Passage, Source};
use crate::text::{excerpt, fold};

/// The creatures that a battle can name. Of two with one name, the one added later wins.
///
/// A broken file blocks only what needs it: its errors come from the battle that names it.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    /// In the order added.
    drafts: Vec<Arc<Draft>>,
    /// By folded name, in the order added.
    namesakes: HashMap<String, Vec<Arc<Draft>>>,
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
        let is_again =
            |draft: &Arc<Draft>| draft.identity.as_ref().is_some_and(|identity| again.contains(identity));
        if self.drafts.iter().any(is_again) {
            *self = self.rebuilt(self.drafts.iter().filter(|draft| !is_again(draft)).cloned());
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
        self.insert(draft.clone());
        Ok(draft)
    }

    pub(super) fn insert(&mut self, draft: Arc<Draft>) {
        self.namesakes.entry(fold(&draft.name)).or_default().push(draft.clone());
        self.drafts.push(draft);
    }

    pub(super) fn rebuilt(&self, drafts: impl IntoIterator<Item = Arc<Draft>>) -> Self {
        let mut registry = Self { paths: self.paths.clone(), ..Self::default() };
        drafts.into_iter().for_each(|draft| registry.insert(draft));
        registry
    }

    /// Those that others have overridden too.
    pub(crate) fn drafts(&self) -> &[Arc<Draft>] {
        &self.drafts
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
            |diagnostic: &Diagnostic| diagnostic.site.as_ref().map(|site| (format!("{site:?}"), site.line()));
        diagnostics
            .filter(|diagnostic| said.insert((diagnostic.message.clone(), place(diagnostic))))
            .collect()
    }

    /// Names, paths and `Name:count`, with commas between. Paths start from `folder`.
    pub(crate) fn lineup(&self, text: &str, folder: &Path) -> Result<Lineup, Error> {
        let mut resolver = Resolver::new(self);
        let mut files = HashMap::new();
        let mut members = Vec::new();
        for member in text.split(',') {
            let (name, count) = name_and_count(&Passage::typed(member)).map_err(Diagnostic::without_site)?;
            let draft = if has_extension(Path::new(name.text()), "toml") {
                let path = folder.join(name.text());
                files.entry(path).or_insert_with_key(|path| Arc::new(Draft::read(path))).clone()
            } else {
                self.find(&name).map_err(Diagnostic::without_site)?.clone()
            };
            members
                .push(Member { definition: resolver.resolve(&draft).map_err(|broken| broken.error)?, count });
        }
        Ok(Lineup::new(members)?)
    }

    fn find(&self, name: &Passage) -> Result<&Arc<Draft>, Diagnostic> {
        let folded = fold(name.text());
        self.namesakes.get(&folded).and_then(|drafts| drafts.last()).ok_or_else(|| {
            let error = name.error(format_args!("there is no creature named `{}`", excerpt(name.text())));
            let in_file = |draft: &&Arc<Draft>| matches!(&draft.origin, Origin::File(path) if fold(&stem(path)) == folded);
            match self.drafts.iter().find(in_file) {
                Some(draft) => error.help(format_args!("the creature in {} is named `{}`", draft.origin, draft.name)),
                None => error
                    .suggest(name.text(), self.drafts.iter().map(|draft| &draft.name))
                    .help("`list` shows them all, and a path must end in .toml"),
            }
        })
    }

    /// What `name` means in `draft`. Its own name means the creature that it overrides, if any.
    pub(super) fn find_for(&self, draft: &Draft, name: &Passage) -> Result<&Arc<Draft>, Diagnostic> {
        let namesakes = self.namesakes.get(&fold(name.text())).map_or(&[][..], Vec::as_slice);
        match namesakes.iter().rposition(|namesake| namesake.is_same_file(draft)) {
            Some(own_place) => Ok(&namesakes[own_place.saturating_sub(1)]),
            None => self.find(name),
        }
    }
}
