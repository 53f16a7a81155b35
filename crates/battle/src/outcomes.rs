//! Every way that a battle can go on, with its exact chance.

use std::iter::once_with;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use lockon_chance::{Enumerator, Weight};

use crate::state::Step;
use crate::turn::{Turn, Unrolled};
use crate::{Battle, Quiet, Setting};

/// Distinct battles with their chances, in the order first reached.
#[derive(Clone, Debug)]
struct Merged<W> {
    entries: Vec<(Battle, W)>,
    index: HashTable<(u64, u32)>,
}

impl<W: Weight> Merged<W> {
    #[inline]
    fn add(&mut self, battle: &Battle, weight: W) {
        let (hash, entries) = (battle.quick_hash(), &mut self.entries);
        let is_same = |&(known, at): &(u64, u32)| known == hash && entries[at as usize].0 == *battle;
        match self.index.entry(hash, is_same, |entry| entry.0) {
            Entry::Occupied(same) => entries[same.get().1 as usize].1.add(&weight),
            Entry::Vacant(vacancy) => {
                vacancy.insert((hash, entries.len() as u32));
                // Unlike `push`, this copies the battle only once.
                entries.extend(once_with(|| (*battle, weight)));
            }
        }
    }

    fn clear(&mut self) {
        self.entries.clear();
        self.index.clear();
    }
}

impl<W> Default for Merged<W> {
    fn default() -> Self {
        Self { entries: Vec::new(), index: HashTable::new() }
    }
}

/// Works out every outcome of [`Battle::advance`]. Keep one and reuse it, since it keeps its buffers.
///
/// Equal battles are merged after each hit, so a Fury Attack costs the sum of its hits and not their product.
#[derive(Clone, Debug)]
pub struct Outcomes<W = f64> {
    paths: Enumerator<W>,
    /// The battles that are in mid-turn: those being stepped, and those waiting to be.
    current: Merged<W>,
    waiting: Merged<W>,
    at_rest: Merged<W>,
}

impl<W> Default for Outcomes<W> {
    fn default() -> Self {
        Self {
            paths: Enumerator::default(),
            current: Merged::default(),
            waiting: Merged::default(),
            at_rest: Merged::default(),
        }
    }
}

impl Outcomes {
    /// The distinct battles that can come next, with chances that sum to 1. Each has had
    /// [`Battle::forget_unread`] applied.
    #[inline(never)]
    pub fn of(&mut self, setting: &Setting<'_>, battle: &Battle) -> &[(Battle, f64)] {
        self.of_any(setting, [(battle, 1.0)])
    }
}

impl<W: Weight> Outcomes<W> {
    /// [`Outcomes::of`] from several battles, each with a chance of its own. One with an open question stays as it is.
    pub fn of_any<'b>(
        &mut self,
        setting: &Setting<'_>,
        battles: impl IntoIterator<Item = (&'b Battle, W)>,
    ) -> &[(Battle, W)] {
        self.at_rest.clear();
        self.waiting.clear();
        for (battle, weight) in battles {
            if battle.cursor.asking.is_empty() { &mut self.waiting } else { &mut self.at_rest }.add(battle, weight);
        }
        // Those that are behind go first, so that they can catch up and merge with the rest.
        while let Some(earliest) = self.waiting.entries.iter().map(|entry| entry.0.progress()).min() {
            std::mem::swap(&mut self.current, &mut self.waiting);
            self.waiting.clear();
            for (battle, weight) in &self.current.entries {
                if battle.progress() > earliest {
                    self.waiting.add(battle, weight.clone());
                    continue;
                }
                battle.each_path(setting, &mut self.paths, weight, |next, chance| {
                    if next.is_at_rest() { &mut self.at_rest } else { &mut self.waiting }.add(next, chance);
                });
            }
        }
        &self.at_rest.entries
    }
}

impl Battle {
    /// How far a turn has got, for telling which of two battles is behind.
    #[inline]
    fn progress(&self) -> (u8, Step) {
        (self.cursor.acting, self.cursor.step)
    }

    /// Reports each path up to the next step that may branch widely, with its chance times `base`.
    #[inline]
    pub(crate) fn each_path<W: Weight>(
        &self,
        setting: &Setting<'_>,
        paths: &mut Enumerator<W>,
        base: &W,
        mut report: impl FnMut(&mut Self, W),
    ) {
        let mut finish = |battle: &mut Self, chance| {
            battle.forget_unread(setting);
            report(battle, chance);
        };
        loop {
            let (mut next, mut log) = (*self, Quiet);
            let mut turn = Turn::new(&mut next, setting, paths, &mut log);
            turn.play_to_pause();
            let (unrolled, chance) = (turn.unrolled, paths.weight(base));
            match unrolled {
                Some(hit) => next.each_roll(setting, &hit, paths.spare(), &chance, &mut finish),
                None => finish(&mut next, chance),
            }
            if !paths.next_path() {
                return;
            }
        }
    }

    /// The same from a pause at a damage roll.
    #[inline]
    fn each_roll<W: Weight>(
        &self,
        setting: &Setting<'_>,
        hit: &Unrolled<Enumerator<W>, Quiet>,
        paths: &mut Enumerator<W>,
        base: &W,
        mut report: impl FnMut(&mut Self, W),
    ) {
        loop {
            let mut next = *self;
            Turn::new(&mut next, setting, paths, &mut Quiet).roll_on(hit);
            report(&mut next, paths.weight(base));
            if !paths.next_path() {
                return;
            }
        }
    }
}
