use serde_json::json;

use crate::page::Line;
use crate::session::{Done, Entry, Group, Operand, Runnable, Session, quote, save};

inventory::submit! { Entry { operand: Operand::Save, ..Entry::new::<Save>("save NAME", Group::ThisGame) } }

/// Save the game; a NAME with a slash or ending in .dw is a path
#[derive(clap::Args)]
struct Save {
    /// [default: that of the game, numbered if it is taken]
    name: Option<String>,
}

impl Runnable for Save {
    fn run(&self, session: &mut Session) -> Done {
        let name = self.name.clone().unwrap_or_else(|| unused_name(session));
        let path = session.home.save_path(&name, session.folder())?;
        let (verb, text) =
            (if session.host.has(&path) { "Saved over" } else { "Saved to" }, save::text(session)?);
        save::replace(session, &path, &text)?;
        let words = format!("{verb} {}. `load {}` goes on from here.", path.display(), quote(&name));
        session.remark(Line::from(words), json!({ "saved": path.to_string_lossy() }))
    }

    fn forbidden_deed(&self) -> Option<&'static str> {
        Some("write files")
    }
}

fn unused_name(session: &Session) -> String {
    let (game, taken) =
        (session.table.current().map_or("game", |open| open.game.name()), session.home.saves());
    let mut names =
        (1..).map(|number| if number == 1 { game.to_owned() } else { format!("{game}-{number}") });
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}
