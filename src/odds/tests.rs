mod agreement;
mod classic;
mod enumerator;
mod odd_creatures;
mod stencils;

use super::solver::Solver;
use super::{Advice, Best, Forecast, Memory, OddsBudget, Question};
use crate::combat::tests::{autopilot, dummies, opening};
use crate::combat::{Policy, Position};
use crate::diagnostic::Error;
use crate::limits;
use crate::sim::{self, Simulation, Totals};
use crate::watch::Unwatched;

/// Runs out in a moment.
const SMALL: OddsBudget = OddsBudget { bytes: 4 << 20, outcomes: 100_000, work: 500_000_000, turns: 40_000 };

fn forecast(position: &Position, rules: Option<&str>, budget: OddsBudget) -> Result<Forecast, Error> {
    let strategy = rules.map(|rules| autopilot(position, rules));
    let question = Question { strategy: strategy.as_ref(), ..question(position, budget) };
    question.answer(question.this_turn()?, &Memory::default())
}

fn question(position: &Position, budget: OddsBudget) -> Question<'_> {
    Question {
        position,
        strategy: None,
        wants_endings: false,
        seed: 1,
        max_turns: limits::TURNS,
        budget,
        watch: &Unwatched,
    }
}

fn advice(position: &Position, budget: OddsBudget) -> Advice {
    Advice::new(position, &Memory::default(), budget, &Unwatched).unwrap()
}

fn best(position: &Position, budget: OddsBudget) -> Best {
    let solver = Solver::solve(position, None, budget, &Unwatched).unwrap();
    Best::from_solver(solver, position, budget, &Unwatched).unwrap().0
}

fn simulate(opening: &Position, policy: &impl Policy, battles: u64) -> Totals {
    let budget = sim::SampleSize::Battles(battles);
    let simulation = Simulation { opening, seed: 7, budget, max_turns: limits::TURNS };
    simulation.run(policy, &Unwatched).unwrap().0
}

#[track_caller]
fn assert_near(found: f64, expected: f64, tolerance: f64) {
    assert!((found - expected).abs() <= tolerance, "{found} is not within {tolerance} of {expected}");
}

/// Four standard deviations, and a little more for chances near 0 and 1.
fn sampling_error(chance: f64, trials: u64) -> f64 {
    4.0 * (chance * (1.0 - chance) / trials as f64).sqrt() + 3.0 / trials as f64
}
