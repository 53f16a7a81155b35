//! Gym badges. They act by their number, and each region has its own names for them.

use std::hash::{Hash, Hasher};

use strum::VariantArray;

use crate::{Region, UnknownName, names};

/// By [`Region`].
const IDS: [[&str; 8]; 2] = [
    ["boulder", "cascade", "thunder", "rainbow", "soul", "marsh", "volcano", "earth"],
    ["stone", "knuckle", "dynamo", "heat", "balance", "feather", "mind", "rain"],
];

/// A Gym badge, by its place in the case.
#[expect(missing_docs, reason = "the names say it")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Badge {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Seventh,
    Eighth,
}

impl Badge {
    /// Such as `boulder`.
    pub const fn id(self, region: Region) -> &'static str {
        IDS[region as usize][self as usize]
    }

    /// The badge of this name, and where it is won.
    ///
    /// # Errors
    /// If no region has it.
    pub fn find(name: &str) -> Result<(Self, Region), UnknownName> {
        let of = |&region: &Region| Self::VARIANTS.iter().map(move |&badge| ((badge, region), badge.id(region)));
        names::find("badge", name, Region::VARIANTS.iter().flat_map(of))
    }
}

/// The badges that a player holds. Two sets are equal if their numbers are.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Badges {
    held: u8,
    region: Option<Region>,
}

impl Badges {
    /// The first `count` of the eight.
    pub const fn first(count: u8) -> Self {
        Self { held: if count < 8 { (1 << count) - 1 } else { u8::MAX }, region: None }
    }

    /// The same numbers, under a region's names.
    #[must_use]
    pub const fn named_in(self, region: Region) -> Self {
        Self { region: Some(region), ..self }
    }

    /// Whose names they go by; `None` if they were only counted.
    pub const fn region(self) -> Option<Region> {
        self.region
    }

    /// Whether this one is held.
    #[inline]
    pub const fn has(self, badge: Badge) -> bool {
        self.held >> badge as u8 & 1 == 1
    }

    /// Those held, in order.
    pub fn iter(self) -> impl Iterator<Item = Badge> {
        Badge::VARIANTS.iter().copied().filter(move |&badge| self.has(badge))
    }
}

impl PartialEq for Badges {
    fn eq(&self, other: &Self) -> bool {
        self.held == other.held
    }
}

impl Hash for Badges {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.held.hash(hasher);
    }
}

impl FromIterator<Badge> for Badges {
    fn from_iter<I: IntoIterator<Item = Badge>>(badges: I) -> Self {
        Self { held: badges.into_iter().fold(0, |held, badge| held | 1 << badge as u8), region: None }
    }
}
