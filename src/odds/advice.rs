//! The command to play now, and why.

use std::sync::{Arc, Mutex};

use super::best::Best;
use super::budget::OddsBudget;
use super::chance::Chance;
use super::solve::Bounds;
use super::solver::{Book, Solver};
use crate::combat::{Body, Order, Policy, Position};
use crate::diagnostic::Error;
use crate::sorting::Arrange;
use crate::watch::Watch;

#[derive(Debug)]
pub struct Advice {
    pub order: Order,
    pub grounds: Grounds,
}

#[derive(Debug)]
pub enum Grounds {
    /// It is best play, which has this chance to win.
    Solved(Chance),
    /// It is proved to win at least this often, and nothing tried did clearly better.
    AtLeast(f64),
    /// Even best play has no more than this small chance, so it follows a rule of the tactic that
    /// came nearest.
    Hopeless { high: f64, rule: String },
    /// It follows this rule of the best way to play that was tried.
    Tried { rule: String, record: Chance },
}

/// Keeps the latest solutions of one battle, for its later hints. Its copies share them.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Vec<Arc<Book>>>>);

impl Memory {
    /// A stray move may need a small book of its own, which should not push out a large one.
    const BOOKS: usize = 2;

    pub(super) fn keep(&self, best: &Best) {
        if let (Some(book), Ok(mut kept)) = (best.book.as_ref().filter(|book| book.is_exact()), self.0.lock())
        {
            kept.arrange_by_key(|book| std::cmp::Reverse(book.size()));
            kept.truncate(Self::BOOKS - 1);
            kept.push(book.clone());
        }
    }

    fn recall(&self, position: &Position) -> Option<Advice> {
        let kept = self.0.lock().ok()?;
        let found = kept.iter().map(|book| (book, book.bounds(position).widened()));
        let (book, bounds) = found.min_by(|one, other| one.1.gap().total_cmp(&other.1.gap()))?;
        let grounds = match bounds {
            _ if bounds.are_narrow() => Grounds::Solved(Chance::proved(bounds)),
            Bounds { low, high } if low > 0.9 * high => Grounds::AtLeast(low),
            _ => return None,
        };
        Some(Advice { order: book.order(position)?, grounds })
    }
}

impl Advice {
    pub fn new(
        position: &Position,
        memory: &Memory,
        budget: OddsBudget,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        if let Some(advice) = memory.recall(position) {
            return Ok(advice);
        }
        let budget = budget.fitted_to(position);
        let solver = Solver::solve(position, None, budget, watch)?;
        let proved = solver.opening();
        let (best, record) = Best::from_solver(solver, position, budget, watch)?;
        memory.keep(&best);
        let pick = best.pick(position, 0)?;
        let rule =
            pick.and_then(|pick| best.rules().into_iter().nth(pick.rule)).unwrap_or_else(|| "wait".into());
        let is_proved = pick.is_some_and(|pick| pick.rule == best.book_rule())
            && best.book.as_ref().is_some_and(|book| book.is_exact());
        let grounds = match proved {
            _ if is_proved && proved.are_narrow() => Grounds::Solved(Chance::proved(proved)),
            Bounds { low, .. } if is_proved && low > 0.9 * record.value => Grounds::AtLeast(low),
            Bounds { high: high @ ..Bounds::CLOSE, .. } => Grounds::Hopeless { high, rule },
            _ => Grounds::Tried { rule, record: record.within(proved) },
        };
        Ok(Self { order: pick.map_or(position.hero.species().waiting().into(), |pick| pick.order), grounds })
    }
}
