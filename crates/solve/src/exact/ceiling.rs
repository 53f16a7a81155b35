//! A bound on what any plan can get, though some PP was held.
//!
//! Holding PP changes nothing until it would have run out, and that takes a number of turns. So no plan does better
//! than one for which everything goes right from that turn on. Where the bound meets the solved plan, that is the best.

use std::collections::BTreeMap;

use lockon_battle::PpSlot;

use super::graph::Graph;
use super::order::Groups;
use crate::Fight;

/// A bound this close to the plan need not be lowered further.
const CLOSE: f64 = 1e-6;

/// Each move whose PP was held and can be spent, with the first turn on which it could run out.
pub(super) fn lifespans(fight: &Fight<'_>, graph: &Graph) -> Vec<(PpSlot, u8)> {
    let mut most_spent = BTreeMap::new();
    for edge in graph.all_edges().iter().filter(|edge| edge.spent > 0) {
        let most = most_spent.entry(edge.pp_slot).or_insert(0);
        *most = edge.spent.max(*most);
    }
    let lifespan = |(slot, most): (PpSlot, u8)| {
        let pp = fight.starts[0].party(slot.side)[usize::from(slot.slot)].pp[usize::from(slot.move_slot)];
        // Where a use costs more than 1, Spite may be about, and everyone on the field may take as much in a turn.
        (slot, pp.div_ceil(if most == 1 { 1 } else { most.saturating_mul(fight.setting.spots().len() as u8) }))
    };
    most_spent.into_iter().map(lifespan).collect()
}

/// The most merit that any plan can have, if no held PP runs out before this turn. `known` is a plan's.
pub(super) fn ceiling(fight: &Fight<'_>, graph: &Graph, turn: u8, known: f64, goes_on: impl Fn() -> bool) -> f64 {
    let takes_turn = |node| graph.ways(node).any(|way| graph.way(way).takes_turn);
    let within_turn = |node| if takes_turn(node) { &[] } else { graph.edges(graph.ways(node)) };
    let order = Groups::new(graph.len(), 0..graph.len(), within_turn);
    let mut later: Vec<f64> = (0..graph.len()).map(|node| fight.best_case(&graph.keys.battle(node))).collect();
    let mut bounds = later.clone();
    let best = |bounds: &[f64]| graph.starts.iter().map(|&start| bounds[start as usize]).fold(f64::MIN, f64::max);
    for _ in 0..turn {
        for &node in order.nodes() {
            let of_way = |way: u32, ahead: &[f64]| {
                let edges = graph.edges(way..way + 1).iter();
                fight.merit(&graph.way(way).toll())
                    + edges.map(|edge| edge.chance * ahead[edge.to as usize]).sum::<f64>()
            };
            let ahead = if takes_turn(node) { &later } else { &bounds };
            if let Some(bound) = graph.ways(node).map(|way| of_way(way, ahead)).reduce(f64::max) {
                bounds[node as usize] = bound;
            }
        }
        if best(&bounds) < known + CLOSE || !goes_on() {
            break;
        }
        later.copy_from_slice(&bounds);
    }
    best(&bounds)
}
