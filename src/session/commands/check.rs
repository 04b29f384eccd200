//! `check`: finds the mistakes in files, and runs none of them.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::check_script::check_script;
use super::dispatch::Caller;
use crate::creature::Origin;
use crate::diagnostic::{Diagnostic, Error, Severity};
use crate::modes::Report;
use crate::page::{Page, Tone};
use crate::registry::has_extension;
use crate::session::reply::{Done, Halt, diagnostics_json};
use crate::session::state::Session;
use crate::text::count;

impl Session<'_> {
    pub(super) fn check(&mut self, paths: &[PathBuf], caller: Caller) -> Done {
        let mut registry =
            if caller == Caller::Shell { self.registry.clone() } else { self.registry.reread()? };
        let (mut drafts, mut scripts) = (Vec::new(), Vec::new());
        for (given, path) in paths.iter().map(|path| (path, self.folder().join(path))) {
            if let Some(named) = registry.find(&given.to_string_lossy()).filter(|_| !path.exists()) {
                drafts.push(named.clone());
                continue;
            }
            if path.is_dir() {
                scripts.extend(scripts_in(&path));
            }
            if has_extension(&path, "dw") && path.is_file() {
                scripts.push(path);
            } else {
                drafts.extend(registry.load_drafts(&path)?);
            }
        }
        if paths.is_empty() {
            let own = registry.drafts().filter(|draft| draft.origin != Origin::BuiltIn);
            drafts = Some(own.cloned().collect::<Vec<_>>())
                .filter(|own| !own.is_empty())
                .unwrap_or_else(|| registry.drafts().cloned().collect());
        }
        let mut diagnostics = registry.check(&drafts);
        for script in &scripts {
            self.context.watch.check()?;
            diagnostics.extend(check_script(script, registry.clone()));
        }
        self.give_verdict(drafts.len() + scripts.len(), &diagnostics)?;
        if caller == Caller::Prompt && paths.is_empty() {
            self.show(
                &Tone::Dim.of("That is the files as they are now; `reload` puts any edits in play.").into(),
            );
        }
        Ok(())
    }

    fn give_verdict(&mut self, files: usize, diagnostics: &[Diagnostic]) -> Done {
        diagnostics.iter().for_each(|diagnostic| self.console.report(diagnostic));
        let number_of =
            |severity| diagnostics.iter().filter(|diagnostic| diagnostic.severity() == severity).count();
        let [errors, warnings] = [Severity::Error, Severity::Warning].map(number_of);
        let summary = format!(
            "checked {}: {}, {}",
            count(files, "file"),
            count(errors, "error"),
            count(warnings, "warning")
        );
        let json = json!({ "files": files, "errors": errors, "warnings": warnings, "diagnostics": diagnostics_json(diagnostics) });
        let page =
            if errors == 0 { Tone::Good.of(format_args!("ok: {summary}")).into() } else { Page::default() };
        self.report(Report { page, json });
        if errors == 0 { Ok(()) } else { Err(Halt::Failure(Error::new(summary))) }
    }
}

fn scripts_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut scripts: Vec<PathBuf> = paths.filter(|path| has_extension(path, "dw")).collect();
    scripts.sort();
    scripts
}
