//! The strongly connected components of a graph: Tarjan's algorithm, without recursion.

/// Labels each node with its component, from 0. No edge leads to a higher label.
pub fn components<'a>(nodes: usize, targets: impl Fn(usize) -> &'a [u32]) -> Vec<u32> {
    const UNSEEN: u32 = 0;
    const OPEN: u32 = u32::MAX;
    let (mut labels, mut next_label) = (vec![OPEN; nodes], 0);
    // The earliest node, still without a component, that each is known to reach.
    let mut earliest = vec![UNSEEN; nodes];
    let (mut path, mut waiting, mut seen) = (Vec::new(), Vec::new(), 0);
    for start in 0..nodes {
        let mut entering = Some(start).filter(|_| earliest[start] == UNSEEN);
        loop {
            if let Some(node) = entering.take() {
                seen += 1;
                earliest[node] = seen;
                waiting.push(node);
                path.push((node, seen, targets(node)));
            }
            let Some((node, number, targets)) = path.last_mut() else { break };
            if let Some((&target, rest)) = targets.split_first() {
                let target = target as usize;
                if earliest[target] == UNSEEN {
                    entering = Some(target);
                    continue;
                }
                if labels[target] == OPEN {
                    earliest[*node] = earliest[*node].min(earliest[target]);
                }
                *targets = rest;
                continue;
            }
            if earliest[*node] == *number {
                while labels[*node] == OPEN
                    && let Some(member) = waiting.pop()
                {
                    labels[member] = next_label;
                }
                next_label += 1;
            }
            path.pop();
        }
    }
    labels
}
