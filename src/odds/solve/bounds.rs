//! Interval iteration (Haddad and Monmege): value iteration on a lower and an upper bound at once.
//! The frontier counts as a loss in the one and as a win in the other, so both hold however little
//! is explored and whenever the iteration stops.

use super::end_component::EndComponent;
use super::graph::{Graph, LOST, StateKind};
use crate::odds::outcomes::StateId;

/// Bounds on the chance to win from one state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub low: f64,
    pub high: f64,
}

impl Bounds {
    pub const UNKNOWN: Self = Self { low: 0.0, high: 1.0 };
    /// Bounds that are this close have met.
    pub const TOLERANCE: f64 = 1e-4;
    /// Bounds that are this close say more than a simulation would.
    pub const NARROW: f64 = 2e-3;

    pub fn gap(self) -> f64 {
        self.high - self.low
    }

    pub fn have_met(self) -> bool {
        self.gap() <= Self::TOLERANCE
    }

    pub fn are_narrow(self) -> bool {
        self.gap() <= Self::NARROW
    }
}

/// What is known of every state.
pub struct ValueTable {
    bounds: Vec<Bounds>,
    /// For a choice, the target that earns its lower bound, or `LOST` while that is 0.
    chosen: Vec<StateId>,
}

impl ValueTable {
    /// Relative differences this small may be rounding.
    const NOISE: f64 = 1e-11;

    pub fn new() -> Self {
        let bounds = vec![Bounds { low: 0.0, high: 0.0 }, Bounds { low: 1.0, high: 1.0 }, Bounds::UNKNOWN];
        Self { chosen: vec![LOST; bounds.len()], bounds }
    }

    /// Makes room for the states that the graph has gained.
    pub fn cover(&mut self, graph: &Graph) {
        self.bounds.resize(graph.len(), Bounds::UNKNOWN);
        self.chosen.resize(graph.len(), LOST);
    }

    #[inline]
    pub fn of(&self, id: StateId) -> Bounds {
        self.bounds[id as usize]
    }

    pub fn chosen(&self, id: StateId) -> Option<StateId> {
        Some(self.chosen[id as usize]).filter(|&target| target != LOST)
    }

    /// Brings one explored state up to date with its targets. Gives how far its bounds closed.
    #[inline]
    pub fn update(&mut self, graph: &Graph, id: StateId) -> f64 {
        let new = if graph.kind(id) == StateKind::Choice {
            self.choose(graph, id)
        } else {
            self.weigh(graph.edges(id))
        };
        self.tighten(id, new)
    }

    /// Gives how far the bounds closed. They never open, nor cross through rounding.
    #[inline]
    pub fn tighten(&mut self, id: StateId, new: Bounds) -> f64 {
        let old = self.of(id);
        let low = new.low.max(old.low).min(old.high);
        self.bounds[id as usize] = Bounds { low, high: new.high.min(old.high).max(low) };
        old.gap() - self.of(id).gap()
    }

    /// The bounds of a lottery among states.
    #[inline]
    pub fn weigh(&self, chances: impl Iterator<Item = (StateId, f64)>) -> Bounds {
        chances.fold(Bounds { low: 0.0, high: 0.0 }, |sum, (id, chance)| {
            let Bounds { low, high } = self.of(id);
            Bounds { low: sum.low + chance * low, high: sum.high + chance * high }
        })
    }

    /// The choice changes only for a real gain. A command that merely waits can come to equal the
    /// one that wins but never passes it, so play by these choices makes progress.
    fn choose(&mut self, graph: &Graph, id: StateId) -> Bounds {
        let (mut chosen, mut high) = (self.chosen[id as usize], 0.0_f64);
        for &target in graph.targets(id) {
            high = high.max(self.of(target).high);
            if self.of(target).low > self.of(chosen).low * (1.0 + Self::NOISE) {
                chosen = target;
            }
        }
        self.chosen[id as usize] = chosen;
        Bounds { low: self.of(chosen).low, high }
    }

    /// Caps an end component at the worth of its best exit. Gives how far that closed any bounds.
    pub fn deflate(&mut self, component: &EndComponent) -> f64 {
        let best_exit = component.exits.iter().map(|&exit| self.of(exit).high).fold(0.0, f64::max);
        let ceiling = Bounds { low: 0.0, high: best_exit };
        component.members.iter().map(|&id| self.tighten(id, ceiling)).fold(0.0, f64::max)
    }
}
