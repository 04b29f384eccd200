//! All that `odds` has to say about a position.

use super::best::Best;
use super::bounds::Bounds;
use super::budget::OddsBudget;
use super::chance::Chance;
use super::prospect::Prospect;
use super::solver::{Objective, Solver};
use super::trial::{Standing, Trial};
use crate::combat::{Autopilot, HeroDice, Policy, Position, Referee};
use crate::diagnostic::Error;
use crate::limits;
use crate::sim::{self, Simulation};
use crate::watch::Watch;

#[derive(Debug)]
pub struct Forecast {
    pub win: Chance,
    /// What is proved of the chance to win, even where `win` is an estimate.
    pub proved: Bounds,
    /// The best strategy tried, in words, if `win` comes from simulating it.
    pub tried: Option<String>,
    /// For each usable command, in the order written.
    pub moves: Vec<CommandOdds>,
}

#[derive(Debug)]
pub struct CommandOdds {
    /// Its place among the hero's commands.
    pub command: usize,
    pub prospect: Prospect,
    /// If it is played now and best play follows. Nothing under a strategy.
    pub win: Option<Chance>,
    /// Whether best play plays it now.
    pub is_best: bool,
}

impl Forecast {
    /// No strategy means best play. `seed` serves only estimates.
    pub fn new(
        position: &Position,
        strategy: Option<&Autopilot>,
        seed: u64,
        budget: OddsBudget,
        watch: &dyn Watch,
    ) -> Result<Self, Error> {
        let budget = budget.fitted_to(position);
        let commands = Referee::new(position.cast()).usable(position)?;
        let prospects = Prospect::of_each(position, &commands, seed, budget, watch)?;
        let moves = commands.into_iter().zip(prospects);
        let mut moves: Vec<CommandOdds> = moves
            .map(|(command, prospect)| CommandOdds { command, prospect, win: None, is_best: false })
            .collect();
        let mut solver = Solver::solve(
            position,
            strategy.map_or(Objective::BestPlay, Objective::Strategy),
            budget,
            watch,
        )?;
        let estimator = Estimator { position, seed, turns: budget.turns, watch };
        if let Some(strategy) = strategy {
            let proved = solver.opening();
            return Ok(Self { win: estimator.win(proved, strategy)?, proved, tried: None, moves });
        }

        // Otherwise the solver is left as `Best::new` leaves it, and the estimate is of that very play.
        if solver.opening().have_met() {
            solver.narrow_commands()?;
        }
        let proved = solver.opening();
        moves.iter_mut().for_each(|each| each.win = Chance::from_bounds(solver.after(each.command)));
        let best = Best::from_solver(solver, position, budget, watch)?;
        let win = estimator.win(proved, &best)?;
        let pick =
            best.choose(&mut Referee::new(position.cast()), position, &mut HeroDice { seed, turns: 0 })?;
        let count = moves.len() as u64;
        for (done, each) in (0..).zip(&mut moves) {
            watch.progress("trying each command", done, Some(count));
            each.is_best = pick.is_some_and(|pick| pick.command == each.command);
            each.win = Some(match each.win {
                Some(known) => known,
                None if each.is_best => win,
                None => estimator.win_after(each.command, &best, count)?,
            });
        }
        Ok(Self { win, proved, tried: (!proved.are_narrow()).then(|| best.describe()), moves })
    }
}

/// Simulates what the solver left open.
struct Estimator<'a> {
    position: &'a Position,
    seed: u64,
    turns: u64,
    watch: &'a dyn Watch,
}

impl Estimator<'_> {
    fn win(&self, proved: Bounds, policy: &impl Policy) -> Result<Chance, Error> {
        if let Some(known) = Chance::from_bounds(proved) {
            return Ok(known);
        }
        let simulation = Simulation {
            opening: self.position,
            seed: self.seed,
            budget: sim::SampleSize::Until { margin: sim::SampleSize::USUAL_MARGIN, turns: self.turns },
            max_turns: self.max_turns(),
            threads: None,
        };
        let (totals, _) = simulation.run(policy, self.watch)?;
        self.watch.check()?;
        Ok(Chance::Simulated(totals.win_rate()))
    }

    /// For one of `count` commands, which share the turns.
    fn win_after(&self, command: usize, policy: &impl Policy, count: u64) -> Result<Chance, Error> {
        let Self { position: opening, seed, watch, .. } = *self;
        let trial = Trial { opening, first: Some(command), seed, max_turns: self.max_turns(), watch };
        let mut standing = Standing::default();
        trial.extend(&mut standing, policy, self.turns / count)?;
        Ok(Chance::Simulated(standing.rate()))
    }

    fn max_turns(&self) -> u64 {
        limits::TURNS.min(self.turns)
    }
}
