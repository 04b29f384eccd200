use crate::session::{Done, Entry, Group, Runnable, Session, start};

inventory::submit! { Entry::new::<Next>("next", Group::ThisGame).scriptable() }

/// After a win, play the next level
#[derive(clap::Args)]
struct Next;

impl Runnable for Next {
    fn run(&self, session: &mut Session) -> Done {
        start::advance(session)
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        Ok(session.open_game().map(drop)?)
    }
}
