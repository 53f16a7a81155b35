//! The numbers that chances are counted in.

use std::fmt;

use dashu_ratio::RBig;

/// A chance, or a sum of chances.
pub trait Weight: Clone {
    /// An impossible outcome.
    fn zero() -> Self;
    /// A certain outcome.
    fn one() -> Self;
    /// `count` out of `total` of this.
    #[must_use]
    fn part(&self, count: u32, total: u32) -> Self;
    /// The chance that this and an independent outcome both happen.
    #[must_use]
    fn times(&self, other: &Self) -> Self;
    /// Adds the chance of another outcome.
    fn add(&mut self, other: &Self);
    /// The nearest `f64`.
    fn to_f64(&self) -> f64;
}

impl Weight for f64 {
    fn zero() -> Self {
        0.0
    }

    fn one() -> Self {
        1.0
    }

    #[inline]
    fn part(&self, count: u32, total: u32) -> Self {
        self * (f64::from(count) / f64::from(total))
    }

    #[inline]
    fn times(&self, other: &Self) -> Self {
        self * other
    }

    #[inline]
    fn add(&mut self, other: &Self) {
        *self += other;
    }

    #[inline]
    fn to_f64(&self) -> f64 {
        *self
    }
}

/// A chance as a reduced fraction. It prints as `3/8`, `1` or `0`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Exact(RBig);

impl Exact {
    /// The value of a finite `f64`.
    pub fn from_f64(chance: f64) -> Option<Self> {
        RBig::try_from(chance).ok().map(Self)
    }

    /// The nearest `f64`.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }
}

impl Weight for Exact {
    fn zero() -> Self {
        Self(RBig::ZERO)
    }

    fn one() -> Self {
        Self(RBig::ONE)
    }

    fn part(&self, count: u32, total: u32) -> Self {
        Self(&self.0 * RBig::from_parts(count.into(), total.into()))
    }

    fn times(&self, other: &Self) -> Self {
        Self(&self.0 * &other.0)
    }

    fn add(&mut self, other: &Self) {
        self.0 += &other.0;
    }

    fn to_f64(&self) -> f64 {
        Exact::to_f64(self)
    }
}

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
