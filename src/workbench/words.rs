use std::time::Duration;

use clap::value_parser;
use serde_json::{Value, json};

use crate::games::hangman::fetch::fetch;
use crate::games::hangman::shelf;
use crate::page::{Align, Line, Page, Tone};
use crate::session::{Command, Done, Entry, Group, Home, Report, Session, quote};
use crate::text::count;

inventory::submit! { Entry::new::<Words>("words", Group::Other).scriptable() }

/// List the stored word lists, or fetch one
#[derive(clap::Args)]
struct Words {
    #[command(subcommand)]
    action: Option<WordsAction>,
}

impl Command for Words {
    fn run(&self, session: &mut Session) -> Done {
        let Some(WordsAction::Fetch { url, name, timeout }) = &self.action else {
            return session.report(stored(&session.home));
        };
        let path = shelf::path(&session.home, name)?;
        let text = fetch(url, Duration::from_secs(*timeout), &*session.context.watch)?;
        let list = shelf::parse(session, &text, "the reply")?;
        shelf::store(&path, &list)?;
        let words =
            format!("Stored {}. `hangman --words {}` plays them.", count(list.len(), "word"), quote(name));
        session.report(Report {
            page: Line::from(words).into(),
            json: json!({ "name": name, "words": list.len() }),
        })
    }

    fn forbidden_deed(&self) -> Option<&'static str> {
        self.action.as_ref().map(|_| "use the network")
    }
}

#[derive(clap::Subcommand)]
enum WordsAction {
    /// Store a word service's list, for `hangman --words NAME`
    Fetch {
        /// It must answer with a JSON array or a word a line
        url: String,
        name: String,
        /// How long to wait
        #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = value_parser!(u64).range(1..=3600))]
        timeout: u64,
    },
}

fn stored(home: &Home) -> Report {
    let lists = shelf::stored(home);
    let rows = lists.iter().map(|(name, size)| {
        [
            Tone::Strong.of(name),
            size.map_or_else(|| Tone::Bad.of("damaged or too new"), |size| count(size, "word").into()),
        ]
    });
    let mut page = Page::default();
    page.table([Align::Left; 2], rows);
    page.say(if lists.is_empty() {
        "No lists are stored. `words fetch URL NAME` stores one."
    } else {
        "`hangman --words NAME` plays one."
    });
    let lists: Value = lists.iter().map(|(name, size)| json!({ "name": name, "words": size })).collect();
    Report { page, json: json!({ "lists": lists }) }
}
