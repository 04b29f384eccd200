use serde_json::json;

use crate::page::Line;
use crate::session::{Done, Entry, Group, Operand, Runnable, Session, quote, save};

inventory::submit! { Entry { operand: Operand::Save, ..Entry::new::<Save>("save NAME", Group::ThisGame) } }

/// Save the game; a NAME with a slash or ending in .dw is a path
#[derive(clap::Args)]
struct Save {
    name: String,
}

impl Runnable for Save {
    fn run(&self, session: &mut Session) -> Done {
        let path = session.home.save_path(&self.name, session.scope.folder())?;
        let (verb, text) =
            (if path.exists() { "Saved over" } else { "Saved to" }, save::transcript(session)?);
        save::replace(session, &path, &text)?;
        let words = format!("{verb} {}. `load {}` goes on from here.", path.display(), quote(&self.name));
        session.remark(Line::from(words), json!({ "saved": path.to_string_lossy() }))
    }

    fn forbidden_deed(&self) -> Option<&'static str> {
        Some("write files")
    }
}
