use serde_json::json;

use super::expect::ExpectCounts;
use crate::diagnostic::problems;
use crate::page::{Page, Tone};
use crate::session::{Caller, Done, Entry, Group, Report, Runnable, Session, script};
use crate::text::{count, thousands};

inventory::submit! { Entry {
    takes_settings: true,
    example: Some(("run tests.dw --json", "play a script, for a program to read")),
    ..Entry::new::<RunCommand>("run FILE", Group::Scripting).scriptable()
}}

problems! { enum RunProblem { Failed {
    Unmet(failed: u64, all: u64) => ("{} of {} failed", thousands(failed), count(all, "expectation"));
}}}

/// Run scripts or saves
#[derive(clap::Args)]
struct RunCommand {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<std::path::PathBuf>,
    /// Go on past a failed `expect`, and count the failures at the end
    #[arg(long)]
    keep_going: bool,
}

impl Runnable for RunCommand {
    fn run(&self, session: &mut Session) -> Done {
        // Within a run that keeps going, the count is that one's.
        if !self.keep_going || session.notes.get::<Option<ExpectCounts>>().is_some() {
            return self.run_files(session);
        }
        *session.notes.get() = Some(ExpectCounts::default());
        let done = self.run_files(session);
        let ExpectCounts { passed, failed } =
            session.notes.get::<Option<ExpectCounts>>().take().unwrap_or_default();
        done?;
        let all_held = Tone::Good.of(format_args!("ok: {}, none failed", count(passed, "expectation")));
        let page = if failed == 0 { all_held.into() } else { Page::default() };
        session.report(Report { page, json: json!({ "passed": passed, "failed": failed }) })?;
        if failed == 0 { Ok(()) } else { Err(RunProblem::Unmet(failed, passed + failed).into()) }
    }
}

impl RunCommand {
    fn run_files(&self, session: &mut Session) -> Done {
        let caller = session.scope.caller;
        // From the shell, each script must do what it would do if it were run alone.
        let afresh = (self.files.len() > 1 && caller == Caller::Shell)
            .then(|| (session.registry.clone(), session.table.seeds));
        for file in &self.files {
            if let Some(afresh) = &afresh {
                let tally: Option<ExpectCounts> = *session.notes.get();
                (session.table, session.notes) = Default::default();
                (session.registry, session.table.seeds) = afresh.clone();
                *session.notes.get() = tally;
            }
            script::run_file(session, &session.scope.path(file), caller)?;
        }
        if caller == Caller::Shell {
            session.mark_answered();
        }
        Ok(())
    }
}
