//! Moves that change stages, or otherwise ready their user.

use lockon_chance::Chance;
use lockon_dex::Stat;

use crate::event::Log;
use crate::rules::{Flow, Turn};
use crate::state::{Battler, CHARGE_TURNS, Spot, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(crate) fn change_own(&mut self, stats: &[Stat], by: i8) {
        for &stat in stats {
            self.change_stage(self.user(), stat, by);
        }
    }

    fn has_room(&self, spot: Spot, stats: &[Stat], by: i8) -> bool {
        stats.iter().any(|&stat| self[spot].stage(stat) != by.signum() * Battler::MAX_STAGE)
    }

    pub(super) fn raise(&mut self, stat: Stat, by: i8) -> Flow {
        self.begin()?;
        self.change_stage(self.user(), stat, by);
        Ok(())
    }

    pub(super) fn raise_and_mark(&mut self, stat: Stat, mark: Volatile) -> Flow {
        self.raise(stat, 1)?;
        let user = self.user();
        self[user].volatile.insert(mark);
        Ok(())
    }

    pub(super) fn raise_both(&mut self, stats: [Stat; 2]) -> Flow {
        self.begin()?;
        self.require(self.has_room(self.user(), &stats, 1))?;
        self.change_own(&stats, 1);
        Ok(())
    }

    pub(crate) fn raise_all(&mut self) {
        if self.has_room(self.user(), &Stat::CARTRIDGE_ORDER, 1) {
            self.change_own(&Stat::CARTRIDGE_ORDER, 1);
        }
    }

    /// Curse, for a Pokémon that is no Ghost.
    pub(super) fn brace(&mut self) -> Flow {
        self.begin()?;
        let (user, raised) = (self.user(), [Stat::Attack, Stat::Defense]);
        self.require(self.has_room(user, &[Stat::Speed], -1) || self.has_room(user, &raised, 1))?;
        self.strike.target = user;
        self.change_own(&[Stat::Speed], -1);
        self.change_own(&raised, 1);
        Ok(())
    }

    pub(super) fn lower(&mut self, stat: Stat, by: i8) -> Flow {
        self.begin()?;
        self.require_no_substitute()?;
        self.aim()?;
        self.lower_target(stat, by);
        Ok(())
    }

    /// GLITCH: it goes through a substitute.
    pub(super) fn tickle(&mut self) -> Flow {
        self.begin()?;
        let stats = [Stat::Attack, Stat::Defense];
        self.require(self.has_room(self.target(), &stats, -1))?;
        self.aim()?;
        stats.into_iter().for_each(|stat| self.lower_target(stat, 1));
        Ok(())
    }

    pub(super) fn haze(&mut self) -> Flow {
        self.begin()?;
        self.active.iter_mut().for_each(|battler| battler.stages = [0; 7]);
        Ok(())
    }

    pub(super) fn psych_up(&mut self) -> Flow {
        self.begin()?;
        let (user, target) = self.pair();
        self[user].stages = self[target].stages;
        Ok(())
    }

    /// Gives the user a condition, and fails if it has it already.
    pub(super) fn take_on(&mut self, condition: Volatile) -> Flow {
        self.begin()?;
        let user = self.user();
        self.require(!self[user].has(condition))?;
        self[user].volatile.insert(condition);
        Ok(())
    }

    pub(super) fn charge(&mut self) -> Flow {
        self.begin()?;
        let user = self.user();
        self[user].charge = CHARGE_TURNS;
        Ok(())
    }
}
