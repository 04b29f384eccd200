//! Reads the registry's files again, without losing a creature to a half-made edit.

use std::collections::HashMap;
use std::sync::Arc;

use super::Registry;
use super::draft::Draft;
use super::problem::RegistryProblem;
use super::resolve::Resolver;
use crate::creature::Origin;
use crate::diagnostic::{Diagnostic, Error};
use crate::host::Host;
use crate::text::list;

impl Registry {
    /// The registry with its files as they are now, broken or not.
    pub(crate) fn reread(&self, host: &dyn Host) -> Result<Self, Error> {
        let of_origin = |origin| self.drafts().filter(move |draft| draft.origin == origin).cloned();
        let mut fresh = self.rebuilt(of_origin(Origin::BuiltIn));
        self.paths
            .iter()
            .filter(|path| host.has(path))
            .try_for_each(|path| fresh.load_from(host, path).map(drop))?;
        fresh.paths.clone_from(&self.paths);
        of_origin(Origin::Defined).for_each(|draft| fresh.insert(draft));
        Ok(fresh)
    }

    /// Gives what is wrong with the files as they are now, and says which old versions were kept.
    pub(crate) fn reload(&mut self, host: &dyn Host) -> Result<Vec<Diagnostic>, Error> {
        let mut resolver = Resolver::new(self);
        let good = self.drafts().filter(|draft| resolver.resolve(draft).is_ok());
        let mut last_good: HashMap<_, Vec<Arc<Draft>>> = HashMap::new();
        for draft in good.filter(|draft| draft.identity.is_some()) {
            last_good.entry(draft.identity.clone()).or_default().push(draft.clone());
        }
        *self = self.reread(host)?;
        let mut diagnostics =
            self.check(&Vec::from_iter(self.drafts().filter(|draft| draft.identity.is_some()).cloned()));
        // Mending a parent can bring out a fault in its heir, so this goes round until nothing changes.
        loop {
            let mut resolver = Resolver::new(self);
            let mut kept = HashMap::new();
            for broken in self.drafts().filter_map(|draft| resolver.resolve(draft).err()) {
                // A pack is kept whole, since its creatures rest on each other.
                if let Some(old) = last_good.remove(&broken.culprit.identity) {
                    let names = list(old.iter().map(|draft| &draft.name), "and");
                    diagnostics.push(RegistryProblem::LastGoodKept(old[0].origin.clone(), names).into());
                    kept.insert(broken.culprit.identity.clone(), old);
                }
            }
            if kept.is_empty() {
                return Ok(diagnostics);
            }
            let or_kept = |draft: &Arc<Draft>| {
                kept.get_mut(&draft.identity).map_or_else(|| vec![draft.clone()], std::mem::take)
            };
            *self = self.rebuilt(self.drafts().flat_map(or_kept));
        }
    }
}
