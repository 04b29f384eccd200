//! Exploration in the style of bounded RTDP, taking turns with interval iteration.
//!
//! Exploring expands the states that add the most doubt to the goal, weighing each state's gap by
//! the chance of reaching it. No trait is capped in advance: the frontier moves out wherever play
//! is likely enough to reach it.

use super::bounds::{Bounds, ValueTable};
use super::end_component::EndComponent;
use super::flow::Flow;
use super::graph::{Graph, OPENING, StateKind};
use crate::combat::{Autopilot, Position};
use crate::diagnostic::Error;
use crate::odds::budget::{Cutoff, Meter, OddsBudget, if_affordable};
use crate::odds::outcomes::{StateId, Stepper};
use crate::watch::Watch;

/// What the solver is to find out.
#[derive(Clone, Copy)]
pub enum Objective<'a> {
    /// The chance to win by this strategy.
    Strategy(&'a Autopilot),
    /// The chance to win with best play.
    BestPlay,
    /// Which command is best now. That is often plain long before the bounds meet.
    BestCommand,
}

pub struct Solver<'a> {
    pub graph: Graph,
    pub values: ValueTable,
    objective: Objective<'a>,
    stepper: Stepper<'a>,
    visits: Meter<'a>,
    scratch: Position,
    /// Once the states or the outcomes run out, there is only iteration left.
    can_explore: bool,
}

impl<'a> Solver<'a> {
    /// While the graph has fewer edges than this, more digits come cheaply.
    const SMALL: usize = 200_000;
    const FINE: f64 = 1e-9;
    /// Past this many edges, narrow bounds will do for a command that may not even be the best.
    const LARGE: usize = 2_000_000;
    const SWEEPS_IN_A_ROUND: usize = 24;

    /// Goes as far as the budget allows with the bounds on the opening.
    pub fn solve(
        opening: &'a Position,
        objective: Objective<'a>,
        budget: OddsBudget,
        watch: &'a dyn Watch,
    ) -> Result<Self, Error> {
        let mut solver = Self {
            graph: Graph::new(opening, budget.states),
            values: ValueTable::new(),
            objective,
            stepper: Stepper::new(opening, Meter::new(budget.outcomes, Some("solving"), watch)),
            visits: Meter::new(budget.visits, None, watch),
            scratch: opening.clone(),
            can_explore: true,
        };
        solver.narrow(&[OPENING], Self::has_answer)?;
        Ok(solver)
    }

    pub fn opening(&self) -> Bounds {
        self.values.of(OPENING)
    }

    /// Whether no other command can beat the chosen one, and its chance is known within a point.
    pub fn has_proved_command(&self) -> bool {
        self.values.chosen(OPENING).is_some_and(|chosen| {
            let Bounds { low, high } = self.values.of(chosen);
            let mut others = self.graph.targets(OPENING).iter().filter(|&&id| id != chosen);
            high - low < 0.01 && others.all(|&id| self.values.of(id).high <= low)
        })
    }

    fn has_answer(&self) -> bool {
        let is_large = self.graph.edge_count() >= Self::SMALL;
        matches!(self.objective, Objective::BestCommand) && is_large && self.has_proved_command()
    }

    /// Spends what is left of the budget on each command that can be played first.
    pub fn narrow_commands(&mut self) -> Result<(), Error> {
        let commands = self.graph.targets(OPENING).to_vec();
        self.narrow(&commands, |solver| {
            solver.graph.edge_count() > Self::LARGE && solver.gap(&commands) <= Bounds::NARROW
        })
    }

    /// The bounds if this command is played first.
    pub fn after(&self, command: usize) -> Bounds {
        let target = self.graph.targets(OPENING).iter().find(|&&id| self.graph.command(id) == Some(command));
        target.map_or(Bounds::UNKNOWN, |&id| self.values.of(id))
    }

    fn narrow(&mut self, goals: &[StateId], is_enough: impl Fn(&Self) -> bool) -> Result<(), Error> {
        while self.gap(goals) > self.aim()
            && !is_enough(self)
            && if_affordable(self.round(goals))? == Some(true)
        {}
        Ok(())
    }

    fn strategy(&self) -> Option<&'a Autopilot> {
        match self.objective {
            Objective::Strategy(strategy) => Some(strategy),
            Objective::BestPlay | Objective::BestCommand => None,
        }
    }

    fn gap(&self, goals: &[StateId]) -> f64 {
        goals.iter().map(|&id| self.values.of(id).gap()).fold(0.0, f64::max)
    }

    fn aim(&self) -> f64 {
        if self.graph.edge_count() < Self::SMALL { Self::FINE } else { Bounds::TOLERANCE }
    }

    /// Gives whether another round could help.
    fn round(&mut self, goals: &[StateId]) -> Result<bool, Cutoff> {
        let (edges, gap) = (self.graph.edge_count(), self.gap(goals));
        if self.can_explore {
            let open = goals.iter().copied().filter(|&goal| self.values.of(goal).gap() > self.aim());
            let mut flow = Flow::new(&self.graph, open);
            match self.explore(&mut flow, gap) {
                Err(Cutoff::Spent) => self.can_explore = false,
                other => other?,
            }
            self.values.cover(&self.graph);
            if self.strategy().is_some() {
                self.values.tighten(OPENING, flow.worth(&self.values));
            }
        }
        let has_moved = self.gap(goals) > self.aim() && self.iterate(goals)?;
        Ok(match self.can_explore {
            true => has_moved || self.graph.edge_count() > edges,
            false => self.gap(goals) < 0.95 * gap,
        })
    }

    /// Lets the flow run, expanding the frontier where enough gathers, until little doubt is left
    /// or it only goes round in circles.
    fn explore(&mut self, flow: &mut Flow, gap: f64) -> Result<(), Cutoff> {
        // The flow picks commands by upper bounds, which go stale as the graph grows. So where there
        // are choices, the graph grows by half at most before the bounds are updated.
        let quota =
            if self.strategy().is_some() { usize::MAX } else { self.graph.edge_count() * 3 / 2 + 2_000 };
        let (mut threshold, mut earlier_doubt) = (gap, f64::INFINITY);
        for sweep in 1_usize.. {
            let (mut id, states) = (OPENING, self.graph.len());
            while (id as usize) < self.graph.len() {
                if flow.doubt(id, &self.values) >= threshold {
                    if self.graph.kind(id) == StateKind::Frontier {
                        if self.graph.edge_count() > quota {
                            return Ok(());
                        }
                        if self.graph.is_bogged_down() {
                            return Err(Cutoff::Spent);
                        }
                        let strategy = self.strategy();
                        self.graph.expand(id, &mut self.scratch, &mut self.stepper, strategy)?;
                        self.values.cover(&self.graph);
                    }
                    flow.pass_on(id, &self.graph, &self.values);
                    self.visits.spend(self.graph.targets(id).len() as u64)?;
                }
                id += 1;
            }
            self.visits.spend(self.graph.len() as u64)?;
            let doubt = flow.worth(&self.values).gap();
            if doubt <= if self.strategy().is_some() { self.aim() } else { gap / 16.0 } {
                break;
            }
            if sweep.is_multiple_of(2 * Self::SWEEPS_IN_A_ROUND) {
                if doubt > 0.9 * earlier_doubt && self.graph.len() == states {
                    break;
                }
                earlier_doubt = doubt;
            }
            // Some state always holds more than the mean, so there is no need to go far below it.
            threshold = (threshold / 2.0).max(doubt / self.graph.len() as f64 / 2.0);
        }
        Ok(())
    }

    /// Gives whether any bounds moved.
    fn iterate(&mut self, goals: &[StateId]) -> Result<bool, Cutoff> {
        let is_explored = |&id: &StateId| self.graph.kind(id) != StateKind::Frontier;
        let mut order: Vec<StateId> =
            (OPENING..self.graph.len() as StateId).rev().filter(is_explored).collect();
        let end_components = EndComponent::find_all(&self.graph, order.clone(), &mut self.visits)?;
        let mut has_moved = false;
        for sweep in 0..Self::SWEEPS_IN_A_ROUND {
            // Newest first settles a countdown in one sweep. The other order suits a fight for life.
            if sweep == 1 {
                order.sort_by_cached_key(|&id| self.graph.states.layout.lateness(self.graph.states.row(id)));
            }
            let mut closed = 0.0_f64;
            order.retain(|&id| self.values.of(id).gap() > 0.0);
            for &id in &order {
                self.visits.spend(1 + self.graph.targets(id).len() as u64)?;
                closed = closed.max(self.values.update(&self.graph, id));
            }
            closed = end_components.iter().map(|it| self.values.deflate(it)).fold(closed, f64::max);
            has_moved |= closed > 1e-14;
            if self.gap(goals) <= self.aim() || closed < self.gap(goals) / 50.0 {
                break;
            }
        }
        Ok(has_moved)
    }
}
