//! Every path through a turn, with what happened along it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use foldhash::fast::FixedState;
use lockon_battle::{Battle, Event, Setting};
use lockon_chance::{Enumerator, Sampler};

use super::seen::{Evidence, Shown};
use crate::{Context, Result};

/// The most paths that are followed from one step to the next. Only double battles come near it.
const WIDTH: usize = 10_000;
/// When paths must be dropped, how much likelier one counts for each thing seen that it already shows.
const BONUS: f64 = 1_000.0;

/// One way that a turn has gone so far, standing for all that led to the same state.
#[derive(Clone, Debug)]
pub(super) struct Path {
    pub battle: Battle,
    pub chance: f64,
    pub shown: [Shown; 4],
    /// What happened on the likeliest of those ways, and that one's own chance.
    pub events: Vec<Event>,
    pub telling: f64,
}

impl Path {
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
    pub fn absorb(&mut self, other: Self) {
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
    places: HashMap<(Battle, [Shown; 4]), usize, FixedState>,
}

impl Layer {
    fn add(&mut self, setting: &Setting, path: Path) {
        match self.places.entry((path.essence(setting), path.shown)) {
            Entry::Occupied(place) => self.paths[*place.get()].absorb(path),
            Entry::Vacant(place) => {
                place.insert(self.paths.len());
                self.paths.push(path);
            }
        }
    }
}

/// Follows paths a step at a time, merging those that meet and dropping those that belie what was seen.
pub(super) struct Search<'a> {
    setting: &'a Setting<'a>,
    evidence: &'a Evidence,
    context: &'a Context,
    /// The chance of the paths that were dropped for want of room.
    pub unexamined: f64,
}

impl<'a> Search<'a> {
    pub fn new(setting: &'a Setting<'a>, evidence: &'a Evidence, context: &'a Context) -> Self {
        Self { setting, evidence, context, unexamined: 0.0 }
    }

    /// Where these paths come to rest. What was seen is about the stretch that `is_last`.
    pub fn follow(&mut self, starts: Vec<Path>, is_last: bool) -> Result<Vec<Path>> {
        let (mut at_rest, mut draws, mut events) = (Layer::default(), Enumerator::<f64>::default(), Vec::new());
        let (waiting, mut moving): (Vec<_>, Vec<_>) =
            starts.into_iter().partition(|path| path.battle.question().is_some());
        waiting.into_iter().for_each(|path| at_rest.add(self.setting, path));
        while !moving.is_empty() {
            let mut next = Layer::default();
            for path in moving {
                self.context.unless_cancelled()?;
                loop {
                    let (mut battle, mut shown) = (path.battle, path.shown);
                    events.clear();
                    battle.advance_a_little(self.setting, &mut draws, &mut |event| match event {
                        Event::Working { .. } => {}
                        event => events.push(event),
                    });
                    if !is_last || self.evidence.hear(&mut shown, &path.battle, &events) {
                        let (chance, telling) = (draws.weight(&path.chance), draws.weight(&path.telling));
                        let path =
                            Path { battle, chance, shown, events: [&path.events[..], &events].concat(), telling };
                        if !battle.is_at_rest() {
                            next.add(self.setting, path);
                        } else if !is_last || path.agrees(self.evidence) {
                            at_rest.add(self.setting, path);
                        }
                    }
                    if !draws.next_path() {
                        break;
                    }
                }
                for layer in [&mut next, &mut at_rest].into_iter().filter(|layer| layer.paths.len() > 2 * WIDTH) {
                    self.narrow(layer);
                }
            }
            self.narrow(&mut next);
            moving = next.paths;
        }
        Ok(at_rest.paths)
    }

    /// Keeps the paths that promise most.
    fn narrow(&mut self, layer: &mut Layer) {
        if layer.paths.len() <= WIDTH {
            return;
        }
        let promise = |path: &Path| {
            self.evidence
                .verdicts(&path.battle, &path.shown)
                .filter(|&agrees| agrees)
                .fold(path.chance, |p, _| p * BONUS)
        };
        let mut ranked: Vec<_> = std::mem::take(layer).paths.into_iter().map(|path| (promise(&path), path)).collect();
        ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
        self.unexamined += ranked.drain(WIDTH..).map(|(_, path)| path.chance).sum::<f64>();
        ranked.into_iter().for_each(|(_, path)| layer.add(self.setting, path));
    }
}
