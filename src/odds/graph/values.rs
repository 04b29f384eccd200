//! The states with their edges, and the chance to win from each.

use std::ops::Range;

use super::states::{LOST, StateId, States, WON};
use crate::combat::{Order, Position};
use crate::odds::budget::{Cutoff, Meter};
use crate::odds::solve::{Bounds, components};

/// A smaller gain may be rounding alone, which must not pass for a better order or keep a sweep going.
const LEAST_GAIN: f64 = 1e-14;

#[derive(Debug)]
pub struct Graph {
    pub(super) states: States,
    /// For each state that has been explored, and one more: where its branches start.
    first_branches: Vec<u32>,
    branches: Vec<Branch>,
    /// Of the edges.
    targets: Vec<StateId>,
    chances: Vec<f64>,
    /// For each state that has been solved, its chance to win and the branch that earns it.
    solved: Vec<(f64, Option<u32>)>,
}

/// One order, or the only way on from a state in which there is no choice.
#[derive(Clone, Copy, Debug)]
struct Branch {
    order: Option<Order>,
    /// Its edges end here, and start where those of the one before end.
    end: u32,
}

impl Graph {
    pub(super) fn new() -> Self {
        let mut solved = vec![(0.0, None); 2];
        (solved[LOST as usize].0, solved[WON as usize].0) = (0.0, 1.0);
        let (branches, targets, chances) = Default::default();
        Self { states: States::default(), first_branches: vec![0; 3], branches, targets, chances, solved }
    }

    /// The order that earns the chance to win, if there is any such chance.
    pub fn order(&self, position: &Position) -> Option<Order> {
        let (_, branch) = self.solved.get(self.states.find(position)? as usize)?;
        self.branches[(*branch)? as usize].order
    }

    /// From this position, with or without an order that is given first.
    pub fn bounds(&self, position: &Position, first: Option<Order>) -> Bounds {
        let state = self.states.find(position).map(|it| it as usize).filter(|&it| it < self.solved.len());
        let chance = state.and_then(|state| match first {
            None => Some(self.solved[state].0),
            first => {
                self.branches_of(state).find(|&it| self.branches[it].order == first).map(|it| self.worth(it))
            }
        });
        chance.map_or(Bounds::UNKNOWN, |chance| Bounds::between(chance, 1.0 - chance))
    }

    pub fn size(&self) -> usize {
        self.solved.len()
    }

    /// The first state whose branches are still to be added.
    pub(super) fn unexplored(&self) -> Option<StateId> {
        Some(self.first_branches.len() - 1)
            .filter(|&next| next < self.states.len())
            .map(|next| next as StateId)
    }

    pub(super) fn add_branch(&mut self, order: Option<Order>, edges: &[(StateId, f64)]) {
        self.targets.extend(edges.iter().map(|&(target, _)| target));
        self.chances.extend(edges.iter().map(|&(_, chance)| chance));
        self.branches.push(Branch { order, end: self.targets.len() as u32 });
    }

    /// The state in hand has all its branches.
    pub(super) fn close_state(&mut self) {
        self.first_branches.push(self.branches.len() as u32);
    }

    pub(super) fn bytes(&self, opening: &Position) -> u64 {
        let [states, branches, edges] =
            [self.states.len(), self.branches.len(), self.targets.len()].map(|it| it as u64);
        self.states.bytes(opening) + 48 * states + 24 * branches + 12 * edges
    }

    /// Solves the states that are new, a strongly connected component at a time, starting from the end of the battle.
    /// Chances rise from 0, so a circle that the hero could go round for ever wins nothing, and is never its order.
    pub(super) fn solve(&mut self, meter: &mut Meter) -> Result<(), Cutoff> {
        let (first, all) = (self.solved.len(), self.states.len());
        let edges = |state: usize| match self.branches_of(state) {
            branches if state < first || branches.is_empty() => &[][..],
            branches => {
                &self.targets[self.edges_of(branches.start).start..self.edges_of(branches.end - 1).end]
            }
        };
        let labels = components(all, edges);
        let mut new: Vec<usize> = (first..all).collect();
        new.sort_unstable_by_key(|&state| (labels[state], all - state));
        self.solved.resize(all, (0.0, None));
        for component in new.chunk_by(|&one, &other| labels[one] == labels[other]) {
            while self.sweep(component, meter).inspect_err(|_| self.solved.truncate(first))? {}
        }
        Ok(())
    }

    /// Drops all that has not been solved.
    pub(super) fn give_up(&mut self) {
        let states = self.solved.len();
        self.states.truncate(states);
        self.first_branches.truncate(states + 1);
        self.branches.truncate(self.first_branches[states] as usize);
        let edges = self.branches.last().map_or(0, |last| last.end as usize);
        (self.targets, self.chances) = (self.targets[..edges].to_vec(), self.chances[..edges].to_vec());
    }

    /// Gives whether any chance rose.
    fn sweep(&mut self, states: &[usize], meter: &mut Meter) -> Result<bool, Cutoff> {
        /// An edge takes as long as this many of the values that a grid adds up side by side.
        const WORK_IN_AN_EDGE: u64 = 32;
        let mut has_risen = false;
        for &state in states {
            for branch in self.branches_of(state) {
                meter.spend(WORK_IN_AN_EDGE * self.edges_of(branch).len() as u64)?;
                let worth = self.worth(branch);
                if worth > self.solved[state].0 + LEAST_GAIN {
                    (self.solved[state], has_risen) = ((worth, Some(branch as u32)), true);
                }
            }
        }
        Ok(has_risen)
    }

    fn worth(&self, branch: usize) -> f64 {
        self.edges_of(branch)
            .map(|edge| self.chances[edge] * self.solved[self.targets[edge] as usize].0)
            .sum()
    }

    fn branches_of(&self, state: usize) -> Range<usize> {
        self.first_branches[state] as usize..self.first_branches[state + 1] as usize
    }

    fn edges_of(&self, branch: usize) -> Range<usize> {
        branch.checked_sub(1).map_or(0, |before| self.branches[before].end as usize)
            ..self.branches[branch].end as usize
    }
}
