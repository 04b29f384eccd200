//! What `auto` and `--strategy` are given.

use crate::combat::{Autopilot, Pick, Policy, Position, Referee};
use crate::diagnostic::{Error, Passage};
use crate::dice::Dice;
use crate::formula::{Fault, Strategy};
use crate::odds::{Best, OddsBudget};
use crate::sim::{Simulation, StopReason, Totals};
use crate::watch::Watch;

#[derive(Clone, Debug)]
pub enum Plan {
    /// The strategy in the hero's own file.
    Innate,
    Best(OddsBudget),
    Rules(Strategy),
}

impl Plan {
    /// The budget is for `best`.
    pub fn parse(rules: Option<Passage>, budget: OddsBudget) -> Result<Self, Error> {
        match rules {
            None => Ok(Self::Innate),
            Some(rules) if rules.text().trim().eq_ignore_ascii_case("best") => Ok(Self::Best(budget)),
            Some(rules) => Strategy::parse_for_hero(rules).map(Self::Rules),
        }
    }

    /// Nothing for best play. It also shows whether the plan fits this battle, without the work of solving it.
    pub fn autopilot(&self, position: &Position) -> Result<Option<Autopilot>, Error> {
        match self {
            Self::Innate => Autopilot::innate(position).map(Some),
            Self::Rules(strategy) => Autopilot::typed(position, strategy).map(Some),
            Self::Best(_) => Ok(None),
        }
    }

    pub fn pilot(&self, position: &Position, watch: &dyn Watch) -> Result<Pilot, Error> {
        match self {
            Self::Innate => Autopilot::innate(position).map(Pilot::Rules),
            Self::Rules(strategy) => Autopilot::typed(position, strategy).map(Pilot::Rules),
            &Self::Best(budget) => Ok(Pilot::Best(Best::new(position, budget, watch)?.into())),
        }
    }
}

pub enum Pilot {
    Rules(Autopilot),
    Best(Box<Best>),
}

impl Pilot {
    /// Each kind has a loop of its own, so that neither takes registers from the other.
    pub fn simulate(
        &self,
        simulation: &Simulation,
        watch: &dyn Watch,
    ) -> Result<(Totals, StopReason), Error> {
        match self {
            Self::Rules(autopilot) => simulation.run(autopilot, watch),
            Self::Best(best) => simulation.run(&**best, watch),
        }
    }
}

impl Policy for Pilot {
    fn choose(
        &self,
        referee: &mut Referee,
        position: &Position,
        dice: &mut impl Dice,
    ) -> Result<Option<Pick>, Fault> {
        match self {
            Self::Rules(autopilot) => autopilot.choose(referee, position, dice),
            Self::Best(best) => best.choose(referee, position, dice),
        }
    }

    fn rules(&self) -> Vec<String> {
        match self {
            Self::Rules(autopilot) => autopilot.rules(),
            Self::Best(best) => best.rules(),
        }
    }
}
