//! What one input line may spend, and what it has to tell.

use std::sync::Arc;

use serde_json::Value;

use crate::diagnostic::{Diagnostic, Error};
use crate::page::Page;
use crate::text::thousands;
use crate::watch::Watch;

/// Goes with one input line through all that it calls.
pub struct Context {
    pub story: Story,
    pub watch: Arc<dyn Watch>,
    limit: u64,
    turns: u64,
    repeats: u64,
}

impl Context {
    /// For a line that may take `limit` turns, and as many repeated commands.
    pub fn new(watch: Arc<dyn Watch>, limit: u64) -> Self {
        Self { story: Story::default(), watch, limit, turns: 0, repeats: 0 }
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

    fn allow(&self, spent: u64, what: &str) -> Result<(), Error> {
        if spent > self.limit {
            let message = format!("stopped at the limit of {} {what} for one line", thousands(self.limit));
            return Err(Diagnostic::error(message).help("`--max-turns` raises the limit").into());
        }
        Ok(self.watch.check()?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// Left out once the story has grown long.
    Detail,
    /// Told even in a long story.
    Milestone,
}

/// The events of one line, in words and as JSON. It stays short however long the line runs.
#[derive(Debug, Default)]
pub struct Story {
    page: Page,
    events: Vec<Value>,
    told: usize,
    brief: bool,
}

impl Story {
    const DETAILS: usize = 500;
    const MILESTONES: usize = 100;

    /// Adds an event, given as a JSON object with a `type` and as the words that tell it.
    pub fn tell(&mut self, weight: Weight, event: impl FnOnce() -> (Value, Page)) {
        if self.told == Self::DETAILS {
            self.abridge();
        }
        if self.brief && (weight == Weight::Detail || self.told >= Self::DETAILS + Self::MILESTONES) {
            return;
        }
        let (mut json, page) = event();
        json["text"] = page.to_string().trim().into();
        self.events.push(json);
        self.page.append(page);
        self.told += 1;
    }

    /// From here on, tells only milestones.
    pub fn abridge(&mut self) {
        if !self.brief {
            let note = "(from here on, only the milestones)";
            self.page.say(crate::page::Tone::Dim.of(note));
            self.events.push(serde_json::json!({ "type": "abridged", "text": note }));
            (self.brief, self.told) = (true, Self::DETAILS);
        }
    }

    /// The words told since the last call.
    pub fn take_page(&mut self) -> Page {
        std::mem::take(&mut self.page)
    }

    pub fn take_events(&mut self) -> Vec<Value> {
        std::mem::take(&mut self.events)
    }
}
