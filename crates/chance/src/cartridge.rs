//! The game's own generator.

use crate::{Chance, DRAWS, Draw, index_at};

/// FireRed's linear congruential generator. A draw is the top 16 bits of the next state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cartridge {
    state: u32,
    increment: u32,
}

impl Cartridge {
    const MULTIPLIER: u32 = 1_103_515_245;

    /// The main generator, which battles and most of the field use.
    pub const fn new(state: u32) -> Self {
        Self { state, increment: 24_691 }
    }

    /// The second generator, which only rolls for wild encounters.
    pub const fn for_encounters(state: u32) -> Self {
        Self { state, increment: 12_345 }
    }

    /// The state after the draws so far.
    pub const fn state(&self) -> u32 {
        self.state
    }
}

impl Chance for Cartridge {
    const IN_GAME_ORDER: bool = true;

    #[inline]
    fn roll(&mut self, _: Draw, modulus: u32) -> u32 {
        self.state = self.state.wrapping_mul(Self::MULTIPLIER).wrapping_add(self.increment);
        (self.state >> 16) % modulus
    }

    fn weighted(&mut self, why: Draw, weights: &[u32]) -> usize {
        index_at(weights, self.roll(why, DRAWS) << 16)
    }
}

/// A [`Cartridge`] that reports each draw, whole, with its purpose.
#[derive(Debug)]
pub struct Traced<'a, F> {
    /// The generator that draws.
    pub cartridge: &'a mut Cartridge,
    /// Called after each draw.
    pub report: F,
}

impl<F: FnMut(Draw, u16)> Chance for Traced<'_, F> {
    const IN_GAME_ORDER: bool = true;

    fn roll(&mut self, why: Draw, modulus: u32) -> u32 {
        let draw = self.cartridge.roll(why, DRAWS);
        (self.report)(why, draw as u16);
        draw % modulus
    }

    fn weighted(&mut self, why: Draw, weights: &[u32]) -> usize {
        index_at(weights, self.roll(why, DRAWS) << 16)
    }
}
