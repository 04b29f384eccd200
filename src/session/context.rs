//! What one input line may spend.

use std::sync::Arc;

use super::problem::SessionProblem;
use super::story::Story;
use crate::diagnostic::Error;
use crate::page::USUAL_WIDTH;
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

    /// With what has been spent so far, and a story that nobody hears.
    pub fn muted(&self) -> Self {
        Self { story: Story::muted(), watch: self.watch.clone(), ..*self }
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

    fn allow(&self, spent: u64, what: &'static str) -> Result<(), Error> {
        if spent > self.limit {
            return Err(SessionProblem::LongRun(self.limit, what).into());
        }
        Ok(self.watch.check()?)
    }
}
