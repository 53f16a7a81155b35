//! Every way that a battle can go on, found one whole battle at a time. `shapes.rs` is the quick way.

use std::iter::once_with;
use std::ops::ControlFlow;

use hashbrown::HashTable;
use lockon_chance::{Enumerator, Weight};

use crate::event::Quiet;
use crate::rules::{Turn, Unrolled};
use crate::setting::Setting;
use crate::state::{Battle, Step};

/// Finds a battle in a list that is kept beside it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index(HashTable<(u64, u32)>);

impl Index {
    /// Its place among the `listed`. If it is new that is the end of the list, where it must then be added.
    #[inline]
    pub fn place<'a>(&mut self, battle: &Battle, listed: impl Fn(usize) -> &'a Battle) -> usize {
        let (hash, end) = (battle.quick_hash(), self.0.len() as u32);
        let is_same = |&(known, at): &(u64, u32)| known == hash && listed(at as usize) == battle;
        self.0.entry(hash, is_same, |entry| entry.0).or_insert((hash, end)).get().1 as usize
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// Distinct battles with their chances, in the order first reached.
#[derive(Clone, Debug)]
struct Merged<W> {
    entries: Vec<(Battle, W)>,
    index: Index,
}

impl<W: Weight> Merged<W> {
    #[inline]
    fn add(&mut self, battle: &Battle, weight: W) {
        let at = self.index.place(battle, |at| &self.entries[at].0);
        match self.entries.get_mut(at) {
            Some(same) => same.1.add(&weight),
            // Unlike `push`, this copies the battle only once.
            None => self.entries.extend(once_with(|| (*battle, weight))),
        }
    }

    fn clear(&mut self) {
        self.entries.clear();
        self.index.clear();
    }
}

impl<W> Default for Merged<W> {
    fn default() -> Self {
        Self { entries: Vec::new(), index: Index::default() }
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

/// Lists the outcomes of [`Battle::advance`] with no budget, in any kind of weight. It is for what is known to be
/// narrow, such as an opening, and for the tests that [`Shapes`](crate::Shapes) must agree with.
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
        let (paths, current, waiting, at_rest) = Default::default();
        Self { paths, current, waiting, at_rest }
    }
}

impl Outcomes {
    /// The distinct battles that can come next, with their chances. One with an open question stays as it is, and the
    /// rest have had [`Battle::forget_unread`] applied.
    // It is not generic, so that other crates do not compile the rules again.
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
        let Self { paths, current, waiting, at_rest } = self;
        at_rest.clear();
        for (battle, weight) in battles {
            if battle.cursor.asking.is_empty() { &mut *waiting } else { &mut *at_rest }.add(battle, weight);
        }
        // Those that are behind go first, so that they can catch up and merge with the rest.
        while let Some(earliest) = waiting.entries.iter().map(|entry| entry.0.progress()).min() {
            std::mem::swap(current, waiting);
            waiting.clear();
            for (battle, weight) in &current.entries {
                if battle.progress() > earliest {
                    waiting.add(battle, weight.clone());
                    continue;
                }
                let sort: &mut dyn FnMut(&mut Battle, W) -> ControlFlow<()> = &mut |next, chance| {
                    if next.is_at_rest() { &mut *at_rest } else { &mut *waiting }.add(next, chance);
                    ControlFlow::Continue(())
                };
                _ = battle.each_path(setting, paths, weight, sort);
            }
        }
        &at_rest.entries
    }
}

impl Battle {
    /// How far a turn has got, for telling which of two battles is behind.
    #[inline]
    pub(crate) fn progress(&self) -> (u8, Step) {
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
pub(crate) fn each_run<W: Weight, S: Sink<W> + ?Sized>(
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
