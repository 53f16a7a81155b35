//! Calculators: each stages one move, throw or escape and lets the battle's own rules play it out.
//!
//! No rule of the game lives here, only the staging and the counting, and the [`search`] for a turn that fits what a
//! player saw.
//!
//! This crate is a part of `lockon`, and may change in any release. Depend on that one.

mod duel;
mod hits;
mod pairing;
mod ration;
mod safari;
pub mod search;
mod typical;
mod volley;
mod wild;

pub use duel::Duel;
pub use hits::{Block, Damage, Rolls, Variant};
pub use lockon_battle::{Edge, Lesson, Stance};
use lockon_battle::{Event, Log};
pub use pairing::{Faints, Pairing, Play};
pub use ration::rationed;
pub use safari::{Line, Mood, Pokeblocks, SafariPlan, Toss};
pub use volley::Volley;
pub use wild::{Escape, Throw};

/// One step on the way to a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Working {
    /// What applied.
    pub step: &'static str,
    /// What it multiplied by and then divided by, if that is all that it did.
    pub factor: Option<[u32; 2]>,
    /// The running value after it.
    pub value: u32,
}

/// A listener that keeps what the calculators report.
#[derive(Default)]
struct Notes {
    working: Vec<Working>,
    factor: Option<[u32; 2]>,
    shakes: u8,
}

impl Log for Notes {
    fn event(&mut self, event: Event) {
        match event {
            Event::Factor { times, over } => self.factor = Some([times, over]),
            Event::Working { step, value } => self.working.push(Working { step, factor: self.factor.take(), value }),
            Event::Shakes { count } => self.shakes = count,
            _ => {}
        }
    }
}

/// The chances of an event and of its opposite, summed apart so that rounding cannot make a certainty of either.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    yes: f64,
    no: f64,
}

impl Tally {
    fn add(&mut self, happens: bool, chance: f64) {
        *if happens { &mut self.yes } else { &mut self.no } += chance;
    }

    fn chance(self) -> f64 {
        if self.no > 0.0 { self.yes.min(1.0_f64.next_down()) } else { f64::from(self.yes > 0.0) }
    }
}
