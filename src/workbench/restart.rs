use crate::session::{Done, Entry, Group, Runnable, Session, start};

inventory::submit! { Entry {
    takes_settings: true,
    ..Entry::new::<Restart>("restart", Group::ThisGame).scriptable()
}}

/// Begin again, with the same options and the next seed
#[derive(clap::Args)]
struct Restart;

impl Runnable for Restart {
    fn run(&self, session: &mut Session) -> Done {
        start::restart(session)
    }
}
