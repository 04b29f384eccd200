use std::time::Duration;

use clap::value_parser;
use serde_json::{Value, json};

use crate::games::hangman::fetch::Request;
use crate::games::hangman::rules::Column;
use crate::games::hangman::{HangmanProblem, shelf};
use crate::page::{Align, Page, Tone};
use crate::session::{Done, Entry, Group, Home, Report, Runnable, Session, quote};
use crate::text::count;

inventory::submit! { Entry {
    // A key may be in the address, or behind a misspelt option, so no fetch is remembered.
    secret_words: &["--header", "fetch"],
    ..Entry::new::<Words>("words", Group::Other).scriptable()
}}

/// List the stored word lists, or fetch one
#[derive(clap::Args)]
struct Words {
    #[command(subcommand)]
    action: Option<WordsAction>,
}

impl Runnable for Words {
    fn run(&self, session: &mut Session) -> Done {
        let report = match &self.action {
            Some(WordsAction::Fetch(fetch)) => fetch.run(session)?,
            None => stored(&session.home),
        };
        session.report(report)
    }

    fn forbidden_deed(&self) -> Option<&'static str> {
        self.action.as_ref().map(|_| "use the network")
    }
}

#[derive(clap::Subcommand)]
enum WordsAction {
    /// Store a word service's list, for `hangman --words NAME`
    Fetch(Fetch),
}

#[derive(clap::Args)]
struct Fetch {
    /// It must answer with lines, CSV or JSON
    url: String,
    name: String,
    /// The rest of a header that lacks its quotes, which clap's own complaint would repeat
    #[arg(hide = true)]
    stray: Vec<String>,
    /// Send this, such as a service's key, which is never stored or shown; repeatable
    #[arg(long, value_name = "NAME: VALUE")]
    header: Vec<String>,
    /// Where the reply has its words; `all` takes every cell, and `line` whole lines
    #[arg(long, value_name = "N|NAME")]
    column: Option<Column>,
    /// How long to wait
    #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = value_parser!(u64).range(1..=3600))]
    timeout: u64,
}

impl Fetch {
    fn run(&self, session: &mut Session) -> Done<Report> {
        let Self { url, name, stray, header, column, timeout } = self;
        if !stray.is_empty() {
            return Err(HangmanProblem::StrayWords.into());
        }
        let request = Request::new(url, header, Duration::from_secs(*timeout))?;
        // If it will not do as a name, it may be the address, with a key in it.
        let unquoted = |error| if name.contains("://") { HangmanProblem::AddressLast.into() } else { error };
        shelf::path(&session.home, name).map_err(unquoted)?;
        let text = request.send(&*session.host, &*session.context.watch)?;
        let list = shelf::parse(session, &text, "the reply", column.as_ref())?;
        let copy = shelf::store(&session.home, name, &list)?;

        let clues =
            if list.clues() > 0 { format!(" and {}", count(list.clues(), "clue")) } else { String::new() };
        let mut page = Page::default();
        page.say(format!(
            "Stored {}{clues}. `hangman --words {}` plays them.",
            count(list.len(), "word"),
            quote(name)
        ));
        if let Some(copy) = &copy {
            page.say(format!("The list that was there had more in it, and is kept as `{copy}`."));
        }
        Ok(Report {
            page,
            json: json!({ "name": name, "words": list.len(), "clues": list.clues(), "kept": copy }),
        })
    }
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
