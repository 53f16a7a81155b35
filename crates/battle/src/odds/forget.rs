//! Dropping what the rest of a fight cannot read, or the player cannot see, so that like states compare equal.

use lockon_dex::{Dex, Held, Item, Move, Status, Type};

use crate::mechanics::moves_in_play;
use crate::rules::records_read_by;
use crate::setting::{Kind, Reads, Setting, Setup};
use crate::state::{
    Action, ActionKind, Battle, Leftovers, QuickClaw, Recalled, Side, Slots, Spot, Spots, Step, ThisTurn, Volatile,
};

impl Reads {
    pub(crate) fn of(dex: &Dex, setup: &Setup) -> Self {
        let mut reads: Self = moves_in_play(dex, setup).map(|known| records_read_by(dex[known].effect)).collect();
        if setup.player.iter().chain(&setup.foe).any(|pokemon| dex[pokemon.item].held == Held::ShellBell) {
            reads |= Self::BELL_DAMAGE;
        }
        let has_timer_ball = setup.bag.as_ref().is_none_or(|bag| bag.iter().any(|entry| entry.0 == Item::TIMER_BALL));
        if has_timer_ball || setup.kind == Kind::Wally {
            reads |= Self::TURNS_PASSED;
        }
        reads
    }
}

impl Battle {
    /// Clears the records that nothing in this fight can read any more. The odds of every future stay as they are.
    pub fn forget_unread(&mut self, setting: &Setting<'_>) {
        if self.forgets_nothing(setting) {
            return;
        }
        let reads = setting.reads;
        self.forget_unread_at(setting, Spot::PlayerLeft);
        self.forget_unread_at(setting, Spot::FoeLeft);
        if setting.doubles() {
            (Spots::ALL - Spots::LEFT).for_each(|spot| self.forget_unread_at(setting, spot));
        }
        self.forget_unread_ai(setting);
        if !reads.contains(Reads::BELL_DAMAGE) {
            self.leftovers.bell_damage = Leftovers::default().bell_damage;
        }
        if !reads.contains(Reads::TURNS_PASSED) {
            self.field.turns_passed = self.turns_passed_for_ai(setting);
        }
    }

    #[inline(always)]
    fn forget_unread_at(&mut self, setting: &Setting<'_>, spot: Spot) {
        let reads = setting.reads;
        if !reads.contains(Reads::LAST_MOVE) {
            self[spot].last_move = self.last_move_for_ai(setting, spot);
        }
        let sways_ai = self.ai_reads_last_hit(setting, spot);
        let battler = &mut self.active[spot];
        if !reads.contains(Reads::LAST_ANNOUNCED) {
            battler.last_announced = Move::NONE;
        }
        if !reads.contains(Reads::LAST_LANDED) && !sways_ai {
            battler.last_landed = Recalled::NONE;
        }
        if battler.last_landed.get().is_none() {
            (battler.last_hit_by, battler.last_hit_type) = (Spots::NONE, Type::Normal);
        }
        if !reads.contains(Reads::LAST_TAKEN) {
            (battler.last_taken, battler.taken_from) = Default::default();
        }
        if !reads.contains(Reads::DAMAGE_TAKEN) {
            battler.this_turn = ThisTurn { flags: battler.this_turn.flags, ..ThisTurn::default() };
        }
        if !battler.is_locked_in() && self.cursor.step == Step::Choose {
            battler.locked_move = Move::NONE;
            (battler.bide_damage, battler.bide_target) = Default::default();
            // Struggle and Encore go on with the slot and the target of the move picked before.
            let action = &mut self.actions[spot];
            let restricted = battler.encore.is_running() || battler.disable.is_running() || battler.taunt > 0;
            let can_pick = Slots::MOVES.matching(|slot| battler.pp_in(slot) > 0).len() > 1;
            if action.kind == ActionKind::Nothing && can_pick && !restricted && !battler.has(Volatile::TORMENT) {
                *action = Action::default();
            }
        }
    }

    /// The battle as the player can know it: without the true lengths of hidden counters, the Quick Claw draw, or
    /// an action that the foe has settled on and not yet shown.
    ///
    /// In mid-turn the foe loses that action, so the result serves to tell what the player could tell apart and to
    /// plan from, not to play on from.
    #[must_use]
    pub fn as_seen(mut self, setting: &Setting<'_>) -> Self {
        for battler in &mut self.active {
            let counters = [&mut battler.confusion, &mut battler.binding, &mut battler.disable, &mut battler.encore];
            for counter in counters.into_iter().chain([&mut battler.rampage, &mut battler.uproar]) {
                *counter = counter.as_seen();
            }
        }
        for member in self.parties.as_flattened_mut().iter_mut().filter(|member| member.status == Status::Sleep) {
            member.sleep = member.sleep.as_seen();
        }
        (self.field.quick_claw, self.guesses) = (QuickClaw::Undrawn, Default::default());
        let (count, acting) = (setting.spots().len(), usize::from(self.cursor.acting));
        let waiting = match self.cursor.step {
            Step::Opening | Step::Over => Spots::NONE,
            Step::Choose => setting.spots(),
            _ if acting < count => {
                // Who is to go first among the rest would give the foe's priority away.
                self.cursor.order[acting + 1..count].sort();
                self.cursor.order[acting + 1..count].iter().copied().collect()
            }
            _ => Spots::NONE,
        };
        for spot in waiting.on(Side::Foe).matching(|spot| !self[spot].is_locked_in()) {
            // The Shift offer names who is to come.
            let incoming =
                if self.cursor.step == Step::Shift { self.actions[spot].incoming } else { Default::default() };
            self.actions[spot] = Action { incoming, ..Action::default() };
        }
        self
    }
}
