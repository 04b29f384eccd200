//! Maximal end components: the sets of states in which a battle can go on for ever.
//!
//! States that only lead to each other would keep each other's upper bounds at 1, though a battle
//! that never ends is no win. Deflation (Kelmendi and others) lowers them to the worth of the best
//! exit.

use super::components::{OUTSIDE, split};
use super::graph::{Graph, StateKind};
use crate::odds::budget::{Cutoff, Meter};
use crate::odds::outcomes::StateId;

/// States that all lead to each other, and that the dice alone never leave.
pub struct EndComponent {
    pub members: Vec<StateId>,
    /// The commands by which the hero can leave.
    pub exits: Vec<StateId>,
}

impl EndComponent {
    /// `members` are all the explored states.
    pub fn find_all(
        graph: &Graph,
        mut members: Vec<StateId>,
        meter: &mut Meter,
    ) -> Result<Vec<Self>, Cutoff> {
        let mut labels = vec![OUTSIDE; graph.len()];
        members.iter().for_each(|&id| labels[id as usize] = 0);
        drop_leaks(graph, &mut members, &mut labels, meter)?;
        while !members.is_empty() {
            meter.spend(graph.edge_count() as u64)?;
            labels = split(graph, &members, &labels);
            let before = members.len();
            drop_leaks(graph, &mut members, &mut labels, meter)?;
            if members.len() == before {
                break;
            }
        }
        let label = |id: &StateId| labels[*id as usize];
        members.sort_by_key(label);
        let end_components = members.chunk_by(|one, other| label(one) == label(other)).map(|members| {
            let targets = members.iter().flat_map(|&id| graph.targets(id));
            let exits = targets.filter(|target| label(target) != label(&members[0])).copied().collect();
            Self { members: members.to_vec(), exits }
        });
        Ok(end_components.collect())
    }
}

/// Leaves only the states from which the hero can be sure to stay among those of the same label.
fn drop_leaks(
    graph: &Graph,
    members: &mut Vec<StateId>,
    labels: &mut [u32],
    meter: &mut Meter,
) -> Result<(), Cutoff> {
    loop {
        let (before, mut visits) = (members.len(), 0);
        members.retain(|&id| {
            let mut targets = graph.targets(id).iter();
            let stays = |&target: &StateId| {
                visits += 1;
                labels[target as usize] == labels[id as usize]
            };
            let holds =
                if graph.kind(id) == StateKind::Choice { targets.any(stays) } else { targets.all(stays) };
            if !holds {
                labels[id as usize] = OUTSIDE;
            }
            holds
        });
        meter.spend(visits)?;
        if members.len() == before {
            return Ok(());
        }
        // A leak spreads against the edges, and those run in both directions along the list.
        members.reverse();
    }
}
