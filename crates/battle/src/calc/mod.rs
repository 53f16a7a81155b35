//! Calculators: each stages one move, throw or escape and lets the battle's own rules play it out.
//!
//! No rule of the game lives here, only the staging and the counting.

mod duel;
mod hits;
mod pairing;
mod range;
mod ration;
mod safari;
#[cfg(test)]
mod tests;
mod typical;
mod volley;
mod wild;

pub use duel::{Duel, Edge, Lesson, Stance};
pub use hits::{Damage, Rolls, Variant};
pub use pairing::{Faints, Pairing, Play};
pub use ration::rationed;
pub use safari::{Line, Mood, SafariPlan, Toss};
pub use volley::Volley;
pub use wild::{Escape, Throw};

use crate::event::{Event, Log, Quiet};
use crate::rules::Turn;
use crate::setting::Setting;
use crate::state::{ActionKind, Battle, Spots, Step};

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

impl Battle {
    /// The start of the first turn, with no opening ability having acted.
    fn unopened(setting: &Setting<'_>) -> Self {
        let mut battle = Self::new(setting);
        battle.field.weather = setting.setup.weather;
        let (mut chance, mut log) = (lockon_chance::Scripted::default(), Quiet);
        let mut turn = Turn::new(&mut battle, setting, &mut chance, &mut log);
        // Castform has the weather's form at any moment of a battle, so this is no opening ability.
        turn.forecast();
        turn.begin_turn();
        battle
    }

    /// Has the Pokémon in these spots pass the turn that is about to begin.
    fn idle(&mut self, spots: Spots) {
        debug_assert_eq!(self.cursor.step, Step::Choose);
        for spot in spots {
            self.actions[spot].kind = ActionKind::Watch;
            self.cursor.asking.remove(spot);
        }
    }
}
