use crate::session::{Done, Entry, Group, Role, Runnable, Session, start};

inventory::submit! { Entry {
    role: Role::Enters,
    ..Entry::new::<Resume>("resume MODE", Group::Games).scriptable()
}}

/// Return to a game left open
#[derive(clap::Args)]
struct Resume {
    #[arg(ignore_case = true, value_parser = Entry::games().collect::<Vec<_>>())]
    mode: String,
}

impl Runnable for Resume {
    fn run(&self, session: &mut Session) -> Done {
        start::resume(session, &self.mode.to_lowercase())
    }
}
