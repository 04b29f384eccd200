//! Parts a battle's result into choice and luck.
//!
//! A move **costs** what best play was worth before it, less what best play is worth once that command is chosen.
//! Its **luck** is what the dice then add. So the first chance, less the costs, plus the luck, is the last.

use super::best::Best;
use super::budget::OddsBudget;
use super::chance::Chance;
use super::estimate::Estimator;
use super::solve::Bounds;
use super::solver::Solver;
use crate::combat::{Order, Position};
use crate::diagnostic::Error;
use crate::limits;
use crate::outcome::Outcome;
use crate::watch::Watch;

/// An order, and the position that it was given in.
pub struct Move {
    pub position: Position,
    pub order: Order,
}

#[derive(Clone, Copy, Debug)]
pub struct Appraisal {
    /// The chance to win before the move.
    pub chance: f64,
    /// The order that was given, unless another is clearly better.
    pub best: Order,
    pub cost: f64,
    pub luck: f64,
    /// If not, each figure is good to about [`Bounds::NARROW`].
    pub is_estimate: bool,
}

#[derive(Debug)]
pub struct Review {
    /// One for each move.
    pub moves: Vec<Appraisal>,
    /// The chance after them all, which is 1 or 0 if the battle is over.
    pub end: f64,
    pub is_estimate: bool,
}

impl Review {
    /// Each move leads to the position of the next, and the last to `end`.
    pub fn new(moves: &[Move], end: &Position, budget: OddsBudget, watch: &dyn Watch) -> Result<Self, Error> {
        let result = end.outcome().map(|outcome| f64::from(outcome == Outcome::Won));
        let opening = match (moves.first(), result) {
            (None, Some(end)) => return Ok(Self { moves: Vec::new(), end, is_estimate: false }),
            (first, _) => first.map_or(end, |first| &first.position),
        };
        // From the end backwards, since the endgame of a fight that is too large may yet be solved.
        let pairs = moves.iter().rev().flat_map(|it| [(&it.position, None), (&it.position, Some(it.order))]);
        let asked: Vec<_> = result.is_none().then_some((end, None)).into_iter().chain(pairs).collect();
        let budget = budget.fitted_to(opening);
        let (solver, bounds) = Solver::survey(opening, &asked, budget, watch)?;
        let (best, _) = Best::from_solver(solver, opening, budget, watch)?;
        let unsolved = bounds.iter().filter(|bounds| !bounds.are_narrow()).count() as u64;
        let judge = Judge { best, turns: budget.turns, unsolved, watch };

        let (of_end, of_moves) = bounds.split_at(usize::from(result.is_none()));
        let (end, is_end_rough) = match result {
            Some(result) => (result, false),
            None => (judge.best_play(end, of_end[0])?.1.value, !of_end[0].are_narrow()),
        };
        let (mut appraisals, mut next, mut is_next_rough) = (Vec::new(), end, is_end_rough);
        for (played, &[before, after]) in moves.iter().rev().zip(of_moves.as_chunks().0) {
            watch.progress("reviewing", appraisals.len() as u64, Some(moves.len() as u64));
            let (best, chance, cost) = judge.weigh(played, before, after)?;
            let is_rough = !before.are_narrow() || cost > 0.0 && !after.are_narrow();
            let luck = next - (chance - cost);
            appraisals.push(Appraisal { chance, best, cost, luck, is_estimate: is_rough || is_next_rough });
            (next, is_next_rough) = (chance, !before.are_narrow());
        }
        appraisals.reverse();
        let is_estimate = is_end_rough || appraisals.iter().any(|it| it.is_estimate);
        Ok(Self { moves: appraisals, end, is_estimate })
    }

    pub fn start(&self) -> f64 {
        self.moves.first().map_or(self.end, |first| first.chance)
    }

    pub fn cost(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, it| sum + it.cost)
    }

    pub fn luck(&self) -> f64 {
        self.moves.iter().fold(0.0, |sum, it| sum + it.luck)
    }
}

/// Simulates the chances that the solver left open, all on the same dice.
struct Judge<'a> {
    best: Best,
    turns: u64,
    /// How many figures share the turns.
    unsolved: u64,
    watch: &'a dyn Watch,
}

impl Judge<'_> {
    /// The best order, the chance before the move, and its cost.
    fn weigh(
        &self,
        Move { position, order }: &Move,
        before: Bounds,
        after: Bounds,
    ) -> Result<(Order, f64, f64), Error> {
        let (best, chance) = self.best_play(position, before)?;
        let played = if best == *order { chance } else { self.chance(position, *order, after)? };
        // Nobody is blamed for a gap that rounding or a sample's luck could have made.
        Ok(if played.interval[1] < chance.interval[0] {
            (best, chance.value, chance.value - played.value)
        } else {
            (*order, chance.value, 0.0)
        })
    }

    fn best_play(&self, position: &Position, bounds: Bounds) -> Result<(Order, Chance), Error> {
        let order = self.best.order(position)?;
        Ok((order, self.chance(position, order, bounds)?))
    }

    fn chance(&self, opening: &Position, order: Order, bounds: Bounds) -> Result<Chance, Error> {
        if bounds.are_narrow() {
            return Ok(Chance::proved(bounds));
        }
        let estimator =
            Estimator { opening, seed: 0, turns: self.turns, max_turns: limits::TURNS, watch: self.watch };
        Ok(estimator.win_after(order, &self.best, self.unsolved)?.within(bounds))
    }
}
