//! What can stop a Pokémon before it moves, in the cartridge's order.

use lockon_chance::Chance;
use lockon_dex::{Ability, Effect, Move, Status, Type};

use crate::draws;
use crate::event::{Cause, Condition, Event, Hindrance, Log};
use crate::mechanics::Attack;
use crate::rules::{Flow, Halt, Turn};
use crate::setting::Kind;
use crate::state::{Lasting, Progress, Spot, TurnFlags, Verdict, Volatile};

/// The power of a Pokémon's blow to itself.
const SELF_HIT_POWER: u32 = 40;

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline]
    pub(super) fn check_can_act(&mut self) -> Flow {
        let (user, used) = (self.user(), self.strike.used);
        self.strike.progress |= Progress::CHECKED;
        self[user].volatile.remove(Volatile::DESTINY_BOND | Volatile::GRUDGE);
        match self.status(user) {
            Status::Sleep => self.check_sleep(user)?,
            Status::Freeze => self.check_freeze(user)?,
            _ => {}
        }
        let battler = &self[user];
        if battler.ability == Ability::Truant && battler.has(Volatile::LOAFING) {
            self[user].unlock();
            self.strike.verdict |= Verdict::MISSED;
            return self.hinder(Hindrance::Truant);
        } else if battler.recharge > 0 {
            self[user].recharge = 0;
            self[user].unlock();
            return self.hinder(Hindrance::Recharge);
        } else if battler.did(TurnFlags::FLINCHED) {
            return self.interrupt(Hindrance::Flinch);
        } else if battler.disabled_move == used {
            return self.interrupt(Hindrance::Disable);
        } else if battler.taunt > 0 && self.data().power == 0 {
            return self.interrupt(Hindrance::Taunt);
        } else if self.is_imprisoned(self.setting, user, used) {
            return self.interrupt(Hindrance::Imprison);
        } else if battler.confusion.is_running() {
            self.check_confusion(user)?;
        }
        if self.status(user) == Status::Paralysis && self.chance.one_in(draws::PARALYSIS, 4) {
            return self.interrupt(Hindrance::Paralysis);
        } else if self.kind() == Kind::Ghost {
            return self.hinder(Hindrance::Ghost);
        } else if !self[user].infatuated_with.is_empty() && self.chance.one_in(draws::INFATUATION, 2) {
            return self.interrupt(Hindrance::Infatuation);
        } else if self[user].bide > 0 {
            return self.keep_biding().and(Err(Halt::Ended));
        } else if self.status(user) == Status::Freeze {
            // Only a move that thaws its user gets this far.
            self.cure(user);
        }
        Ok(())
    }

    pub(crate) fn hinder(&mut self, by: Hindrance) -> Flow {
        self.say(Event::Hindered { spot: self.user(), by });
        self.strike.progress |= Progress::STOPPED;
        Err(Halt::Ended)
    }

    /// Hinders the user in a way that also ends a move of several turns.
    #[inline(never)]
    fn interrupt(&mut self, by: Hindrance) -> Flow {
        let user = self.user();
        self[user].unlock();
        self[user].this_turn.flags |= TurnFlags::INTERRUPTED;
        self.hinder(by)
    }

    #[inline(never)]
    fn check_sleep(&mut self, user: Spot) -> Flow {
        let ticks = if self[user].ability == Ability::EarlyBird { 2 } else { 1 };
        if self.hears_uproar(user) || !self.battle.member_mut(user).sleep.tick(ticks, Lasting::SLEEP, self.chance) {
            self.cure(user);
        } else if matches!(self.strike.used, Move::SNORE | Move::SLEEP_TALK) {
            // GLITCH: these turns are not written to the party, so switching out undoes them.
            self[user].status_turns += ticks;
        } else {
            self.save_status(user);
            return self.hinder(Hindrance::Sleep);
        }
        Ok(())
    }

    #[inline(never)]
    fn check_freeze(&mut self, user: Spot) -> Flow {
        if self.chance.one_in(draws::THAW, 5) {
            self.cure(user);
        } else if self.data().effect != Effect::ThawHit {
            return self.hinder(Hindrance::Freeze);
        }
        Ok(())
    }

    #[inline(never)]
    fn check_confusion(&mut self, user: Spot) -> Flow {
        if !self.battle[user].confusion.tick(1, Lasting::CONFUSION, self.chance) {
            self.say(Event::Ended { spot: user, condition: Condition::Confusion });
        } else if self.chance.one_in(draws::CONFUSION_HIT, 2) {
            let stopped = self.interrupt(Hindrance::Confusion);
            self.hit_self();
            return stopped;
        }
        Ok(())
    }

    /// The blow of a confused or disobedient Pokémon to itself.
    #[cold]
    pub(super) fn hit_self(&mut self) {
        let user = self.user();
        self.strike.target = user;
        self.leftovers.dropped_baton = self.data().effect == Effect::BatonPass;
        self[user].unlock();
        let plain = Attack::new(self.battle, self.setting, self.strike.used, user, user);
        let blow = Attack { power: SELF_HIT_POWER, kind: Type::Normal, at_self: true, ..plain };
        let damage = self.battle.base_damage(self.setting, &blow, self.log);
        let damage = self.roll_damage(damage);
        let damage = self.spare_last_hp(damage, false);
        self.hurt(user, damage, Cause::Confusion);
        self.check_faint(user);
    }
}
