//! A route as a Markov chain over the [`Counters`], with links that the enumerator reads off the step rule.

use foldhash::HashMap;
use lockon_chance::distribution;
use lockon_dex::Species;

use crate::route::Pace;
use crate::step::step;
use crate::{Counters, Outcome, Route};

/// What flows along the chain: a chance, or one for each count of encounters.
pub(super) trait Mass: Default {
    /// Adds `share` of `other`.
    fn add_share(&mut self, other: &Self, share: f64);
}

impl Mass for f64 {
    fn add_share(&mut self, other: &Self, share: f64) {
        // What is possible must not underflow to 0, or its opposite would read as certain.
        *self += (other * share).max(f64::MIN_POSITIVE);
    }
}

/// The number that the chain has given to a value of the counters.
pub(super) type State = usize;

/// The state after a battle or a change of map.
pub(super) const FRESH: State = 0;

/// The mass in each state, in an order that does not depend on hashing.
pub(super) type Spread<M> = Vec<(State, M)>;

/// Where one step can lead from one state.
#[derive(Debug, Default)]
struct Links {
    /// The chance of an encounter that counts.
    met: f64,
    /// Each other outcome, with its chance.
    onward: Vec<(State, f64)>,
}

#[derive(Debug)]
pub(super) struct Chain<'a> {
    route: &'a Route<'a>,
    skip: &'a [Species],
    states: States,
    /// By state, worked out on first use.
    links: HashMap<Pace, Vec<Option<Links>>>,
    /// Where each state stands in the spread being built.
    places: Vec<Option<usize>>,
}

#[derive(Debug, Default)]
struct States {
    counters: Vec<Counters>,
    numbers: HashMap<Counters, State>,
}

impl States {
    fn number(&mut self, counters: Counters) -> State {
        *self.numbers.entry(counters).or_insert_with(|| {
            self.counters.push(counters);
            self.counters.len() - 1
        })
    }
}

impl<'a> Chain<'a> {
    pub fn new(route: &'a Route<'a>, skip: &'a [Species]) -> Self {
        let mut states = States::default();
        states.number(Counters::default());
        Self { route, skip, states, links: HashMap::default(), places: Vec::new() }
    }

    /// The state at the start of the route.
    pub fn start(&mut self) -> State {
        self.states.number(self.route.counters)
    }

    /// From here on, every encounter counts.
    pub fn stop_skipping(&mut self) {
        if !self.skip.is_empty() {
            self.skip = &[];
            self.links.clear();
        }
    }

    /// Takes one step. Returns what goes on without an encounter that counts, and what meets one.
    pub fn advance<M: Mass>(&mut self, from: &Spread<M>, pace: Pace) -> (Spread<M>, M) {
        let known = self.links.entry(pace).or_default();
        known.resize_with(self.states.counters.len(), || None);
        let (mut next, mut met) = (Spread::<M>::with_capacity(from.len() + 2), M::default());
        for (state, mass) in from {
            let state = if pace.new_map { FRESH } else { *state };
            let links = known[state].get_or_insert_with(|| links(self.route, self.skip, &mut self.states, state, pace));
            self.places.resize(self.states.counters.len(), None);
            if links.met > 0.0 {
                met.add_share(mass, links.met);
            }
            for &(onward, share) in &links.onward {
                let place = *self.places[onward].get_or_insert_with(|| {
                    next.push((onward, M::default()));
                    next.len() - 1
                });
                next[place].1.add_share(mass, share);
            }
        }
        next.iter().for_each(|(state, _)| self.places[*state] = None);
        (next, met)
    }
}

fn links(route: &Route<'_>, skip: &[Species], states: &mut States, from: State, pace: Pace) -> Links {
    let spot = &route.legs[pace.leg].spot;
    let is_skipped = |slot: usize| spot.slots.get(slot).is_some_and(|slot| skip.contains(&slot.species));
    let outcomes = distribution::<f64, _>(|chance| {
        let mut counters = states.counters[from];
        match step(spot, pace.stride, &mut counters, chance) {
            Outcome::Encounter { slot, .. } if !is_skipped(slot) => None,
            _ => Some(counters),
        }
    });
    let mut links = Links::default();
    for (onward, chance) in outcomes {
        match onward {
            Some(counters) => links.onward.push((states.number(counters), chance)),
            None => links.met = chance,
        }
    }
    links
}
