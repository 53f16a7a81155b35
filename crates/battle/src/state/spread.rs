//! The HP of many battles that are alike in all else.
//!
//! They are held as one battle and a table, which has a row for each of them and a column for each spot. In that one
//! battle, a standing Pokémon on the field has the mark of its column in place of its HP. No row gives it 0, so the
//! battle still tells who stands.

use super::{Battle, Member, Spot, Spots};

/// The mark of the first column. Real HP is below it.
pub(crate) const FIRST_MARK: u16 = u16::MAX - 3;

/// One of the battles.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    /// 16 bits for each column.
    pub cells: u64,
    /// See [`Amount::ByRow`].
    pub amount: u32,
    pub chance: f64,
}

impl Row {
    pub const CERTAIN: Self = Self { cells: 0, amount: 0, chance: 1.0 };

    #[inline(always)]
    pub fn hp(&self, column: Spot) -> u32 {
        u32::from((self.cells >> shift(column)) as u16)
    }

    #[inline(always)]
    pub fn set_hp(&mut self, column: Spot, hp: u32) {
        self.cells ^= u64::from(self.hp(column) ^ hp) << shift(column);
    }
}

#[inline(always)]
const fn shift(column: Spot) -> u32 {
    16 * column as u32
}

#[inline(always)]
pub(crate) const fn mark(column: Spot) -> u16 {
    FIRST_MARK + column as u16
}

/// The column that a mark stands for; none for real HP.
#[inline(always)]
pub(crate) fn column_of(hp: u16) -> Option<Spot> {
    hp.checked_sub(FIRST_MARK).map(|index| Spot::at(index as u8))
}

/// HP to be lost or regained. It has no arithmetic, so a rule that needs the figure has to ask for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Amount {
    Known(u32),
    /// Each row has its own, which is at least 1. It holds the count of [`Spread::renew_amounts`].
    ByRow(u32),
}

impl From<u32> for Amount {
    #[inline(always)]
    fn from(figure: u32) -> Self {
        Self::Known(figure)
    }
}

impl From<u16> for Amount {
    #[inline(always)]
    fn from(figure: u16) -> Self {
        Self::Known(figure.into())
    }
}

/// The table, as one path through the rules works on it. It is never empty.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spread {
    pub rows: Vec<Row>,
    /// A buffer for the rows that a damage roll makes of these.
    pub spare: Vec<Row>,
    renewals: u32,
}

impl Spread {
    /// Must follow each writing of the rows' amounts.
    #[inline]
    pub fn renew_amounts(&mut self) -> Amount {
        self.renewals = self.renewals.wrapping_add(1);
        Amount::ByRow(self.renewals)
    }

    /// What an amount is in a row.
    #[inline(always)]
    pub fn reader(&self, amount: Amount) -> impl Fn(&Row) -> u32 + Copy + use<> {
        let (known, mask) = match amount {
            Amount::Known(figure) => (figure, 0),
            Amount::ByRow(renewals) => {
                assert_eq!(renewals, self.renewals, "an amount was used after another took its place");
                (0, u32::MAX)
            }
        };
        move |row| known | (row.amount & mask)
    }
}

/// How to bring rows up to date with their battle: the cells that still count, and what the rest now hold.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Amendment {
    kept: u64,
    known: u64,
}

impl Amendment {
    pub const NONE: Self = Self { kept: u64::MAX, known: 0 };

    #[inline(always)]
    pub fn apply(self, row: &Row) -> Row {
        Row { cells: row.cells & self.kept | self.known, ..*row }
    }
}

impl Member {
    #[inline(always)]
    pub(crate) fn column(&self) -> Option<Spot> {
        column_of(self.hp)
    }
}

impl Battle {
    /// Marks everyone who stands in these spots. No marked Pokémon may have left its spot.
    #[inline]
    pub(crate) fn take_hp_out(&mut self, spots: Spots) -> Amendment {
        let mut amendment = Amendment::default();
        for spot in spots {
            let hp = &mut self.member_mut(spot).hp;
            if *hp == mark(spot) {
                amendment.kept |= u64::from(u16::MAX) << shift(spot);
            } else if (1..FIRST_MARK).contains(hp) {
                amendment.known |= u64::from(std::mem::replace(hp, mark(spot))) << shift(spot);
            }
        }
        amendment
    }

    /// The battle of one row.
    #[inline]
    pub(crate) fn with_hp_of(mut self, row: &Row) -> Self {
        for spot in Spots::ALL {
            let member = self.member_mut(spot);
            member.hp = member.column().map_or(member.hp, |column| row.hp(column) as u16);
        }
        self
    }
}
