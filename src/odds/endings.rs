//! The chance of each way in which a battle can end, under one policy.
//!
//! In a duel it is worked out by `flow`, within a share of the budget. Past that, and among parties, simulated battles
//! share out the chance to win and the chance not to.

use super::budget::{Meter, OddsBudget, if_affordable};
use super::chance::{Chance, Method};
use super::estimate::Estimator;
use super::outcomes::flow;
use crate::combat::{Ending, Policy};
use crate::diagnostic::Error;
use crate::outcome::Outcome;
use crate::sim::Totals;

/// If every battle within so many turns comes to an end, all are taken to.
const GLANCE: u64 = 20_000;

/// What they lack of 1 is the chance that the battle gets stuck or never ends.
#[derive(Clone, Copy, Debug)]
pub struct Endings {
    chances: [f64; Ending::ALL.len()],
    pub method: Method,
}

impl Endings {
    /// For a battle whose chance to `win` by this policy is proved.
    pub(super) fn new(
        policy: &impl Policy,
        win: Chance,
        estimator: &Estimator,
        budget: OddsBudget,
    ) -> Result<Self, Error> {
        let (opening, watch) = (estimator.opening, estimator.watch);
        let mut outcomes = budget.outcomes / 4;
        if !opening.cast().has_exits {
            // All that is in doubt is whether a battle that is not won is lost.
            let glance = Estimator { turns: GLANCE, ..*estimator }.totals(policy)?;
            if glance.unfinished() == 0 {
                return Ok(Self { method: win.method(), ..Self::sampled(&glance, win) });
            }
            outcomes /= 16;
        }
        let meter = Meter::new(outcomes, Some("following each ending"), watch);
        let flow = opening.is_a_duel().then(|| flow::endings(opening, policy, meter, budget.bytes / 2));
        match flow.map(if_affordable).transpose()?.flatten() {
            Some(chances) => Ok(Self { chances, method: Method::Exact }),
            None => {
                let turns = if opening.cast().has_exits { estimator.turns } else { estimator.turns / 16 };
                Ok(Self::sampled(&Estimator { turns, ..*estimator }.totals(policy)?, win))
            }
        }
    }

    /// The wins among these battles share out the chance to `win`, and the rest share out the rest.
    pub(super) fn sampled(totals: &Totals, win: Chance) -> Self {
        let chance = |ending: Ending| {
            let (whole, seen, usual) = match ending.outcome() {
                Outcome::Won => (win.value, totals.wins(), Ending::EnemyDied),
                Outcome::Lost => (1.0 - win.value, totals.battles() - totals.wins(), Ending::HeroDied),
            };
            whole
                * if seen == 0 {
                    f64::from(ending == usual)
                } else {
                    totals.endings[ending as usize] as f64 / seen as f64
                }
        };
        Self { chances: Ending::ALL.map(chance), method: Method::Estimate }
    }

    pub fn each(&self) -> impl Iterator<Item = (Ending, f64)> {
        Ending::ALL.into_iter().zip(self.chances)
    }

    pub fn draw(&self) -> f64 {
        self.each().filter(|(ending, _)| ending.is_a_draw()).map(|(_, chance)| chance).sum()
    }
}
