//! Reads the registry's files again, without losing a creature to a half-made edit.

use std::collections::HashMap;
use std::sync::Arc;

use super::Registry;
use super::problem::RegistryProblem;
use super::resolve::Resolver;
use crate::creature::Origin;
use crate::diagnostic::{Diagnostic, Error};

impl Registry {
    /// The registry with its files as they are now, broken or not.
    pub(crate) fn reread(&self) -> Result<Self, Error> {
        let of_origin = |origin| self.drafts().filter(move |draft| draft.origin == origin).cloned();
        let mut fresh = self.rebuilt(of_origin(Origin::BuiltIn));
        self.paths.iter().filter(|path| path.exists()).try_for_each(|path| fresh.load(path))?;
        fresh.paths.clone_from(&self.paths);
        of_origin(Origin::Defined).for_each(|draft| fresh.insert(draft));
        Ok(fresh)
    }

    /// Gives what is wrong with the files as they are now, and says which old versions were kept.
    pub(crate) fn reload(&mut self) -> Result<Vec<Diagnostic>, Error> {
        let mut resolver = Resolver::new(self);
        let good = self.drafts().filter(|draft| resolver.resolve(draft).is_ok());
        let mut last_good: HashMap<_, _> =
            good.filter_map(|draft| Some((draft.identity.clone()?, draft.clone()))).collect();

        *self = self.reread()?;
        let mut diagnostics = self.check_creatures(self.drafts().filter(|draft| draft.identity.is_some()));
        // Mending a parent can bring out a fault in its heir, so this goes round until nothing changes.
        loop {
            let mut resolver = Resolver::new(self);
            let mut kept = HashMap::new();
            for broken in self.drafts().filter_map(|draft| resolver.resolve(draft).err()) {
                if let Some(old) = broken.culprit.identity.as_ref().and_then(|it| last_good.remove(it)) {
                    diagnostics
                        .push(RegistryProblem::LastGoodKept(old.origin.clone(), old.name.clone()).into());
                    kept.insert(Arc::as_ptr(&broken.culprit), old);
                }
            }
            if kept.is_empty() {
                return Ok(diagnostics);
            }
            *self = self
                .rebuilt(self.drafts().map(|draft| kept.get(&Arc::as_ptr(draft)).unwrap_or(draft).clone()));
        }
    }
}
