use std::path::{Path, PathBuf};

use serde_json::json;

use crate::creature::Origin;
use crate::diagnostic::{Diagnostic, Severity, problems};
use crate::page::{Page, Tone};
use crate::registry::has_extension;
use crate::session::{Caller, Command, Done, Entry, Group, Report, Session, diagnostics_json, script};
use crate::text::count;

inventory::submit! { Entry::new::<Check>("check", Group::Creatures).scriptable() }

/// Find the mistakes in creature files, scripts and adventures [default: every creature]
#[derive(clap::Args)]
struct Check {
    /// Files or folders
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Command for Check {
    fn run(&self, session: &mut Session) -> Done {
        let (paths, caller) = (&self.paths, session.scope.caller);
        let mut registry =
            if caller == Caller::Shell { session.registry.clone() } else { session.registry.reread()? };
        let (mut drafts, mut scripts) = (Vec::new(), Vec::new());
        for (given, path) in paths.iter().map(|path| (path, session.scope.folder().join(path))) {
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
            session.context.watch.check()?;
            diagnostics.extend(script::check(session, script, registry.clone()));
        }
        give_verdict(session, drafts.len() + scripts.len(), &diagnostics)?;
        if caller == Caller::Prompt && paths.is_empty() {
            session.show(
                &Tone::Dim.of("That is the files as they are now; `reload` puts any edits in play.").into(),
            );
        }
        Ok(())
    }

    fn rehearse(&self, _: &mut Session) -> Done {
        Ok(())
    }
}

problems! { enum CheckProblem { Failed { Faulty(summary: String) => "{summary}"; } }}

fn give_verdict(session: &mut Session, files: usize, diagnostics: &[Diagnostic]) -> Done {
    diagnostics.iter().for_each(|diagnostic| session.console.report(diagnostic));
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
    session.report(Report { page, json })?;
    if errors == 0 { Ok(()) } else { Err(CheckProblem::Faulty(summary).into()) }
}

fn scripts_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut scripts: Vec<PathBuf> = paths.filter(|path| has_extension(path, "dw")).collect();
    scripts.sort();
    scripts
}
