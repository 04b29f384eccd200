//! What one input line has to tell.

use serde_json::{Value, json};

use crate::page::{Page, Tone};
use crate::text::count;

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
    /// After this many turns of a loop, only the milestones are told.
    pub const TURNS_IN_FULL: u64 = 12;

    /// It has no room for any event.
    pub fn muted() -> Self {
        Self { length: usize::MAX, is_abridged: true, ..Self::default() }
    }

    /// Tells how the line ended, in an event of this type.
    pub fn conclude(&mut self, kind: &str, words: &str, mut fields: Value) {
        fields["type"] = kind.into();
        self.tell(Weight::Conclusion, || (fields, Tone::Notice.of(words).into()));
    }

    /// For the rest of a line whose game has ended.
    pub fn tell_dropped(&mut self, left: u64, noun: &str) {
        let words = format!("That ended it: {} dropped.", count(left, noun));
        self.conclude("dropped", &words, json!({ "keys": left, "moves": left }));
    }

    pub fn abridge_after(&mut self, turns: u64) {
        if turns == Self::TURNS_IN_FULL {
            self.abridge();
        }
    }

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

    /// Whether not even a milestone would be told.
    pub fn is_full(&self) -> bool {
        self.length >= Weight::Milestone.room()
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
