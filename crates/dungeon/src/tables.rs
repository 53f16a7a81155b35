//! The game's tables, generated from `data/` by the build script.

use strum::{IntoStaticStr, VariantArray};

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// What the accuracy check reads of a move.
#[derive(Debug)]
pub struct MoveData {
    /// Its type. Hidden Power's is `None` here.
    pub kind: Type,
    /// The accuracy of the first roll and of the second. Above 100 it cannot miss.
    pub accuracy: [u32; 2],
    /// When the second roll is made.
    pub second_roll: SecondRoll,
    /// Which tiles it covers.
    pub range: Range,
    /// Whom it picks on those tiles.
    pub aim: Aim,
    /// The hiding statuses that it gets through.
    pub reaches: &'static [Status],
    /// Snatch steals it.
    pub snatchable: bool,
    /// Magic Coat reflects it.
    pub magic_coat: bool,
    /// It charges for a turn before it strikes.
    pub two_turn: bool,
    /// Soundproof stops it.
    pub sound: bool,
    /// It only calls another move.
    pub calls_other: bool,
}

/// When a move that has hit rolls again, for its damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondRoll {
    /// Status moves, and a few with fixed damage.
    Never,
    /// Most damaging moves.
    Always,
    /// Snore, which otherwise fails.
    UserAsleep,
    /// Dream Eater, which otherwise fails.
    DefenderAsleep,
}

/// The tiles that a move covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Range {
    /// The tile in front, unless a wall's corner is in the way.
    Front,
    /// The tile in front and the two beside it.
    FrontThree,
    /// The eight tiles around.
    Around,
    /// The whole room.
    Room,
    /// The first target within two tiles in front.
    TwoTiles,
    /// The first Pokémon in a straight line.
    Line,
    /// The whole floor.
    Floor,
    /// The user's own tile.
    User,
    /// The tile in front, even past a corner.
    FrontPastCorners,
}

/// Whom a move picks within its range.
#[expect(missing_docs, reason = "the names say it")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Aim {
    Foes,
    OwnSide,
    Anyone,
    User,
    UserThenFoes,
    AllButUser,
    Allies,
}

impl Aim {
    /// Whether Protect and Mirror Move take it for an attack.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Foes | Self::Anyone | Self::UserThenFoes | Self::AllButUser)
    }
}

pub(crate) struct SpeciesData {
    pub types: &'static [Type],
    pub abilities: &'static [Ability],
    pub crosses_walls: bool,
}

impl Move {
    /// Its row of the table.
    pub fn data(self) -> &'static MoveData {
        &MOVES[self as usize]
    }
}

impl Species {
    pub(crate) fn data(self) -> &'static SpeciesData {
        &SPECIES[self as usize]
    }
}

impl Type {
    pub(crate) fn is_physical(self) -> bool {
        PHYSICAL[self as usize]
    }
}

impl Status {
    /// A Pokémon has at most one status of each group.
    pub fn group(self) -> &'static str {
        STATUS_GROUPS[self as usize]
    }
}
