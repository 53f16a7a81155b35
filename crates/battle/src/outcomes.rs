//! Every way that a battle can go on, with its chance: exact while a budget holds, and sampled past it.

use std::iter::once_with;
use std::ops::ControlFlow;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use lockon_chance::{Budget, Enumerator, Meter, Weight};

use crate::event::Quiet;
use crate::rules::{Turn, Unrolled};
use crate::setting::Setting;
use crate::state::{Battle, Step};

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

/// What takes the paths through one stretch of a turn.
pub(crate) trait Sink<W> {
    /// Takes the battle at the end of a path, and says whether to go on.
    fn take(&mut self, battle: &mut Battle, chance: W) -> ControlFlow<()>;

    /// The chance below which paths are to be sampled from here on.
    #[inline]
    fn grain(&self) -> f64 {
        0.0
    }
}

impl<W> Sink<W> for dyn FnMut(&mut Battle, W) -> ControlFlow<()> + '_ {
    #[inline]
    fn take(&mut self, battle: &mut Battle, chance: W) -> ControlFlow<()> {
        self(battle, chance)
    }
}

/// Sees each battle that comes to rest, so that it need not be kept.
type Visitor<'a, W> = &'a mut dyn FnMut(&Battle, W);

/// Sorts paths into those that go on and those that are at rest, and counts them against the budget.
struct Sorter<'a, 'v, W> {
    waiting: &'a mut Merged<W>,
    at_rest: &'a mut Merged<W>,
    visitor: Option<Visitor<'v, W>>,
    meter: &'a mut Meter,
}

impl<W: Weight> Sorter<'_, '_, W> {
    #[inline]
    fn sort(&mut self, battle: &Battle, chance: W, is_at_rest: bool) {
        match &mut self.visitor {
            Some(visit) if is_at_rest => visit(battle, chance),
            None if is_at_rest => self.at_rest.add(battle, chance),
            _ => self.waiting.add(battle, chance),
        }
    }
}

impl<W: Weight> Sink<W> for Sorter<'_, '_, W> {
    #[inline]
    fn take(&mut self, battle: &mut Battle, chance: W) -> ControlFlow<()> {
        self.sort(battle, chance, battle.is_at_rest());
        self.meter.count(self.waiting.entries.len() + self.at_rest.entries.len());
        ControlFlow::Continue(())
    }

    #[inline]
    fn grain(&self) -> f64 {
        self.meter.grain()
    }
}

/// Works out the outcomes of [`Battle::advance`]. Keep one and reuse it, since it keeps its buffers.
///
/// Equal battles are merged after each hit, so a Fury Attack costs the sum of its hits and not their product. Once a
/// budget is spent, unlikely paths no longer branch: each goes on by one draw, so neither work nor memory can multiply.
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
        Self::seeded(0)
    }
}

impl<W> Outcomes<W> {
    /// One whose samples come from this seed.
    pub fn seeded(seed: u64) -> Self {
        let (current, waiting, at_rest) = Default::default();
        Self { paths: Enumerator::seeded(seed), current, waiting, at_rest }
    }
}

// These are not generic, so that other crates do not compile the rules again.
impl Outcomes {
    /// The distinct battles that can come next from these, with chances that sum to theirs. One with an open question
    /// stays as it is, and the rest have had [`Battle::forget_unread`] applied. The meter tells whether it was exact.
    #[inline(never)]
    pub fn within(&mut self, meter: &mut Meter, setting: &Setting<'_>, from: &[(Battle, f64)]) -> &[(Battle, f64)] {
        self.walk(meter, setting, &mut from.iter().map(|entry| (&entry.0, entry.1)), None)
    }

    /// Shows `visit` what [`Outcomes::within`] would list for one battle, unmerged, and keeps none of it.
    #[inline(never)]
    pub fn visit(&mut self, meter: &mut Meter, setting: &Setting<'_>, battle: &Battle, visit: Visitor<'_, f64>) {
        self.walk(meter, setting, &mut [(battle, 1.0)].into_iter(), Some(visit));
    }

    /// [`Outcomes::within`] no budget. It is for what is known to be narrow, such as an opening.
    #[inline(never)]
    pub fn of(&mut self, setting: &Setting<'_>, battle: &Battle) -> &[(Battle, f64)] {
        self.of_any(setting, [(battle, 1.0)])
    }
}

impl<W: Weight> Outcomes<W> {
    /// [`Outcomes::of`] from several battles, each with a chance of its own.
    pub fn of_any<'b>(
        &mut self,
        setting: &Setting<'_>,
        battles: impl IntoIterator<Item = (&'b Battle, W)>,
    ) -> &[(Battle, W)] {
        self.walk(&mut Meter::new(Budget::UNLIMITED), setting, &mut battles.into_iter(), None)
    }

    fn walk(
        &mut self,
        meter: &mut Meter,
        setting: &Setting<'_>,
        battles: &mut dyn Iterator<Item = (&Battle, W)>,
        visitor: Option<Visitor<'_, W>>,
    ) -> &[(Battle, W)] {
        self.at_rest.clear();
        self.waiting.clear();
        let mut sorter = Sorter { waiting: &mut self.waiting, at_rest: &mut self.at_rest, visitor, meter };
        battles.for_each(|(battle, weight)| sorter.sort(battle, weight, !battle.cursor.asking.is_empty()));
        // Those that are behind go first, so that they can catch up and merge with the rest.
        while let Some(earliest) = sorter.waiting.entries.iter().map(|entry| entry.0.progress()).min() {
            std::mem::swap(&mut self.current, sorter.waiting);
            sorter.waiting.clear();
            for (battle, weight) in &self.current.entries {
                if battle.progress() > earliest {
                    sorter.waiting.add(battle, weight.clone());
                } else {
                    _ = battle.each_path(setting, &mut self.paths, weight, &mut sorter);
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

    /// Reports each path up to the next step that may branch widely, with its chance times `base`, until the sink
    /// stops it. Either way `paths` is left idle.
    #[inline]
    pub(crate) fn each_path<W: Weight>(
        &self,
        setting: &Setting<'_>,
        paths: &mut Enumerator<W>,
        base: &W,
        sink: &mut (impl Sink<W> + ?Sized),
    ) -> ControlFlow<()> {
        each_run(paths, base, sink, |paths, sink| {
            let (mut next, mut log) = (*self, Quiet);
            let mut turn = Turn::new(&mut next, setting, paths, &mut log);
            turn.play_to_pause();
            let (unrolled, chance) = (turn.unrolled, paths.weight(base));
            if let Some(hit) = unrolled {
                return next.each_roll(setting, &hit, paths.spare(), &chance, sink);
            }
            next.forget_unread(setting);
            sink.take(&mut next, chance)
        })
    }

    /// The same from a pause at a damage roll.
    #[inline]
    fn each_roll<W: Weight>(
        &self,
        setting: &Setting<'_>,
        hit: &Unrolled<Enumerator<W>, Quiet>,
        paths: &mut Enumerator<W>,
        base: &W,
        sink: &mut (impl Sink<W> + ?Sized),
    ) -> ControlFlow<()> {
        each_run(paths, base, sink, |paths, sink| {
            let mut next = *self;
            Turn::new(&mut next, setting, paths, &mut Quiet).roll_on(hit);
            next.forget_unread(setting);
            sink.take(&mut next, paths.weight(base))
        })
    }
}

/// Runs a rule along each path, at the sink's grain, until it breaks off.
#[inline(always)]
fn each_run<W: Weight, S: Sink<W> + ?Sized>(
    paths: &mut Enumerator<W>,
    base: &W,
    sink: &mut S,
    mut rule: impl FnMut(&mut Enumerator<W>, &mut S) -> ControlFlow<()>,
) -> ControlFlow<()> {
    loop {
        paths.set_grain(sink.grain(), base);
        if rule(paths, sink).is_break() {
            paths.abandon();
            return ControlFlow::Break(());
        } else if !paths.next_path() {
            return ControlFlow::Continue(());
        }
    }
}
