//! The best choice in every state.

use lockon_battle::Choice;

use super::graph::Graph;
use super::keys::Keys;
use super::order::{Groups, settle};
use crate::greedy::first_best;
use crate::{Fight, Seen};

/// Below any ending. Values rise from here, so a way round in circles never looks better than one that ends.
const FLOOR: f64 = -10.0;
/// Choices that differ by less are equally good.
const NEGLIGIBLE: f64 = 1e-12;
const FREE: u32 = u32::MAX;

struct Values<'a> {
    fight: &'a Fight<'a>,
    graph: &'a Graph,
    groups: Groups,
    of_node: Vec<f64>,
    /// The way that a node must take, or [`FREE`].
    pinned: Vec<u32>,
}

impl Values<'_> {
    fn open_ways(&self, node: u32) -> std::ops::Range<u32> {
        match self.pinned[node as usize] {
            FREE => self.graph.ways(node),
            way => way..way + 1,
        }
    }

    #[inline]
    fn toll(&self, way: u32) -> f64 {
        self.fight.merit(&self.graph.way(way).toll())
    }

    fn of_way(&self, way: u32) -> f64 {
        self.toll(way)
            + self
                .graph
                .edges(way..way + 1)
                .iter()
                .map(|edge| edge.chance * self.of_node[edge.to as usize])
                .sum::<f64>()
    }

    /// Value iteration, one group at a time.
    fn work_back(&mut self) -> Option<()> {
        self.of_node.fill(f64::NAN);
        // For the group in hand: each way's node, what its edges out of the group give, and where its others end.
        let (mut ways, mut within) = (Vec::new(), Vec::new());
        for (group, loops) in self.groups.each() {
            ways.clear();
            within.clear();
            for &node in group {
                for way in self.open_ways(node) {
                    let mut known = self.toll(way);
                    for edge in self.graph.edges(way..way + 1) {
                        match self.of_node[edge.to as usize] {
                            value if value.is_nan() => within.push((edge.to as usize, edge.chance)),
                            value => known += edge.chance * value,
                        }
                    }
                    ways.push((node as usize, known, within.len()));
                }
            }
            for &node in group {
                let is_ending = self.graph.ways(node).is_empty();
                self.of_node[node as usize] =
                    if is_ending { self.fight.merit(&self.graph.ending(self.fight, node)) } else { FLOOR };
            }
            settle(group, loops, || {
                let (mut change, mut from) = (0.0, 0);
                for &(node, known, end) in &ways {
                    let value =
                        known + within[from..end].iter().map(|&(to, chance)| chance * self.of_node[to]).sum::<f64>();
                    change = f64::max(change, value - self.of_node[node]);
                    self.of_node[node] = self.of_node[node].max(value);
                    from = end;
                }
                change
            })?;
        }
        Some(())
    }

    /// The place among a node's ways of the one that does best over all these nodes, which offer the same choices.
    fn best_for(&self, alike: impl Iterator<Item = u32> + Clone) -> u32 {
        let places = 0..alike.clone().next().map_or(0, |node| self.graph.ways(node).len() as u32);
        let total = |place| alike.clone().map(|node| self.of_way(self.graph.ways(node).start + place)).sum::<f64>();
        first_best(places.map(|place| (place, total(place)))).unwrap_or(0)
    }
}

/// What the player can see at the nodes that offer a choice, and each such node after the number of its look.
fn questions_as_seen(fight: &Fight<'_>, graph: &Graph) -> (Keys, Vec<(u32, u32)>) {
    let mut seen = Keys::default();
    let look = |node| (seen.number(Seen::new(fight, &graph.keys.battle(node)).whole()), node);
    let mut questions: Vec<_> = (0..graph.len()).filter(|&node| graph.ways(node).len() > 1).map(look).collect();
    questions.sort_unstable();
    (seen, questions)
}

/// The best plan on a graph.
pub(super) struct Best {
    /// The way that it takes from each node.
    pub picks: Vec<u32>,
    /// The same as the keys of what the player sees, each with its choice.
    pub seen: Keys,
    pub choices: Vec<Choice>,
    /// The most merit that could be had with everything in view.
    pub merit: f64,
}

/// `None` if the values do not settle.
pub(super) fn best_picks(fight: &Fight<'_>, graph: &Graph) -> Option<Best> {
    let work_back = || {
        let count = graph.len() as usize;
        let groups = Groups::new(graph.len(), graph.starts.iter().copied(), |node| graph.edges(graph.ways(node)));
        let mut values = Values { fight, graph, groups, of_node: vec![0.0; count], pinned: vec![FREE; count] };
        values.work_back().map(|()| values)
    };
    let (values, (seen, questions)) = rayon::join(work_back, || questions_as_seen(fight, graph));
    let mut values = values?;
    let merit = graph.starts.iter().map(|&start| values.of_node[start as usize]).fold(FLOOR, f64::max);
    let looks = || questions.chunk_by(|one, other| one.0 == other.0).map(|alike| alike.iter().map(|entry| entry.1));

    // In mid-turn, states can differ in what the foe has settled on. The plan may not go by that.
    let mut would_peek = false;
    for alike in looks().filter(|alike| alike.len() > 1) {
        let place = values.best_for(alike.clone());
        for node in alike {
            let way = graph.ways(node).start + place;
            would_peek |= values.of_way(way) < values.of_node[node as usize] - NEGLIGIBLE;
            values.pinned[node as usize] = way;
        }
    }
    if would_peek {
        values.work_back()?;
    }

    let pick = |node| match values.open_ways(node) {
        ways if ways.len() > 1 => ways.start + values.best_for(std::iter::once(node)),
        ways => ways.start,
    };
    let picks: Vec<u32> = (0..graph.len()).map(pick).collect();
    let choices = looks().map(|mut alike| graph.way(picks[alike.next()? as usize]).choice).collect::<Option<_>>()?;
    Some(Best { picks, seen, choices, merit })
}
