//! The stages that end a move, in the cartridge's order.

use lockon_chance::Chance;
use lockon_dex::{Effect, Held, Item, Move, MoveFlags, Stat, Status, Type};

use crate::event::{Condition, Event, Log};
use crate::rules::{Triggers, Turn};
use crate::state::{Battler, Progress, Recalled, Spots, TurnFlags, Verdict, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Every stage. A move of several hits or targets runs them after each.
    pub(crate) fn end_move(&mut self) {
        self.build_rage();
        self.thaw_target();
        self.synchronize(self.target(), self.user());
        self.ability_on_hit();
        self.end_move_after_contact();
    }

    /// The stages from the abilities that cure on.
    #[inline(always)]
    pub(crate) fn end_move_after_contact(&mut self) {
        self.cure_by_abilities();
        self.synchronize(self.user(), self.target());
        if self.has(Triggers::CHOICE_BAND) || self[self.user()].choice_move != Move::NONE {
            self.lock_choice();
        }
        if let Some(item) = std::mem::replace(&mut self.strike.taken_item, Item::NONE).some() {
            let user = self.user();
            self[user].item = item;
        }
        self.surface_if_stopped();
        self.end_move_items();
        self.remember_move();
    }

    /// The stages that Future Sight shares.
    #[inline(always)]
    pub(crate) fn end_move_items(&mut self) {
        if self.has(Triggers::CURING_ITEM) {
            self.spots().for_each(|spot| _ = self.cure_by_item(spot));
        }
        self.item_on_hit();
        if self.anyone_has(Volatile::SUBSTITUTE) {
            self.clear_broken_substitutes();
        }
    }

    #[cold]
    fn clear_broken_substitutes(&mut self) {
        for spot in self.spots() {
            if self[spot].has(Volatile::SUBSTITUTE) && self[spot].substitute == 0 {
                self[spot].volatile.remove(Volatile::SUBSTITUTE);
                self.say(Event::Ended { spot, condition: Condition::Substitute });
            }
        }
    }

    #[inline]
    fn build_rage(&mut self) {
        let (user, target) = self.pair();
        if self[target].has(Volatile::RAGE)
            && user.side() != target.side()
            && self.has_hurt_target()
            && self.is_up(target)
            && self.data().power != 0
            && self[target].stage(Stat::Attack) < Battler::MAX_STAGE
        {
            self.shift_stage(target, Stat::Attack, 1);
        }
    }

    /// Whether the move has worked and taken HP from the target itself.
    #[inline]
    pub(crate) fn has_hurt_target(&self) -> bool {
        self.strike.works() && self.leftovers.was_hurt(self.target())
    }

    #[inline]
    fn thaw_target(&mut self) {
        let (user, target) = self.pair();
        // GLITCH: Hidden Power is filed as physical, so it never thaws.
        let scorched = || self.strike.kind == Type::Fire && self.leftovers.hurt[1].has(target) && self.strike.works();
        if self.status(target) == Status::Freeze && scorched() && user != target && self.is_up(target) {
            self.cure(target);
        }
    }

    #[inline(never)]
    fn lock_choice(&mut self) {
        let (user, chosen) = (self.user(), self.strike.chosen.get().unwrap_or_default());
        if self[user].choice_move == Move::NONE {
            let passed = chosen == Move::BATON_PASS && !self.strike.verdict.contains(Verdict::FAILED);
            if self.held(user).0 != Held::ChoiceBand || !self.strike.is(Progress::OBEYED) || passed {
                return;
            }
            self[user].choice_move = chosen;
        }
        if !self[user].moves.contains(&self[user].choice_move) {
            self[user].choice_move = Move::NONE;
        }
    }

    #[inline]
    fn surface_if_stopped(&mut self) {
        let user = self.user();
        if self[user].has(Volatile::HIDDEN) && (!self.strike.works() || self[user].did(TurnFlags::INTERRUPTED)) {
            self[user].volatile.remove(Volatile::HIDDEN);
        }
    }

    /// Notes the move for Disable, Encore, Mirror Move, Conversion 2, Sketch and the AI.
    #[inline(always)]
    pub(crate) fn remember_move(&mut self) {
        if self.strike.is(Progress::SNATCHED) {
            self.strike.progress.remove(Progress::SNATCHED);
            (self.strike.target, self.strike.user) = self.pair();
        }
        let (strike, (user, target)) = (self.strike, self.pair());
        let (chosen, obeyed) = (strike.chosen.get().unwrap_or_default(), strike.is(Progress::OBEYED));
        if strike.is(Progress::ANNOUNCED) {
            self[user].last_announced = chosen;
        }
        if self.field.empty.has(user) {
            return;
        }
        let (landed, chosen_data) = (obeyed && strike.works(), &self.dex[chosen]);
        if chosen_data.effect != Effect::BatonPass {
            let guarded = obeyed && matches!(strike.used, Move::PROTECT | Move::DETECT | Move::ENDURE);
            self[user].volatile.set(Volatile::GUARDED_LAST, guarded);
            self[user].last_move = if obeyed { strike.chosen } else { Recalled::FAILED };
            if self.is_up(target) {
                self[target].last_hit_by = Spots::only(user);
            }
            self[target].last_landed = Recalled::FAILED;
            if landed && strike.chosen != Recalled::FAILED {
                (self[target].last_landed, self[target].last_hit_type) = (Recalled::of(strike.used), strike.kind);
            }
        }
        if landed && chosen_data.flags.contains(MoveFlags::MIRRORABLE) && user != target && self.is_up(target) {
            (self[target].last_taken, self[target].taken_from[user]) = (chosen, chosen);
        }
    }
}
