//! Best play, as a policy.

use super::budget::OddsBudget;
use super::estimate::{Tactic, contest};
use super::outcomes::{StateId, States};
use super::solve::{Bounds, Objective, Solver};
use crate::combat::{Clock, Pick, Policy, Position, Referee};
use crate::diagnostic::Error;
use crate::dice::Dice;
use crate::formula::Fault;
use crate::sim::Rate;
use crate::watch::Watch;

/// Plays the solved command where there is one, and otherwise the best tactic tried. It follows
/// from the position that it was made for alone, and serves only the rest of that battle.
#[derive(Debug)]
pub struct Best {
    /// There is no book if the tactic does better than the solver could prove.
    book: Option<Book>,
    tactic: Tactic,
    /// How the tactic did in its contest.
    pub(super) record: Rate,
}

/// The solver's command for each state from which it found a way to win.
#[derive(Debug)]
struct Book {
    states: States,
    commands: Vec<Option<u8>>,
    /// Its place in [`Policy::rules`], after the tactic's.
    rule: usize,
}

impl Best {
    pub fn new(position: &Position, watch: &dyn Watch) -> Result<Self, Error> {
        let budget = OddsBudget::FULL.fitted_to(position);
        let solver = Solver::solve(position, Objective::BestPlay, budget, watch)?;
        Self::from_solver(solver, position, budget, watch)
    }

    pub(super) fn from_solver(
        solver: Solver,
        opening: &Position,
        budget: OddsBudget,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let proved = solver.opening();
        let is_solved = proved.are_narrow() || solver.has_proved_command();
        let ids = 0..solver.graph.len() as StateId;
        // There are fewer than 64 punctuation marks that can be keys.
        let commands = ids.map(|id| Some(solver.graph.command(solver.values.chosen(id)?)? as u8)).collect();
        // In a solved battle the tactic plays only where little is at stake.
        let turns = if is_solved { budget.turns / 100 } else { budget.turns };
        let (tactic, record) = contest(opening, turns, watch)?;
        let is_worth_keeping = is_solved || proved.low > record.interval()[0].max(Bounds::TOLERANCE);
        let (states, rule) = (solver.graph.states, tactic.rules().len());
        Ok(Self { book: is_worth_keeping.then_some(Book { states, commands, rule }), tactic, record })
    }

    /// What it plays on the first turn of a battle with this seed.
    pub(super) fn pick(&self, position: &Position, seed: u64) -> Result<Option<Pick>, Fault> {
        self.next_move(&mut Referee::new(position.cast()), position, &mut Clock::new(seed))
    }

    pub(super) fn is_from_book(&self, pick: Pick) -> bool {
        self.book.as_ref().is_some_and(|book| book.rule == pick.rule)
    }

    /// Says in a sentence how it plays.
    pub(super) fn describe(&self) -> String {
        let book = if self.book.is_some() { "play the solved command where there is one, else " } else { "" };
        format!("{book}{}", self.tactic.rules().join(", else "))
    }
}

impl Book {
    fn pick(&self, position: &Position) -> Option<Pick> {
        let command = self.commands[self.states.find_choice(position)? as usize]?;
        Some(Pick { rule: self.rule, command: command.into() })
    }
}

impl Policy for Best {
    #[inline]
    fn choose(
        &self,
        referee: &mut Referee,
        position: &Position,
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault> {
        match self.book.as_ref().and_then(|book| book.pick(position)) {
            Some(pick) => Ok(Some(pick)),
            None => self.tactic.choose(referee, position, dice),
        }
    }

    fn rules(&self) -> Vec<String> {
        let book = self.book.iter().map(|_| "play the solved command".to_owned());
        self.tactic.rules().into_iter().chain(book).collect()
    }
}
