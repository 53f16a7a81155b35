//! Cures, which berries, medicine and abilities share.

use bitflags::bitflags;
use lockon_chance::Chance;
use lockon_dex::Status;

use crate::turn::Turn;
use crate::{Battle, Condition, Countdown, Event, Log, Setting, Side, Spot, Spots};

bitflags! {
    /// The conditions that something cures.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Cure: u8 {
        /// Sleep.
        const SLEEP = 1;
        /// Poison, bad or not.
        const POISON = 1 << 1;
        /// A burn.
        const BURN = 1 << 2;
        /// Freezing.
        const FREEZE = 1 << 3;
        /// Paralysis.
        const PARALYSIS = 1 << 4;
        /// Confusion.
        const CONFUSION = 1 << 5;
        /// Infatuation.
        const INFATUATION = 1 << 6;
        /// Any status.
        const STATUS = 0b1_1111;
        /// Any status, and confusion.
        const FULL = 0b11_1111;
    }
}

impl Cure {
    #[inline(always)]
    fn covers(self, status: Status) -> bool {
        self.intersects(match status {
            Status::None => Self::empty(),
            Status::Sleep => Self::SLEEP,
            Status::Poison | Status::Toxic => Self::POISON,
            Status::Burn => Self::BURN,
            Status::Freeze => Self::FREEZE,
            Status::Paralysis => Self::PARALYSIS,
        })
    }
}

impl Battle {
    /// Whether a party member has something that this cures.
    #[inline]
    pub(crate) fn needs_cure(&self, setting: &Setting<'_>, side: Side, slot: u8, cure: Cure) -> bool {
        match self.spot_of(setting, side, slot) {
            Some(spot) => self.needs_cure_at(spot, cure),
            None => cure.covers(self.parties[side][usize::from(slot)].status),
        }
    }

    #[inline(always)]
    pub(crate) fn needs_cure_at(&self, spot: Spot, cure: Cure) -> bool {
        cure.covers(self.status(spot))
            || (self[spot].confusion.is_running() && cure.contains(Cure::CONFUSION))
            || (!self[spot].infatuated_with.is_empty() && cure.contains(Cure::INFATUATION))
    }
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(crate) fn apply_cure(&mut self, side: Side, slot: u8, cure: Cure) {
        if cure.covers(self.parties[side][usize::from(slot)].status) {
            self.cure_member(side, slot);
        }
        let Some(spot) = self.spot_of(self.setting, side, slot) else { return };
        if cure.contains(Cure::CONFUSION) && self[spot].confusion.is_running() {
            self[spot].confusion = Countdown::OFF;
            self.say(Event::Ended { spot, condition: Condition::Confusion });
        }
        if cure.contains(Cure::INFATUATION) && !self[spot].infatuated_with.is_empty() {
            self[spot].infatuated_with = Spots::NONE;
            self.say(Event::Ended { spot, condition: Condition::Infatuation });
        }
    }
}
