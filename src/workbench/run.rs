use crate::session::{Caller, Command, Done, Entry, Group, Session, script};

inventory::submit! { Entry {
    takes_settings: true,
    example: Some(("run tests.dw --json", "play a script, for a program to read")),
    ..Entry::new::<Run>("run FILE", Group::Scripting).scriptable()
}}

/// Run scripts or saves
#[derive(clap::Args)]
struct Run {
    #[arg(required = true, value_name = "FILE")]
    files: Vec<std::path::PathBuf>,
}

impl Command for Run {
    fn run(&self, session: &mut Session) -> Done {
        let caller = session.scope.caller;
        // From the shell, each script must do what it would do if it were run alone.
        let afresh = (self.files.len() > 1 && caller == Caller::Shell)
            .then(|| (session.registry.clone(), session.table.seeds));
        for file in &self.files {
            if let Some(afresh) = &afresh {
                (session.table, session.notes) = Default::default();
                (session.registry, session.table.seeds) = afresh.clone();
            }
            script::run_file(session, &session.scope.path(file), caller)?;
        }
        if caller == Caller::Shell {
            session.mark_answered();
        }
        Ok(())
    }
}
