use crate::session::{Command, Done, Entry, Group, Halt, Session};

inventory::submit! { Entry {
    aliases: &["exit"],
    menu: Some((7, "Exit", "back to the shell")),
    ..Entry::new::<Quit>("quit", Group::Other).scriptable()
}}

/// Leave
#[derive(clap::Args)]
struct Quit;

impl Command for Quit {
    fn run(&self, _: &mut Session) -> Done {
        Err(Halt::Quit)
    }
}
