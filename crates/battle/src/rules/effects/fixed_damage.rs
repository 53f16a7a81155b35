//! Moves whose damage is not the formula's. Immunities stop them; nothing else on the type chart counts.

use lockon_chance::Chance;
use lockon_dex::Ability;

use crate::draws;
use crate::event::{Cause, Event, Log};
use crate::rules::{Flow, Hit, Turn};
use crate::state::{Leftovers, TurnFlags, Verdict};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(super) fn land_fixed(&mut self, damage: u32) -> Flow {
        self.say(Event::Working { step: "damage", value: damage });
        let damage = self.settle_damage(damage);
        self.land(Hit::plain(damage))
    }

    pub(super) fn fixed_damage(&mut self, amount: impl FnOnce(&mut Self) -> u32) -> Flow {
        self.begin()?;
        self.aim()?;
        self.check_immunity();
        let damage = amount(self);
        self.land_fixed(damage)
    }

    pub(super) fn psywave(&mut self) -> u32 {
        let tenths = 5 + self.chance.until(draws::PSYWAVE, 16, |roll| roll <= 10);
        u32::from(self.level(self.user())) * tenths / 10
    }

    /// GLITCH: neither Endure nor Focus Band saves a target that is at 1 HP.
    pub(super) fn super_fang(&mut self) -> Flow {
        self.begin()?;
        self.aim()?;
        self.check_immunity();
        let damage = u32::from(self.hp(self.target()) / 2).max(1);
        self.say(Event::Working { step: "damage", value: damage });
        self.land(Hit::plain(damage))
    }

    pub(super) fn endeavor(&mut self) -> Flow {
        self.begin()?;
        let gap = self.hp(self.target()).saturating_sub(self.hp(self.user()));
        self.require(gap > 0)?;
        self.aim()?;
        self.check_immunity();
        if self.strike.works() { self.land_fixed(gap.into()) } else { self.land(Hit::plain(0_u32)) }
    }

    /// Counter, or Mirror Coat if `special`.
    pub(super) fn counter(&mut self, special: bool) -> Flow {
        self.attempt()?;
        let (user, hits) = (self.user(), self[self.user()].this_turn);
        let (taken, attacker) = (hits.damage[usize::from(special)], hits.damaged_by[usize::from(special)]);
        if taken == 0 || attacker.side() == user.side() || !self.is_up(attacker) {
            return self.fail_unpressured();
        }
        self.strike.target = self.decoy(attacker.side()).unwrap_or(attacker);
        self.commit();
        self.aim()?;
        self.check_immunity();
        self.land_fixed(2 * u32::from(taken))
    }

    pub(super) fn one_hit_ko(&mut self) -> Flow {
        self.begin()?;
        self.require_in_reach()?;
        self.check_immunity();
        if !self.strike.works() {
            return self.land(Hit::plain(0_u32));
        }
        let (target, banded) = (self.target(), self.roll_focus_band());
        if self[target].ability == Ability::Sturdy {
            self.strike.verdict |= Verdict::MISSED;
            return self.stop_at(Ability::Sturdy);
        } else if !self.rolls_knock_out() {
            self.strike.verdict |= Verdict::MISSED;
            self.say(Event::Missed { target });
            return Ok(());
        }
        self.take_bond();
        let damage =
            u32::from(self.hp(target)).saturating_sub(u32::from(banded || self[target].did(TurnFlags::ENDURING)));
        self.say(Event::Working { step: "damage", value: damage });
        self.land(Hit::plain(damage))
    }

    fn rolls_knock_out(&mut self) -> bool {
        // GLITCH: the test is one short, so a listed 30% is 29%.
        let percent = match self.level(self.user()).checked_sub(self.level(self.target())) {
            Some(_) if self.is_locked_on() => return true,
            Some(lead) => (u32::from(self.data().accuracy) + u32::from(lead)).saturating_sub(1),
            None => 0,
        };
        self.say(Event::Working { step: "accuracy", value: percent });
        self.chance.below(draws::ONE_HIT_KO, 100, percent)
    }

    pub(super) fn pain_split(&mut self) -> Flow {
        self.begin()?;
        self.require_in_reach()?;
        self.require_no_substitute()?;
        let (user, target) = self.pair();
        let share = (self.hp(user) + self.hp(target)) / 2;
        self.leftovers.bell_damage[target] = Leftovers::NO_BELL;
        for (spot, other) in [(user, target), (target, user)] {
            let hp = self.hp(spot);
            match hp.checked_sub(share) {
                Some(excess) => _ = self.wound(spot, excess, other, Cause::Move),
                None => self.heal(spot, share - hp, Cause::Move),
            }
        }
        Ok(())
    }
}
