//! Simulates the chances that the solver left open.

use super::trial::Trial;
use crate::combat::{Policy, Position};
use crate::diagnostic::Error;
use crate::limits;
use crate::odds::chance::Chance;
use crate::sim::{Arena, SampleSize, Simulation};
use crate::watch::Watch;

pub struct Estimator<'a> {
    pub opening: &'a Position,
    pub seed: u64,
    pub turns: u64,
    pub watch: &'a dyn Watch,
}

impl Estimator<'_> {
    pub fn win(&self, policy: &impl Policy) -> Result<Chance, Error> {
        let Self { opening, seed, turns, watch } = *self;
        let budget = SampleSize::Until { margin: SampleSize::USUAL_MARGIN, turns };
        let simulation =
            Simulation { opening, seed, budget, max_turns: limits::TURNS.min(turns), threads: None };
        let (totals, _) = simulation.run(policy, watch)?;
        watch.check()?;
        Ok(Chance::Simulated(totals.win_rate()))
    }

    /// The chance if this command is played first. It is one of `count`, which share the turns.
    pub fn win_after(&self, command: usize, policy: &impl Policy, count: u64) -> Result<Chance, Error> {
        let mut arena = Arena::new(self.opening, self.seed, limits::TURNS.min(self.turns), self.watch);
        let mut trial = Trial::default();
        trial.first = Some(command);
        trial.extend(&mut arena, policy, self.turns / count)?;
        Ok(Chance::Simulated(trial.wins))
    }
}
