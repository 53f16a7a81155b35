//! Every state that a fight can reach, and the chances between them.
//!
//! A node is a question, an ending, or a moment between two hits. Keeping those moments makes a turn cost the sum of
//! its moves' outcomes and not their product.

use std::ops::{ControlFlow, Range};

use lockon_battle::{Battle, Choice, PartyHp, PpSlot, Projection, Rows, Shapes, Side};
use lockon_chance::Enumerator;
use rayon::prelude::*;

use super::keys::{Key, Keys};
use crate::{Fight, Odds, Watch};

/// The nodes that one thread expands at a time, and how many such tasks go between two merges.
const TASK: u32 = 32;
const TASKS: u32 = 32;
/// What solving and following the graph take for each node, beyond the graph itself.
const WORKING_BYTES: u64 = 160;

/// What exploring may still spend.
#[derive(Debug)]
pub(super) struct Limits {
    pub paths: u64,
    pub bytes: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub chance: f64,
    pub to: u32,
    /// The held PP that was spent on the way, if `spent` is not 0.
    pub pp_slot: PpSlot,
    pub spent: u8,
}

const _: () = assert!(size_of::<Edge>() == 16);

/// One way on from a node: a choice, or the only way where nothing is asked.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub choice: Option<Choice>,
    /// Whether it plays a turn.
    pub takes_turn: bool,
    pub uses_item: bool,
    edges_end: u32,
}

impl Way {
    /// What taking it adds to a plan's figures.
    pub fn toll(&self) -> Odds {
        Odds { turns: self.takes_turn.into(), items: self.uses_item.into(), ..Odds::BLANK }
    }
}

/// Nodes, their ways and the ways' edges, each in one list. A node with no ways is an ending.
#[derive(Debug)]
pub(super) struct Graph {
    pub keys: Keys,
    pub starts: Vec<u32>,
    ways_end: Vec<u32>,
    ways: Vec<Way>,
    edges: Vec<Edge>,
}

impl Graph {
    /// Explores breadth first, within the limits and while the watcher allows.
    pub fn explore(fight: &Fight<'_>, projection: &Projection, limits: &mut Limits, watch: &Watch<'_>) -> Option<Self> {
        let mut keys = Keys::default();
        let number = |mut start: Battle| {
            start.forget_unread(fight.setting);
            projection.apply(fight.setting, &mut start, |_, _| {});
            keys.number(start)
        };
        let starts = fight.starts.iter().copied().map(number).collect();
        let mut graph = Self { keys, starts, ways_end: Vec::new(), ways: Vec::new(), edges: Vec::new() };
        let mut tasks: Vec<Task> = (0..TASKS).map(|_| Task::default()).collect();
        let allowed = limits.paths;
        while graph.len() < graph.keys.len() {
            let (first, known) = (graph.len(), graph.keys.len());
            // One turn can branch past any budget, so the tasks share what is left of it. A list that grows doubles.
            let busy = u64::from((known - first).div_ceil(TASK).min(TASKS));
            let room =
                Limits { paths: limits.paths / busy, bytes: limits.bytes.saturating_sub(2 * graph.bytes()) / busy / 4 };
            tasks.par_iter_mut().enumerate().for_each(|(index, task)| {
                let from = first + index as u32 * TASK;
                task.is_complete =
                    task.run(fight, projection, &graph.keys, from..known.min(from + TASK), &room).is_continue();
            });
            for task in &tasks {
                limits.paths = limits.paths.checked_sub(task.edges.len() as u64).filter(|_| task.is_complete)?;
                graph.merge(task);
            }
            // A list that grows doubles, and for a moment both sizes are held.
            if 2 * graph.bytes() > limits.bytes || !watch("solving", allowed - limits.paths, allowed) {
                return None;
            }
        }
        Some(graph)
    }

    fn merge(&mut self, task: &Task) {
        let (ways, edges) = (self.ways.len() as u32, self.edges.len() as u32);
        self.ways_end.extend(task.ways_end.iter().map(|end| end + ways));
        self.ways.extend(task.ways.iter().map(|way| Way { edges_end: way.edges_end + edges, ..*way }));
        self.edges.extend_from_slice(&task.edges);
        let added = &mut self.edges[edges as usize..];
        task.new_keys.iter().for_each(|&(edge, key)| added[edge].to = self.keys.number_key(key));
        let shapes: Vec<_> = task.new_shapes.iter().map(|&shape| self.keys.number_shape(shape)).collect();
        for &(edge, key) in &task.keys_of_new_shapes {
            added[edge].to = self.keys.number_key(Key { shape: shapes[key.shape as usize], ..key });
        }
    }

    fn bytes(&self) -> u64 {
        let lists = size_of_val(&self.ways[..]) + size_of_val(&self.edges[..]);
        self.keys.bytes() + lists as u64 + WORKING_BYTES * u64::from(self.keys.len())
    }

    pub fn len(&self) -> u32 {
        self.ways_end.len() as u32
    }

    /// The numbers of a node's ways.
    #[inline]
    pub fn ways(&self, node: u32) -> Range<u32> {
        node.checked_sub(1).map_or(0, |before| self.ways_end[before as usize])..self.ways_end[node as usize]
    }

    #[inline]
    pub fn way(&self, way: u32) -> &Way {
        &self.ways[way as usize]
    }

    /// The edges of a run of ways.
    #[inline]
    pub fn edges(&self, ways: Range<u32>) -> &[Edge] {
        let end_before = |way: u32| way.checked_sub(1).map_or(0, |before| self.way(before).edges_end as usize);
        &self.edges[end_before(ways.start)..end_before(ways.end)]
    }

    pub fn all_edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The odds at a node with no ways.
    pub fn ending(&self, fight: &Fight<'_>, node: u32) -> Odds {
        fight.ending(&self.keys.battle(node))
    }
}

/// A piece of the graph, numbered from 0, and the buffers that build it.
#[derive(Debug, Default)]
struct Task {
    ways_end: Vec<u32>,
    ways: Vec<Way>,
    edges: Vec<Edge>,
    /// The edges that lead to states with no number yet.
    new_keys: Vec<(usize, Key)>,
    /// Those whose shapes have none either, and go by their place in `new_shapes`.
    keys_of_new_shapes: Vec<(usize, Key)>,
    new_shapes: Vec<Battle>,
    /// Whether it stayed within its room, and no edge spent the held PP of two moves, which an edge cannot record.
    is_complete: bool,
}

impl Task {
    fn run(
        &mut self,
        fight: &Fight<'_>,
        projection: &Projection,
        known: &Keys,
        nodes: Range<u32>,
        room: &Limits,
    ) -> ControlFlow<()> {
        self.ways_end.clear();
        self.ways.clear();
        self.edges.clear();
        self.new_keys.clear();
        self.keys_of_new_shapes.clear();
        self.new_shapes.clear();
        let mut paths = (Enumerator::default(), Shapes::default());
        for node in nodes {
            let battle = known.battle(node);
            let choices = fight.choices(&battle);
            let unasked = (choices.is_empty() && battle.outcome().is_none()).then_some(None);
            for choice in choices.into_iter().map(Some).chain(unasked) {
                let mut next = battle;
                choice.into_iter().for_each(|choice| next.choose_unchecked(fight.setting, choice));
                let (takes_turn, uses_item) =
                    (next.is_turn_start() && next.question().is_none(), next.items_used() > battle.items_used());
                each_outcome(fight, &mut next, &mut paths, &mut |reached, rows| {
                    self.add_edges(fight, projection, known, reached, rows)?;
                    if self.fits(room) { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                })?;
                self.ways.push(Way { choice, takes_turn, uses_item, edges_end: self.edges.len() as u32 });
            }
            self.ways_end.push(self.ways.len() as u32);
        }
        // Look-ups in a loop of their own can wait for memory side by side.
        self.new_keys.retain(|&(edge, key)| {
            let found = known.find(key);
            self.edges[edge].to = found.unwrap_or_default();
            found.is_none()
        });
        ControlFlow::Continue(())
    }

    #[inline]
    fn fits(&self, room: &Limits) -> bool {
        let keys = size_of_val(&self.new_keys[..]) + size_of_val(&self.keys_of_new_shapes[..]);
        let bytes = size_of_val(&self.edges[..]) + keys + size_of_val(&self.new_shapes[..]);
        self.edges.len() as u64 <= room.paths && bytes as u64 <= room.bytes
    }

    #[inline]
    fn add_edges(
        &mut self,
        fight: &Fight<'_>,
        projection: &Projection,
        known: &Keys,
        reached: &mut Battle,
        rows: Rows<'_>,
    ) -> ControlFlow<()> {
        let pp_slot = PpSlot { side: Side::Player, slot: 0, move_slot: 0 };
        let mut edge = Edge { chance: 0.0, to: 0, pp_slot, spent: 0 };
        let mut is_tangled = false;
        projection.apply(fight.setting, reached, |slot, spent| {
            is_tangled |= edge.spent > 0;
            (edge.pp_slot, edge.spent) = (slot, spent);
        });
        let common = reached.replace_hp(PartyHp::default());
        let (shape, keys) = match known.find_shape(reached, self.new_keys.last().map(|entry| &entry.1)) {
            Some(shape) => (shape, &mut self.new_keys),
            None => {
                self.new_shapes.push(*reached);
                (self.new_shapes.len() as u32 - 1, &mut self.keys_of_new_shapes)
            }
        };
        for (hp, chance) in rows.party_hp(common) {
            keys.push((self.edges.len(), Key { shape, hp }));
            self.edges.push(Edge { chance, ..edge });
        }
        if is_tangled { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// The battles at the next node. The moment before a turn's first action is none, since no two turns share it.
fn each_outcome(
    fight: &Fight<'_>,
    battle: &mut Battle,
    (paths, shapes): &mut (Enumerator, Shapes),
    report: &mut dyn FnMut(&mut Battle, Rows<'_>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if battle.question().is_some() {
        return report(battle, Rows::WHOLE);
    } else if battle.actor().is_some() {
        return shapes.each_next(fight.setting, battle, report);
    }
    battle.each_next(fight.setting, paths, &mut |next, chance| {
        if next.awaits_first_action() {
            shapes.each_next(fight.setting, next, &mut |after, rows| report(after, rows.after(chance)))
        } else {
            report(next, Rows::WHOLE.after(chance))
        }
    })
}
