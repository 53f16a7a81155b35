//! The action under way.

use bitflags::bitflags;
use lockon_dex::{Item, Move, Status, Type};
use zerocopy::{FromBytes, Immutable, IntoBytes, TryFromBytes};

use super::{Recalled, Spot, Spots};
use crate::steps::Added;

/// The move being carried out. It is part of the state so that a move can pause between hits.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub(crate) struct Strike {
    /// The move whose effect is running. It may have been called by another.
    pub used: Move,
    /// What the user will be remembered to have chosen.
    pub chosen: Recalled,
    /// The power that its effect has worked out, or 0 for the listed one.
    pub power: u16,
    pub progress: Progress,
    /// An item that the user has taken, which works only from the middle of the move's end.
    pub taken_item: Item,
    pub user: Spot,
    pub target: Spot,
    /// The move slot that pays the PP.
    pub slot: u8,
    /// Its type, which Hidden Power and Weather Ball work out.
    pub kind: Type,
    pub verdict: Verdict,
    /// The hits left, or for Beat Up the next party slot.
    pub hits: u8,
    /// What it may do beside damage.
    pub added: Added,
    /// A status just inflicted, which Synchronize can pass back.
    pub inflicted: Status,
}

impl Strike {
    #[inline]
    pub const fn is(&self, progress: Progress) -> bool {
        self.progress.intersects(progress)
    }

    /// Whether the move has not missed, failed or met an immunity.
    #[inline]
    pub const fn works(&self) -> bool {
        !self.verdict.intersects(Verdict::NO_EFFECT)
    }

    /// Forgets what the last hit or target made of the move.
    #[inline]
    pub fn next_hit(&mut self) {
        self.verdict = Verdict::empty();
        (self.added, self.inflicted) = (Added::None, Status::None);
        self.progress.remove(Progress::DOUBLED | Progress::CRITICAL | Progress::BONDED);
    }
}

/// How a move has fared against its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub(crate) struct Verdict(u8);

bitflags! {
    impl Verdict: u8 {
        const MISSED = 1;
        const IMMUNE = 1 << 1;
        const FAILED = 1 << 2;
        const SUPER_EFFECTIVE = 1 << 3;
        const NOT_VERY_EFFECTIVE = 1 << 4;
        const ENDURED = 1 << 5;
        const NO_EFFECT = Self::MISSED.bits() | Self::IMMUNE.bits() | Self::FAILED.bits();
    }
}

/// What has happened to a move so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub(crate) struct Progress(u16);

bitflags! {
    impl Progress: u16 {
        /// Sleep, paralysis and the like have had their say.
        const CHECKED = 1;
        /// One of them stopped the user.
        const STOPPED = 1 << 1;
        /// The user got as far as carrying the move out.
        const OBEYED = 1 << 2;
        const ANNOUNCED = 1 << 3;
        /// The next payment of PP is waived.
        const FREE = 1 << 4;
        const IGNORES_PRESSURE = 1 << 5;
        /// A move against both foes is at its second.
        const SECOND_TARGET = 1 << 6;
        /// Snatch has swapped the user and the target.
        const SNATCHED = 1 << 7;
        /// The target's Destiny Bond has hold of the user.
        const BONDED = 1 << 8;
        const DOUBLED = 1 << 9;
        const CRITICAL = 1 << 10;
        /// It has changed someone's HP.
        const MOVED_HP = 1 << 11;
        /// Its next accuracy check reaches the target's hiding place.
        const REACHES = 1 << 12;
    }
}

/// Notes on each spot that last until an action ends.
///
/// GLITCH: the end of a turn is no action, so what it notes carries into the first action of the next.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub(crate) struct Marks {
    /// The damage that Shell Bell counts: the first since it last rang.
    pub bell_damage: [u16; 4],
    /// Those whose last physical hit took HP, then those whose last special hit did.
    pub hurt: [Spots; 2],
    pub focus_banded: Spots,
    pub drawn_by_rod: Spots,
    pub intimidated: Spots,
    pub traced: Spots,
}

impl Marks {
    /// A `bell_damage` that Shell Bell ignores and later hits do not replace.
    pub const NO_BELL: u16 = u16::MAX;

    #[inline]
    pub fn was_hurt(&self, spot: Spot) -> bool {
        (self.hurt[0] | self.hurt[1]).has(spot)
    }
}
