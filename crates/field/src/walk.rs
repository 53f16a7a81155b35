//! A walk replayed on the game's two generators.

use lockon_chance::{Cartridge, Chance, DRAWS, Draw};

use crate::route::Walker;
use crate::step::{RATE_ROLL, step};
use crate::{Counters, Outcome, Route, Wild};

/// Which generator made a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    /// The one that battles use too.
    Main,
    /// The one that makes only the rate roll.
    Encounter,
}

/// One draw of a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawn {
    /// What it is for.
    pub why: Draw,
    /// Where it came from.
    pub generator: Generator,
    /// The whole draw.
    pub value: u16,
    /// What it was taken modulo.
    pub modulus: u32,
    /// If it is a check, what the remainder had to be below.
    pub below: Option<u32>,
}

/// One step of a replay.
#[derive(Clone, Copy, Debug)]
pub struct Stepped<'a> {
    /// From 1.
    pub step: u32,
    /// In the game's order.
    pub draws: &'a [Drawn],
    /// How it ended.
    pub outcome: Outcome,
    /// What it met.
    pub wild: Option<Wild>,
    /// The counters after it.
    pub counters: Counters,
}

/// How things stand after a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walked {
    /// The state of the main generator.
    pub seed: u32,
    /// The state of the encounter generator.
    pub encounter_seed: u32,
    /// The counters.
    pub counters: Counters,
    /// The steps that the Repel has left.
    pub repel: u16,
}

/// Sends each draw to the generator that the game takes it from, and keeps the current step's.
struct Generators {
    main: Cartridge,
    encounter: Cartridge,
    draws: Vec<Drawn>,
}

impl Generators {
    fn draw(&mut self, why: Draw, modulus: u32, below: Option<u32>) -> u32 {
        let (generator, cartridge) = match why {
            RATE_ROLL => (Generator::Encounter, &mut self.encounter),
            _ => (Generator::Main, &mut self.main),
        };
        let draw = cartridge.roll(why, DRAWS);
        self.draws.push(Drawn { why, generator, value: draw as u16, modulus, below });
        draw % modulus
    }
}

impl Chance for Generators {
    const IN_GAME_ORDER: bool = true;

    fn roll(&mut self, why: Draw, modulus: u32) -> u32 {
        self.draw(why, modulus, None)
    }

    fn below(&mut self, why: Draw, modulus: u32, threshold: u32) -> bool {
        self.draw(why, modulus, Some(threshold)) < threshold
    }

    fn weighted(&mut self, why: Draw, weights: &[u32]) -> usize {
        self.main.weighted(why, weights)
    }
}

/// Replays a route through FireRed or LeafGreen from the states of the two generators, reporting each step.
pub fn walk(route: &Route<'_>, seed: u32, encounter_seed: u32, mut report: impl FnMut(Stepped<'_>)) -> Walked {
    let (main, encounter) = (Cartridge::new(seed), Cartridge::for_encounters(encounter_seed));
    let mut chance = Generators { main, encounter, draws: Vec::new() };
    let (mut walker, mut counters) = (Walker::new(route), route.counters);
    for _ in 0..route.steps() {
        let pace = walker.next_pace();
        let spot = &route.legs[pace.leg].spot;
        if pace.new_map {
            counters = Counters::default();
        }
        chance.draws.clear();
        let outcome = step(spot, pace.stride, &mut counters, &mut chance);
        let wild = match outcome {
            Outcome::Encounter { slot, level } => {
                spot.slots.get(slot).map(|slot| Wild::create(slot, level, &mut chance))
            }
            _ => None,
        };
        report(Stepped { step: walker.taken, draws: &chance.draws, outcome, wild, counters });
    }
    Walked { seed: chance.main.state(), encounter_seed: chance.encounter.state(), counters, repel: walker.repel }
}
