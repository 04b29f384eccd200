use crate::session::{Done, Entry, Group, Role, Runnable, Session, start};

inventory::submit! { Entry {
    role: Role::Enters,
    ..Entry::new::<Resume>("resume [MODE]", Group::Games).scriptable()
}}

/// Return to a game left open
#[derive(clap::Args)]
struct Resume {
    /// Which one [default: the one that you left last]
    #[arg(ignore_case = true, value_parser = Entry::games().collect::<Vec<_>>())]
    mode: Option<String>,
}

impl Runnable for Resume {
    fn run(&self, session: &mut Session) -> Done {
        let name = match &self.mode {
            Some(mode) => mode.to_lowercase(),
            None => start::last_left(session)?,
        };
        start::resume(session, &name)
    }
}
