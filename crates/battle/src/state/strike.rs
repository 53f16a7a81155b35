//! The action under way.

use bitflags::bitflags;
use lockon_dex::{Item, Move, Status, Type};
use zerocopy::{FromBytes, Immutable, IntoBytes, TryFromBytes};

use super::{Recalled, Spot};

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
    /// An item that the user has taken, which works only from the middle of the move's end.
    pub taken_item: Item,
    pub progress: Progress,
    pub user: Spot,
    pub target: Spot,
    /// The move slot that pays the PP.
    pub slot: u8,
    /// Its type, which Hidden Power and Weather Ball work out.
    pub kind: Type,
    pub verdict: Verdict,
    /// The hits left, or for Beat Up the next party slot.
    pub hits: u8,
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
        const CRITICAL = 1 << 6;
        const NO_EFFECT = Self::MISSED.bits() | Self::IMMUNE.bits() | Self::FAILED.bits();
    }
}

/// What has happened to a move so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub(crate) struct Progress(u8);

bitflags! {
    impl Progress: u8 {
        /// Sleep, paralysis and the like have had their say.
        const CHECKED = 1;
        /// One of them stopped the user.
        const STOPPED = 1 << 1;
        /// The user got as far as carrying the move out.
        const OBEYED = 1 << 2;
        const ANNOUNCED = 1 << 3;
        /// The next payment of PP is waived.
        const FREE = 1 << 4;
        /// The user is meant to be asleep, as under Sleep Talk, so sleep does not stop its later hits.
        const MAY_SLEEP = 1 << 5;
        /// A move against both foes is at its second.
        const SECOND_TARGET = 1 << 6;
        /// Snatch has swapped the user and the target.
        const SNATCHED = 1 << 7;
    }
}
