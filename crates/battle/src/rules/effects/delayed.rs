//! Future Sight and Perish Song, which act after everything else at the end of a turn.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move};

use crate::event::{Cause, Event, Log};
use crate::rules::steps::Landing;
use crate::rules::{Flow, Turn};
use crate::state::{FUTURE_TURNS, FutureAttack, Leftovers, PERISH_COUNT, Spot, Tutorial, Verdict, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// The damage is worked out now, and is typeless.
    pub(super) fn future_sight(&mut self) -> Flow {
        self.begin()?;
        let (user, target) = self.pair();
        self.require(self.lingering[target].future_turns == 0)?;
        self.pin_hp(user);
        let damage = self.battle.base_damage(self.setting, &self.attack(), self.log);
        let damage = self.battle.helped(user, damage, self.log).min(u16::MAX.into()) as u16;
        let waiting = &mut self.battle.lingering[target];
        waiting.future = FutureAttack { used: self.battle.strike.used, damage };
        (waiting.future_user, waiting.future_turns) = (user, FUTURE_TURNS);
        Ok(())
    }

    /// Says whether an attack struck or missed. GLITCH: its count stands still while its spot is empty.
    #[inline]
    pub(crate) fn tick_future_attack(&mut self, spot: Spot) -> bool {
        if self.lingering[spot].future_turns == 0 || self.field.empty.has(spot) {
            return false;
        }
        let waiting = &mut self.lingering[spot];
        waiting.future_turns -= 1;
        if waiting.future_turns > 0 {
            return false;
        }
        let (attack, user) = (std::mem::take(&mut waiting.future), std::mem::take(&mut waiting.future_user));
        if self.is_up(spot) {
            (self.strike.user, self.strike.target) = (user, spot);
            self.strike_from_the_past(attack);
            return true;
        }
        false
    }

    #[cold]
    fn strike_from_the_past(&mut self, FutureAttack { used, damage }: FutureAttack) {
        let target = self.target();
        self.leftovers.bell_damage[target] = Leftovers::NO_BELL;
        let lands =
            self.skips_accuracy(Tutorial::DAMAGE) || self.landing(used, self.dex[used].kind, false) == Landing::Hit;
        if lands && self.strike.works() {
            let damage = self.vary(damage.into());
            self.deal_as(damage, Cause::FutureSight);
            self.check_faint(target);
            self.check_defeat();
            self.end_move_items();
        } else {
            self[target].last_landed = Default::default();
            self.say(Event::Missed { target });
        }
        self.strike.verdict = Verdict::empty();
    }

    pub(super) fn perish_song(&mut self) -> Flow {
        self.begin()?;
        let deaf = self.with_ability(self.setting, Ability::Soundproof);
        let listeners = (self.spots() - deaf).matching(|spot| !self[spot].has(Volatile::PERISHING));
        self.drain_pp_of(self.user(), Move::PERISH_SONG, self.pressure_from(self.spots()));
        self.require(!listeners.is_empty())?;
        for spot in listeners {
            self[spot].volatile.insert(Volatile::PERISHING);
            self[spot].perish_count = PERISH_COUNT;
        }
        deaf.for_each(|spot| self.reveal(spot));
        Ok(())
    }

    /// Says whether there was a count to lower.
    #[inline]
    pub(crate) fn tick_perish_count(&mut self, spot: Spot) -> bool {
        if !self[spot].has(Volatile::PERISHING) || self.field.empty.has(spot) {
            return false;
        }
        let count = self[spot].perish_count;
        self.say(Event::PerishCount { spot, count });
        self[spot].perish_count = count.saturating_sub(1);
        if count == 0 {
            self[spot].volatile.remove(Volatile::PERISHING);
            let hp = self.hp(spot);
            self.hurt(spot, hp, Cause::PerishSong);
            self.check_faint(spot);
        }
        true
    }
}
