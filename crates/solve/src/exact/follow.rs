//! The exact odds of a plan on a graph.

use std::collections::BTreeSet;

use lockon_battle::{Choice, PpSlot};
use rayon::prelude::*;

use super::graph::{Edge, Graph};
use super::order::Groups;
use crate::{Fight, Odds};

/// A chance of running out of PP that is not worth following further. It stands as the bound.
const REMOTE: f64 = 1e-9;
/// A figure this close to a whole number above 0 is that number, but for rounding and the end of iteration.
const ROUNDING: f64 = 1e-11;

/// The part of a graph that a plan can reach, from any start or after any first choice.
pub(super) struct Followed<'a> {
    fight: &'a Fight<'a>,
    graph: &'a Graph,
    picks: &'a [u32],
    groups: Groups,
    /// For each node that is reached, its place in `odds`.
    places: Vec<u32>,
    odds: Vec<Odds>,
}

fn picked<'g>(graph: &'g Graph, picks: &[u32], node: u32) -> &'g [Edge] {
    let way = picks[node as usize];
    graph.edges(way..way + u32::from(!graph.ways(node).is_empty()))
}

/// The likeliest first question after a start, or its ending.
fn first_question(graph: &Graph, mut node: u32) -> u32 {
    while let Some(way) = graph.ways(node).next().filter(|&way| graph.way(way).choice.is_none()) {
        let edges = graph.edges(way..way + 1).iter().map(|edge| (edge.to, edge.chance));
        node = crate::greedy::first_best(edges).unwrap_or(node);
    }
    node
}

impl<'a> Followed<'a> {
    /// `None` if the plan can go on for ever.
    pub fn new(fight: &'a Fight<'a>, graph: &'a Graph, picks: &'a [u32]) -> Option<Self> {
        let after_first = graph.starts.iter().flat_map(|&start| graph.edges(graph.ways(first_question(graph, start))));
        let roots = graph.starts.iter().copied().chain(after_first.map(|edge| edge.to));
        let groups = Groups::new(graph.len(), roots, |node| picked(graph, picks, node));
        let mut places = vec![0; graph.len() as usize];
        (0..).zip(groups.nodes()).for_each(|(place, &node)| places[node as usize] = place);
        let mut odds = vec![Odds::BLANK; groups.nodes().len()];
        groups.settle(|node| {
            let new = if graph.ways(node).is_empty() {
                graph.ending(fight, node)
            } else {
                of_way(graph, &places, &odds, picks[node as usize])
            };
            let old = std::mem::replace(&mut odds[places[node as usize] as usize], new);
            // Turns are the last to settle.
            (new.turns - old.turns).abs() / new.turns.max(1.0)
        })?;
        Some(Self { fight, graph, picks, groups, places, odds })
    }

    /// The odds from a start.
    pub fn odds(&self, start: usize) -> Odds {
        tidied(self.odds[self.places[self.graph.starts[start] as usize] as usize])
    }

    /// Each answer to the first question after a start, the plan's first, with the odds of following the plan from there.
    pub fn first_choices(&self, start: usize) -> Vec<(Choice, Odds)> {
        let node = first_question(self.graph, self.graph.starts[start]);
        let mut ways: Vec<(u32, Odds)> =
            self.graph.ways(node).map(|way| (way, tidied(of_way(self.graph, &self.places, &self.odds, way)))).collect();
        let rank = |(way, odds): &(u32, Odds)| {
            if *way == self.picks[node as usize] { f64::MAX } else { odds.merit(self.fight.goal) }
        };
        ways.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
        ways.into_iter().filter_map(|(way, odds)| Some((self.graph.way(way).choice?, odds))).collect()
    }

    /// For each move whose PP was held, a bound on the chance that the plan sees it run out.
    pub fn pp_risks(&self, start: usize) -> Vec<(PpSlot, f64)> {
        let edges = self.groups.nodes().iter().flat_map(|&node| picked(self.graph, self.picks, node));
        let used: BTreeSet<PpSlot> = edges.filter(|edge| edge.spent > 0).map(|edge| edge.pp_slot).collect();
        let root = self.graph.starts[start];
        let groups = Groups::new(self.graph.len(), [root], |node| picked(self.graph, self.picks, node));
        let risk = |slot| (slot, self.chance_to_run_out(&groups, root, slot).unwrap_or(1.0));
        used.into_iter().collect::<Vec<_>>().into_par_iter().map(risk).collect()
    }

    /// Works out, for each count in turn, every node's chance that at least that much more PP is spent.
    fn chance_to_run_out(&self, groups: &Groups, root: u32, slot: PpSlot) -> Option<f64> {
        let pp = self.fight.starts[0].party(slot.side)[usize::from(slot.slot)].pp[usize::from(slot.move_slot)];
        let place = |node: u32| self.places[node as usize] as usize;
        // Single precision settles sooner, and is plenty for a bound.
        let mut at_least = vec![vec![1.0_f32; self.odds.len()]];
        let mut risk = 1.0;
        while at_least.len() <= pp.into() && risk > REMOTE {
            let mut next = vec![0.0; self.odds.len()];
            groups.settle(|node| {
                let chance_after = |edge: &Edge| match usize::from(edge.spent) {
                    spent if spent > 0 && edge.pp_slot == slot => {
                        at_least[at_least.len().saturating_sub(spent)][place(edge.to)]
                    }
                    _ => next[place(edge.to)],
                };
                let chance: f32 = picked(self.graph, self.picks, node)
                    .iter()
                    .map(|edge| edge.chance as f32 * chance_after(edge))
                    .sum();
                f64::from(chance - std::mem::replace(&mut next[place(node)], chance))
            })?;
            risk = next[place(root)].into();
            at_least.push(next);
        }
        Some(risk)
    }
}

fn of_way(graph: &Graph, places: &[u32], odds: &[Odds], way: u32) -> Odds {
    let mut sum = graph.way(way).toll();
    graph.edges(way..way + 1).iter().for_each(|edge| sum.add(&odds[places[edge.to as usize] as usize], edge.chance));
    sum
}

fn tidied(odds: Odds) -> Odds {
    odds.map(|figure| if figure > 0.5 && (figure - figure.round()).abs() < ROUNDING { figure.round() } else { figure })
}
