//! The command to play now, and why.

use super::best::Best;
use super::budget::OddsBudget;
use super::chance::Chance;
use super::solve::{Objective, Solver};
use crate::combat::{Policy, Position};
use crate::diagnostic::Error;
use crate::sim::Rate;
use crate::watch::Watch;

#[derive(Debug)]
pub struct Advice {
    /// Its place among the hero's commands.
    pub command: usize,
    pub grounds: Grounds,
}

#[derive(Debug)]
pub enum Grounds {
    /// It is best play, which has this chance to win.
    Solved(Chance),
    /// It is proved to be best play, and to win at least this often.
    Proved(f64),
    /// It is proved to win at least this often, and no tactic tried did clearly better.
    AtLeast(f64),
    /// Even best play has no more than this tiny chance, so it follows a rule of the tactic that
    /// came nearest.
    Hopeless { win: Chance, rule: String },
    /// It follows this rule of the best tactic tried.
    Tried { rule: String, record: Rate },
}

impl Advice {
    /// Gives nothing if best play has no move, not even `wait`.
    pub fn new(position: &Position, budget: OddsBudget, watch: &dyn Watch) -> Result<Option<Self>, Error> {
        let budget = budget.fitted_to(position);
        let solver = Solver::solve(position, Objective::BestCommand, budget, watch)?;
        let (proved, is_proved) = (solver.opening(), solver.has_proved_command());
        let best = Best::from_solver(solver, position, budget, watch)?;
        Ok(best.pick(position, 0)?.map(|pick| {
            let rule = best.rules().get(pick.rule).cloned().unwrap_or_else(|| "wait".to_owned());
            let exact = proved.have_met().then_some(Chance::Exact(proved));
            let grounds = match (exact, best.is_from_book(pick)) {
                (Some(win), true) => Grounds::Solved(win),
                (None, true) if is_proved => Grounds::Proved(proved.low),
                (None, true) => Grounds::AtLeast(proved.low),
                (Some(win), false) => Grounds::Hopeless { win, rule },
                (None, false) => Grounds::Tried { rule, record: best.record },
            };
            Self { command: pick.command, grounds }
        }))
    }
}
