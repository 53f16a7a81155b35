//! The Pokémon that an encounter creates.

use lockon_chance::{Chance, DRAWS, Draw};
use lockon_dex::{Nature, Species};
use strum::VariantArray;

use crate::Slot;

pub(crate) const UNOWN_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!?";
const NATURES: u32 = Nature::VARIANTS.len() as u32;

/// A wild Pokémon as the game creates it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wild {
    /// Its species.
    pub species: Species,
    /// Its level.
    pub level: u8,
    /// The value that its nature, gender and ability follow from.
    pub personality: u32,
    /// hp, atk, def, spa, spd, spe.
    pub ivs: [u8; 6],
    /// An Unown's letter.
    pub letter: Option<char>,
}

impl Wild {
    /// Draws until the personality fits, so it is for the game's generator and not for the enumerator.
    pub(crate) fn create(slot: &Slot, level: u8, chance: &mut impl Chance) -> Self {
        let personality = match slot.letter {
            Some(letter) => personality_spelling(letter, chance),
            None => personality_of_any_nature(chance),
        };
        let mut three_ivs = || {
            let draw = chance.roll(Draw("ivs"), DRAWS);
            [0, 5, 10].map(|shift| (draw >> shift & 31) as u8)
        };
        let ([hp, atk, def], [spe, spa, spd]) = (three_ivs(), three_ivs());
        Self { species: slot.species, level, personality, ivs: [hp, atk, def, spa, spd, spe], letter: slot.letter }
    }

    /// Its nature.
    pub fn nature(&self) -> Nature {
        Nature::VARIANTS[(self.personality % NATURES) as usize]
    }
}

fn half(chance: &mut impl Chance) -> u32 {
    chance.roll(Draw("personality"), DRAWS)
}

fn personality_of_any_nature(chance: &mut impl Chance) -> u32 {
    let nature = chance.roll(Draw("nature"), NATURES);
    loop {
        let (low, high) = (half(chance), half(chance));
        let personality = high << 16 | low;
        if personality % NATURES == nature {
            return personality;
        }
    }
}

fn personality_spelling(letter: char, chance: &mut impl Chance) -> u32 {
    loop {
        let (high, low) = (half(chance), half(chance));
        let personality = high << 16 | low;
        let index = personality.to_be_bytes().iter().fold(0, |bits, byte| bits << 2 | usize::from(byte & 3));
        if char::from(UNOWN_LETTERS.as_bytes()[index % UNOWN_LETTERS.len()]) == letter {
            return personality;
        }
    }
}
