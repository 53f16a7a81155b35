//! A bound on the chance that PP which was held would have run out. Until it does, holding it changes nothing.

use std::collections::BTreeSet;

use lockon_battle::{Battle, PpSlot};
use rayon::prelude::*;

use super::graph::Edge;
use super::order::Groups;

/// A chance that is not worth following further. It stands as the bound.
const REMOTE: f32 = 1e-7;
/// A bound that a pass lowers by less than this share is tight enough.
const TIGHT: f32 = 0.05;

/// A plan's part of the graph, renumbered in the order in which it is worked back.
struct Chain {
    groups: Groups,
    edges: Vec<Edge>,
    /// Where each node's edges end, after a leading 0.
    ends: Vec<usize>,
}

/// The bound for each move that is used, for the plan that goes from `root` by `edges`.
pub(super) fn risks<'g>(
    start: &Battle,
    count: u32,
    root: u32,
    edges: impl Fn(u32) -> &'g [Edge],
) -> Vec<(PpSlot, f64)> {
    let groups = Groups::new(count, [root], &edges);
    let (places, mut renumbered, mut ends) = (groups.places(count), Vec::new(), vec![0]);
    for &node in groups.nodes() {
        renumbered.extend(edges(node).iter().map(|edge| Edge { to: places[edge.to as usize], ..*edge }));
        ends.push(renumbered.len());
    }
    let chain = Chain { groups, edges: renumbered, ends };
    let used: BTreeSet<PpSlot> = chain.edges.iter().filter(|edge| edge.spent > 0).map(|edge| edge.pp_slot).collect();
    let risk = |slot: PpSlot| {
        let pp = start.party(slot.side)[usize::from(slot.slot)].pp[usize::from(slot.move_slot)];
        (slot, chain.chance_to_spend(places[root as usize] as usize, slot, pp).into())
    };
    Vec::from_iter(used).into_par_iter().map(risk).collect()
}

impl Chain {
    /// Bounds every node's chance of spending at least 1 more PP, then 2, and so on. Each count starts from the bounds
    /// for the one before and only lowers them, so it is a true bound however early the passes stop.
    fn chance_to_spend(&self, root: usize, slot: PpSlot, pp: u8) -> f32 {
        let mut at_least = vec![vec![1.0_f32; self.ends.len() - 1]];
        while let Some(mut bounds) =
            at_least.last().filter(|last| at_least.len() <= pp.into() && last[root] > REMOTE).cloned()
        {
            let mut first = 0;
            for (group, loops) in self.groups.each() {
                let mut lower = |node: usize| {
                    let after = |edge: &Edge| match usize::from(edge.spent) {
                        spent if spent > 0 && edge.pp_slot == slot => {
                            at_least[at_least.len().saturating_sub(spent)][edge.to as usize]
                        }
                        _ => bounds[edge.to as usize],
                    };
                    let bound: f32 = self.edges[self.ends[node]..self.ends[node + 1]]
                        .iter()
                        .map(|edge| edge.chance as f32 * after(edge))
                        .sum();
                    let old = std::mem::replace(&mut bounds[node], bound);
                    old - bound > TIGHT * old && bound > REMOTE * REMOTE
                };
                while (first..first + group.len()).fold(false, |fell, node| lower(node) | fell) && loops {}
                first += group.len();
            }
            at_least.push(bounds);
        }
        at_least.last().map_or(1.0, |last| last[root])
    }
}
