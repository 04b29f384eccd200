use serde_json::json;

use crate::page::{Align, Page, Tone};
use crate::session::{
    AUTOMATIC, Caller, Done, Entry, Group, Report, Runnable, Session, autosave, quote, save,
};
use crate::text::count;

/// Each has to be replayed.
const MOST_SHOWN: usize = 12;

inventory::submit! { Entry::new::<Saves>("saves", Group::ThisGame) }

/// List the latest saved games that can go on
#[derive(clap::Args)]
struct Saves;

impl Runnable for Saves {
    fn run(&self, session: &mut Session) -> Done {
        let (mut rows, mut saves) = (Vec::new(), Vec::new());
        for path in autosave::latest_saves(session, |_| true).into_iter().take(MOST_SHOWN) {
            session.context.watch.check()?;
            let Ok(open) = save::restore(session, &path, Caller::Prompt) else { continue };
            if open.game.outcome().is_some() {
                continue;
            }
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let (title, summary) = match open.game.progress() {
                Some(progress) => (progress.title, progress.summary),
                None => (open.game.name().to_owned(), count(open.game.history.len(), "move")),
            };
            let line = format!("load {}", quote(&name));
            rows.push([Tone::Key.of(&line), format!("{title}: {summary}").into()]);
            saves.push(json!({ "name": name, "line": line, "title": title, "summary": summary, "automatic": name.starts_with(AUTOMATIC) }));
        }
        let mut page = Page::default();
        if rows.is_empty() {
            page.say("Nothing is waiting for you.")
        } else {
            page.table([Align::Left; 2], rows)
        };
        session.report(Report { page, json: json!({ "saves": saves }) })
    }
}
