//! How much work an answer may take. Budgets count work, never seconds, so that results repeat.

use std::ops::RangeInclusive;

use super::guess::turn_cost;
use crate::combat::{Position, Side};
use crate::diagnostic::Error;
use crate::formula::Fault;
use crate::watch::{Interrupted, Watch};

/// What each thing costs of a budget's `bytes`. These are its sizes on a 64-bit machine, and are charged on any
/// machine, so that a budget runs out at the same point everywhere.
pub mod price {
    pub const STENCIL: u64 = 96;
    pub const BRANCH: u64 = 40;
    pub const TAP: u64 = 40;
    /// With a layer in each of the two planes, and what the allocator and a schedule need for it.
    pub const SHEET: u64 = 96 + 2 * 56 + 200;
}

#[derive(Clone, Copy, Debug)]
pub struct OddsBudget {
    /// The memory for the states that are held at once.
    pub bytes: u64,
    /// How many outcomes of single phases may be worked out by the rules.
    pub outcomes: u64,
    /// How many values may be added up. Other steps count by how long they take.
    pub work: u64,
    /// How many turns may be played to choose a tactic, and again for each kind of simulated figure.
    pub turns: u64,
    /// Whether a battle that this nearly solves may go on with [`Self::reserve`].
    pub has_reserve: bool,
}

impl OddsBudget {
    /// Stays under 500 MB, but for its reserve.
    pub const FULL: Self = Self {
        bytes: 360 << 20,
        outcomes: 60_000_000,
        work: 250_000_000_000,
        turns: 60_000_000,
        has_reserve: true,
    };
    pub const HINT: Self = Self {
        bytes: 60 << 20,
        outcomes: 1_500_000,
        work: 3_000_000_000,
        turns: 3_000_000,
        has_reserve: false,
    };

    pub const REVIEW: Self = Self {
        bytes: 240 << 20,
        outcomes: 6_000_000,
        work: 12_000_000_000,
        turns: 6_000_000,
        has_reserve: false,
    };

    /// Working out one outcome takes about as long as adding this many values.
    pub(super) const WORK_IN_AN_OUTCOME: u64 = 150;

    /// This share of what it allows for solving, and no more. Estimates keep enough turns to mean something.
    pub fn times(self, share: f64) -> Self {
        let [outcomes, work, turns] =
            [self.outcomes, self.work, self.turns].map(|it| (it as f64 * share) as u64);
        Self {
            bytes: (self.bytes as f64 * share) as u64,
            outcomes,
            work,
            turns: turns.max(Self::HINT.turns),
            has_reserve: false,
        }
    }

    /// All that a nearly solved battle may take.
    pub(super) fn reserve(self) -> Option<Self> {
        let Self { bytes, outcomes, work, turns, has_reserve } = self;
        has_reserve.then_some(Self {
            bytes: 5 * bytes,
            outcomes: 3 * outcomes,
            work: 3 * work,
            turns,
            has_reserve: false,
        })
    }

    /// What is left to play by when solving fails has as much as a hint, however small the budget.
    pub(super) fn for_a_sketch(self) -> Self {
        let Self { bytes, outcomes, work, .. } = Self::HINT;
        Self {
            bytes: bytes.max(self.bytes / 2),
            outcomes: outcomes.max(self.outcomes),
            work: work.max(self.work / 8),
            ..self
        }
    }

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
    /// One phase is past any budget.
    TooWide(Culprit),
    Fault(Fault),
    Interrupted,
}

/// What makes a battle too large to solve.
#[derive(Clone, Debug)]
pub enum Culprit {
    Formula(String),
    /// A blow or magick, with so many sides.
    Die(i64),
    /// Parties, with more states than the budget holds.
    Crowd,
    /// One that no sheet can hold.
    Life,
    /// With the values that they were seen to take, the widest first. A life has none, since the solver covers more
    /// lives than can occur.
    Traits(Vec<(Side, String, Option<RangeInclusive<i64>>)>),
}

impl From<Fault> for Cutoff {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// Gives nothing if the work was past its budget, which is no error.
pub fn if_affordable<T>(result: Result<T, Cutoff>) -> Result<Option<T>, Error> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Cutoff::Spent | Cutoff::TooWide(_)) => Ok(None),
        Err(Cutoff::Fault(fault)) => Err(fault.into()),
        Err(Cutoff::Interrupted) => Err(Interrupted.into()),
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

    pub fn raise_to(&mut self, limit: u64) {
        self.limit = limit;
    }

    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Cutoff> {
        self.spent += work;
        if self.spent < self.next_glance { Ok(()) } else { self.glance() }
    }

    #[cold]
    fn glance(&mut self) -> Result<(), Cutoff> {
        self.watch.check().map_err(|Interrupted| Cutoff::Interrupted)?;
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
