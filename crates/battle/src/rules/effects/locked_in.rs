//! Moves that go on for several turns by themselves.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move, Status, Target};

use crate::draws;
use crate::event::{Condition, Event, Log};
use crate::rules::steps::Source;
use crate::rules::{Flow, Turn};
use crate::state::{Added, BIDE_TURNS, Blow, Lasting, ROLLOUT_TURNS, Spot, TurnFlags, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// GLITCH: after the first turn a hit is free, but a miss costs PP.
    fn hit_again_and_again(&mut self, added: Added) -> Flow {
        self.attempt()?;
        self.announce();
        let hits = self.hits();
        if hits != Ok(true) || !self[self.user()].has(Volatile::LOCKED) {
            self.pay_pp();
        }
        if !hits? {
            return Ok(());
        }
        self.strike_target(Blow::PLAIN.with(added))
    }

    pub(super) fn rampage(&mut self) -> Flow {
        self.hit_again_and_again(if self[self.user()].rampage.is_running() { Added::None } else { Added::Rampage })
    }

    pub(crate) fn start_rampage(&mut self) {
        let (user, used) = (self.user(), self.strike.used);
        self[user].lock_into(used);
        self[user].rampage = self.start_counter(Lasting::RAMPAGE);
        // GLITCH: the roll for an added effect is then made a second time.
        self.chance.waste(draws::EFFECT);
    }

    #[inline]
    pub(crate) fn tick_rampage(&mut self, spot: Spot) {
        if self[spot].did(TurnFlags::INTERRUPTED) {
            self[spot].unlock();
        } else if !self.battle[spot].rampage.tick(1, Lasting::RAMPAGE, self.chance) && self[spot].has(Volatile::LOCKED)
        {
            self[spot].volatile.remove(Volatile::LOCKED);
            self.confuse(spot, Source::Move);
        }
    }

    pub(super) fn uproar(&mut self) -> Flow {
        self.hit_again_and_again(Added::Uproar)
    }

    pub(crate) fn start_uproar(&mut self) {
        let (user, used) = (self.user(), self.strike.used);
        if !self[user].uproar.is_running() {
            self[user].lock_into(used);
            self[user].uproar = self.start_counter(Lasting::UPROAR);
            self.say(Event::Began { spot: user, condition: Condition::Uproar });
        }
    }

    #[inline]
    pub(crate) fn tick_uproar(&mut self, spot: Spot) {
        for other in self.spots() {
            if self.status(other) == Status::Sleep && self[other].ability != Ability::Soundproof {
                self.cure(other);
            }
        }
        if self[spot].did(TurnFlags::INTERRUPTED) || !self.battle[spot].uproar.tick(1, Lasting::UPROAR, self.chance) {
            self[spot].unlock();
            self.say(Event::Ended { spot, condition: Condition::Uproar });
        }
    }

    pub(super) fn rollout(&mut self) -> Flow {
        self.attempt()?;
        self.announce();
        let (user, used) = (self.user(), self.strike.used);
        if !self[user].has(Volatile::LOCKED) {
            self.pay_pp();
        }
        self.hits()?;
        self.check_immunity();
        if !self.strike.works() {
            self[user].unlock();
            return Ok(());
        } else if !self[user].has(Volatile::LOCKED) {
            self[user].lock_into(used);
            self[user].rollout = ROLLOUT_TURNS;
        }
        let battler = &mut self[user];
        let doublings = ROLLOUT_TURNS - battler.rollout.max(1) + u8::from(battler.has(Volatile::DEFENSE_CURL));
        battler.rollout = battler.rollout.saturating_sub(1);
        battler.volatile.set(Volatile::LOCKED, battler.rollout > 0);
        self.strike.power = u16::from(self.data().power) << doublings;
        self.strike_target(Blow::PLAIN)
    }

    pub(super) fn bide(&mut self) -> Flow {
        self.begin()?;
        let (user, used) = (self.user(), self.strike.used);
        self[user].lock_into(used);
        (self[user].bide, self[user].bide_damage) = (BIDE_TURNS, 0);
        Ok(())
    }

    /// A later turn of Bide: it waits on, or pays back twice what it took.
    #[cold]
    pub(crate) fn keep_biding(&mut self) -> Flow {
        let user = self.user();
        self[user].bide -= 1;
        if self[user].bide > 0 {
            self.say(Event::Charging { user, used: Move::BIDE });
            return Ok(());
        }
        let damage = 2 * u32::from(self[user].bide_damage);
        if damage > 0 {
            self.strike.target = self[user].bide_target;
            if self.field.empty.has(self.target()) {
                self.find_target_as(Move::BIDE, Target::Selected);
            }
        }
        self.attempt()?;
        self.say(Event::Used { user, used: Move::BIDE });
        self[user].volatile.remove(Volatile::LOCKED);
        self.require(damage > 0)?;
        self.aim()?;
        self.check_immunity();
        let damage = self.settle_damage(damage);
        self.deal(damage);
        self.check_target_faint();
        Ok(())
    }
}
