//! Moves that hold or drain the target, and Rapid Spin, which shakes them off.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move, Type};

use crate::event::{Cause, Condition, Event, Log};
use crate::rules::{Flow, Turn};
use crate::state::{Added, Blow, Lasting, Spot, Spots, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(super) fn wrap(&mut self) -> Flow {
        let blow =
            if self.strike.used == Move::WHIRLPOOL { self.doubled_in(Volatile::UNDERWATER) } else { Blow::PLAIN };
        self.hit_as(blow.with(Added::Bind))
    }

    pub(crate) fn bind(&mut self) {
        let (user, target) = self.pair();
        if !self[target].binding.is_running() {
            (self[target].binding, self[target].bound_by) = (self.start_counter(Lasting::BINDING), Spots::only(user));
            self.say(Event::Began { spot: target, condition: Condition::Binding });
        }
    }

    #[inline]
    pub(crate) fn tick_binding(&mut self, spot: Spot) -> Flow {
        if self.battle[spot].binding.tick(1, Lasting::BINDING, self.chance) {
            return self.wear_down(spot, self[spot].share_of_hp(16), Cause::Binding);
        }
        self[spot].end_binding();
        self.say(Event::Ended { spot, condition: Condition::Binding });
        Ok(())
    }

    /// Not even Lock-On lets it reach a hidden target.
    pub(super) fn mean_look(&mut self) -> Flow {
        self.begin()?;
        let (user, target) = self.pair();
        self.require_in_reach_unless(false)?;
        self.require(self[target].trapped_by.is_empty())?;
        self.require_no_substitute()?;
        if self.is_exposed(target) {
            self[target].trapped_by = Spots::only(user);
        }
        Ok(())
    }

    pub(super) fn leech_seed(&mut self) -> Flow {
        self.begin()?;
        let (user, target) = self.pair();
        self.require_no_substitute()?;
        self.aim()?;
        self.require(self[target].seeded_by.is_empty() && !self[target].is(Type::Grass))?;
        self[target].seeded_by = Spots::only(user);
        self.say(Event::Began { spot: target, condition: Condition::LeechSeed });
        Ok(())
    }

    /// Whoever stands where the seed came from gets the HP. A faint here does not yet decide the battle.
    #[inline]
    pub(crate) fn drain_seed(&mut self, spot: Spot) {
        let Some(sower) = self[spot].seeded_by.first().filter(|&sower| self.is_up(sower) && self.is_up(spot)) else {
            return;
        };
        let sap = self.hurt(spot, self[spot].share_of_hp(8), Cause::LeechSeed);
        if self[spot].ability == Ability::LiquidOoze {
            self.reveal(spot);
            self.hurt(sower, sap, Cause::Ability);
        } else {
            self.heal(sower, sap, Cause::LeechSeed);
        }
        self.check_faint(spot);
        self.check_faint(sower);
    }

    pub(crate) fn spin_free(&mut self) {
        let spot = self.user();
        let ended = [
            (Condition::Binding, self[spot].binding.is_running()),
            (Condition::LeechSeed, !std::mem::take(&mut self[spot].seeded_by).is_empty()),
            (Condition::Spikes, std::mem::take(&mut self.sides[spot.side()].spikes) > 0),
        ];
        self[spot].end_binding();
        for (condition, _) in ended.into_iter().filter(|entry| entry.1) {
            self.say(Event::Ended { spot, condition });
        }
    }
}
