//! Bait and rocks.

use lockon_chance::{Chance, Draw};

use crate::state::Safari;
use crate::turn::Turn;
use crate::{Event, Log, Setting, draws};

/// A mood lasts at most this many turns, however much is thrown.
const LONGEST_MOOD: u32 = 6;
const LEAST_BAITED_FACTOR: u8 = 3;
const GREATEST_FACTOR: u8 = 20;

impl Safari {
    pub(crate) fn new(setting: &Setting<'_>) -> Self {
        let rate = setting.dex[setting.setup.foe[0].species].catch_rate;
        Self { balls: setting.setup.safari_balls, catch_factor: Self::factor(rate), angry: 0, eating: 0 }
    }

    /// A catch or flee rate on the Safari Zone's scale of 0 to 20.
    pub(crate) fn factor(rate: u8) -> u8 {
        (u32::from(rate) * 100 / 1275) as u8
    }

    pub(crate) fn catch_rate(self) -> u32 {
        u32::from(self.catch_factor) * 1275 / 100
    }
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    fn lengthen_mood(&mut self, why: Draw, turns: u8) -> u8 {
        self.chance.grouped(why, 5, |roll| (u32::from(turns) + roll + 2).min(LONGEST_MOOD)) as u8
    }

    pub(crate) fn throw_bait(&mut self) {
        self.say(Event::Thrown { rock: false });
        let eating = self.lengthen_mood(draws::BAIT, self.field.safari.eating);
        let catch_factor = (self.field.safari.catch_factor / 2).max(LEAST_BAITED_FACTOR);
        self.field.safari = Safari { eating, angry: 0, catch_factor, ..self.field.safari };
        self.finish_action();
    }

    pub(crate) fn throw_rock(&mut self) {
        self.say(Event::Thrown { rock: true });
        let angry = self.lengthen_mood(draws::ROCK, self.field.safari.angry);
        let catch_factor = (self.field.safari.catch_factor * 2).min(GREATEST_FACTOR);
        self.field.safari = Safari { angry, eating: 0, catch_factor, ..self.field.safari };
        self.finish_action();
    }

    /// The Pokémon stays, and its mood wears off. The end of anger restores its catch rate; that of eating does not.
    pub(crate) fn watch(&mut self) {
        let safari = &mut self.battle.field.safari;
        if safari.angry == 1 {
            safari.catch_factor = Safari::new(self.setting).catch_factor;
        }
        (safari.angry, safari.eating) = (safari.angry.saturating_sub(1), safari.eating.saturating_sub(1));
        self.finish_action();
    }
}
