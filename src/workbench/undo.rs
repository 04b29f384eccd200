use crate::page::Line;
use crate::session::{Done, Entry, Group, Role, Runnable, Session};

inventory::submit! { Entry { role: Role::Inspects, ..Entry::new::<Undo>("undo", Group::ThisGame).scriptable() } }

/// Take back a move, dice and all
#[derive(clap::Args)]
struct Undo;

impl Runnable for Undo {
    fn run(&self, session: &mut Session) -> Done {
        let (unheard, is_scripted) = (session.context.muted(), session.scope.is_scripted());
        let open = session.open_game()?;
        open.game.undo(unheard)?;
        open.is_unsaved |= !is_scripted;
        session.unrank();
        session.reply.is_stale = true;
        session.say(Line::from("Undone. Nobody saw."))
    }
}
