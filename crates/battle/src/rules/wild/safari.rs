//! Bait and rocks.

use lockon_chance::{Chance, Draw};

use crate::draws;
use crate::event::{Event, Log};
use crate::rules::Turn;
use crate::state::Safari;

/// A mood lasts at most this many turns, however much is thrown.
const LONGEST_MOOD: u32 = 6;
const LEAST_BAITED_FACTOR: u8 = 3;
const GREATEST_FACTOR: u8 = 20;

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
