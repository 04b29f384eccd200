//! Pushes probability forward from the goals along the edges, to see where the battle tends to go.
//! It stands in for the sampled trials of bounded RTDP, and needs no dice.

use super::bounds::{Bounds, ValueTable};
use super::graph::{Graph, StateKind};
use crate::odds::outcomes::StateId;

/// How much has gathered in each state and not yet been passed on.
pub struct Flow(Vec<f64>);

impl Flow {
    pub fn new(graph: &Graph, sources: impl Iterator<Item = StateId>) -> Self {
        let mut gathered = vec![0.0; graph.len()];
        sources.for_each(|id| gathered[id as usize] = 1.0);
        Self(gathered)
    }

    /// How much of the gap at the sources this state may account for.
    #[inline]
    pub fn doubt(&self, id: StateId, values: &ValueTable) -> f64 {
        self.0[id as usize] * values.of(id).gap()
    }

    /// The bounds of all states, weighted by what has gathered there. If it came from one source
    /// and met no choice, these are bounds on the source.
    pub fn worth(&self, values: &ValueTable) -> Bounds {
        values.weigh((0..).zip(self.0.iter().copied()))
    }

    /// A choice sends most to the command with the highest upper bound, since that is what holds
    /// its own up, and nothing to one that is proved worse than another.
    pub fn pass_on(&mut self, id: StateId, graph: &Graph, values: &ValueTable) {
        self.0.resize(graph.len(), 0.0);
        let gathered = std::mem::take(&mut self.0[id as usize]);
        if graph.kind(id) == StateKind::Roll {
            return graph.edges(id).for_each(|(target, chance)| self.0[target as usize] += gathered * chance);
        }
        let (own, targets) = (values.of(id), graph.targets(id));
        let hope = |target| ((values.of(target).high - own.low) / own.gap()).clamp(0.0, 1.0).powi(16);
        let total = targets.iter().map(|&target| hope(target)).sum::<f64>().max(f64::MIN_POSITIVE);
        targets.iter().for_each(|&target| self.0[target as usize] += gathered * hope(target) / total);
    }
}
