//! Moves that cost the user HP, or all of it.

use lockon_chance::Chance;
use lockon_dex::{Ability, Stat, Type};

use crate::event::{Cause, Condition, Event, Log};
use crate::rules::{Flow, Turn};
use crate::state::{Battler, Blow, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(super) fn explode(&mut self) -> Flow {
        self.begin()?;
        if let Some(damp) = self.with_ability(self.setting, Ability::Damp).first() {
            self.strike.target = damp;
            return self.stop_at(Ability::Damp);
        }
        self.set_hp(self.user(), 0, Cause::Recoil);
        self.strike.target = self.bystanders().first().unwrap_or(self.target());
        self.blast_target()
    }

    /// The damage is rolled before the accuracy.
    pub(super) fn blast_target(&mut self) -> Flow {
        self.next_hit();
        let hit = self.work_out(Blow::PLAIN);
        let damage = self.vary(hit.damage);
        if !self.strike.works() {
            self.report_verdict();
        }
        if self.hits()? {
            self.deal(damage);
            self.check_target_faint();
        }
        if self.end_move_for_bystander() {
            return self.hit_again();
        }
        self.check_faint(self.user());
        self.stop_here()
    }

    pub(super) fn memento(&mut self) -> Flow {
        self.begin()?;
        let (stats, (user, target), blocked) = ([Stat::Attack, Stat::SpAttack], self.pair(), !self.strike.works());
        self.require(blocked || stats.iter().any(|&stat| self[target].stage(stat) > -Battler::MAX_STAGE))?;
        self.set_hp(user, 0, Cause::Recoil);
        if !blocked && !self[target].has(Volatile::SUBSTITUTE) {
            stats.into_iter().for_each(|stat| self.lower_target(stat, 2));
        }
        self.check_faint(user);
        Ok(())
    }

    pub(super) fn belly_drum(&mut self) -> Flow {
        self.begin()?;
        let (user, price) = (self.user(), self[self.user()].share_of_hp(2));
        let can_pay = !self.has_at_most(user, price);
        self.require(self[user].stage(Stat::Attack) < Battler::MAX_STAGE && can_pay)?;
        self.pay_hp(price);
        self.shift_stage(user, Stat::Attack, 2 * Battler::MAX_STAGE);
        Ok(())
    }

    pub(super) fn substitute(&mut self) -> Flow {
        self.begin()?;
        let (user, price) = (self.user(), self[self.user()].share_of_hp(4));
        if self[user].has(Volatile::SUBSTITUTE) || self.has_at_most(user, price) {
            return self.fizzle();
        }
        self.pay_hp(price);
        self[user].volatile.insert(Volatile::SUBSTITUTE);
        self[user].substitute = price.min(u8::MAX.into()) as u8;
        self[user].end_binding();
        self.say(Event::Began { spot: user, condition: Condition::Substitute });
        Ok(())
    }

    pub(super) fn curse(&mut self) -> Flow {
        if !self[self.user()].is(Type::Ghost) {
            return self.brace();
        } else if self.user() == self.target() {
            self.find_target(self.strike.used);
        }
        self.begin()?;
        let (user, target) = self.pair();
        self.require_no_substitute()?;
        self.require_in_reach()?;
        self.require(!self[target].has(Volatile::CURSED))?;
        self[target].volatile.insert(Volatile::CURSED);
        self.pay_hp(self[user].share_of_hp(2));
        self.check_faint(user);
        Ok(())
    }
}
