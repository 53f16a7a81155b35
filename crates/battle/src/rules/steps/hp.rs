//! Losing and regaining HP. While a move stands as missed or failed, no HP moves.

use lockon_chance::Chance;
use lockon_dex::Effect;

use crate::event::{Cause, Event, Log};
use crate::rules::Turn;
use crate::setting::Kind;
use crate::state::{Amount, Leftovers, Side, Spot, Tutorial, Verdict, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline]
    pub(crate) fn set_hp(&mut self, spot: Spot, to: u16, cause: Cause) {
        let from = std::mem::replace(&mut self.member_mut(spot).hp, to);
        self.note_hp_moved(spot);
        self.say(Event::Hp { side: spot.side(), slot: self[spot].slot, from, to, cause });
    }

    #[inline(always)]
    fn note_hp_moved(&mut self, spot: Spot) {
        self.leftovers.has_damage = true;
        if self.kind() == Kind::FirstBattle && spot.side() == Side::Foe {
            self.field.tutorial |= Tutorial::DAMAGE;
        }
    }

    /// Takes HP past any substitute, in a way that nothing answers. Returns what was taken.
    #[inline(always)]
    pub(crate) fn hurt(&mut self, spot: Spot, damage: impl Into<Amount>, cause: Cause) -> Amount {
        let damage = damage.into();
        if !self.strike.works() {
            return Amount::Known(0);
        }
        let taken = if let Some(column) = self.column(spot) {
            self.note_hp_moved(spot);
            self.hurt_rows(spot, column, damage)
        } else {
            let hp = self.hp(spot);
            let taken = self.figure(damage).min(hp.into()) as u16;
            self.set_hp(spot, hp - taken, cause);
            taken.into()
        };
        self.leftovers.has_damage = self.is_by_row(damage) || self.figure(damage) > 0;
        taken
    }

    pub(crate) fn heal(&mut self, spot: Spot, amount: impl Into<Amount>, cause: Cause) {
        let max_hp = self[spot].max_hp.into();
        match self.column(spot) {
            _ if !self.strike.works() => {}
            Some(column) => {
                self.note_hp_moved(spot);
                self.heal_rows(column, amount.into(), max_hp);
            }
            None => {
                let healed = u32::from(self.hp(spot)) + self.figure(amount);
                self.set_hp(spot, healed.min(max_hp) as u16, cause);
            }
        }
    }

    /// Takes HP past any substitute, in a way that Bide, Counter and contact abilities notice.
    #[inline(always)]
    pub(crate) fn wound(&mut self, spot: Spot, damage: impl Into<Amount>, by: Spot, cause: Cause) -> Amount {
        if !self.strike.works() {
            return Amount::Known(0);
        }
        let amount = self.hurt(spot, damage, cause);
        // For records that are about to be forgotten, it is enough that HP was taken.
        let is_moot = self.is_by_row(amount) && self[spot].bide == 0 && !self.records_damage(self.setting);
        let taken = if is_moot { 1 } else { self.figure(amount) as u16 };
        if self[spot].bide > 0 && cause == Cause::Move {
            (self[spot].bide_damage, self[spot].bide_target) = (self[spot].bide_damage.saturating_add(taken), by);
        }
        self.note_for_shell_bell(spot, taken);
        let effect = self.data().effect;
        if effect != Effect::PainSplit {
            // GLITCH: Hidden Power is filed as physical, and so is a move that has taken its type.
            let is_hidden = effect == Effect::HiddenPower
                || (effect != Effect::WeatherBall && self.strike.power != 0 && self.strike.kind != self.data().kind);
            let special = usize::from(!self.strike.kind.is_physical() && !is_hidden);
            let this_turn = &mut self[spot].this_turn;
            (this_turn.damage[special], this_turn.damaged_by[special]) = (taken, by);
            if taken > 0 {
                self.leftovers.hurt[special].insert(spot);
            } else {
                self.leftovers.hurt[special].remove(spot);
            }
        }
        amount
    }

    /// Takes the price of a move from its user.
    pub(crate) fn pay_hp(&mut self, price: u32) {
        self.wound(self.user(), price, self.target(), Cause::Move);
    }

    #[inline]
    fn note_for_shell_bell(&mut self, spot: Spot, taken: u16) {
        if self.leftovers.bell_damage[spot] == 0 {
            self.leftovers.bell_damage[spot] = taken;
        }
    }

    /// Deals a move's damage to its target or the substitute. Returns what was taken.
    #[inline]
    pub(crate) fn deal(&mut self, damage: impl Into<Amount>) -> Amount {
        self.deal_as(damage.into(), Cause::Move)
    }

    #[inline(always)]
    pub(crate) fn deal_as(&mut self, damage: Amount, cause: Cause) -> Amount {
        let (user, target) = self.pair();
        self.report_verdict();
        if !self.strike.works() {
            self.note_for_shell_bell(target, Leftovers::NO_BELL);
            Amount::Known(0)
        } else if self[target].has(Volatile::SUBSTITUTE) && self[target].substitute > 0 {
            let damage = self.figure(damage);
            let taken = damage.min(self[target].substitute.into()) as u8;
            self[target].substitute -= taken;
            self.leftovers.has_damage = damage > 0;
            self.note_for_shell_bell(target, taken.into());
            self.say(Event::SubstituteHit { spot: target, damage: taken.into() });
            Amount::Known(taken.into())
        } else {
            self.wound(target, damage, user, cause)
        }
    }

    #[inline]
    pub(crate) fn report_verdict(&mut self) {
        let verdict = self.strike.verdict;
        if !self.strike.works() {
            return self.say(Event::NoEffect { target: self.target() });
        }
        if verdict.contains(Verdict::CRITICAL) {
            self.say(Event::Critical);
        }
        if verdict.intersects(Verdict::SUPER_EFFECTIVE | Verdict::NOT_VERY_EFFECTIVE) {
            self.say(Event::Effective { very: verdict.contains(Verdict::SUPER_EFFECTIVE) });
        }
    }
}
