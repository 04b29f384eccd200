//! How much work an answer may take. Budgets count work, never seconds, so that results repeat.

use super::guess::turn_cost;
use crate::combat::Position;
use crate::diagnostic::Error;
use crate::watch::Watch;

#[derive(Clone, Copy, Debug)]
pub struct OddsBudget {
    /// How many states may be held at once, counting those in the middle of a turn.
    pub states: usize,
    /// How many outcomes of single phases may be worked out.
    pub outcomes: u64,
    /// How many times in all the solver may look again at an outcome that it holds.
    pub visits: u64,
    /// How many turns may be played to choose a tactic, and again for each kind of simulated figure.
    pub turns: u64,
}

impl OddsBudget {
    /// Stays under 500 MB: a state takes about 150 bytes, and an outcome 12.
    pub const FULL: Self =
        Self { states: 1_500_000, outcomes: 18_000_000, visits: 1_000_000_000, turns: 60_000_000 };
    pub const HINT: Self =
        Self { states: 300_000, outcomes: 2_000_000, visits: 60_000_000, turns: 3_000_000 };

    /// Fewer turns for a battle whose turns are long, so that `1000d6` takes no longer than `1d6`.
    pub(super) fn fitted_to(self, position: &Position) -> Self {
        Self { turns: self.turns.div_ceil(turn_cost(position)), ..self }
    }
}

/// Why exact work stopped short.
#[derive(Debug)]
pub enum Cutoff {
    /// The budget ran out, so an estimate must do.
    Spent,
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Cutoff {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// Gives nothing if the work was past its budget, which is no error.
pub fn if_affordable<T>(result: Result<T, Cutoff>) -> Result<Option<T>, Error> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Cutoff::Spent) => Ok(None),
        Err(Cutoff::Failed(error)) => Err(error),
    }
}

/// Counts one kind of work against its limit, and looks at the watch now and then.
pub struct Meter<'a> {
    watch: &'a dyn Watch,
    /// Nothing if this work shows no progress of its own.
    task: Option<&'static str>,
    limit: u64,
    pub spent: u64,
    next_glance: u64,
}

impl<'a> Meter<'a> {
    const GLANCE: u64 = 1 << 16;

    pub fn new(limit: u64, task: Option<&'static str>, watch: &'a dyn Watch) -> Self {
        Self { watch, task, limit, spent: 0, next_glance: 0 }
    }

    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Cutoff> {
        self.spent += work;
        if self.spent < self.next_glance { Ok(()) } else { self.glance() }
    }

    #[cold]
    fn glance(&mut self) -> Result<(), Cutoff> {
        self.watch.check()?;
        if self.spent > self.limit {
            return Err(Cutoff::Spent);
        }
        if let Some(task) = self.task {
            self.watch.progress(task, self.spent, Some(self.limit));
        }
        self.next_glance = (self.spent + Self::GLANCE).min(self.limit + 1);
        Ok(())
    }
}
