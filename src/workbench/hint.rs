use serde_json::json;

use crate::session::{Done, Entry, Group, Report, Role, Runnable, Session};

inventory::submit! { Entry { role: Role::Inspects, ..Entry::new::<Hint>("hint", Group::ThisGame).scriptable() } }

/// Suggest a move
#[derive(clap::Args)]
struct Hint;

impl Runnable for Hint {
    fn run(&self, session: &mut Session) -> Done {
        let watch = session.context.watch.clone();
        let Report { page, json } = session.open_game()?.game.hint(&*watch)?;
        session.unrank();
        session.remark(page, json!({ "hint": json }))
    }

    fn rehearse(&self, session: &mut Session) -> Done {
        Ok(session.open_game().map(drop)?)
    }
}
