//! Fast seeded draws for playouts.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{Chance, Draw, index_at};

/// Independent 16-bit draws from xoshiro256++. Draws that the game wastes cost nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sampler(Xoshiro256PlusPlus);

impl Sampler {
    /// The stream of `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// The stream of sample `index` in a run, so that the run is the same on any number of threads.
    pub fn for_sample(seed: u64, index: u64) -> Self {
        Self::new(Self::new(seed).0.next_u64() ^ index)
    }

    /// A uniform index below `len`, for choices that are no draw of the game.
    #[inline]
    pub fn index(&mut self, len: usize) -> usize {
        (((self.0.next_u64() >> 32) * len as u64) >> 32) as usize
    }

    /// A uniform number from 0 up to 1.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }
}

impl Chance for Sampler {
    const IN_GAME_ORDER: bool = false;

    #[inline(always)]
    fn roll(&mut self, _: Draw, modulus: u32) -> u32 {
        (self.0.next_u64() >> 48) as u32 % modulus
    }

    #[inline]
    fn weighted(&mut self, _: Draw, weights: &[u32]) -> usize {
        index_at(weights, (self.0.next_u64() >> 32) as u32)
    }
}
