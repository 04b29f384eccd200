use serde_json::json;

use crate::diagnostic::problems;
use crate::page::{Line, Page};
use crate::session::{Done, Entry, Group, Runnable, Session};
use crate::text::count;

inventory::submit! { Entry::new::<Reload>("reload", Group::Creatures).scriptable() }

/// Read the creature files again
#[derive(clap::Args)]
struct Reload;

impl Runnable for Reload {
    fn run(&self, session: &mut Session) -> Done {
        let mut diagnostics = session.registry.reload(&*session.host)?;
        let mut page = Page::from(Line::from(format!(
            "Reloaded: {}.",
            count(session.registry.names().len(), "creature")
        )));
        for open in &mut session.table.games {
            let name = open.game.name();
            match open.dealer.reload(&session.registry, &*session.host) {
                Ok(false) => {}
                Ok(true) => {
                    _ = page.say(format!("The open {name} keeps its creatures until you `restart` it."))
                }
                Err(error) => diagnostics
                    .extend(error.into_diagnostics().into_iter().chain([ReloadProblem::Stale(name).into()])),
            }
        }
        diagnostics.iter().for_each(|diagnostic| session.warn(diagnostic.clone()));
        session.remark(page, json!({ "diagnostics": diagnostics }))
    }
}

problems! { enum ReloadProblem {
    Warning { Stale(game: &'static str) => "the open {game} keeps the last good version of its creatures"; }
}}
