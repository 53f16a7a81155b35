//! How hard to try.

use lockon_chance::Sampler;
use strum::{IntoStaticStr, VariantArray};

/// Which plan to work out the odds of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// The best that the effort finds.
    #[default]
    Best,
    /// The most damaging move, and the best-matched replacement. No items and no other switches.
    Greedy,
    /// The first usable move, and the first able replacement. No items and no other switches.
    FirstMove,
}

/// How much work to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Effort {
    /// About a second.
    Quick,
    /// About ten times quick.
    #[default]
    Normal,
    /// About four times normal.
    Deep,
}

lockon_dex::keywords!(Method => "policy", Effort => "effort");

impl Effort {
    pub(crate) fn of<T>(self, [quick, normal, deep]: [T; 3]) -> T {
        match self {
            Self::Quick => quick,
            Self::Normal => normal,
            Self::Deep => deep,
        }
    }

    /// The most paths through a turn that solving outright may follow.
    pub(crate) fn paths(self) -> u64 {
        self.of([1_500_000, 12_000_000, 48_000_000])
    }

    /// The battles that measure a plan.
    pub fn battles(self) -> u64 {
        self.of([4_000, 20_000, 100_000])
    }
}

/// How to solve a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Which plan.
    pub method: Method,
    /// How much work.
    pub effort: Effort,
    /// The most that the solver's tables may take, in bytes.
    pub memory: u64,
    /// Where all sampling starts.
    pub seed: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { method: Method::Best, effort: Effort::Normal, memory: 1 << 30, seed: 0 }
    }
}

/// What a run of samples is for. Each has streams of its own, so no battle that chose a plan also measures it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    Practice,
    Compare,
    Measure,
    Story,
    Race,
    Card,
    Scout,
    Choose,
}

impl Options {
    pub(crate) fn sampler(&self, purpose: Purpose, index: u64) -> Sampler {
        Sampler::for_sample(self.seed, (purpose as u64) << 56 | index)
    }
}

/// Dice for [`Battle::sample_with_dice`](lockon_battle::Battle::sample_with_dice). Adding [`NEXT_DICE`] gives more.
#[inline]
pub(crate) fn draw_dice(sampler: &mut Sampler) -> u64 {
    (sampler.index(1 << 31) as u64) << 32 | sampler.index(1 << 31) as u64
}

pub(crate) const NEXT_DICE: u64 = 8;
