mod agreement;
mod classic;
mod odd_creatures;

use std::path::Path;

use super::solver::{Question, Solver};
use super::{Best, Budget, Forecast};
use crate::combat::{Autopilot, Policy, Position};
use crate::diagnostic::{Error, Passage};
use crate::formula::Strategy;
use crate::limits;
use crate::registry::Registry;
use crate::sim::{self, Simulation, Tally};
use crate::watch::Unwatched;

/// Runs out in a moment.
const SMALL: Budget = Budget { states: 20_000, outcomes: 100_000, visits: 3_000_000, turns: 40_000 };

/// Without strength or charisma, a creature rolls only what a test is about.
const DUMMY: &str = "name = 'Dummy'\nlife = 10\nstrength = 0\ncharisma = 0\nweapon = 0\n";

fn opening(registry: &Registry, hero: &str, foe: &str) -> Position {
    let [hero, foe] = [hero, foe].map(|lineup| registry.lineup(lineup, Path::new("")).unwrap());
    Position::opening(&hero, &foe).unwrap()
}

/// A registry in which `A` and `B` are dummies with these additions.
fn dummies(a: &str, b: &str) -> Registry {
    let mut registry = Registry::built_in();
    registry.define(DUMMY).unwrap();
    for (name, body) in [("A", a), ("B", b)] {
        registry.define(&format!("name = '{name}'\nextends = 'Dummy'\n{body}")).unwrap();
    }
    registry
}

fn autopilot(position: &Position, rules: &str) -> Autopilot {
    Autopilot::typed(position, &Strategy::parse(Passage::typed(rules)).unwrap()).unwrap()
}

fn forecast(position: &Position, rules: Option<&str>, budget: Budget) -> Result<Forecast, Error> {
    let strategy = rules.map(|rules| autopilot(position, rules));
    Forecast::new(position, strategy.as_ref(), 1, budget, &Unwatched)
}

fn best(position: &Position, budget: Budget) -> Best {
    let solver = Solver::solve(position, Question::BestPlay, budget, &Unwatched).unwrap();
    Best::from_solver(solver, position, budget, &Unwatched).unwrap()
}

fn simulate(opening: &Position, policy: &impl Policy, battles: u64) -> Tally {
    let budget = sim::Budget::Battles(battles);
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
