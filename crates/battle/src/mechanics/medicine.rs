//! Whether a cure or an item from the Bag would do anything.

use crate::setting::{BagEffect, Cure, Setting};
use crate::state::{Battle, Battler, Side, Slots, Spot, Volatile};

/// One use of an item, on the turn of the Pokémon in `spot`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dose {
    pub effect: BagEffect,
    pub spot: Spot,
    pub patient: u8,
    pub move_slot: u8,
}

impl Battle {
    /// Whether an item would do anything. The game refuses one that would not.
    pub(crate) fn would_work(&self, setting: &Setting<'_>, Dose { effect, spot, patient, move_slot }: Dose) -> bool {
        let side = spot.side();
        let member = &self.parties[side][usize::from(patient)];
        let is_hurt = || member.hp > 0 && member.hp < self.stats(setting, side, patient)[0];
        let lacks_pp = |slot: u8| member.pp[usize::from(slot)] < self.max_pp(setting, side, patient, slot);
        match effect {
            BagEffect::Ball | BagEffect::Wake => true,
            BagEffect::Escape => !setting.setup.kind.has_trainer(),
            BagEffect::Heal(_) => is_hurt(),
            BagEffect::FullRestore => is_hurt() || self.needs_cure(setting, side, patient, Cure::FULL),
            BagEffect::Revive(_) => member.hp == 0,
            BagEffect::Cure(cure) => self.needs_cure(setting, side, patient, cure),
            BagEffect::Ether(_) => lacks_pp(move_slot),
            BagEffect::Elixir(_) => Slots::MOVES.into_iter().any(lacks_pp),
            BagEffect::Raise(stat) => self[spot].stage(stat) < Battler::MAX_STAGE,
            BagEffect::DireHit => !self[spot].has(Volatile::FOCUS_ENERGY),
            BagEffect::GuardSpec => self.sides[side].mist == 0,
        }
    }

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
