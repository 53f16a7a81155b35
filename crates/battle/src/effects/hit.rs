//! Moves that hit once, by the usual formula.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move, Status};

use crate::state::{Progress, Verdict};
use crate::steps::Added;
use crate::turn::{Flow, Turn};
use crate::{Cause, Condition, Event, Hindrance, Log, Terrain, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(super) fn hit(&mut self) -> Flow {
        self.begin()?;
        self.aim()?;
        self.strike_target()
    }

    #[inline]
    pub(super) fn hit_with(&mut self, added: Added) -> Flow {
        self.strike.added = added;
        self.hit()
    }

    #[inline]
    pub(super) fn doubled_if(&mut self, doubled: bool) -> &mut Self {
        if doubled {
            self.strike.progress |= Progress::DOUBLED;
        }
        self
    }

    pub(super) fn reaching(&mut self, hiding: Volatile) -> &mut Self {
        self.reach_into(hiding);
        self
    }

    /// Reaches a target that hides in this place, for double damage.
    #[inline]
    pub(super) fn double_into(&mut self, hiding: Volatile) -> &mut Self {
        let is_there = self.reach_into(hiding);
        self.doubled_if(is_there)
    }

    #[inline]
    pub(super) fn plain_hit(&mut self) -> Flow {
        if self.strike.used == Move::SURF {
            self.double_into(Volatile::UNDERWATER);
        }
        self.hit()
    }

    pub(super) fn stomp(&mut self) -> Flow {
        self.doubled_if(self[self.target()].has(Volatile::MINIMIZED)).hit_with(Added::Flinch)
    }

    pub(super) fn facade(&mut self) -> Flow {
        self.doubled_if(!matches!(self.status(self.user()), Status::None | Status::Sleep | Status::Freeze)).hit()
    }

    pub(super) fn revenge(&mut self) -> Flow {
        let hits = self[self.user()].this_turn;
        self.doubled_if((0..2).any(|kind| hits.damage[kind] > 0 && hits.damaged_by[kind] == self.target())).hit()
    }

    pub(super) fn smelling_salts(&mut self) -> Flow {
        if self[self.target()].has(Volatile::SUBSTITUTE) {
            return self.hit();
        }
        self.doubled_if(self.status(self.target()) == Status::Paralysis).hit_with(Added::WakeFromParalysis)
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
        self.strike.added = added;
        self.strike_target()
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
        self.strike_target()
    }

    /// GLITCH: a miss is meant to end the rage, and does not.
    pub(super) fn rage(&mut self) -> Flow {
        self.begin()?;
        self.aim()?;
        let (user, target) = self.pair();
        if self.is_exposed(target) {
            self[user].volatile.insert(Volatile::RAGE);
        }
        self.strike_target()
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
        self.strike_target()
    }

    pub(super) fn jump_kick(&mut self) -> Flow {
        self.begin()?;
        if self.hits()? {
            return self.strike_target();
        } else if self.strike.verdict.contains(Verdict::IMMUNE) {
            return Ok(());
        }
        let damage = self.typed_damage();
        let damage = self.roll_damage_up_to(damage, u32::MAX);
        let damage = (self.settle_damage(damage) / 2).max(1).min(u32::from(self[self.target()].max_hp / 2));
        self.strike.verdict.remove(Verdict::MISSED);
        self.wound(self.user(), damage, self.target(), Cause::Recoil);
        self.check_faint(self.user());
        self.strike.verdict.insert(Verdict::MISSED);
        Ok(())
    }

    /// Deals the damage, and returns half of what was taken.
    fn sap(&mut self, damage: u32) -> u32 {
        u32::from(self.deal(damage) / 2).max(1)
    }

    pub(super) fn drain(&mut self) -> Flow {
        self.begin()?;
        self.aim()?;
        self.work_out_hit_then(|turn, damage| turn.land_drain(damage))
    }

    fn land_drain(&mut self, damage: u32) -> Flow {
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
        let damage = self.work_out_hit();
        let sap = self.sap(damage);
        self.heal(self.user(), sap, Cause::Drain);
        self.check_target_faint();
        Ok(())
    }
}
