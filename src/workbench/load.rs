use crate::diagnostic::Diagnostic;
use crate::session::{Done, Entry, Group, Operand, Role, Runnable, Session, SessionProblem, Topic, save};
use crate::text::list_at_most;

inventory::submit! { Entry {
    role: Role::Enters,
    operand: Operand::Save,
    ..Entry::new::<Load>("load NAME", Group::ThisGame).scriptable()
}}

/// Go on with a saved game
#[derive(clap::Args)]
struct Load {
    name: String,
}

impl Runnable for Load {
    fn run(&self, session: &mut Session) -> Done {
        let path = session.home.save_path(&self.name, session.scope.folder())?;
        if !path.exists() {
            let saves = session.home.saves();
            let mut error = Diagnostic::from(SessionProblem::NoSuchSave(path)).suggest(&self.name, &saves);
            if !saves.is_empty() {
                error = error.help(format_args!("there is {}", list_at_most(20, &saves)));
            }
            return Err(error.into());
        }
        session.draw();
        let open = save::restore(session, &path, session.scope.caller)?;
        session.table.bring_forward(open);
        session.introduce(Some(Topic::Recap))
    }
}
