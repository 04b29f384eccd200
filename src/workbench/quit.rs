use crate::session::{Done, Entry, Group, Halt, Runnable, Session};

inventory::submit! { Entry {
    aliases: &["exit"],
    menu: Some((7, "Exit", "back to the shell")),
    ..Entry::new::<Quit>("quit", Group::Other).scriptable()
}}

/// Leave
#[derive(clap::Args)]
struct Quit;

impl Runnable for Quit {
    fn run(&self, _: &mut Session) -> Done {
        Err(Halt::Quit)
    }
}
