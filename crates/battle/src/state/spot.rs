//! Sides, spots on the field, and small sets.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use strum::{IntoStaticStr, VariantArray};
use zerocopy::{FromBytes, Immutable, IntoBytes, TryFromBytes};

/// One of the two sides.
#[expect(missing_docs, reason = "the names say it")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    Player,
    Foe,
}

lockon_dex::keywords!(Side => "side", Spot => "spot");

impl Side {
    /// The player, then the foe.
    pub const BOTH: [Self; 2] = [Self::Player, Self::Foe];

    /// The side across the field.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        self.left().across().side()
    }

    /// Its first spot, the only one in singles.
    #[inline]
    pub const fn left(self) -> Spot {
        Spot::at(self as u8)
    }

    /// Its second spot.
    #[inline]
    pub const fn right(self) -> Spot {
        self.left().ally()
    }
}

/// A place on the field, in field order.
#[expect(missing_docs, reason = "the names say it")]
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
pub enum Spot {
    #[default]
    PlayerLeft,
    FoeLeft,
    PlayerRight,
    FoeRight,
}

impl Spot {
    /// The spot at this place in field order, mod 4.
    #[inline]
    pub const fn at(index: u8) -> Self {
        match index & 3 {
            0 => Self::PlayerLeft,
            1 => Self::FoeLeft,
            2 => Self::PlayerRight,
            _ => Self::FoeRight,
        }
    }

    /// Whose it is.
    #[inline]
    pub const fn side(self) -> Side {
        if self as u8 & 1 == 0 { Side::Player } else { Side::Foe }
    }

    /// The other spot of its side.
    #[inline]
    #[must_use]
    pub const fn ally(self) -> Self {
        Self::at(self as u8 ^ 2)
    }

    /// The other side's spot of the same number.
    #[inline]
    #[must_use]
    pub const fn across(self) -> Self {
        Self::at(self as u8 ^ 1)
    }

    /// 0 for a left spot, 1 for a right one.
    #[inline]
    pub const fn flank(self) -> usize {
        self as usize >> 1
    }
}

macro_rules! index_by {
    ($index:ty, $len:literal) => {
        impl<T> Index<$index> for [T; $len] {
            type Output = T;

            #[inline]
            fn index(&self, index: $index) -> &T {
                &self[index as usize]
            }
        }

        impl<T> IndexMut<$index> for [T; $len] {
            #[inline]
            fn index_mut(&mut self, index: $index) -> &mut T {
                &mut self[index as usize]
            }
        }
    };
}

index_by!(Side, 2);
index_by!(Spot, 4);

/// The size of each small set. Counting bits takes a dozen instructions unless the build is for a recent processor.
const SIZES: [u8; 256] = {
    let (mut sizes, mut set) = ([0; 256], 0);
    while set < sizes.len() {
        sizes[set] = set.count_ones() as u8;
        set += 1;
    }
    sizes
};

/// A set in one byte, which iterates in rising order.
///
/// `fold`, `for_each`, `find` and what builds on them try each possible member in turn, so that the compiler unrolls them and
/// knows where each member's data lies.
macro_rules! small_set {
    ($(#[$doc:meta])* $set:ident of $member:ty, $most:literal, $from_bit:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoBytes, FromBytes, Immutable)]
        #[repr(transparent)]
        pub struct $set(u8);

        impl $set {
            /// The empty set.
            pub const NONE: Self = Self(0);

            /// The set of this one alone.
            #[inline]
            pub const fn only(member: $member) -> Self {
                Self(1 << member as u8)
            }

            /// Whether this one is in it.
            #[inline]
            pub const fn has(self, member: $member) -> bool {
                self.0 >> member as u8 & 1 == 1
            }

            /// Whether nothing is in it.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Its lowest member.
            #[inline]
            pub fn first(mut self) -> Option<$member> {
                self.next()
            }

            /// Puts this one in.
            #[inline]
            pub fn insert(&mut self, member: $member) {
                self.0 |= Self::only(member).0;
            }

            /// Takes this one out, and says whether it was in.
            #[inline]
            pub fn remove(&mut self, member: $member) -> bool {
                let had = self.has(member);
                self.0 &= !Self::only(member).0;
                had
            }

            /// The set without this one.
            #[inline]
            #[must_use]
            pub fn without(self, member: $member) -> Self {
                self - Self::only(member)
            }

            /// The members that pass a test.
            #[inline(always)]
            #[must_use]
            pub fn matching(self, mut test: impl FnMut($member) -> bool) -> Self {
                self.fold(Self::NONE, |set, member| Self(set.0 | u8::from(test(member)) << member as u8))
            }
        }

        impl Iterator for $set {
            type Item = $member;

            #[inline]
            fn next(&mut self) -> Option<$member> {
                (self.0 != 0).then(|| {
                    let bit = self.0.trailing_zeros() as u8;
                    self.0 &= self.0 - 1;
                    $from_bit(bit)
                })
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let size = usize::from(SIZES[usize::from(self.0)]);
                (size, Some(size))
            }

            #[inline(always)]
            fn fold<B, F: FnMut(B, $member) -> B>(self, mut sum: B, mut add: F) -> B {
                for bit in 0..$most {
                    if self.0 >> bit & 1 == 1 {
                        sum = add(sum, $from_bit(bit));
                    }
                }
                sum
            }

            #[inline(always)]
            fn for_each<F: FnMut($member)>(self, mut visit: F) {
                for bit in 0..$most {
                    if self.0 >> bit & 1 == 1 {
                        visit($from_bit(bit));
                    }
                }
            }

            #[inline(always)]
            fn find<F: FnMut(&$member) -> bool>(&mut self, mut test: F) -> Option<$member> {
                for bit in 0..$most {
                    if self.remove($from_bit(bit)) && test(&$from_bit(bit)) {
                        return Some($from_bit(bit));
                    }
                }
                None
            }

            #[inline(always)]
            fn any<F: FnMut($member) -> bool>(&mut self, mut test: F) -> bool {
                self.find(|&member| test(member)).is_some()
            }
        }

        impl ExactSizeIterator for $set {}

        impl FromIterator<$member> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> Self {
                members.into_iter().fold(Self::NONE, |set, member| set | Self::only(member))
            }
        }

        impl BitOr for $set {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}

small_set!(
    /// A set of spots. Where at most one can be meant, the empty set stands for nobody.
    Spots of Spot, 4, Spot::at
);
small_set!(
    /// A set of party slots or of move slots.
    Slots of u8, 6, std::convert::identity
);

impl Spots {
    pub(crate) const ALL: Self = Self(0b1111);
    /// The two of a single battle.
    pub const LEFT: Self = Self(0b0011);

    /// Those of one side.
    #[inline]
    #[must_use]
    pub const fn on(self, side: Side) -> Self {
        Self(self.0 & (0b0101 << side as u8))
    }

    /// Those on the other side from this spot.
    #[inline]
    #[must_use]
    pub const fn facing(self, spot: Spot) -> Self {
        self.on(spot.side().other())
    }

    /// Those later in field order than this spot.
    #[inline]
    #[must_use]
    pub(crate) const fn after(self, spot: Spot) -> Self {
        Self(self.0 & (0b1110 << spot as u8))
    }
}

impl Slots {
    /// The four move slots.
    pub const MOVES: Self = Self(0b1111);
    /// The six party slots.
    pub const PARTY: Self = Self(0b11_1111);

    /// The member at this place in rising order, from a table: a loop of random length would be mispredicted.
    #[inline]
    pub(crate) fn member_at(self, place: usize) -> u8 {
        const MEMBERS: [[u8; 8]; 64] = {
            let (mut members, mut entry) = ([[0; 8]; 64], 0);
            while entry < 64 * 6 {
                let (set, slot) = (entry / 6, entry % 6);
                members[set][SIZES[set & ((1 << slot) - 1)] as usize] |= (slot * (set >> slot & 1)) as u8;
                entry += 1;
            }
            members
        };
        MEMBERS[usize::from(self.0 & Self::PARTY.0)][place & 7]
    }
}
