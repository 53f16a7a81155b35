//! The order in which a graph can be worked back: groups of nodes that lead to each other, endings first.

use super::graph::Edge;

/// The most passes over one group. Needing more means that the fight can go on for ever.
const MOST_PASSES: usize = 20_000;
/// A large group gets fewer, so that giving up takes seconds.
const MOST_UPDATES: usize = 100_000_000;
/// Figures that change by less than this in a pass have settled.
const SETTLED: f64 = 1e-13;

/// Strongly connected components, each after all that it leads to.
#[derive(Debug, Default)]
pub(super) struct Groups {
    nodes: Vec<u32>,
    /// Where each ends in `nodes`, and whether it can come back to itself.
    ends: Vec<(u32, bool)>,
}

impl Groups {
    /// Tarjan's algorithm without recursion, over the nodes that `roots` reach by `edges`.
    pub fn new<'g>(count: u32, roots: impl IntoIterator<Item = u32>, edges: impl Fn(u32) -> &'g [Edge]) -> Self {
        const UNSEEN: u32 = 0;
        const GROUPED: u32 = u32::MAX;
        let mut groups = Self::default();
        // For each node, the least place on `open`, from 1, that it is known to reach.
        let mut lowest = vec![UNSEEN; count as usize];
        let (mut open, mut path) = (Vec::new(), Vec::<(u32, u32, &[Edge])>::new());
        for root in roots {
            let mut next = Some(root).filter(|&root| lowest[root as usize] == UNSEEN);
            loop {
                if let Some(node) = next.take() {
                    open.push(node);
                    lowest[node as usize] = open.len() as u32;
                    path.push((node, open.len() as u32, edges(node)));
                }
                let Some((node, place, rest)) = path.last_mut() else { break };
                let (node, place) = (*node, *place);
                match rest.first().map(|edge| (edge.to, lowest[edge.to as usize])) {
                    Some((to, UNSEEN)) => next = Some(to),
                    Some((_, reached)) => {
                        lowest[node as usize] = lowest[node as usize].min(reached);
                        *rest = &rest[1..];
                    }
                    None => {
                        path.pop();
                        if lowest[node as usize] == place {
                            let loops = open.len() as u32 > place || edges(node).iter().any(|edge| edge.to == node);
                            groups.nodes.extend(
                                open.drain(place as usize - 1..)
                                    .rev()
                                    .inspect(|&member| lowest[member as usize] = GROUPED),
                            );
                            groups.ends.push((groups.nodes.len() as u32, loops));
                        }
                    }
                }
            }
        }
        groups
    }

    /// Every node of every group, in order.
    pub fn nodes(&self) -> &[u32] {
        &self.nodes
    }

    /// For each of `count` nodes, its place in [`Groups::nodes`] if it has one.
    pub fn places(&self, count: u32) -> Vec<u32> {
        let mut places = vec![0; count as usize];
        (0..).zip(&self.nodes).for_each(|(place, &node)| places[node as usize] = place);
        places
    }

    /// Each group, and whether it can come back to itself.
    pub fn each(&self) -> impl Iterator<Item = (&[u32], bool)> {
        let starts = std::iter::once(0).chain(self.ends.iter().map(|end| end.0));
        starts.zip(&self.ends).map(|(start, &(end, loops))| (&self.nodes[start as usize..end as usize], loops))
    }

    /// Calls `update` on each node, group by group, until the changes that it returns die down.
    pub fn settle(&self, mut update: impl FnMut(u32) -> f64) -> Option<()> {
        self.each().try_for_each(|(group, loops)| {
            settle(group, loops, || group.iter().map(|&node| update(node)).fold(0.0, f64::max))
        })
    }
}

/// Repeats a pass over a group, which returns its largest change, until that dies down; `None` if it does not.
#[inline]
pub(super) fn settle(group: &[u32], loops: bool, mut pass: impl FnMut() -> f64) -> Option<()> {
    (0..MOST_PASSES.min(MOST_UPDATES / group.len())).any(|_| pass() < SETTLED || !loops).then_some(())
}
