//! Every path through a turn that fits what was seen, with what happened along it.

mod bar;
mod evidence;

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use lockon_battle::{Battle, Event, Setting};
use lockon_chance::{Budget, Enumerator, Meter, Sampler, margin, thin};

pub use bar::{BarColour, alike_on_bar};
pub use evidence::{Deed, Evidence, Facts, Shown};

/// Only double battles, Metronome and moves of many hits come near it.
const BUDGET: Budget = Budget { paths: 500_000, states: 20_000, samples: 20_000 };
/// Paths that have shrunk to this share of a grain are pooled into fewer.
const DUST: f64 = 0.25;

/// One way that a turn has gone so far, standing for all that led to the same state.
#[derive(Clone, Debug)]
pub struct Path {
    /// That state.
    pub battle: Battle,
    /// The chance of all those ways.
    pub chance: f64,
    /// By spot.
    pub shown: [Shown; 4],
    /// What happened on the likeliest of those ways.
    pub events: Vec<Event>,
    /// That one's own chance.
    pub telling: f64,
}

impl Path {
    /// One on which nothing has happened yet.
    pub fn start(battle: Battle, chance: f64) -> Self {
        Self { battle, chance, shown: Default::default(), events: Vec::new(), telling: chance }
    }

    /// Plays on with sampled draws.
    pub fn roll(&mut self, setting: &Setting, sampler: &mut Sampler) {
        self.battle.sample_aloud(setting, sampler, &mut |event| self.events.push(event));
    }

    /// Whether it shows, once finished, all that was seen.
    pub fn agrees(&self, evidence: &Evidence) -> bool {
        evidence.verdicts(&self.battle, &self.shown).all(|agrees| agrees)
    }

    /// Takes in another way to the same state.
    fn absorb(&mut self, other: Self) {
        let chance = self.chance + other.chance;
        if other.telling > self.telling {
            *self = other;
        }
        self.chance = chance;
    }

    /// Its state, without what the rest of the fight cannot read.
    pub fn essence(&self, setting: &Setting) -> Battle {
        let mut battle = self.battle;
        battle.forget_unread(setting);
        battle
    }
}

/// Distinct paths, in the order first reached.
#[derive(Default)]
struct Layer {
    paths: Vec<Path>,
    /// Each path's hash and place.
    places: HashTable<(u64, usize)>,
}

impl Layer {
    fn add(&mut self, setting: &Setting, path: Path) {
        let key = |path: &Path| (path.essence(setting), path.shown);
        let new = key(&path);
        let hash = FixedState::default().hash_one(new);
        match self.places.find(hash, |&(known, place)| known == hash && key(&self.paths[place]) == new) {
            Some(&(_, place)) => self.paths[place].absorb(path),
            None => {
                self.places.insert_unique(hash, (hash, self.paths.len()), |entry| entry.0);
                self.paths.push(path);
            }
        }
    }
}

/// The paths that so far show the same ones of the things that were seen.
///
/// Each such class has samples of its own, so the few paths that fit a rare report are not lost among the rest.
#[derive(Default)]
struct Class {
    paths: Vec<Path>,
    /// Its share of the samples, against the others'.
    claim: f64,
}

/// Follows paths a hit at a time, merging those that meet and dropping those that belie what was seen. Past its budget
/// it samples.
pub struct Search<'a> {
    setting: &'a Setting<'a>,
    evidence: &'a Evidence,
    is_cancelled: &'a dyn Fn() -> bool,
    meter: Meter,
    draws: Enumerator,
    dice: Sampler,
    /// The coarsest grain that it has sampled at.
    coarsest: f64,
    /// The chance of the paths that were under way when the budget ran out.
    pub unexamined: f64,
}

impl<'a> Search<'a> {
    /// With its budget whole.
    pub fn new(setting: &'a Setting<'a>, evidence: &'a Evidence, is_cancelled: &'a dyn Fn() -> bool) -> Self {
        let (meter, draws, dice) = (Meter::new(BUDGET), Enumerator::default(), Sampler::new(1));
        Self { setting, evidence, is_cancelled, meter, draws, dice, coarsest: 0.0, unexamined: 0.0 }
    }

    /// Goes on in another setting, with what is left of its budget. False if nothing is.
    pub fn move_to(&mut self, setting: &'a Setting<'a>) -> bool {
        self.setting = setting;
        self.meter.is_exact()
    }

    /// The 95% margin of a chance given what was seen, which had `seen_chance`. It is 0 if nothing was sampled.
    pub fn margin(&self, seen_chance: f64) -> f64 {
        // Pooling dust can add as much variance again.
        if self.coarsest > 0.0 { margin(2.0 * self.coarsest / seen_chance) } else { 0.0 }
    }

    /// Where these paths come to rest, unless it is cancelled. What was seen is about the stretch that `is_last`.
    pub fn follow(&mut self, starts: Vec<Path>, is_last: bool) -> Option<Vec<Path>> {
        let (waiting, mut moving): (Vec<_>, Vec<_>) =
            starts.into_iter().partition(|path| path.battle.question().is_some());
        let mut at_rest = Layer::default();
        waiting.into_iter().for_each(|path| at_rest.add(self.setting, path));
        while !moving.is_empty() {
            let (mut next, under_way) = (Layer::default(), chance_of(&moving));
            for (mut paths, grain) in self.classes(moving, chance_of(&at_rest.paths)) {
                if !self.meter.is_exact() {
                    thin(&mut paths, |path| &mut path.chance, [DUST * grain, grain], &mut self.dice);
                }
                for path in &paths {
                    if (self.is_cancelled)() {
                        return None;
                    }
                    self.branch(path, grain, is_last, [&mut next, &mut at_rest]);
                }
            }
            if self.coarsest > 0.0 && self.unexamined == 0.0 {
                self.unexamined = under_way.min(1.0);
            }
            moving = next.paths;
        }
        Some(at_rest.paths)
    }

    /// The paths by [`Class`], each with the grain to sample it at. None is finer than those at rest call for.
    fn classes(&self, paths: Vec<Path>, at_rest: f64) -> Vec<(Vec<Path>, f64)> {
        let mut classes = BTreeMap::<u32, Class>::new();
        for path in paths {
            let shows = self.evidence.verdicts(&path.battle, &path.shown).fold(0, |bits, it| bits << 1 | u32::from(it));
            let class = classes.entry(shows).or_default();
            class.claim = f64::from(shows.count_ones()).exp2();
            class.paths.push(path);
        }
        let claims: f64 = classes.values().map(|class| class.claim).sum();
        let with_grain = |Class { paths, claim }| {
            let grain = (chance_of(&paths) * claims / claim).max(at_rest) / f64::from(BUDGET.samples);
            (paths, grain)
        };
        classes.into_values().map(with_grain).collect()
    }

    /// Takes a path along each way to the next hit or action, or to rest.
    fn branch(&mut self, from: &Path, grain: f64, is_last: bool, [next, at_rest]: [&mut Layer; 2]) {
        loop {
            let grain = if self.meter.is_exact() { 0.0 } else { grain };
            self.coarsest = self.coarsest.max(grain);
            self.draws.set_grain(grain, &from.chance);
            match self.step(from, is_last) {
                Some(path) if !path.battle.is_at_rest() => next.add(self.setting, path),
                Some(path) if !is_last || path.agrees(self.evidence) => at_rest.add(self.setting, path),
                _ => {}
            }
            self.meter.count(next.paths.len() + at_rest.paths.len());
            if !self.draws.next_path() {
                return;
            }
        }
    }

    /// One of those ways, unless it belies what was seen.
    fn step(&mut self, from: &Path, is_last: bool) -> Option<Path> {
        let mut path = from.clone();
        loop {
            let (before, heard) = (path.battle, path.events.len());
            path.battle.advance_a_little(self.setting, &mut self.draws, &mut |event| match event {
                Event::Working { .. } | Event::Factor { .. } => {}
                event => path.events.push(event),
            });
            if is_last && !self.evidence.hear(&mut path.shown, &before, &path.events[heard..]) {
                return None;
            } else if path.battle.is_at_rest() || path.battle.actor().is_some() {
                (path.chance, path.telling) = (self.draws.weight(&from.chance), self.draws.weight(&from.telling));
                return Some(path);
            }
        }
    }
}

fn chance_of(paths: &[Path]) -> f64 {
    paths.iter().map(|path| path.chance).sum()
}
