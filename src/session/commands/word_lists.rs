//! `words`, `words fetch`, and finding the list that `--words` names.

use std::path::Path;

use serde_json::{Value, json};

use crate::diagnostic::{Diagnostic, Error, Source};
use crate::games::hangman::rules::WordList;
use crate::limits;
use crate::modes::Report;
use crate::page::{Align, Line, Page, Tone};
use crate::session::language::quote;
use crate::session::reply::Done;
use crate::session::state::Session;
use crate::session::store::{fetch, read_stored_words, store_words};
use crate::text::{count, excerpt};

impl Session<'_> {
    /// A file, or else a stored list.
    pub(super) fn word_list(&mut self, name: &str) -> Result<WordList, Error> {
        let file = self.folder().join(name);
        let text = match self.home.words_path(name).ok().filter(|stored| stored.exists() && !file.is_file()) {
            Some(stored) => read_stored_words(&stored)?,
            None => {
                Source::read(&file, limits::SCRIPT_BYTES)
                    .map_err(|error| error.suggest(name, self.home.word_lists()))?
                    .text
            }
        };
        self.parse_words(&text, name)
    }

    fn parse_words(&mut self, text: &str, name: &str) -> Result<WordList, Error> {
        let list =
            WordList::parse(text).map_err(|error| Error::new(format_args!("{} {error}", excerpt(name))))?;
        if let Some(skipped) = list.skipped() {
            self.console.report(&Diagnostic::warning(format_args!(
                "{} has {}; skipped {skipped}",
                excerpt(name),
                count(list.len(), "usable word")
            )));
        }
        Ok(list)
    }

    pub(super) fn list_words(&mut self) -> Done {
        let size = |path: &Path| WordList::parse(&read_stored_words(path).ok()?).ok().map(|list| list.len());
        let lists: Vec<(String, Option<usize>)> = self
            .home
            .word_lists()
            .into_iter()
            .map(|name| (name.clone(), self.home.words_path(&name).ok().and_then(|path| size(&path))))
            .collect();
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
        self.report(Report { page, json: json!({ "lists": lists }) });
        Ok(())
    }

    pub(super) fn fetch_words(&mut self, url: &str, name: &str, timeout: u64) -> Done {
        let path = self.home.words_path(name)?;
        let text = fetch(url, std::time::Duration::from_secs(timeout), &*self.context.watch)?;
        let list = self.parse_words(&text, "the reply")?;
        store_words(&path, list.words())?;
        let line = Line::from(format!(
            "Stored {}. `hangman --words {}` plays them.",
            count(list.len(), "word"),
            quote(name)
        ));
        self.report(Report { page: line.into(), json: json!({ "name": name, "words": list.len() }) });
        Ok(())
    }
}
