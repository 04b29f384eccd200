use serde_json::json;

use super::expect::ExpectCounts;
use crate::diagnostic::{ErrorKind, problems};
use crate::page::{Page, Tone};
use crate::session::{Caller, Done, Entry, Group, Halt, Report, Runnable, SeedOrigin, Session, script};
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
        let (seed, is_from_the_shell) = (session.table.seeds.next, session.scope.caller == Caller::Shell);
        let done = self.run_and_count(session);
        let has_failed = matches!(&done, Err(Halt::Error(error)) if error.kind() == ErrorKind::Failed);
        if has_failed && is_from_the_shell && session.table.seeds.origin == SeedOrigin::Chance {
            session.draw();
            session.show(Tone::Dim.of(format_args!("`--seed {seed}` repeats this run.")));
        }
        done
    }
}

impl RunCommand {
    fn run_and_count(&self, session: &mut Session) -> Done {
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

    fn run_files(&self, session: &mut Session) -> Done {
        let caller = session.scope.caller;
        // From the shell, each script must do what it would do if it were run alone.
        let afresh = (self.files.len() > 1 && caller == Caller::Shell)
            .then(|| (session.registry.clone(), session.table.seeds));
        for file in &self.files {
            if let Some(afresh) = &afresh {
                let counts: Option<ExpectCounts> = *session.notes.get();
                (session.table.games, session.notes) = Default::default();
                (session.registry, session.table.seeds) = afresh.clone();
                *session.notes.get() = counts;
            }
            script::run_file(session, &session.folder().locate(file), caller)?;
        }
        if caller == Caller::Shell {
            session.mark_answered();
        }
        Ok(())
    }
}
