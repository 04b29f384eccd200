//! Simulates the chances that the solver left open.

use super::trial::Trial;
use crate::combat::{Order, Pick, Referee};
use crate::combat::{Policy, Position};
use crate::diagnostic::Error;
use crate::dice::Dice;
use crate::formula::Fault;
use crate::odds::chance::Chance;
use crate::sim::{Arena, SampleSize, Simulation, Totals};
use crate::watch::Watch;

pub struct Estimator<'a> {
    pub opening: &'a Position,
    pub seed: u64,
    /// Shared by all the battles of one figure.
    pub turns: u64,
    /// Of any one battle.
    pub max_turns: u64,
    pub watch: &'a dyn Watch,
}

impl Estimator<'_> {
    pub fn totals(&self, policy: &impl Policy) -> Result<Totals, Error> {
        let Self { opening, seed, turns, max_turns, watch } = *self;
        let budget = SampleSize::Until { margin: SampleSize::USUAL_MARGIN, turns };
        let simulation = Simulation { opening, seed, budget, max_turns: max_turns.min(turns) };
        let (totals, _) = simulation.run(policy, watch)?;
        watch.check()?;
        Ok(totals)
    }

    /// The chance if this order is given first. It is one of `count`, which share the turns.
    pub fn win_after(&self, order: Order, policy: &impl Policy, count: u64) -> Result<Chance, Error> {
        let mut arena = Arena::new(self.opening, self.seed, self.max_turns.min(self.turns), self.watch);
        let mut trial = Trial::default();
        trial.extend(&mut arena, &Forced { order, policy }, self.turns / count)?;
        Ok(trial.chance())
    }
}

/// Gives one order first, whatever its policy says.
struct Forced<'a, P> {
    order: Order,
    policy: &'a P,
}

impl<P: Policy> Policy for Forced<'_, P> {
    fn choose(
        &self,
        referee: &mut Referee,
        position: &Position,
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault> {
        self.policy.choose(referee, position, dice)
    }

    fn first_move(&self) -> Option<Pick> {
        Some(Pick { rule: 0, order: self.order })
    }

    fn rules(&self) -> Vec<String> {
        self.policy.rules()
    }
}
