//! The strongly connected components of a graph: Tarjan's algorithm, without recursion.

use super::graph::Graph;
use crate::odds::outcomes::StateId;

/// The label of a state that is left out.
pub const OUTSIDE: u32 = u32::MAX;

/// Splits the groups of states that share a label into their components, and labels those anew.
/// Only edges within a group count. `members` are all the states that have a label.
pub fn split(graph: &Graph, members: &[StateId], labels: &[u32]) -> Vec<u32> {
    const UNSEEN: u32 = 0;
    let mut new_labels = vec![OUTSIDE; graph.len()];
    // The earliest state, still without a component, that each is known to reach.
    let mut earliest = vec![UNSEEN; graph.len()];
    let (mut path, mut waiting, mut seen) = (Vec::new(), Vec::new(), 0);
    for &start in members {
        let mut entering = Some(start).filter(|_| earliest[start as usize] == UNSEEN);
        loop {
            if let Some(id) = entering.take() {
                seen += 1;
                earliest[id as usize] = seen;
                waiting.push(id);
                path.push((id as usize, seen, graph.targets(id)));
            }
            let Some((id, number, targets)) = path.last_mut() else { break };
            if let Some((&target, rest)) = targets.split_first() {
                let place = target as usize;
                if labels[place] == labels[*id] && new_labels[place] == OUTSIDE {
                    if earliest[place] == UNSEEN {
                        entering = Some(target);
                        continue;
                    }
                    earliest[*id] = earliest[*id].min(earliest[place]);
                }
                *targets = rest;
                continue;
            }
            while earliest[*id] == *number
                && new_labels[*id] == OUTSIDE
                && let Some(member) = waiting.pop()
            {
                new_labels[member as usize] = *number;
            }
            path.pop();
        }
    }
    new_labels
}
