//! Items from the Bag, the player's or a trainer's.

use lockon_chance::Chance;
use lockon_dex::{Ability, Status};

use crate::event::{Cause, Event, Log};
use crate::mechanics::Dose;
use crate::rules::Turn;
use crate::setting::{BagEffect, Cure};
use crate::state::{FIELD_TURNS, Outcome, Side, Slots, Spot, Step, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// An item's place in the turn. The player's medicine has already worked by then, and a trainer's works now.
    #[inline(never)]
    pub(crate) fn use_item(&mut self, spot: Spot) {
        let item = self.actions[spot].item;
        self[spot].lose_momentum();
        if spot.side() == Side::Foe {
            self.actions[spot].patient = self[spot].slot;
            self.give_dose(spot);
        }
        match BagEffect::of(item) {
            Some(BagEffect::Ball) => self.throw_ball(item),
            Some(BagEffect::Escape) => self.conclude(Outcome::Ran),
            Some(BagEffect::Wake) => {
                self.play_flute();
                self.finish_action();
            }
            _ if spot.side() == Side::Foe => self.finish_action(),
            _ => self.cursor.step = Step::Faints,
        }
    }

    /// Applies the medicine or booster that was picked in a spot.
    #[inline(never)]
    pub(crate) fn give_dose(&mut self, spot: Spot) {
        let (side, action) = (spot.side(), self.actions[spot]);
        self.say(Event::BagItem { side, item: action.item });
        let Some(effect) = BagEffect::of(action.item) else { return };
        let (patient, move_slot) = (action.patient, action.patient_move);
        self.pin_member(side, patient);
        match effect {
            _ if !self.would_work(self.setting, Dose { effect, spot, patient, move_slot }) => {}
            BagEffect::Ball | BagEffect::Escape | BagEffect::Wake => {}
            BagEffect::Heal(amount) => self.restore_hp(side, patient, amount),
            BagEffect::FullRestore => {
                self.restore_hp(side, patient, u16::MAX);
                self.apply_cure(side, patient, Cure::FULL);
            }
            BagEffect::Revive(divisor) => self.revive(side, patient, divisor),
            BagEffect::Cure(cure) => self.apply_cure(side, patient, cure),
            BagEffect::Ether(amount) => self.restore_pp(side, patient, move_slot, amount),
            BagEffect::Elixir(amount) => Slots::MOVES.for_each(|slot| self.restore_pp(side, patient, slot, amount)),
            BagEffect::Raise(stat) => _ = self.shift_stage(spot, stat, 1),
            BagEffect::DireHit => self[spot].volatile.insert(Volatile::FOCUS_ENERGY),
            BagEffect::GuardSpec => (self.sides[side].mist, self.sides[side].guard_spec) = (FIELD_TURNS, true),
        }
    }

    fn restore_hp(&mut self, side: Side, slot: u8, amount: u16) {
        let from = self.parties[side][usize::from(slot)].hp;
        let to = from.saturating_add(amount).min(self.stats(self.setting, side, slot)[0]);
        self.parties[side][usize::from(slot)].hp = to;
        self.say(Event::Hp { side, slot, from, to, cause: Cause::Item });
    }

    /// One that fell last in a spot that stayed empty stands up there again.
    fn revive(&mut self, side: Side, slot: u8, divisor: u16) {
        self.field.revived.insert(slot);
        self.restore_hp(side, slot, (self.stats(self.setting, side, slot)[0] / divisor).max(1));
        if let Some(spot) = self.spot_of(self.setting, side, slot) {
            self.battle.place(self.setting, spot, slot);
            self.note_triggers(spot);
            self.field.empty.remove(spot);
            self.cursor.cancelled.insert(spot);
            self.say(Event::SentOut { spot, slot });
        }
    }

    pub(super) fn restore_pp(&mut self, side: Side, slot: u8, move_slot: u8, amount: u8) {
        let (full, index) = (self.max_pp(self.setting, side, slot, move_slot), usize::from(move_slot));
        let pp = &mut self.parties[side][usize::from(slot)].pp[index];
        *pp = pp.saturating_add(amount).min(full);
        let pp = *pp;
        if let Some(spot) = self.spot_of(self.setting, side, slot).filter(|&spot| self[spot].owns_move(move_slot)) {
            self[spot].pp[index] = pp;
        }
    }

    fn play_flute(&mut self) {
        for side in Side::BOTH {
            for slot in self.able(side) {
                if self.parties[side][usize::from(slot)].status == Status::Sleep
                    && self.ability_of(side, slot) != Ability::Soundproof
                {
                    self.cure_member(side, slot);
                }
            }
        }
    }

    /// A party member's ability: the one in effect if it is out.
    pub(crate) fn ability_of(&self, side: Side, slot: u8) -> Ability {
        let own = self.setting.setup.party(side)[usize::from(slot)].ability;
        self.spot_of(self.setting, side, slot).map_or(own, |spot| self[spot].ability)
    }
}
