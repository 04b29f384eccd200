use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::creature::Origin;
use crate::diagnostic::{Diagnostic, Severity, problems};
use crate::page::{Page, Tone};
use crate::registry::{Draft, files_by_depth, is_stray_copy};
use crate::session::{Caller, Done, Entry, Group, Report, Runnable, Session, script};
use crate::text::{count, has_extension};

inventory::submit! { Entry::new::<Check>("check", Group::Creatures).scriptable() }

/// Find the mistakes in creature files, scripts, adventures and gauntlets [default: every creature]
#[derive(clap::Args)]
struct Check {
    /// Files or folders
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
}

impl Runnable for Check {
    fn run(&self, session: &mut Session) -> Done {
        let (paths, caller, host) = (&self.paths, session.scope.caller, &*session.host.clone());
        let mut registry =
            if caller == Caller::Shell { session.registry.clone() } else { session.registry.reread(host)? };
        let (mut drafts, mut scripts, mut diagnostics) = (Vec::new(), Vec::new(), Vec::new());
        for (given, path) in paths.iter().map(|path| (path, session.folder().locate(path))) {
            if let Some(named) = registry.find(&given.to_string_lossy()).filter(|_| !host.has(&path)) {
                drafts.push(named.clone());
                continue;
            }
            let found_before = drafts.len() + scripts.len();
            let files = if host.has_folder(&path) { files_by_depth(host, &path)? } else { Vec::new() };
            for file in files.into_iter().flatten().map(|found| found.path) {
                if is_stray_copy(host, &file) {
                    diagnostics.push(CheckProblem::StrayCopy(file).into());
                } else if has_extension(&file, "dw") {
                    scripts.push(file);
                }
            }
            if has_extension(&path, "dw") && host.has_file(&path) {
                scripts.push(path);
            } else {
                let loaded = registry.load_from(host, &path)?;
                if host.has_file(&path) && loaded.iter().any(|draft| draft.other.is_some()) {
                    registry.borrow_beside(host, &path);
                }
                drafts.extend(loaded);
            }
            if drafts.len() + scripts.len() == found_before {
                diagnostics.push(CheckProblem::NothingFound(given.clone()).into());
            }
        }
        let own = || registry.drafts().filter(|draft| draft.origin != Origin::BuiltIn).cloned();
        if paths.is_empty() && own().next().is_none() {
            let words = "There are no creatures of your own here, so this checks the built-in ones.";
            session.show(Tone::Dim.of(words));
            drafts = registry.drafts().cloned().collect();
        } else if paths.is_empty() {
            drafts = own().collect();
        }
        diagnostics.extend(registry.check(&drafts));
        for script in &scripts {
            session.context.watch.check()?;
            diagnostics.extend(script::check(session, script, registry.clone()));
        }
        let files = number_of_files(&drafts) + scripts.len();
        give_verdict(session, files, kinds(&drafts, &scripts), &diagnostics)?;
        if caller == Caller::Prompt && paths.is_empty() {
            session.show(Tone::Dim.of("That is the files as they are now; `reload` puts any edits in play."));
        }
        Ok(())
    }

    fn rehearse(&self, _: &mut Session) -> Done {
        Ok(())
    }
}

problems! { enum CheckProblem {
    Failed { Faulty(summary: String) => "{summary}"; }
    Warning {
        NothingFound(folder: PathBuf) => ("there is nothing to check in {}", folder.display()),
            "creatures, adventures and gauntlets end in .toml, and scripts in .dw";
        StrayCopy(file: PathBuf) => ("{} is passed over for the file without `.txt` beside it", file.display());
    }
}}

/// The creatures of a pack count once.
fn number_of_files(drafts: &[Arc<Draft>]) -> usize {
    let mut seen = HashSet::new();
    drafts
        .iter()
        .filter(|draft| !matches!(draft.origin, Origin::File(_)) || seen.insert(&draft.origin))
        .count()
}

/// What each file turned out to be, by its path. One that cannot be read at all is left out.
fn kinds(drafts: &[Arc<Draft>], scripts: &[PathBuf]) -> Value {
    let mut kinds = json!({});
    for draft in drafts {
        let other = draft.other.as_ref().map(|(format, _)| format.command);
        let kind = other.or((!draft.is_unreadable()).then_some("creature"));
        if let (Origin::File(path), Some(kind)) = (&draft.origin, kind) {
            kinds[path.display().to_string()] = kind.into();
        }
    }
    for script in scripts {
        kinds[script.display().to_string()] = "script".into();
    }
    kinds
}

fn give_verdict(session: &mut Session, files: usize, kinds: Value, diagnostics: &[Diagnostic]) -> Done {
    diagnostics.iter().for_each(|diagnostic| session.warn(diagnostic.clone()));
    let number_of =
        |severity| diagnostics.iter().filter(|diagnostic| diagnostic.severity() == severity).count();
    let [errors, warnings] = [Severity::Error, Severity::Warning].map(number_of);
    let summary = format!(
        "checked {}: {}, {}",
        count(files, "file"),
        count(errors, "error"),
        count(warnings, "warning")
    );
    let json = json!({ "files": files, "errors": errors, "warnings": warnings, "diagnostics": diagnostics, "kinds": kinds });
    let page = if errors == 0 && files > 0 {
        Tone::Good.of(format_args!("ok: {summary}")).into()
    } else {
        Page::default()
    };
    session.report(Report { page, json })?;
    if errors == 0 { Ok(()) } else { Err(CheckProblem::Faulty(summary).into()) }
}
