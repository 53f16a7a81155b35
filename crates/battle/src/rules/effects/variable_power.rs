//! Moves that work out their power or type.

use lockon_chance::Chance;
use lockon_dex::Type;
use lockon_order::Weather;

use crate::draws;
use crate::event::{Cause, Log};
use crate::rules::{Flow, Halt, Turn};
use crate::state::{Blow, FURY_CUTTER_PEAK, Verdict};

/// Flail's power up to each HP, in 48ths.
const FLAIL: [(u32, u16); 6] = [(1, 200), (4, 150), (9, 100), (16, 80), (32, 40), (48, 20)];
/// Low Kick's power up to each weight, in tenths of a kilogram.
const LOW_KICK: [(u32, u16); 6] = [(99, 20), (249, 40), (499, 60), (999, 80), (1999, 100), (u32::MAX, 120)];
/// Magnitude's power up to each roll mod 100.
const MAGNITUDE: [(u32, u16); 7] = [(4, 10), (14, 30), (34, 50), (64, 70), (84, 90), (94, 110), (99, 150)];
/// Present's power up to each roll mod 256. Above the last, it heals.
const PRESENT: [(u32, u16); 3] = [(101, 40), (177, 80), (203, 120)];

fn power_for(table: &[(u32, u16)], value: u32) -> u16 {
    table.iter().find(|band| value <= band.0).map_or(0, |band| band.1)
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// The user's HP in parts of its full HP.
    fn hp_out_of(&mut self, parts: u32) -> u32 {
        u32::from(self.hp(self.user())) * parts / u32::from(self[self.user()].max_hp)
    }

    pub(super) fn flail(&mut self) -> Flow {
        self.strike.power = power_for(&FLAIL, self.hp_out_of(48));
        self.hit()
    }

    /// The second of two targets meets the power that the first did.
    pub(super) fn eruption(&mut self) -> Flow {
        if self.strike.power == 0 {
            self.strike.power = self.hp_out_of(self.data().power.into()).max(1) as u16;
        }
        self.hit()
    }

    fn hit_for(&mut self, power: impl FnOnce(&mut Self) -> u16) -> Flow {
        self.begin()?;
        self.strike.power = power(self);
        self.aim()?;
        self.strike_target(Blow::PLAIN)
    }

    pub(super) fn by_friendship(&mut self, feeling: fn(u8) -> u8) -> Flow {
        self.hit_for(|turn| u16::from(feeling(turn.pokemon(turn.setting, turn.user()).friendship)) * 10 / 25)
    }

    pub(super) fn low_kick(&mut self) -> Flow {
        self.hit_for(|turn| power_for(&LOW_KICK, turn.dex[turn[turn.target()].species].weight_hg.into()))
    }

    pub(super) fn hidden_power(&mut self) -> Flow {
        let work_out = |turn: &mut Self| {
            let (kind, power) = turn.battle.hidden_power(turn.setting, turn.user());
            turn.strike.kind = kind;
            power.into()
        };
        let flow = self.hit_for(work_out);
        if flow == Err(Halt::Calls) && self.setting.rules.hidden_power_is_early {
            self.strike.power = work_out(self);
        }
        flow
    }

    pub(super) fn weather_ball(&mut self) -> Flow {
        let kind = match self.weather() {
            Weather::None => return self.hit(),
            Weather::Rain => Type::Water,
            Weather::Sun => Type::Fire,
            Weather::Sandstorm => Type::Rock,
            Weather::Hail => Type::Ice,
        };
        self.strike.kind = kind;
        let flow = self.hit_as(Blow::doubled_if(true));
        if flow == Err(Halt::Calls) {
            // GLITCH: the move that a disobedient Pokémon uses in its place has its type.
            self.strike.kind = kind;
        }
        flow
    }

    pub(super) fn magnitude(&mut self) -> Flow {
        self.begin()?;
        self.strike.power =
            self.chance.grouped(draws::MAGNITUDE, 100, |roll| power_for(&MAGNITUDE, roll).into()) as u16;
        self.shake_first_target()
    }

    pub(super) fn present_move(&mut self) -> Flow {
        self.begin()?;
        self.aim()?;
        self.check_immunity();
        let target = self.target();
        self.strike.power = self.chance.grouped(draws::PRESENT, 256, |roll| power_for(&PRESENT, roll).into()) as u16;
        if self.strike.power > 0 {
            return self.strike_target(Blow::PLAIN);
        } else if self.has_full_hp(target) {
            return self.fizzle();
        }
        self.strike.verdict.remove(Verdict::IMMUNE);
        self.heal(target, self[target].share_of_hp(4), Cause::Move);
        Ok(())
    }

    pub(super) fn fury_cutter(&mut self) -> Flow {
        self.begin()?;
        let user = self.user();
        if self.hits()? {
            let streak = (self[user].fury_cutter + 1).min(FURY_CUTTER_PEAK);
            self[user].fury_cutter = streak;
            self.strike.power = u16::from(self.data().power) << (streak - 1);
            let hit = self.work_out(Blow::PLAIN);
            if self.strike.works() {
                return self.vary_then(hit, |turn, hit| turn.land(hit));
            }
        }
        self[user].fury_cutter = 0;
        Ok(())
    }

    /// It has no critical hit and no random factor.
    pub(super) fn spit_up(&mut self) -> Flow {
        self.begin()?;
        let user = self.user();
        if !self.strike.works() {
            self[user].stockpile = 0;
            return self.aim();
        } else if !self.hits()? {
            // GLITCH: a miss pays the PP a second time.
            self.pay_pp();
            return Ok(());
        }
        let stored = u32::from(std::mem::take(&mut self[user].stockpile));
        if stored == 0 {
            return self.fizzle();
        }
        let damage = self.battle.base_damage(self.setting, &self.attack(), self.log) * stored;
        let damage = self.battle.helped(user, damage, self.log);
        let damage = self.apply_types(&self.attack(), damage);
        self.land_fixed(damage)
    }
}
