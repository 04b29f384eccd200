use crate::session::{Command, Done, Entry, Group, Role, Session, Topic};

inventory::submit! { Entry {
    role: Role::Inspects,
    ..Entry::new::<Status>("status", Group::ThisGame).scriptable()
}}

/// Show the game as it stands
#[derive(clap::Args)]
struct Status;

impl Command for Status {
    fn run(&self, session: &mut Session) -> Done {
        session.introduce(Some(Topic::Status))?;
        session.draw();
        Ok(())
    }
}
