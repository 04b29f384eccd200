use serde_json::json;

use crate::page::Line;
use crate::session::{Done, Entry, Group, Runnable, Session};

inventory::submit! { Entry::new::<Player>("player NAME", Group::Other).scriptable() }

/// Say who is playing
#[derive(clap::Args)]
struct Player {
    name: Vec<String>,
}

impl Runnable for Player {
    fn run(&self, session: &mut Session) -> Done {
        if !self.name.is_empty() {
            session.scope.set_player(&self.name.join(" "))?;
        }
        let player = session.scope.player.clone();
        session
            .remark(Line::from(format!("Playing as {player}, until you quit.")), json!({ "player": player }))
    }
}
