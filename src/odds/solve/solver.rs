//! Grows the grid and sweeps it by turns, until the bounds meet or the budget is spent.
//!
//! Bounds that are going to meet halve their gap again and again. So the solver gives up early once it has spent twice
//! what it took to reach the last halving, and some patience more.

use super::book::GridBook;
use super::bounds::Bounds;
use super::grid::Grid;
use super::immortal::Immortal;
use super::schedule::Schedule;
use super::scout::Scout;
use super::sweep::Effort;
use crate::combat::{Autopilot, Position, Side};
use crate::crew;
use crate::diagnostic::Error;
use crate::odds::budget::{Culprit, Cutoff, Meter, OddsBudget};
use crate::odds::outcomes::{Cell, Layout, Lives, Tracer};
use crate::sim::percent;
use crate::watch::Watch;

/// A state, or one command played in it.
type Query = (Cell, Option<u8>);

pub struct GridSolver<'a> {
    grid: Grid<'a>,
    /// Nothing if its lives are too large for a sheet.
    start: Option<Cell>,
    scout: Scout,
    budget: OddsBudget,
    watch: &'a dyn Watch,
    /// The work of the sweeps.
    swept: u64,
    /// What they have cost of the budget.
    sweeping: u64,
    /// It is studied only if the battle proves hard.
    immortal: Option<Immortal>,
    /// An upper bound on the opening that the grid has not proved by itself.
    high: f64,
    /// What stopped the grid from growing, if anything has.
    obstacle: Option<Cutoff>,
    /// Whether to go on past the aim while more digits come cheaply.
    wants_digits: bool,
}

impl<'a> GridSolver<'a> {
    /// It takes some hundredths of a second.
    const LITTLE_WORK: u64 = 200_000_000;
    /// With so many sheets, all work takes twice as long, since little of it is in the processor's cache.
    const SHEETS_IN_A_CACHE: u64 = 16_384;
    const GLANCE: OddsBudget =
        OddsBudget { bytes: 300_000, outcomes: 20_000, work: Self::LITTLE_WORK / 8, ..OddsBudget::HINT };

    /// Goes as far as the budget allows with the bounds on the opening. No strategy means best play.
    /// When interrupted, it keeps what it has.
    pub fn solve(
        opening: &'a Position,
        strategy: Option<&'a Autopilot>,
        budget: OddsBudget,
        watch: &'a dyn Watch,
    ) -> Result<Self, Error> {
        let mut solver = Self::fitting(opening, strategy, budget, watch)?;
        solver.narrow_opening(Bounds::TOLERANCE)?;
        Ok(solver)
    }

    /// Bounds on best play that are no closer than `aim` needs, and what they cost.
    pub fn appraise(
        opening: &'a Position,
        aim: f64,
        budget: OddsBudget,
        watch: &'a dyn Watch,
    ) -> Result<(Bounds, u64), Error> {
        let mut solver = Self { wants_digits: false, ..Self::fitting(opening, None, budget, watch)? };
        solver.narrow_opening(aim)?;
        Ok((solver.opening(), Self::GLANCE.work + solver.spent()))
    }

    /// Bounds on best play from positions that follow from the opening, each perhaps after a given command.
    /// The earlier ones get the budget first.
    pub fn survey(
        opening: &'a Position,
        asked: &[(&Position, Option<usize>)],
        budget: OddsBudget,
        watch: &'a dyn Watch,
    ) -> Result<(Self, Vec<Bounds>), Error> {
        let mut solver = Self::fitting(opening, None, budget, watch)?;
        let goal = |&(position, command): &(&Position, Option<usize>)| {
            Some((solver.grid.tracer.locate(position).ok()?, command.map(|command| command as u8)))
        };
        let goals: Vec<Option<Query>> = asked.iter().map(goal).collect();
        solver.narrow(&goals.iter().flatten().copied().collect::<Vec<_>>(), Bounds::NARROW / 2.0)?;
        let bounds = goals.into_iter().map(|goal| solver.widened(goal)).collect();
        Ok((solver, bounds))
    }

    /// Best play for a likeness of the battle, in which the hero's life goes in steps of `grain`. It
    /// proves nothing.
    pub fn sketch(opening: &'a Position, grain: i64, budget: OddsBudget, watch: &'a dyn Watch) -> GridBook {
        let mut solver = Self::new(opening, None, Lives::Dense { grain }, budget, watch);
        // The likeness may have faults that the battle has not.
        let _ = solver.narrow_opening(Bounds::NARROW);
        solver.into_book()
    }

    /// A glance at the lives, each on a sheet of its own, shows whether they would fill a dense grid.
    fn fitting(
        opening: &'a Position,
        strategy: Option<&'a Autopilot>,
        budget: OddsBudget,
        watch: &'a dyn Watch,
    ) -> Result<Self, Error> {
        let mut sparse = Self::new(opening, strategy, Lives::Sparse, Self::GLANCE, watch);
        sparse.narrow_opening(Bounds::TOLERANCE)?;
        Ok(Self::new(opening, strategy, sparse.grid.tracer.states.fitting_lives(), budget, watch))
    }

    fn new(
        opening: &'a Position,
        strategy: Option<&'a Autopilot>,
        lives: Lives,
        budget: OddsBudget,
        watch: &'a dyn Watch,
    ) -> Self {
        let mut tracer = Tracer::new(opening, lives, strategy, Meter::new(budget.outcomes, None, watch));
        let (start, obstacle) =
            tracer.locate(opening).map_or_else(|cutoff| (None, Some(cutoff)), |it| (Some(it), None));
        let grid = Grid::new(tracer, budget.bytes);
        Self {
            grid,
            start,
            scout: Scout::new(),
            budget,
            watch,
            swept: 0,
            sweeping: 0,
            immortal: None,
            high: 1.0,
            obstacle,
            wants_digits: true,
        }
    }

    pub fn opening(&self) -> Bounds {
        self.widened(self.start.map(|start| (start, None)))
    }

    /// The bounds if this command is played first.
    pub fn after(&self, command: usize) -> Bounds {
        self.widened(self.start.map(|start| (start, Some(command as u8))))
    }

    /// Spends as much again on these first commands, or what is left of the budget.
    pub fn narrow_commands(&mut self, commands: &[usize]) -> Result<(), Error> {
        self.budget.work = self.budget.work.min(2 * self.spent() + 20 * Self::LITTLE_WORK);
        let goals = commands.iter().filter_map(|&command| Some((self.start?, Some(command as u8))));
        self.narrow(&goals.collect::<Vec<_>>(), Bounds::NARROW)
    }

    /// What keeps the battle from being solved.
    pub fn culprit(&self) -> Culprit {
        match &self.obstacle {
            Some(Cutoff::TooWide(culprit)) => culprit.clone(),
            _ => self.grid.culprit(),
        }
    }

    /// The most life that the hero has anywhere in the grid.
    pub fn most_life(&self) -> i64 {
        self.grid.covered().map(|(_, area)| area.columns.end.into()).max().unwrap_or(0)
    }

    pub fn into_book(self) -> GridBook {
        GridBook::new(self.grid)
    }

    /// Nothing is known of a state that no sheet can hold.
    fn widened(&self, goal: Option<Query>) -> Bounds {
        goal.map_or(Bounds::UNKNOWN, |goal| self.bounds(goal).widened())
    }

    fn bounds(&self, (cell, command): Query) -> Bounds {
        let known = self.grid.stencil(cell).and_then(|stencil| {
            let Some(command) = command else { return Some(self.grid.bounds(cell)) };
            let Bounds { low, high } =
                self.grid.after(cell, stencil.branches.iter().find(|it| it.command == command)?);
            Some(Bounds { low, high: high.min(self.grid.bounds(cell).high) })
        });
        let Bounds { low, high } = known.unwrap_or(Bounds::UNKNOWN);
        let ceiling = if self.start == Some(cell) { self.high } else { 1.0 };
        Bounds { low, high: high.min(ceiling).max(low) }
    }

    /// The values that have been looked at, by which it paces itself.
    fn work(&self) -> u64 {
        self.swept + self.scout.work
    }

    /// What that and the outcomes have cost of the budget. Walks have one core, and wait for memory.
    fn spent(&self) -> u64 {
        const PRICE_OF_WALKING: u64 = 6;
        let outcomes = self.grid.tracer.outcomes();
        let work =
            self.sweeping + PRICE_OF_WALKING * self.scout.work + OddsBudget::WORK_IN_AN_OUTCOME * outcomes;
        work + work / Self::SHEETS_IN_A_CACHE * self.grid.sheets.len() as u64
    }

    /// How much more work can be done, at the price that it has now.
    fn left(&self) -> u64 {
        let left = self.budget.work.saturating_sub(self.spent());
        left * Self::SHEETS_IN_A_CACHE / (Self::SHEETS_IN_A_CACHE + self.grid.sheets.len() as u64)
    }

    fn narrow_opening(&mut self, aim: f64) -> Result<(), Error> {
        self.narrow(self.start.map(|start| (start, None)).as_slice(), aim)
    }

    fn narrow(&mut self, goals: &[Query], aim: f64) -> Result<(), Error> {
        let Some(start) = self.start else { return Ok(()) };
        let (mut strictness, mut latest_work) = (128.0_f64, 0);
        // The gap, and what had been spent, when the gap last halved.
        let mut milestone = (1.0, self.spent());
        loop {
            let aim = match self.work() / Self::LITTLE_WORK {
                0 if self.wants_digits => Bounds::ROUNDING / 2.0,
                1..3 if self.wants_digits => Bounds::TOLERANCE / 2.0,
                _ => aim - 2.0 * Bounds::ROUNDING,
            };
            let open: Vec<Query> =
                goals.iter().copied().filter(|&goal| self.bounds(goal).gap() > aim).collect();
            let gap = open.iter().map(|&goal| self.bounds(goal).gap()).fold(0.0, f64::max);
            if gap < milestone.0 / 2.0 {
                milestone = (gap, self.spent());
            }
            // Bounds that are going to meet halve their gap again and again. The rest are given up early,
            // so that the estimate can begin.
            let patience = match gap {
                ..Bounds::CLOSE => self.budget.work / 16,
                _ => self.budget.work / 3,
            };
            let has_stalled = self.spent() > 2 * milestone.1 + patience.max(OddsBudget::HINT.work);
            if open.is_empty() || has_stalled || self.left() == 0 || self.watch.interrupted() {
                return Ok(());
            }
            let Bounds { low, high } = self.opening();
            let task = format!("solving: {} to {}", percent(low), percent(high));
            self.watch.progress(&task, self.spent(), Some(self.budget.work));
            let affordable = self.left() / OddsBudget::WORK_IN_AN_OUTCOME;
            self.grid.tracer.meter().allow_only(affordable.max(Self::GLANCE.outcomes));

            let has_grown = self.explore(&open, latest_work)?;
            let has_found = !has_grown && self.scout.look_into_circles(&self.grid);
            // In steps, so that it seldom changes and what has settled can be left alone.
            let tolerance = (gap.max(4.0 * aim) / strictness).log2().floor().exp2() as f32;
            let before = self.swept;
            let has_settled = self.sweep(tolerance);
            latest_work = self.swept - before;
            self.consult_the_immortal(start);
            if has_settled && !has_grown && !has_found {
                if tolerance < 1e-10 || (self.obstacle.is_some() && strictness > 4_000.0) {
                    return Ok(());
                }
                strictness *= 4.0;
            }
        }
    }

    /// Walks until the grid has grown by half, or walks have stopped finding anything, or they have cost
    /// a fair share of what the last round `swept`. Gives whether any left the grid.
    fn explore(&mut self, goals: &[Query], swept: u64) -> Result<bool, Error> {
        const LEAST_WALKS: usize = 16;
        let (bytes, requests, first_work) = (self.grid.bytes(), self.grid.requests, self.scout.work);
        let most_bytes = bytes * 3 / 2 + 200_000;
        let (mut idle_walks, mut idle_since) = (0, first_work);
        let mut result = Ok(());
        for &goal in goals.iter().cycle() {
            let is_idle = idle_walks >= LEAST_WALKS && self.scout.work - idle_since > swept / 32;
            let is_spent = self.scout.work - first_work > swept / 4 + Self::LITTLE_WORK
                || self.left() == 0
                || self.grid.bytes() > most_bytes;
            if is_idle || is_spent || result.is_err() || self.obstacle.is_some() {
                break;
            }
            let before = self.grid.requests;
            result = self.scout.walk(&mut self.grid, goal, most_bytes);
            idle_walks += 1;
            if self.grid.requests != before {
                (idle_walks, idle_since) = (0, self.scout.work);
            }
        }
        match result.and(self.grid.trace_all()) {
            Ok(()) | Err(Cutoff::Interrupted) => {}
            Err(Cutoff::Fault(fault)) => return Err(fault.into()),
            Err(cutoff) => self.obstacle = self.obstacle.take().or(Some(cutoff)),
        }
        Ok(self.grid.requests != requests)
    }

    /// Gives whether both planes have settled.
    fn sweep(&mut self, tolerance: f32) -> bool {
        let effort = Effort { tolerance, work: self.left() / 2, watch: self.watch };
        let Grid { sheets, wins, losses, tracer, .. } = &mut self.grid;
        let period = self.immortal.and_then(|immortal| immortal.period).filter(|_| tracer.is_free());
        let (schedule, end_components) =
            (Schedule::new(sheets, &tracer.states, period), &self.scout.end_components);
        let (won, lost) =
            crew::join(|| schedule.run(wins, &[], effort), || schedule.run(losses, end_components, effort));
        self.swept += won.work + lost.work;
        // The two go side by side, so it is the longer that is waited for.
        self.sweeping += won.work.max(lost.work) / 5 * 7 + won.overhead + lost.overhead;
        won.has_settled && lost.has_settled
    }

    /// Nobody beats the last foe more often than an immortal would. While the grid stops short of that
    /// foe, its own upper bound is one on getting there, so the two multiply.
    fn consult_the_immortal(&mut self, start: Cell) {
        let layout = &self.grid.tracer.states.layout;
        if self.work() < 3 * Self::LITTLE_WORK || layout.lives != Lives::EXACT {
            return;
        }
        let Immortal { ceiling, .. } =
            *self.immortal.get_or_insert_with(|| Immortal::study(&layout.opening, self.budget, self.watch));
        let last = layout.opening.enemy.size();
        let stops_short = self.grid.covered().all(|(row, _)| Layout::rank(row, Side::Enemy) < last);
        self.high = self.high.min(ceiling * if stops_short { self.grid.bounds(start).high } else { 1.0 });
    }
}
