//! The explored part of a battle's Markov decision process: its states and the edges between them.

use std::ops::Range;

use crate::combat::{Autopilot, Phase, Position, Side, Stage};
use crate::odds::budget::Cutoff;
use crate::odds::outcomes::{Layout, StateId, States, Stepper, Transition};
use crate::outcome::Outcome;

/// This also stands for a battle that stops unfinished.
pub const LOST: StateId = 0;
pub const WON: StateId = 1;
pub const OPENING: StateId = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateKind {
    Over,
    /// Where it leads is not known yet.
    Frontier,
    /// The hero picks the edge.
    Choice,
    /// The dice pick the edge.
    Roll,
}

#[derive(Clone, Copy)]
struct Vertex {
    kind: StateKind,
    first_edge: u32,
    edges: u32,
    /// The latest edge that leads here, so that the outcomes of a phase that end alike can merge.
    latest_edge_in: u32,
}

const NO_EDGE: u32 = u32::MAX;

impl Vertex {
    fn new(kind: StateKind) -> Self {
        Self { kind, first_edge: 0, edges: 0, latest_edge_in: NO_EDGE }
    }
}

pub struct Graph {
    pub states: States,
    vertices: Vec<Vertex>,
    /// Where each edge leads. The edges from one state lie together, here and in `chances`.
    targets: Vec<StateId>,
    chances: Vec<f64>,
    /// How many of the states start a turn.
    turns: usize,
}

impl Graph {
    pub fn new(opening: &Position, most_states: usize) -> Self {
        let mut states = States::new(opening, OPENING, most_states);
        states
            .intern((!opening.is_open).then_some(Phase::new(Stage::Opening, Side::Hero)), opening)
            .expect("every budget has room for the opening");
        let vertices = [StateKind::Over, StateKind::Over, StateKind::Frontier].map(Vertex::new).into();
        Self { states, vertices, targets: Vec::new(), chances: Vec::new(), turns: 1 }
    }

    pub fn len(&self) -> usize {
        self.vertices.len()
    }

    pub fn edge_count(&self) -> usize {
        self.targets.len()
    }

    /// Whether a few turns have already made it large, with no win in sight. Against a foe
    /// like the Dragon, the rest of any budget would go the same way.
    pub fn is_bogged_down(&self) -> bool {
        const LARGE: usize = 100_000;
        const STATES_IN_A_WIDE_TURN: usize = 30;
        self.len() > LARGE.max(STATES_IN_A_WIDE_TURN * self.turns)
            && self.vertices[WON as usize].latest_edge_in == NO_EDGE
    }

    #[inline]
    pub fn kind(&self, id: StateId) -> StateKind {
        self.vertices[id as usize].kind
    }

    #[inline]
    pub fn targets(&self, id: StateId) -> &[StateId] {
        &self.targets[self.range(id)]
    }

    /// Each target with its chance.
    #[inline]
    pub fn edges(&self, id: StateId) -> impl Iterator<Item = (StateId, f64)> {
        self.targets(id).iter().copied().zip(self.chances[self.range(id)].iter().copied())
    }

    #[inline]
    fn range(&self, id: StateId) -> Range<usize> {
        let vertex = &self.vertices[id as usize];
        vertex.first_edge as usize..(vertex.first_edge + vertex.edges) as usize
    }

    /// The command that the hero has just chosen in this state, if it has.
    pub fn command(&self, id: StateId) -> Option<usize> {
        Layout::phase(self.states.row(id))?.chosen_command()
    }

    /// Finds the edges from a state, which stays on the frontier if that fails. `position` is
    /// scratch space. With no strategy, the hero has a free choice.
    pub fn expand(
        &mut self,
        id: StateId,
        position: &mut Position,
        stepper: &mut Stepper,
        strategy: Option<&Autopilot>,
    ) -> Result<(), Cutoff> {
        let first_edge = self.targets.len();
        let next = self.states.layout.unpack(self.states.row(id), position);
        if let Some(phase) = next {
            stepper.branch(position, phase, &mut |branch: Transition| {
                let target = match (branch.next, branch.position.outcome()) {
                    (None, Some(Outcome::Won)) => WON,
                    (None, Some(Outcome::Lost)) => LOST,
                    (next, _) => self.reach(next, branch.position)?,
                };
                self.connect(first_edge, target, branch.chance);
                Ok(())
            })?;
        } else {
            let picks = match strategy {
                Some(strategy) => stepper.picks(position, strategy)?,
                None => stepper.usable(position)?.into_iter().map(|command| (Some(command), 1.0)).collect(),
            };
            for (command, chance) in picks {
                let target = command.map_or(Ok(LOST), |it| self.reach(Some(Phase::chosen(it)), position))?;
                self.connect(first_edge, target, chance);
            }
        }
        let vertex = &mut self.vertices[id as usize];
        vertex.kind = if next.is_none() && strategy.is_none() { StateKind::Choice } else { StateKind::Roll };
        (vertex.first_edge, vertex.edges) = (first_edge as u32, (self.targets.len() - first_edge) as u32);
        Ok(())
    }

    #[inline]
    fn reach(&mut self, next: Option<Phase>, position: &Position) -> Result<StateId, Cutoff> {
        let id = self.states.intern(next, position)?;
        if id as usize == self.vertices.len() {
            self.vertices.push(Vertex::new(StateKind::Frontier));
            self.turns += usize::from(next.is_none());
        }
        Ok(id)
    }

    #[inline]
    fn connect(&mut self, first_edge: usize, target: StateId, chance: f64) {
        let latest = &mut self.vertices[target as usize].latest_edge_in;
        if (first_edge..self.targets.len()).contains(&(*latest as usize)) {
            self.chances[*latest as usize] += chance;
        } else {
            *latest = self.targets.len() as u32;
            self.targets.push(target);
            self.chances.push(chance);
        }
    }
}
