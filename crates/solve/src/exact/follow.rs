//! The exact odds of a plan on a graph.

use lockon_battle::{Choice, PpSlot};

use super::graph::{Edge, Graph};
use super::order::Groups;
use super::pp;
use crate::greedy::first_best;
use crate::{Fight, Odds};

/// A figure this close to a whole number above 0 is that number, but for rounding and the end of iteration.
const ROUNDING: f64 = 1e-11;

/// The part of a graph that a plan can reach, from any start or after any first choice.
pub(super) struct Followed<'a> {
    fight: &'a Fight<'a>,
    graph: &'a Graph,
    picks: &'a [u32],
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
        node = first_best(edges).unwrap_or(node);
    }
    node
}

impl<'a> Followed<'a> {
    /// `None` if the plan can go on for ever.
    pub fn new(fight: &'a Fight<'a>, graph: &'a Graph, picks: &'a [u32]) -> Option<Self> {
        let after_first = graph.starts.iter().flat_map(|&start| graph.edges(graph.ways(first_question(graph, start))));
        let roots = graph.starts.iter().copied().chain(after_first.map(|edge| edge.to));
        let groups = Groups::new(graph.len(), roots, |node| picked(graph, picks, node));
        let places = groups.places(graph.len());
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
        Some(Self { fight, graph, picks, places, odds })
    }

    pub fn best_start(&self) -> Option<usize> {
        first_best((0..self.fight.starts.len()).map(|start| (start, self.fight.merit(&self.odds(start)))))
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
            if *way == self.picks[node as usize] { f64::MAX } else { self.fight.merit(odds) }
        };
        ways.sort_by(|one, other| rank(other).total_cmp(&rank(one)));
        ways.into_iter().filter_map(|(way, odds)| Some((self.graph.way(way).choice?, odds))).collect()
    }

    /// For each move whose PP was held, a bound on the chance that the plan sees it run out.
    pub fn pp_risks(&self, start: usize) -> Vec<(PpSlot, f64)> {
        let root = self.graph.starts[start];
        pp::risks(&self.fight.starts[0], self.graph.len(), root, |node| picked(self.graph, self.picks, node))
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
