use crate::page::Line;
use crate::session::{Done, Entry, Group, Role, Runnable, Session};

inventory::submit! { Entry { role: Role::Inspects, ..Entry::new::<Undo>("undo", Group::ThisGame).scriptable() } }

/// Take back a move, dice and all
#[derive(clap::Args)]
struct Undo;

impl Runnable for Undo {
    fn run(&self, session: &mut Session) -> Done {
        let unheard = session.context.muted();
        session.open_game()?.game.undo(unheard)?;
        session.unrank();
        session.reply.is_stale = true;
        session.say(Line::from("Undone. Nobody saw."))
    }
}
