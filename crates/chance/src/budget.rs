//! Bounds on a listing of outcomes, and sampling without bias once they are passed.

use crate::{Sampler, Weight};

/// How many standard errors a 95% margin spans.
const Z95: f64 = 1.96;

/// What a listing may spend on being exact, and how finely it samples after that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// The most paths to follow.
    pub paths: u64,
    /// The most distinct states to hold at once.
    pub states: usize,
    /// Past either limit, the listing is at least as precise as this many independent playouts.
    pub samples: u32,
}

impl Budget {
    /// For a listing that is known to be short.
    pub const UNLIMITED: Self = Self { paths: u64::MAX, states: usize::MAX, samples: 1 };
}

/// What has been spent of a [`Budget`].
#[derive(Clone, Debug)]
pub struct Meter {
    budget: Budget,
    paths: u64,
    grain: f64,
}

impl Meter {
    /// With nothing spent.
    pub fn new(budget: Budget) -> Self {
        Self { budget, paths: 0, grain: 0.0 }
    }

    /// Counts one path, after which this many states are held.
    #[inline]
    pub fn count(&mut self, states: usize) {
        self.count_several(1, states);
    }

    /// The same for the work of several paths.
    #[inline]
    pub fn count_several(&mut self, paths: u64, states: usize) {
        self.paths += paths;
        if self.paths > self.budget.paths || states > self.budget.states {
            self.grain = 1.0 / f64::from(self.budget.samples);
        }
    }

    /// How many paths have been counted.
    pub fn paths(&self) -> u64 {
        self.paths
    }

    /// Whether the budget has held so far.
    pub fn is_exact(&self) -> bool {
        self.grain == 0.0
    }

    /// The chance below which paths are now to be sampled; 0 while the budget holds.
    #[inline]
    pub fn grain(&self) -> f64 {
        self.grain
    }

    /// The 95% margin of any chance summed from the listing; 0 if it is exact.
    pub fn margin(&self) -> f64 {
        margin(self.grain)
    }
}

/// The 95% margin of a chance that was sampled at this grain. It is that of an even chance, which has the widest.
pub fn margin(grain: f64) -> f64 {
    (Z95 * (grain / 4.0).sqrt()).min(1.0)
}

/// Replaces the entries that are lighter than `light` with a sample of them, in which each draw weighs at most
/// `grain`. The total stays as it is, and so does each entry's weight on average.
///
/// Their weights are laid end to end and cut into equal lengths, and one point is drawn in each. That is never less
/// precise than independent draws.
pub fn thin<T, W: Weight>(
    entries: &mut Vec<T>,
    weight: impl Fn(&mut T) -> &mut W,
    [light, grain]: [f64; 2],
    dice: &mut Sampler,
) {
    /// Keeps a rounding error from splitting what an earlier draw left at exactly one grain.
    const SLACK: f64 = 1e-9;
    let (mut pool, mut left) = (W::zero(), 0_usize);
    for share in entries.iter_mut().map(&weight).filter(|share| share.to_f64() < light) {
        pool.add(share);
        left += 1;
    }
    let total = pool.to_f64();
    let draws = (total / grain - SLACK).ceil().max(1.0) as u32;
    if left <= draws as usize {
        return;
    }
    let mut point = |index: u32| (f64::from(index) + dice.fraction()) * total / f64::from(draws);
    let (mut drawn, mut next, mut reached) = (0, point(0), 0.0);
    entries.retain_mut(|entry| {
        let (share, before) = (weight(entry), drawn);
        if share.to_f64() >= light {
            return true;
        }
        (reached, left) = (reached + share.to_f64(), left - 1);
        while drawn < draws && (next < reached || left == 0) {
            drawn += 1;
            next = point(drawn);
        }
        *share = pool.part(drawn - before, draws);
        drawn > before
    });
}
