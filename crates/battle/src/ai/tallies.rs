//! Keeping the scores of a decision: along one path of draws, or along all of them at once.

use lockon_chance::{Enumerator, Weight};

use super::scorer::Trail;

/// The scores so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tally {
    pub trail: Trail,
    pub scores: [i8; 4],
}

impl Tally {
    #[inline]
    fn with(mut self, slot: u8, (points, trail): (i8, Trail)) -> Self {
        self.scores[usize::from(slot & 3)] += points;
        Self { trail, ..self }
    }
}

/// What the passes add their points to.
pub(super) trait Tallies<C> {
    /// Adds what `score` makes of a move, given the trail so far.
    fn add(&mut self, slot: u8, chance: &mut C, score: impl Fn(Trail, &mut C) -> (i8, Trail));
}

impl<C> Tallies<C> for Tally {
    #[inline(always)]
    fn add(&mut self, slot: u8, chance: &mut C, score: impl Fn(Trail, &mut C) -> (i8, Trail)) {
        *self = self.with(slot, score(self.trail, chance));
    }
}

/// Every tally that can have been reached, with its chance.
///
/// Each score is enumerated alone, once for each trail that leads to it, so the paths of different moves add up and
/// do not multiply.
pub(super) struct EveryTally<W> {
    pub reached: Vec<(Tally, W)>,
    next: Vec<(Tally, W)>,
    outcomes: Vec<((i8, Trail), W)>,
}

impl<W: Weight> EveryTally<W> {
    pub fn new(start: Tally) -> Self {
        Self { reached: vec![(start, W::one())], next: Vec::new(), outcomes: Vec::new() }
    }

    fn merge(&mut self) {
        self.reached.sort_by_key(|entry| entry.0);
        self.reached.dedup_by(|later, kept| {
            let same = later.0 == kept.0;
            if same {
                kept.1.add(&later.1);
            }
            same
        });
    }
}

impl<W: Weight> Tallies<Enumerator<W>> for EveryTally<W> {
    fn add(&mut self, slot: u8, paths: &mut Enumerator<W>, score: impl Fn(Trail, &mut Enumerator<W>) -> (i8, Trail)) {
        let Self { reached, next, outcomes } = self;
        let count = reached.len();
        for alike in reached.chunk_by_mut(|one, other| one.0.trail == other.0.trail) {
            let trail = alike[0].0.trail;
            paths.each_path(&W::one(), |chance| score(trail, chance), |outcome, weight| add(outcomes, outcome, weight));
            // Most scores are certain, and move every tally alike.
            if outcomes.len() == 1 && alike.len() == count {
                alike.iter_mut().for_each(|entry| entry.0 = entry.0.with(slot, outcomes[0].0));
                return outcomes.clear();
            }
            for (outcome, share) in outcomes.drain(..) {
                next.extend(alike.iter().map(|(tally, weight)| (tally.with(slot, outcome), weight.times(&share))));
            }
        }
        reached.clear();
        std::mem::swap(reached, next);
        self.merge();
    }
}

/// Adds to the chance of an entry of a short list.
pub(super) fn add<T: PartialEq, W: Weight>(odds: &mut Vec<(T, W)>, outcome: T, weight: W) {
    match odds.iter_mut().find(|entry| entry.0 == outcome) {
        Some(entry) => entry.1.add(&weight),
        None => odds.push((outcome, weight)),
    }
}
