//! Bait and rocks, and in Emerald going near and Pokéblocks.

use lockon_chance::{Chance, Draw};
use strum::VariantArray;

use crate::draws;
use crate::event::{Event, Log};
use crate::rules::Turn;
use crate::state::{Reaction, Safari};

/// A mood lasts at most this many turns, however much is thrown.
const LONGEST_MOOD: u32 = 6;
const LEAST_BAITED_FACTOR: u8 = 3;
const GREATEST_FACTOR: u8 = 20;
/// What going near adds to the catch factor the first time, the second, the third and later.
const NEAR_CATCH: [u8; 4] = [4, 3, 2, 1];
const NEAR_ESCAPE: u8 = 4;
/// What the first Pokéblock, the second and each later one take off the escape factor, by [`Reaction`].
const CALMING: [[u8; 3]; 3] = [[3, 2, 1], [5, 3, 2], [0, 0, 0]];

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

    #[cold]
    pub(crate) fn go_near(&mut self) {
        self.say(Event::WentNear);
        let safari = &mut self.field.safari;
        safari.catch_factor = (safari.catch_factor + NEAR_CATCH[usize::from(safari.nears)]).min(GREATEST_FACTOR);
        safari.escape_factor = (safari.escape_factor + NEAR_ESCAPE).min(GREATEST_FACTOR);
        safari.nears = (safari.nears + 1).min(NEAR_CATCH.len() as u8 - 1);
        self.finish_action();
    }

    #[cold]
    pub(crate) fn throw_pokeblock(&mut self) {
        let reaction = Reaction::VARIANTS[usize::from(self.actions[self.user()].patient)];
        self.say(Event::Pokeblock { reaction });
        let (safari, calming) = (&mut self.field.safari, CALMING[reaction as usize]);
        if safari.escape_factor > 1 {
            // GLITCH: taking off too much leaves 1, but taking off exactly all leaves 0, and then it never flees.
            safari.escape_factor =
                safari.escape_factor.checked_sub(calming[usize::from(safari.pokeblocks)]).unwrap_or(1);
        }
        safari.pokeblocks = (safari.pokeblocks + 1).min(calming.len() as u8 - 1);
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
