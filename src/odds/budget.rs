//! How much work an answer may take. Budgets count work, never seconds, so that results repeat.
//!
//! Nothing here depends on the width of `usize` or the number of cores, so a browser and a terminal give the same answer.

use std::ops::RangeInclusive;

use super::guess::turn_cost;
use crate::combat::{Position, Side};
use crate::diagnostic::Error;
use crate::every_roll::{EveryRoll, WIDEST};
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
    /// How many values the sweeps may add up, on two cores. Other steps count by how long they take.
    pub work: u64,
    /// How many turns may be played to choose a tactic, and again for each kind of simulated figure.
    pub turns: u64,
}

impl OddsBudget {
    /// All of an answer stays under 512 MB, and within about ten seconds on two cores.
    pub const FULL: Self =
        Self { bytes: 340 << 20, outcomes: 60_000_000, work: 84_000_000_000, turns: 10_000_000 };
    pub const HINT: Self =
        Self { bytes: 60 << 20, outcomes: 1_500_000, work: 6_000_000_000, turns: 3_000_000 };

    /// For a figure to show while the rest is worked out. It takes some hundredths of a second.
    pub(super) const GUESS: Self = Self { turns: 200_000, ..Self::HINT };

    pub const REVIEW: Self =
        Self { bytes: 240 << 20, outcomes: 6_000_000, work: 24_000_000_000, turns: 6_000_000 };

    /// Working out one outcome, and fitting it into a stencil, takes about as long as this much work.
    pub(super) const WORK_IN_AN_OUTCOME: u64 = 1_500;

    /// This share of what it allows for solving, and no more. Estimates keep enough turns to mean something.
    pub fn times(self, share: f64) -> Self {
        let [outcomes, work, turns] =
            [self.outcomes, self.work, self.turns].map(|it| (it as f64 * share) as u64);
        Self { bytes: (self.bytes as f64 * share) as u64, outcomes, work, turns: turns.max(Self::HINT.turns) }
    }

    /// What is left to play by when solving fails has as much as a hint, however small the budget.
    pub(super) fn for_a_sketch(self) -> Self {
        let Self { bytes, outcomes, work, .. } = Self::HINT;
        Self {
            bytes: bytes.max(self.bytes / 3),
            outcomes: outcomes.max(self.outcomes),
            work: work.max(self.work / 8),
            ..self
        }
    }

    /// Fewer turns for a battle whose turns are long, so that `1000d6` takes no longer than `1d6`.
    pub(super) fn fitted_to(self, position: &Position) -> Self {
        // Reactions make a duel's turn much longer too, but a hint has few enough turns as it is.
        let reacts = position.is_a_duel() && !position.cast().is_plain;
        let turns = if reacts { self.turns.min(Self::HINT.turns).max(self.turns / 2) } else { self.turns };
        Self { turns: turns.div_ceil(turn_cost(position)), ..self }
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

    /// From here on.
    pub fn allow_only(&mut self, at_most: u64) {
        self.limit = self.limit.min(self.spent + at_most);
        self.next_glance = self.next_glance.min(self.limit + 1);
    }

    #[inline]
    pub fn spend(&mut self, work: u64) -> Result<(), Cutoff> {
        self.spent += work;
        if self.spent < self.next_glance { Ok(()) } else { self.glance() }
    }

    /// Pays for the sequence of rolls in hand, and gives its chance.
    #[inline]
    pub fn settle(&mut self, dice: &EveryRoll) -> Result<f64, Cutoff> {
        if dice.width() > WIDEST
            && let Some((sides, formula)) = dice.widest()
        {
            return Err(Cutoff::TooWide(
                formula.map_or(Culprit::Die(sides), |it| Culprit::Formula(it.into())),
            ));
        }
        self.spend(dice.work()).map(|()| dice.chance())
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
