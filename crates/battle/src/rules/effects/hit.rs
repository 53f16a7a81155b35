//! Moves that hit once, by the usual formula.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move, Status};

use crate::event::{Cause, Condition, Event, Hindrance, Log};
use crate::rules::{Flow, Halt, Turn};
use crate::setting::Terrain;
use crate::state::{Added, Amount, Blow, Verdict, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline]
    pub(super) fn hit(&mut self) -> Flow {
        self.hit_as(Blow::PLAIN)
    }

    #[inline]
    pub(super) fn hit_with(&mut self, added: Added) -> Flow {
        self.hit_as(Blow::PLAIN.with(added))
    }

    pub(super) fn hit_as(&mut self, blow: Blow) -> Flow {
        match self.begin() {
            Ok(()) if self.hits_with(blow)? => self.strike_target(blow),
            Ok(()) => Err(Halt::Ended),
            Err(halt) => {
                // Only disobedience calls another move from here.
                if halt == Halt::Calls {
                    self.leftovers.blow = blow;
                }
                Err(halt)
            }
        }
    }

    /// A blow that reaches a target that hides in this place.
    #[inline]
    pub(super) fn reaching(&self, hiding: Volatile) -> Blow {
        Blow { reaches: self[self.target()].has(hiding), ..Blow::PLAIN }
    }

    /// The same, for double damage.
    #[inline]
    pub(super) fn doubled_in(&self, hiding: Volatile) -> Blow {
        let blow = self.reaching(hiding);
        Blow { doubled: blow.reaches, ..blow }
    }

    #[inline]
    pub(super) fn plain_hit(&mut self) -> Flow {
        self.hit_as(if self.strike.used == Move::SURF { self.doubled_in(Volatile::UNDERWATER) } else { Blow::PLAIN })
    }

    pub(super) fn stomp(&mut self) -> Flow {
        self.hit_as(Blow::doubled_if(self[self.target()].has(Volatile::MINIMIZED)).with(Added::Flinch))
    }

    pub(super) fn facade(&mut self) -> Flow {
        self.hit_as(Blow::doubled_if(!matches!(
            self.status(self.user()),
            Status::None | Status::Sleep | Status::Freeze
        )))
    }

    pub(super) fn revenge(&mut self) -> Flow {
        let hits = self[self.user()].this_turn;
        self.hit_as(Blow::doubled_if(
            (0..2).any(|kind| hits.damage[kind] > 0 && hits.damaged_by[kind] == self.target()),
        ))
    }

    pub(super) fn smelling_salts(&mut self) -> Flow {
        if self[self.target()].has(Volatile::SUBSTITUTE) {
            return self.hit();
        }
        self.hit_as(Blow::doubled_if(self.status(self.target()) == Status::Paralysis).with(Added::WakeFromParalysis))
    }

    pub(super) fn secret_power(&mut self) -> Flow {
        self.hit_with(match self.setting.setup.terrain {
            Terrain::Grass => Added::Poison,
            Terrain::LongGrass => Added::Sleep,
            Terrain::Sand => Added::LowerAccuracy,
            Terrain::Underwater => Added::LowerDefense,
            Terrain::Water => Added::LowerAttack,
            Terrain::Pond => Added::LowerSpeed,
            Terrain::Mountain => Added::Confusion,
            Terrain::Cave => Added::Flinch,
            Terrain::Building | Terrain::Plain => Added::Paralysis,
        })
    }

    /// A hit that fails unless its user passes a test.
    fn hit_if(&mut self, test: impl FnOnce(&Self) -> bool, added: Added) -> Flow {
        self.begin()?;
        self.require(test(self))?;
        self.aim()?;
        self.strike_target(Blow::PLAIN.with(added))
    }

    pub(super) fn fake_out(&mut self) -> Flow {
        self.hit_if(|turn| turn[turn.user()].newness > 0, Added::SureFlinch)
    }

    pub(super) fn snore(&mut self) -> Flow {
        self.hit_if(|turn| turn.status(turn.user()) == Status::Sleep, Added::Flinch)
    }

    pub(super) fn focus_punch(&mut self) -> Flow {
        self.attempt()?;
        if self[self.user()].this_turn.damage != [0; 2] {
            self.pay_pp();
            self.say(Event::Hindered { spot: self.user(), by: Hindrance::LostFocus });
            return Ok(());
        }
        self.commit();
        self.aim()?;
        self.strike_target(Blow::PLAIN)
    }

    /// GLITCH: a miss is meant to end the rage, and does not.
    pub(super) fn rage(&mut self) -> Flow {
        self.begin()?;
        self.aim()?;
        let (user, target) = self.pair();
        if self.is_exposed(target) {
            self[user].volatile.insert(Volatile::RAGE);
        }
        self.strike_target(Blow::PLAIN)
    }

    /// It breaks the screens of the other side even when it is aimed at an ally or a Ghost.
    pub(super) fn brick_break(&mut self) -> Flow {
        self.begin()?;
        self.aim()?;
        let spot = self.user().across();
        for condition in [Condition::Reflect, Condition::LightScreen] {
            if std::mem::take(self.turns_of(spot.side(), condition)) > 0 {
                self.say(Event::Ended { spot, condition });
            }
        }
        self.strike_target(Blow::PLAIN)
    }

    pub(super) fn jump_kick(&mut self) -> Flow {
        self.begin()?;
        if self.hits()? {
            return self.strike_target(Blow::PLAIN);
        } else if self.strike.verdict.contains(Verdict::IMMUNE) {
            return Ok(());
        }
        let damage = self.typed_damage(&self.attack());
        let damage = self.roll_damage_up_to(damage, u32::MAX);
        let damage = self.settle_damage(damage);
        let damage = (self.figure(damage) / 2).max(1).min(u32::from(self[self.target()].max_hp / 2));
        self.strike.verdict.remove(Verdict::MISSED);
        self.wound(self.user(), damage, self.target(), Cause::Recoil);
        self.check_faint(self.user());
        self.strike.verdict.insert(Verdict::MISSED);
        Ok(())
    }

    /// Deals the damage, and returns half of what was taken.
    fn sap(&mut self, damage: Amount) -> Amount {
        let dealt = self.deal(damage);
        self.part_of(dealt, 2)
    }

    pub(super) fn drain(&mut self) -> Flow {
        self.begin()?;
        self.aim()?;
        let hit = self.work_out(Blow::PLAIN);
        self.vary_then(hit, |turn, hit| turn.land_drain(hit.damage))
    }

    fn land_drain(&mut self, damage: Amount) -> Flow {
        let (sap, (user, target)) = (self.sap(damage), self.pair());
        if self[target].ability == Ability::LiquidOoze {
            self.reveal(target);
            self.wound(user, sap, target, Cause::Ability);
            self.check_faint(user);
        } else {
            self.heal(user, sap, Cause::Drain);
        }
        self.check_target_faint();
        Ok(())
    }

    pub(super) fn dream_eater(&mut self) -> Flow {
        self.begin()?;
        if self[self.target()].has(Volatile::SUBSTITUTE) || self.status(self.target()) != Status::Sleep {
            return self.fizzle();
        }
        self.aim()?;
        let hit = self.work_out(Blow::PLAIN);
        self.vary_then(hit, |turn, hit| {
            let sap = turn.sap(hit.damage);
            turn.heal(turn.user(), sap, Cause::Drain);
            turn.check_target_faint();
            Ok(())
        })
    }
}
