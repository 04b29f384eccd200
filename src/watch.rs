//! How long work shows its progress and hears Ctrl-C without knowing a terminal.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Whoever waits for long work. Any of the threads that share the work may call it.
pub trait Watch: Send + Sync {
    /// Whether to stop. Work that is stopped gives what it has, or else an error.
    fn interrupted(&self) -> bool;

    /// Says how far the work has come. It must be cheap enough to call a few thousand times a second.
    fn progress(&self, task: &str, done: u64, total: Option<u64>);

    /// Shows a first part of the answer, for as long as the work goes on.
    fn preview(&self, _text: &str) {}
}

impl dyn Watch + '_ {
    pub(crate) fn check(&self) -> Result<(), Interrupted> {
        if self.interrupted() { Err(Interrupted) } else { Ok(()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("interrupted")]
pub struct Interrupted;

/// Nobody is waiting.
pub struct Unwatched;

impl Watch for Unwatched {
    fn interrupted(&self) -> bool {
        false
    }

    fn progress(&self, _: &str, _: u64, _: Option<u64>) {}
}

/// Watches one part of a larger task, and shows the progress of the whole in place of its own.
pub struct Subtask<'a> {
    pub whole: &'a dyn Watch,
    pub task: &'a str,
    /// How many parts are done, and how many there are.
    pub done: &'a AtomicUsize,
    pub total: usize,
}

impl Watch for Subtask<'_> {
    fn interrupted(&self) -> bool {
        self.whole.interrupted()
    }

    fn progress(&self, _: &str, _: u64, _: Option<u64>) {
        self.whole.progress(self.task, self.done.load(Relaxed) as u64, Some(self.total as u64));
    }
}
