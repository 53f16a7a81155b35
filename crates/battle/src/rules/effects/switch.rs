//! Moves that take a Pokémon off the field.

use lockon_chance::Chance;
use lockon_dex::{Ability, PARTY_SIZE};

use crate::draws;
use crate::event::Log;
use crate::mechanics::Trap;
use crate::rules::{Flow, Halt, Turn};
use crate::state::{MaybeSlot, Outcome, Spots, Step, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(super) fn baton_pass(&mut self) -> Flow {
        self.begin()?;
        let user = self.user();
        self.require(!self.bench_at(self.setting, user).is_empty())?;
        if self.setting.asks(user.side()) {
            self.cursor.asking = Spots::only(user);
        } else {
            self.actions[user].incoming = MaybeSlot::of(self.foe_replacement(user));
        }
        self.cursor.step = Step::Pass;
        Err(Halt::Handled)
    }

    pub(crate) fn finish_baton_pass(&mut self) {
        let user = self.user();
        let flow = self.actions[user].incoming.take().map_or(Ok(()), |slot| self.replace(user, slot, true));
        self.carry_on(flow);
    }

    pub(super) fn roar(&mut self) -> Flow {
        self.begin()?;
        let target = self.target();
        self.stop_at(Ability::SuctionCups)?;
        if self[target].has(Volatile::ROOTED) {
            return self.fizzle();
        }
        self.require_in_reach()?;
        self.aim()?;
        let bench = self.bench_at(self.setting, target);
        let (places, first) = self.setting.setup.places_behind(target);
        let has_others = match usize::from(places) {
            PARTY_SIZE => self.able(target.side()).len() > self.spots().len() / 2,
            _ => !bench.is_empty(),
        };
        self.require(!self.kind().has_trainer() || has_others)?;
        let gives_way = self.overawes();
        self.require(gives_way)?;
        if !self.kind().has_trainer() {
            self.withdraw(target);
            return self.leave_battle();
        }
        self.require(!bench.is_empty())?;
        let place = self.chance.until(draws::FORCE_OUT, places.into(), |place| bench.has(first + place as u8));
        self.replace(target, first + place as u8, false)
    }

    /// A target of a higher level may stand its ground, even in a trainer battle.
    fn overawes(&mut self) -> bool {
        let (user, target) = (u32::from(self.level(self.user())), u32::from(self.level(self.target())));
        user >= target || !self.chance.below(draws::FORCE_OUT, 256, (target / 4 * 256).div_ceil(user + target))
    }

    pub(super) fn teleport(&mut self) -> Flow {
        self.begin()?;
        self.require(!self.kind().has_trainer())?;
        match self.escape_trap(self.setting, self.user()) {
            Some(Trap::Ability(_)) => self.fizzle(),
            Some(Trap::Other) => self.fail(),
            None => self.leave_battle(),
        }
    }

    fn leave_battle(&mut self) -> Flow {
        self.conclude(Outcome::PlayerLeft);
        Err(Halt::Handled)
    }
}
