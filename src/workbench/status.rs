use crate::session::{Done, Entry, Group, Role, Runnable, Session, Topic};

inventory::submit! { Entry {
    role: Role::Inspects,
    ..Entry::new::<StatusCommand>("status", Group::ThisGame).scriptable()
}}

/// Show the game as it stands
#[derive(clap::Args)]
struct StatusCommand;

impl Runnable for StatusCommand {
    fn run(&self, session: &mut Session) -> Done {
        session.introduce(Some(Topic::Status))?;
        session.draw();
        Ok(())
    }
}
