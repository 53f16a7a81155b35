//! Every way that a battle can go on, with its exact chance.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use lockon_chance::{Enumerator, Weight};

use crate::state::Step;
use crate::turn::Turn;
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
        self.entries.push((*battle, weight));
        self.merge_last();
    }

    /// Indexes the entry just pushed, or adds its chance to an equal one and drops it.
    #[inline]
    fn merge_last(&mut self) {
        let Some(((battle, weight), earlier)) = self.entries.split_last_mut() else { return };
        let hash = battle.quick_hash();
        let is_same = |&(known, at): &(u64, u32)| known == hash && earlier[at as usize].0 == *battle;
        match self.index.entry(hash, is_same, |entry| entry.0) {
            Entry::Vacant(vacancy) => _ = vacancy.insert((hash, earlier.len() as u32)),
            Entry::Occupied(same) => {
                earlier[same.get().1 as usize].1.add(weight);
                self.entries.truncate(self.entries.len() - 1);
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

impl<W: Weight> Outcomes<W> {
    /// The distinct battles that can come next, with chances that sum to 1. Each has had
    /// [`Battle::forget_unread`] applied.
    pub fn of(&mut self, setting: &Setting<'_>, battle: &Battle) -> &[(Battle, W)] {
        self.of_any(setting, [(battle, W::one())])
    }

    /// The same from several battles, each with a chance of its own. One with an open question stays as it is.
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
            for entry @ (battle, weight) in &self.current.entries {
                if battle.progress() > earliest {
                    self.waiting.add(battle, weight.clone());
                    continue;
                }
                loop {
                    // Most paths end at rest, so each is played where it would then stay.
                    self.at_rest.entries.extend_from_slice(std::slice::from_ref(entry));
                    let last = self.at_rest.entries.len() - 1;
                    let (next, chance) = &mut self.at_rest.entries[last];
                    next.run_to_next_merge(setting, &mut self.paths);
                    *chance = self.paths.weight(weight);
                    if next.is_at_rest() {
                        self.at_rest.merge_last();
                    } else {
                        self.waiting.entries.extend(self.at_rest.entries.drain(last..));
                        self.waiting.merge_last();
                    }
                    if !self.paths.next_path() {
                        break;
                    }
                }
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

    /// Plays one path up to the next step that may branch widely.
    pub(crate) fn run_to_next_merge<W: Weight>(&mut self, setting: &Setting<'_>, paths: &mut Enumerator<W>) {
        Turn::new(self, setting, paths, &mut Quiet).play(true);
        self.forget_unread(setting);
    }
}
