//! Types and the type chart.

use strum::{IntoStaticStr, VariantArray};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

/// A type, in the cartridge's order: physical types, the `???` of Curse, then special types.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    IntoBytes,
    TryFromBytes,
    Immutable,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
pub enum Type {
    #[default]
    Normal,
    Fighting,
    Flying,
    Poison,
    Ground,
    Rock,
    Bug,
    Ghost,
    Steel,
    Mystery,
    Fire,
    Water,
    Grass,
    Electric,
    Psychic,
    Ice,
    Dragon,
    Dark,
}

const TYPES: usize = Type::VARIANTS.len();

impl Type {
    /// Whether its moves use Attack and Defense.
    #[inline]
    pub fn is_physical(self) -> bool {
        self < Self::Mystery
    }

    /// Whether its moves use Special Attack and Special Defense.
    #[inline]
    pub fn is_special(self) -> bool {
        self > Self::Mystery
    }
}

/// One row of the type chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matchup {
    /// The multiplier, in tenths.
    pub tenths: u8,
    /// Whether Foresight and Odor Sleuth lift it.
    pub lifted_by_foresight: bool,
    /// Its place in the chart, from 1; 0 for a neutral pair, which has no row. Rows round in this order.
    pub row: u16,
}

/// How each type fares against each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypeChart {
    cells: [[Matchup; TYPES]; TYPES],
    rows: u16,
}

impl TypeChart {
    /// A chart with no rows.
    pub const NEUTRAL: Self =
        Self { cells: [[Matchup { tenths: 10, lifted_by_foresight: false, row: 0 }; TYPES]; TYPES], rows: 0 };

    /// The chart with this row changed where it stands, or else added at the end.
    #[must_use]
    pub const fn with(mut self, attack: Type, defend: Type, tenths: u8, lifted_by_foresight: bool) -> Self {
        let cell = &mut self.cells[attack as usize][defend as usize];
        if cell.row == 0 {
            self.rows += 1;
            cell.row = self.rows;
        }
        (cell.tenths, cell.lifted_by_foresight) = (tenths, lifted_by_foresight);
        self
    }

    /// The entry for one pair of types.
    #[inline]
    pub fn get(&self, attack: Type, defend: Type) -> Matchup {
        self.cells[attack as usize][defend as usize]
    }

    /// The multipliers, in tenths, that a move meets on a Pokémon of these types, in the order that they apply.
    /// An unused place holds 10.
    #[inline]
    pub fn against(&self, attack: Type, [one, other]: [Type; 2], foresight: bool) -> [u8; 2] {
        let tenths = |cell: Matchup| if foresight && cell.lifted_by_foresight { 10 } else { cell.tenths };
        let (first, second) = (self.get(attack, one), self.get(attack, other));
        match (one == other, first.row <= second.row) {
            (true, _) => [tenths(first), 10],
            (false, true) => [tenths(first), tenths(second)],
            (false, false) => [tenths(second), tenths(first)],
        }
    }

    /// Every row in order, as the attacking type, the defending type and the entry.
    pub fn rows(&self) -> Vec<(Type, Type, Matchup)> {
        let pairs =
            Type::VARIANTS.iter().flat_map(|&attack| Type::VARIANTS.iter().map(move |&defend| (attack, defend)));
        let mut rows: Vec<_> = pairs.map(|(attack, defend)| (attack, defend, self.get(attack, defend))).collect();
        rows.retain(|row| row.2.row > 0);
        rows.sort_by_key(|row| row.2.row);
        rows
    }

    /// The types that resist `attack` or are immune to it, each with its row's place.
    pub fn resisting(&self, attack: Type) -> impl Iterator<Item = (Type, Matchup)> + Clone {
        Type::VARIANTS.iter().copied().zip(self.cells[attack as usize]).filter(|(_, cell)| cell.tenths <= 5)
    }
}
