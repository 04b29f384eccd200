//! Best play, as a policy.
//!
//! In a solved battle it takes the command that earns the lower bound, and so achieves that bound. In an unsolved one,
//! the best of some simple tactics meets two rivals: the part that was solved, and a **sketch**. A sketch is the same
//! battle solved with the hero's life in about 64 steps, where a life between two steps goes to either at random.

use std::sync::Arc;

use super::budget::OddsBudget;
use super::chance::Chance;
use super::estimate::{Tactic, candidates, contest, escapes};
use super::solve::{Bounds, GridSolver};
use super::solver::{Book, Solver};
use crate::combat::{Clock, Order, Pick, Policy, Position, Referee};
use crate::diagnostic::Error;
use crate::dice::Dice;
use crate::formula::Fault;
use crate::watch::Watch;

/// Plays its book's command where there is one, and otherwise the best tactic tried. It follows
/// from the position that it was made for alone, and serves only the rest of that battle.
#[derive(Debug)]
pub struct Best {
    /// There is none if the tactic does better alone.
    pub(super) book: Option<Arc<Book>>,
    tactic: Arc<Tactic>,
}

impl Best {
    /// A sketch has about this many columns.
    const SKETCH_COLUMNS: i64 = 64;

    pub fn new(position: &Position, budget: OddsBudget, watch: &dyn Watch) -> Result<Self, Error> {
        let budget = budget.fitted_to(position);
        Ok(Self::from_solver(Solver::solve(position, None, budget, watch)?, position, budget, watch)?.0)
    }

    /// Also gives how it did in its trials.
    pub(super) fn from_solver(
        solver: Solver,
        opening: &Position,
        budget: OddsBudget,
        watch: &dyn Watch,
    ) -> Result<(Self, Chance), Error> {
        let proved = solver.opening();
        let grain =
            if let Solver::Grid(grid) = &solver { grid.most_life() / Self::SKETCH_COLUMNS } else { 0 };
        let book = Arc::new(solver.into_book());
        // In a solved battle the tactic plays only where little is at stake.
        let is_solved = proved.are_narrow() || proved.low > 0.98 * proved.high;
        let turns = if is_solved { budget.turns / 100 } else { budget.turns };
        let mut tactics = if proved.high < Bounds::TOLERANCE { escapes(opening) } else { Vec::new() };
        if tactics.is_empty() {
            tactics = candidates(opening)?;
        }
        let (tactic, record) = contest(tactics, opening, turns, watch)?;
        let tactic = Arc::new(tactic);
        let with = |book| Self { book, tactic: tactic.clone() };
        if is_solved {
            return Ok((with(Some(book)), record));
        }
        let mut books = Vec::from_iter((proved.low > Bounds::TOLERANCE).then_some(book));
        if grain > 1 && proved.high > record.interval[1] + Bounds::NARROW {
            let sketch = GridSolver::sketch(opening, grain, budget.for_a_sketch(), watch);
            books.extend(sketch.knows_a_way().then(|| Book::Grid(sketch.into()).into()));
        }
        if books.is_empty() {
            return Ok((with(None), record));
        }
        contest(books.into_iter().map(Some).chain([None]).map(with).collect(), opening, turns / 2, watch)
    }

    /// What it plays on the first turn of a battle with this seed.
    pub(super) fn pick(&self, position: &Position, seed: u64) -> Result<Option<Pick>, Fault> {
        self.next_move(&mut Referee::new(position.cast()), position, &mut Clock::new(seed))
    }

    /// What it orders here, or else anything that would not be refused.
    pub(super) fn order(&self, position: &Position) -> Result<Order, Fault> {
        match self.pick(position, 0)? {
            Some(pick) => Ok(pick.order),
            None => Ok(Referee::new(position.cast()).orders(position)?[0]),
        }
    }

    /// The place of the book in [`Policy::rules`], after the tactic's.
    pub(super) fn book_rule(&self) -> usize {
        self.tactic.names.len() + 1
    }

    /// Says in a sentence how it plays.
    pub(super) fn describe(&self) -> String {
        let book = self.book.iter().map(|book| format!("{} where there is one", rule(book)));
        let mut rules = Vec::from_iter(book.chain(self.tactic.rules()));
        rules.dedup();
        rules.join(", else ")
    }
}

fn rule(book: &Book) -> &'static str {
    if book.is_exact() {
        "play the solved command"
    } else {
        "play the command solved for life in round figures"
    }
}

impl Policy for Best {
    /// Kept apart, so that it takes no registers from the loop that plays by rules.
    #[inline(never)]
    fn choose(
        &self,
        referee: &mut Referee,
        position: &Position,
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault> {
        if let Some(order) = self.book.as_ref().and_then(|book| book.order(position)) {
            let written = &referee.species(&position.hero).commands[order.command];
            // A sketch's command may be for a slightly different life.
            if !written.is_waiting() && referee.targets(position, written)?.first().is_some() {
                return Ok(Some(Pick { rule: self.book_rule(), order }));
            }
        }
        self.tactic.choose(referee, position, dice)
    }

    fn rules(&self) -> Vec<String> {
        self.tactic.rules().into_iter().chain(self.book.iter().map(|book| rule(book).to_owned())).collect()
    }
}
