//! Tiles and the eight directions between them.

use strum::{IntoStaticStr, VariantArray};

/// A tile of the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    /// Grows to the east.
    pub x: i32,
    /// Grows to the south.
    pub y: i32,
}

impl Tile {
    /// The next tile in `direction`.
    #[must_use]
    pub fn step(self, direction: Direction) -> Self {
        let (east, south) = direction.offset();
        Self { x: self.x + east, y: self.y + south }
    }

    /// The steps to `other` over open floor, where a diagonal one counts as one.
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The direction of `other`, if it is one of the eight tiles around.
    pub fn direction_of(self, other: Self) -> Option<Direction> {
        Direction::VARIANTS.iter().copied().find(|&direction| self.step(direction) == other)
    }
}

/// A direction, in the game's order, which runs counterclockwise.
#[expect(missing_docs, reason = "the names say it")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Direction {
    South,
    SouthEast,
    East,
    NorthEast,
    North,
    NorthWest,
    West,
    SouthWest,
}

impl Direction {
    /// This turned counterclockwise by `eighths` of a circle.
    #[must_use]
    pub fn turned(self, eighths: i32) -> Self {
        Self::VARIANTS[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    pub(crate) fn is_diagonal(self) -> bool {
        let (east, south) = self.offset();
        east != 0 && south != 0
    }

    fn offset(self) -> (i32, i32) {
        match self {
            Self::South => (0, 1),
            Self::SouthEast => (1, 1),
            Self::East => (1, 0),
            Self::NorthEast => (1, -1),
            Self::North => (0, -1),
            Self::NorthWest => (-1, -1),
            Self::West => (-1, 0),
            Self::SouthWest => (-1, 1),
        }
    }
}
