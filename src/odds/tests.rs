mod agreement;
mod classic;
mod enumerator;
mod odd_creatures;

use super::solve::{Objective, Solver};
use super::{Best, Forecast, OddsBudget};
use crate::combat::tests::{autopilot, dummies, opening};
use crate::combat::{Policy, Position};
use crate::diagnostic::Error;
use crate::limits;
use crate::sim::{self, Simulation, Totals};
use crate::watch::Unwatched;

/// Runs out in a moment.
const SMALL: OddsBudget = OddsBudget { states: 20_000, outcomes: 100_000, visits: 3_000_000, turns: 40_000 };

fn forecast(position: &Position, rules: Option<&str>, budget: OddsBudget) -> Result<Forecast, Error> {
    let strategy = rules.map(|rules| autopilot(position, rules));
    Forecast::new(position, strategy.as_ref(), 1, budget, &Unwatched)
}

fn best(position: &Position, budget: OddsBudget) -> Best {
    let solver = Solver::solve(position, Objective::BestPlay, budget, &Unwatched).unwrap();
    Best::from_solver(solver, position, budget, &Unwatched).unwrap()
}

fn simulate(opening: &Position, policy: &impl Policy, battles: u64) -> Totals {
    let budget = sim::SampleSize::Battles(battles);
    let simulation = Simulation { opening, seed: 7, budget, max_turns: limits::TURNS, threads: Some(1) };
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
