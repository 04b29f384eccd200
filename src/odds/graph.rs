//! As much of a battle as has been explored: its states, and the ways from each to the next.

use std::ops::Range;

use super::budget::Halt;
use super::layout::{Layout, Stage};
use super::states::{StateId, States};
use super::stepper::{Branch, Stepper};
use crate::combat::{Autopilot, Phase, Position};
use crate::outcome::Outcome;

/// Also stands for a battle that stops unfinished.
pub const LOST: StateId = 0;
pub const WON: StateId = 1;
pub const OPENING: StateId = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Over,
    /// Where it leads is not known yet.
    Frontier,
    /// The hero picks the way.
    Choice,
    /// The dice do.
    Roll,
}

#[derive(Clone, Copy)]
struct Node {
    kind: Kind,
    first_way: u32,
    ways: u32,
    /// The latest way that leads here, so that the outcomes of a phase that end alike can merge.
    latest_way_in: u32,
}

const NO_WAY: u32 = u32::MAX;

impl Node {
    fn new(kind: Kind) -> Self {
        Self { kind, first_way: 0, ways: 0, latest_way_in: NO_WAY }
    }
}

pub struct Graph {
    pub layout: Layout,
    pub states: States,
    nodes: Vec<Node>,
    /// By way. Those from one state lie together.
    targets: Vec<StateId>,
    chances: Vec<f64>,
    /// How many of the states start a turn.
    turns: usize,
    row: Vec<i64>,
}

impl Graph {
    pub fn new(opening: &Position, most_states: usize) -> Self {
        let (layout, mut row) = (Layout::new(opening), Vec::new());
        let mut states = States::new(layout.width(), most_states);
        // No real state starts with a negative number.
        states.push(&vec![-1; layout.width()]);
        states.push(&vec![-2; layout.width()]);
        layout.pack(Stage::Choice, opening, &mut row);
        states.push(&row);
        let nodes = [Kind::Over, Kind::Over, Kind::Frontier].map(Node::new).into();
        Self { layout, states, nodes, targets: Vec::new(), chances: Vec::new(), turns: 1, row }
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn ways_in_all(&self) -> usize {
        self.targets.len()
    }

    /// Whether it has grown large on the insides of a few turns, with no win in sight. Against a foe
    /// like the Dragon, the rest of any budget would go the same way.
    pub fn is_bogged_down(&self) -> bool {
        const LARGE: usize = 100_000;
        const STATES_IN_A_WIDE_TURN: usize = 30;
        self.len() > LARGE.max(STATES_IN_A_WIDE_TURN * self.turns)
            && self.nodes[WON as usize].latest_way_in == NO_WAY
    }

    #[inline]
    pub fn kind(&self, id: StateId) -> Kind {
        self.nodes[id as usize].kind
    }

    #[inline]
    pub fn targets(&self, id: StateId) -> &[StateId] {
        &self.targets[self.range(id)]
    }

    /// Each target with its chance.
    #[inline]
    pub fn ways(&self, id: StateId) -> impl Iterator<Item = (StateId, f64)> {
        self.targets(id).iter().copied().zip(self.chances[self.range(id)].iter().copied())
    }

    #[inline]
    fn range(&self, id: StateId) -> Range<usize> {
        let node = &self.nodes[id as usize];
        node.first_way as usize..(node.first_way + node.ways) as usize
    }

    /// The command that the hero has just chosen in this state, if it has.
    pub fn command(&self, id: StateId) -> Option<usize> {
        match Layout::stage(self.states.row(id)) {
            Stage::Before(Phase::Command(command)) => Some(command),
            _ => None,
        }
    }

    /// Finds the ways from a state of the frontier, where it stays if that fails. `position` is
    /// room to work in. With no strategy, the hero has a free choice.
    pub fn expand(
        &mut self,
        id: StateId,
        position: &mut Position,
        stepper: &mut Stepper,
        strategy: Option<&Autopilot>,
    ) -> Result<(), Halt> {
        let first_way = self.targets.len();
        let stage = self.layout.unpack(self.states.row(id), position);
        if let Stage::Before(phase) = stage {
            stepper.branch(position, phase, &mut |branch: Branch| {
                let target = match (branch.next, branch.position.outcome()) {
                    (Some(next), _) => self.reach(Stage::Before(next), branch.position)?,
                    (None, None) => self.reach(Stage::Choice, branch.position)?,
                    (None, Some(Outcome::Won)) => WON,
                    (None, Some(Outcome::Lost)) => LOST,
                };
                self.connect(first_way, target, branch.chance);
                Ok(())
            })?;
        } else {
            let picks = match strategy {
                Some(strategy) => stepper.picks(position, strategy)?,
                None => stepper.usable(position)?.into_iter().map(|command| (Some(command), 1.0)).collect(),
            };
            for (command, chance) in picks {
                let stage = command.map(|command| Stage::Before(Phase::Command(command)));
                let target = stage.map_or(Ok(LOST), |stage| self.reach(stage, position))?;
                self.connect(first_way, target, chance);
            }
        }
        let node = &mut self.nodes[id as usize];
        node.kind = if stage == Stage::Choice && strategy.is_none() { Kind::Choice } else { Kind::Roll };
        (node.first_way, node.ways) = (first_way as u32, (self.targets.len() - first_way) as u32);
        Ok(())
    }

    #[inline]
    fn reach(&mut self, stage: Stage, position: &Position) -> Result<StateId, Halt> {
        self.layout.pack(stage, position, &mut self.row);
        let id = self.states.intern(&self.row)?;
        if id as usize == self.nodes.len() {
            self.nodes.push(Node::new(Kind::Frontier));
            self.turns += usize::from(stage == Stage::Choice);
        }
        Ok(id)
    }

    #[inline]
    fn connect(&mut self, first_way: usize, target: StateId, chance: f64) {
        let latest = &mut self.nodes[target as usize].latest_way_in;
        if (first_way..self.targets.len()).contains(&(*latest as usize)) {
            self.chances[*latest as usize] += chance;
        } else {
            *latest = self.targets.len() as u32;
            self.targets.push(target);
            self.chances.push(chance);
        }
    }
}
