//! One set of rules, three kinds of chance.
//!
//! A rule asks a [`Chance`] the question that the game asks of a 16-bit draw. The driver decides what a draw is:
//! the game's own generator ([`Cartridge`]), a fast seeded one ([`Sampler`]), or every outcome in turn with its
//! weight ([`Enumerator`]).
//!
//! This crate is a part of `lockon`, and may change in any release. Depend on that one.
//!
//! ```
//! use lockon_chance::{Chance, Draw, Exact, distribution};
//!
//! fn hits(chance: &mut impl Chance) -> bool {
//!     chance.below(Draw("accuracy"), 100, 95)
//! }
//!
//! let odds = distribution::<Exact, _>(|chance| hits(chance));
//! assert_eq!((odds[0].0, odds[0].1.to_string()), (true, "62261/65536".to_string()));
//! ```

mod budget;
mod cartridge;
mod enumerator;
mod sampler;
mod scripted;
mod weight;

pub use budget::{Budget, Meter, margin, thin};
pub use cartridge::{Cartridge, Traced};
pub use enumerator::{Enumerator, distribution};
pub use sampler::Sampler;
pub use scripted::Scripted;
pub use weight::{Exact, Weight};

/// How many values one draw can take. As a modulus it leaves the draw whole.
pub const DRAWS: u32 = 1 << 16;

/// What a draw is for, such as `crit`. Traces print it and tests script by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Draw(pub &'static str);

/// A source of draws. Every `modulus` is between 1 and [`DRAWS`].
pub trait Chance {
    /// Whether draws come in the game's order. If not, a rule may put off a draw that the player cannot see until
    /// its value matters, and skip one whose value never does.
    const IN_GAME_ORDER: bool;

    /// Whether it runs a rule along every path, so that a rule may stand for several cases and ask for a [`Chance::case`].
    const TRIES_EVERY_CASE: bool = false;

    /// The draw mod `modulus`.
    fn roll(&mut self, why: Draw, modulus: u32) -> u32;

    /// Is the draw mod `modulus` below `threshold`?
    #[inline]
    fn below(&mut self, why: Draw, modulus: u32, threshold: u32) -> bool {
        self.roll(why, modulus) < threshold
    }

    /// Is the draw a multiple of `modulus`?
    #[inline]
    fn one_in(&mut self, why: Draw, modulus: u32) -> bool {
        self.below(why, modulus, 1)
    }

    /// `result` of the draw mod `modulus`. Neighbouring rolls with equal results are one outcome to the enumerator.
    #[inline]
    fn grouped(&mut self, why: Draw, modulus: u32, result: impl Fn(u32) -> u32) -> u32 {
        result(self.roll(why, modulus))
    }

    /// Draws mod `modulus` until a roll `fits`. At least one must.
    #[inline]
    fn until(&mut self, why: Draw, modulus: u32, fits: impl Fn(u32) -> bool) -> u32 {
        loop {
            let roll = self.roll(why, modulus);
            if fits(roll) {
                return roll;
            }
        }
    }

    /// An index into `weights`, in proportion to them, free of modulo bias. It serves rules that are stated as
    /// odds and not as a draw, such as a hidden counter running out. The weights' sum is between 1 and `u32::MAX`.
    fn weighted(&mut self, why: Draw, weights: &[u32]) -> usize;

    /// True `count` times out of `total`; see [`Chance::weighted`].
    #[inline]
    fn odds(&mut self, why: Draw, count: u32, total: u32) -> bool {
        self.weighted(why, &[count, total - count]) == 0
    }

    /// The result of a whole rule, which is one question to the enumerator however many draws it makes.
    #[inline]
    fn summed(&mut self, rule: &impl Summed) -> u32
    where
        Self: Sized,
    {
        rule.draw(self)
    }

    /// Each distinct one of these in turn, for a driver that tries every case. It is no draw, so the path's weight stays.
    fn case(&mut self, _cases: impl Iterator<Item = u32>) -> u32 {
        unreachable!("this driver follows one case")
    }

    /// A draw that the game makes and ignores.
    #[inline]
    fn waste(&mut self, why: Draw) {
        if Self::IN_GAME_ORDER {
            self.roll(why, DRAWS);
        }
    }
}

/// A rule with many paths and few results, which can sum its odds faster than by trying each path.
pub trait Summed {
    /// Runs the rule once.
    fn draw<C: Chance>(&self, chance: &mut C) -> u32;

    /// Reports each possible result of [`Summed::draw`] with its chance, which may come in several parts. `paths` is
    /// idle, and serves to enumerate the rule's pieces.
    fn odds<W: Weight>(&self, paths: &mut Enumerator<W>, report: impl FnMut(u32, W));
}

/// How many of the 65,536 draws are below `threshold` when taken mod `modulus`.
pub const fn count_below(modulus: u32, threshold: u32) -> u32 {
    if threshold >= modulus {
        return DRAWS;
    }
    let spare = DRAWS % modulus;
    DRAWS / modulus * threshold + if threshold < spare { threshold } else { spare }
}

/// The entry of `weights` on which a uniform 32-bit `point` falls.
#[inline]
fn index_at(weights: &[u32], point: u32) -> usize {
    let total: u32 = weights.iter().sum();
    let point = ((u64::from(point) * u64::from(total)) >> 32) as u32;
    let mut reached = 0;
    weights
        .iter()
        .take_while(|&&weight| {
            reached += weight;
            reached <= point
        })
        .count()
}
