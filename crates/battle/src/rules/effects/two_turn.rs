//! Moves that charge on one turn and strike on the next.

use lockon_chance::Chance;
use lockon_dex::{Effect, Move, MoveData, Stat};
use lockon_order::Weather;

use crate::event::{Event, Log};
use crate::rules::{Flow, Turn};
use crate::state::{Added, Blow, Progress, TurnFlags, Volatile};

/// Whether a move spends a turn before it strikes.
pub(crate) fn takes_two_turns(data: &MoveData) -> bool {
    use Effect::{Bide, RazorWind, SemiInvulnerable, SkullBash, SkyAttack, SolarBeam};
    matches!(data.effect, Bide | RazorWind | SemiInvulnerable | SkullBash | SkyAttack | SolarBeam)
}

pub(crate) fn hiding_place(used: Move) -> Volatile {
    match used {
        Move::FLY | Move::BOUNCE => Volatile::IN_AIR,
        Move::DIG => Volatile::UNDERGROUND,
        Move::DIVE => Volatile::UNDERWATER,
        _ => Volatile::empty(),
    }
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(super) fn two_turn(&mut self) -> Flow {
        if self[self.user()].has(Volatile::LOCKED) || self.strike.is(Progress::SECOND_TARGET) {
            return self.unleash();
        }
        self.attempt()?;
        self.pay_pp();
        let (user, used) = (self.user(), self.strike.used);
        self.say(Event::Charging { user, used });
        self.start_charging();
        self[user].volatile.insert(hiding_place(used));
        if self.data().effect == Effect::SkullBash {
            self.change_stage(user, Stat::Defense, 1);
        }
        Ok(())
    }

    /// GLITCH: in the sun it charges and pays before the user is known to be able to move.
    pub(super) fn solar_beam(&mut self) -> Flow {
        if self.weather() != Weather::Sun {
            return self.two_turn();
        }
        self.start_charging();
        self.pay_pp();
        self.unleash()
    }

    fn start_charging(&mut self) {
        let (user, used) = (self.user(), self.strike.used);
        if self.is_exposed(user) && !self[user].has(Volatile::LOCKED) {
            self[user].lock_into(used);
            self[user].this_turn.flags |= TurnFlags::CHARGING;
        }
    }

    fn unleash(&mut self) -> Flow {
        self.attempt()?;
        let (user, used) = (self.user(), self.strike.used);
        self.announce();
        self[user].volatile.remove(Volatile::LOCKED | hiding_place(used));
        self.leftovers.blow.added = Added::None;
        let added = match used {
            Move::SKY_ATTACK => Added::Flinch,
            Move::BOUNCE => Added::Paralysis,
            _ => Added::None,
        };
        self.aim()?;
        self.strike_target(Blow::PLAIN.with(added))
    }
}
