//! Finds every state that follows from a position, by running the rules on every roll.

use super::states::{LOST, StateId};
use super::values::Graph;
use crate::combat::{Autopilot, Creature, Order, Policy, Position, Referee, Silent, Turn};
use crate::diagnostic::Error;
use crate::dice::merge_equal;
use crate::every_roll::EveryRoll;
use crate::odds::budget::{Culprit, Cutoff, Meter, OddsBudget};
use crate::watch::Watch;

/// Where the lives alone can stand in more ways than this, the states will seldom fit, and get only a glance.
const HOPELESS: f64 = 3e7;
const GLANCE: f64 = 1.0 / 64.0;
/// An outcome costs more here than on a grid: it has one core, and is looked up among all the states.
const WORK_IN_AN_EDGE: u64 = 4_000;

pub struct Explorer<'a> {
    pub graph: Graph,
    /// What stopped it, if anything has.
    pub culprit: Option<Culprit>,
    opening: &'a Position,
    /// Nothing for best play.
    strategy: Option<&'a Autopilot>,
    most_bytes: u64,
    most_outcomes: u64,
    outcomes: Meter<'a>,
    work: Meter<'a>,
    referee: Referee<'a>,
    dice: EveryRoll,
    /// The state in hand, and where one of its outcomes leads.
    from: Position,
    to: Position,
    edges: Vec<(StateId, f64)>,
}

impl<'a> Explorer<'a> {
    /// Solves what follows from each of these positions, the earlier ones first, until the budget is spent.
    pub fn solve(
        opening: &'a Position,
        roots: &[&Position],
        strategy: Option<&'a Autopilot>,
        budget: OddsBudget,
        watch: &'a dyn Watch,
    ) -> Result<Self, Error> {
        let ways: f64 = opening.everywhere().map(|place| opening.at(place).life().max(1) as f64).product();
        let budget = if ways > HOPELESS { budget.times(GLANCE) } else { budget };
        let most_outcomes = budget.outcomes.min(budget.work / WORK_IN_AN_EDGE);
        let mut explorer = Self {
            graph: Graph::new(),
            culprit: None,
            opening,
            strategy,
            most_bytes: budget.bytes,
            most_outcomes,
            outcomes: Meter::new(most_outcomes, Some("solving"), watch),
            work: Meter::new(budget.work, None, watch),
            referee: Referee::new(opening.cast()),
            dice: EveryRoll::default(),
            from: opening.clone(),
            to: opening.clone(),
            edges: Vec::new(),
        };
        if let Err(cutoff) = roots.iter().try_for_each(|root| explorer.solve_from(root)) {
            explorer.graph.give_up();
            explorer.culprit = Some(match cutoff {
                Cutoff::Fault(fault) => return Err(fault.into()),
                Cutoff::TooWide(culprit) => culprit,
                Cutoff::Spent | Cutoff::Interrupted => Culprit::Crowd,
            });
        }
        Ok(explorer)
    }

    pub fn opening(&self) -> &'a Position {
        self.opening
    }

    fn solve_from(&mut self, root: &Position) -> Result<(), Cutoff> {
        self.graph.states.intern(root);
        while let Some(state) = self.graph.unexplored() {
            self.graph.states.unpack(state, &mut self.from);
            if self.awaits_an_order() && self.strategy.is_none() {
                self.referee
                    .orders(&self.from)?
                    .into_iter()
                    .try_for_each(|order| self.branch(Some(order)))?;
            } else {
                self.branch(None)?;
            }
            self.graph.close_state();
            if self.is_hopeless(state) {
                return Err(Cutoff::Spent);
            }
        }
        self.graph.solve(&mut self.work)
    }

    /// Whether the states that are known by now would take more than the budget, if they cost what those so far have.
    fn is_hopeless(&self, explored: StateId) -> bool {
        let (spent, known) = (self.outcomes.spent, self.graph.states.len() as u64);
        spent > self.most_outcomes / 16 && spent * known / u64::from(explored) > self.most_outcomes
    }

    fn awaits_an_order(&self) -> bool {
        self.from.melee.as_ref().is_some_and(|melee| melee.mover().is_some())
    }

    fn branch(&mut self, order: Option<Order>) -> Result<(), Cutoff> {
        // An outcome takes longer with every place that has to be copied and looked up.
        let price = (self.from.everywhere().count() as u64).div_ceil(2);
        self.edges.clear();
        self.dice.rewind();
        loop {
            let target = self.outcome(order)?;
            self.edges.push((target, self.outcomes.settle(&self.dice)?));
            self.outcomes.spend(price)?;
            if self.graph.bytes(self.opening) > self.most_bytes {
                return Err(Cutoff::Spent);
            }
            if !self.dice.advance() {
                break;
            }
        }
        merge_equal(&mut self.edges);
        self.graph.add_branch(order, &self.edges);
        Ok(())
    }

    /// Where the sequence of rolls in hand leads. A battle in which no rule applies is not won.
    fn outcome(&mut self, mut order: Option<Order>) -> Result<StateId, Cutoff> {
        self.to.restore(&self.from);
        if let Some(strategy) = self.strategy.filter(|_| self.awaits_an_order()) {
            let Some(pick) = strategy.next_move(&mut self.referee, &self.to, &mut self.dice)? else {
                return Ok(LOST);
            };
            order = Some(pick.order);
        }
        Turn::new(&mut self.referee, &mut self.to, &mut self.dice, &mut Silent).take_one_step(order)?;
        Ok(self.graph.states.intern(&self.to))
    }
}
