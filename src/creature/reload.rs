//! Reads the registry's files again, without losing a creature to a half-made edit.

use std::collections::HashMap;
use std::sync::Arc;

use super::draft::{Draft, Origin};
use super::registry::Registry;
use super::resolve::Resolver;
use crate::diagnostic::{Diagnostic, Error};

impl Registry {
    /// Gives what is wrong with the files as they are now, and says which old versions were kept.
    pub(crate) fn reload(&mut self) -> Vec<Diagnostic> {
        let mut resolver = Resolver::new(self);
        let good = self.drafts().iter().filter(|draft| resolver.resolve(draft).is_ok());
        let mut last_good: HashMap<_, _> =
            good.filter_map(|draft| Some((draft.identity.clone()?, draft.clone()))).collect();

        let of_origin = |origin| self.drafts().iter().filter(move |draft| draft.origin == origin).cloned();
        let mut fresh = self.rebuilt(of_origin(Origin::BuiltIn));
        let unreadable =
            self.paths.iter().filter(|path| path.exists()).filter_map(|path| fresh.load(path).err());
        let mut diagnostics: Vec<Diagnostic> = unreadable.flat_map(Error::into_diagnostics).collect();
        let files: Vec<Arc<Draft>> =
            fresh.drafts().iter().filter(|draft| draft.identity.is_some()).cloned().collect();
        of_origin(Origin::Defined).for_each(|draft| fresh.insert(draft));
        diagnostics.extend(fresh.check(&files));

        // Mending a parent can bring out a fault in its heir, so this goes round until nothing changes.
        loop {
            let mut resolver = Resolver::new(&fresh);
            let mut kept = HashMap::new();
            for broken in fresh.drafts().iter().filter_map(|draft| resolver.resolve(draft).err()) {
                if let Some(old) =
                    broken.culprit.identity.as_ref().and_then(|identity| last_good.remove(identity))
                {
                    let notice =
                        format!("{} is broken, so the last good version of {} is kept", old.origin, old.name);
                    diagnostics.push(Diagnostic::warning(notice));
                    kept.insert(Arc::as_ptr(&broken.culprit), old);
                }
            }
            if kept.is_empty() {
                *self = fresh;
                return diagnostics;
            }
            fresh = fresh.rebuilt(
                fresh.drafts().iter().map(|draft| kept.get(&Arc::as_ptr(draft)).unwrap_or(draft).clone()),
            );
        }
    }
}
