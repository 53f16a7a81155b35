//! The viability of status moves, healing, screens and weather.

use lockon_chance::Chance;
use lockon_dex::{Ability, Effect, Move, Stat, Status, Type};
use lockon_order::Weather;

use crate::ai::scorer::{Scorer, when};
use crate::setting::Telling;
use crate::state::Volatile;

impl<C: Chance> Scorer<'_, C> {
    /// Toxic and Leech Seed want a long fight, and go well with Protect.
    pub(super) fn wear_down(&mut self) -> i8 {
        let can_attack = self.knows(|known| known.power > 0);
        self.maybe(can_attack && self.hp <= 50, 50, -3)
            + self.maybe(can_attack && self.target_hp <= 50, 50, -3)
            + self.maybe(self.knows(|known| known.effect == Effect::Protect), 60, 2)
    }

    pub(super) fn paralyze(&mut self) -> i8 {
        if self.is_slower() { self.unless(20, 3) } else { when(self.hp <= 70, -1) }
    }

    pub(super) fn confuse(&mut self) -> i8 {
        self.maybe(self.target_hp <= 70, 128, -1) + when(self.target_hp <= 50, -1) + when(self.target_hp <= 30, -1)
    }

    pub(super) fn flatter(&mut self) -> i8 {
        self.unless(128, 1) + self.confuse()
    }

    /// GLITCH: with Psych Up at hand it wants the target's Attack low, not high.
    pub(super) fn swagger(&mut self) -> i8 {
        match self.target.stage(Stat::Attack) {
            _ if !self.user.moves.contains(&Move::PSYCH_UP) => self.flatter(),
            ..=-3 => 3 + when(self.turns_passed() == 0, 2),
            _ => -5,
        }
    }

    pub(super) fn trap(&mut self) -> i8 {
        let wants_out = self.target_status() == Status::Toxic
            || self.target.has(Volatile::CURSED | Volatile::PERISHING)
            || !self.target.infatuated_with.is_empty();
        self.maybe(wants_out, 128, 1)
    }

    /// GLITCH: the branch for a hurt and faster user is cut off, so such a user all but never heals.
    pub(super) fn recover(&mut self) -> i8 {
        if self.hp == 100 {
            -3
        } else if !self.is_slower() {
            -8
        } else if self.hp >= 70 && !self.luck(30) {
            -3
        } else {
            self.despite_snatch(100, 20, 2)
        }
    }

    pub(super) fn recover_by_weather(&mut self) -> i8 {
        when(!matches!(self.weather(), Weather::None | Weather::Sun), -2) + self.recover()
    }

    pub(super) fn rest(&mut self) -> i8 {
        let tired = match (self.is_slower(), self.hp) {
            (false, 100) => return -8,
            (false, ..40) | (true, ..60) => true,
            (false, ..=50) => self.luck(70),
            (true, ..=70) => self.luck(50),
            _ => false,
        };
        if tired { self.despite_snatch(50, 10, 3) } else { -3 }
    }

    fn despite_snatch(&mut self, feared_in_256: u32, skipped_in_256: u32, points: i8) -> i8 {
        if self.has_shown(Telling::Snatch) && self.luck(feared_in_256) {
            0
        } else {
            self.unless(skipped_in_256, points)
        }
    }

    /// GLITCH: it is the target's status that makes the AI want to cure its own team.
    pub(super) fn heal_bell(&self) -> i8 {
        when(self.target_status() == Status::None, -5)
    }

    pub(super) fn screen(&mut self, stops: fn(Type) -> bool) -> i8 {
        when(self.hp < 50 || !(self.target_is(stops) || self.luck(50)), -2)
    }

    pub(super) fn sport(&mut self, weakened: Type) -> i8 {
        if self.hp >= 50 && self.target_is(|kind| kind == weakened) { 1 } else { -1 }
    }

    pub(super) fn change_weather(&mut self, wanted: Weather) -> i8 {
        if self.hp < 40 { -1 } else { when(![Weather::None, wanted].contains(&self.weather()), 1) }
    }

    pub(super) fn rain_dance(&mut self) -> i8 {
        if !self.is_faster() && self.own_ability() == Ability::SwiftSwim {
            return 1;
        }
        match self.change_weather(Weather::Rain) {
            0 => when(self.own_ability() == Ability::RainDish, 1),
            points => points,
        }
    }
}
