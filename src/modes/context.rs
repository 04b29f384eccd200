//! What one input line may spend, and what it has to tell.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::diagnostic::{Diagnostic, Error};
use crate::page::{Page, Tone, USUAL_WIDTH};
use crate::text::thousands;
use crate::watch::Watch;

/// Goes with one input line through all that it calls.
pub struct Context {
    pub story: Story,
    pub watch: Arc<dyn Watch>,
    /// Of the screen, in columns.
    pub width: usize,
    limit: u64,
    turns: u64,
    repeats: u64,
}

impl Context {
    /// For a line that may take `limit` turns, and as many repeated commands.
    pub fn new(watch: Arc<dyn Watch>, limit: u64) -> Self {
        Self { story: Story::default(), watch, width: USUAL_WIDTH, limit, turns: 0, repeats: 0 }
    }

    /// With what has been spent so far.
    pub fn with_new_story(&self) -> Self {
        Self { story: Story::default(), watch: self.watch.clone(), ..*self }
    }

    pub fn set_limit(&mut self, limit: u64) {
        self.limit = limit;
    }

    /// To be called before each move.
    pub fn spend_turn(&mut self) -> Result<(), Error> {
        self.turns += 1;
        self.allow(self.turns, "turns")
    }

    /// To be called before each command that a loop or a script runs.
    pub fn spend_repeat(&mut self) -> Result<(), Error> {
        self.repeats += 1;
        self.allow(self.repeats, "repeated commands")
    }

    /// A script costs a repeat for each KiB, or one of comments alone could be run for ever.
    pub fn spend_reading(&mut self, bytes: usize) -> Result<(), Error> {
        self.repeats += bytes as u64 >> 10;
        self.spend_repeat()
    }

    fn allow(&self, spent: u64, what: &str) -> Result<(), Error> {
        if spent > self.limit {
            let message = format!("stopped at the limit of {} {what} for one line", thousands(self.limit));
            return Err(Diagnostic::error(message).help("`--max-turns` raises the limit").into());
        }
        Ok(self.watch.check()?)
    }
}

/// Nothing in a story is left out until it has grown long; then the lightest events go first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Detail,
    Milestone,
    /// How the line ended.
    Conclusion,
}

impl Weight {
    /// How many events a story may hold and still take one of this weight.
    const fn room(self) -> usize {
        match self {
            Self::Detail => 500,
            Self::Milestone => 600,
            Self::Conclusion => 620,
        }
    }
}

/// The events of one line, in words and as JSON. It stays short however long the line runs.
#[derive(Debug, Default)]
pub struct Story {
    page: Page,
    events: Vec<Value>,
    /// The room taken up.
    length: usize,
    is_abridged: bool,
    has_news: bool,
}

impl Story {
    /// Adds an event, given as a JSON object with a `type` and as the words that tell it.
    pub fn tell(&mut self, weight: Weight, event: impl FnOnce() -> (Value, Page)) {
        self.has_news = true;
        if self.length == Weight::Detail.room() {
            self.abridge();
        }
        if self.length < weight.room() {
            let (mut json, page) = event();
            json["text"] = page.to_string().trim().into();
            self.events.push(json);
            self.page.append(page);
            self.length += 1;
        }
    }

    /// From here on, leaves out the details.
    pub fn abridge(&mut self) {
        if std::mem::replace(&mut self.is_abridged, true) {
            return;
        }
        let note = "(from here on, only the milestones)";
        if !self.page.lines().is_empty() {
            self.page.say(Tone::Dim.of(note));
        }
        self.events.push(json!({ "type": "abridged", "text": note }));
        self.length = Weight::Detail.room();
    }

    pub fn is_abridged(&self) -> bool {
        self.is_abridged
    }

    /// Whether anything has happened since the last call, told or not.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// The words told since the last call.
    pub fn take_page(&mut self) -> Page {
        std::mem::take(&mut self.page)
    }

    pub fn take_events(&mut self) -> Vec<Value> {
        std::mem::take(&mut self.events)
    }
}
