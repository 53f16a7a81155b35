//! Moves that restore HP or cure.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move, Status};
use lockon_order::Weather;

use crate::event::{Cause, Log};
use crate::rules::{Flow, Turn};
use crate::state::{Countdown, MOST_STOCKPILED, Spot, WISH_TURNS};

/// Rest's counter: two turns asleep, and waking on the third.
const REST_TICKS: u8 = 3;

impl<C: Chance, L: Log> Turn<'_, C, L> {
    fn heal_user(&mut self, amount: u32) -> Flow {
        let user = self.user();
        self.strike.target = user;
        if self.has_full_hp(user) {
            return self.fizzle();
        }
        self.heal(user, amount.max(1), Cause::Move);
        Ok(())
    }

    pub(super) fn recover(&mut self) -> Flow {
        self.begin()?;
        self.heal_user(self[self.user()].share_of_hp(2))
    }

    /// Morning Sun, Synthesis and Moonlight.
    pub(super) fn bask(&mut self) -> Flow {
        self.begin()?;
        let max_hp = u32::from(self[self.user()].max_hp);
        self.heal_user(match self.weather() {
            Weather::None => max_hp / 2,
            Weather::Sun => max_hp * 2 / 3,
            _ => max_hp / 4,
        })
    }

    pub(super) fn rest(&mut self) -> Flow {
        self.begin()?;
        let user = self.user();
        if self.status(user) == Status::Sleep {
            return self.fizzle();
        }
        self.require_sleepable()?;
        self.heal_user(self[user].max_hp.into())?;
        self.set_status(user, Status::Sleep, Countdown::exactly(REST_TICKS));
        Ok(())
    }

    pub(super) fn stockpile(&mut self) -> Flow {
        self.begin()?;
        let user = self.user();
        self.require(self[user].stockpile < MOST_STOCKPILED)?;
        self[user].stockpile += 1;
        Ok(())
    }

    pub(super) fn swallow(&mut self) -> Flow {
        self.begin()?;
        let user = self.user();
        match std::mem::take(&mut self[user].stockpile) {
            0 => self.fizzle(),
            stored => self.heal_user(self[user].share_of_hp(1 << (MOST_STOCKPILED - stored))),
        }
    }

    pub(super) fn refresh(&mut self) -> Flow {
        self.begin()?;
        self.require(!matches!(self.status(self.user()), Status::None | Status::Sleep | Status::Freeze))?;
        self.cure(self.user());
        Ok(())
    }

    /// Heal Bell, which Soundproof does not hear, and Aromatherapy.
    pub(super) fn heal_bell(&mut self) -> Flow {
        self.begin()?;
        let side = self.user().side();
        for slot in self.able(side) {
            if self.strike.used != Move::HEAL_BELL || self.ability_of(side, slot) != Ability::Soundproof {
                self.cure_member(side, slot);
            } else if let Some(spot) = self.spot_of(self.setting, side, slot) {
                self.reveal(spot);
            }
        }
        Ok(())
    }

    pub(super) fn wish(&mut self) -> Flow {
        self.begin()?;
        let user = self.user();
        self.require(self.lingering[user].wish == 0)?;
        self.lingering[user].wish = WISH_TURNS;
        Ok(())
    }

    #[inline]
    pub(crate) fn tick_wish(&mut self, spot: Spot) {
        self.lingering[spot].wish -= 1;
        if self.lingering[spot].wish == 0 {
            self.heal_if_hurt(spot, 2, Cause::Wish);
        }
    }

    pub(crate) fn heal_if_hurt(&mut self, spot: Spot, divisor: u16, cause: Cause) {
        if self.is_up(spot) && !self.has_full_hp(spot) {
            self.heal(spot, self[spot].share_of_hp(divisor), cause);
        }
    }
}
