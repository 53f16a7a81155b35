//! The viability of attacks.

use lockon_chance::Chance;
use lockon_dex::{Effect, Move, Stat, Status, Type};
use lockon_order::Weather;

use crate::ai::scorer::{Scorer, when};
use crate::setting::{Matchup, Telling};
use crate::state::{Side, Volatile};

impl<C: Chance> Scorer<'_, C> {
    fn target_is_distracted(&self) -> bool {
        !self.target.infatuated_with.is_empty() || self.target.confusion.is_running()
    }

    fn target_may_not_attack(&self) -> bool {
        self.target_status() == Status::Sleep || self.target_is_distracted()
    }

    pub(super) fn absorb(&mut self) -> i8 {
        if self.is_resisted() { self.unless(50, -3) } else { 0 }
    }

    pub(super) fn never_miss(&mut self) -> i8 {
        let handicap = self.target.stage(Stat::Evasion).max(-self.user.stage(Stat::Accuracy));
        when(handicap >= 5, 1) + self.maybe(handicap >= 3, 100, 1)
    }

    pub(super) fn high_critical(&mut self) -> i8 {
        let tempting = match self.matchup() {
            Matchup::Resisted => false,
            Matchup::Double | Matchup::Quadruple => true,
            Matchup::Neutral | Matchup::Immune => !self.luck(128),
        };
        self.maybe(tempting, 128, 1)
    }

    pub(super) fn self_destruct(&mut self) -> i8 {
        let (hp, evasion) = (self.hp, self.target.stage(Stat::Evasion));
        when(evasion >= 1, -1)
            + self.maybe(evasion >= 4, 128, -1)
            + match hp {
                80.. if !self.is_slower() => self.unless(50, -3),
                51.. => self.unless(50, -1),
                _ => self.unless(128, 1) + self.maybe(hp <= 30, 50, 1),
            }
    }

    pub(super) fn charge_up(&mut self) -> i8 {
        if self.is_resisted() || self.recalls(Telling::Protect) { -2 } else { when(self.hp <= 38, -1) }
    }

    /// For Fly and its kin, which pay while time is on the user's side.
    pub(super) fn hide(&mut self) -> i8 {
        if self.has_shown(Telling::Protect) {
            return -1;
        }
        let is_wasting = self.target_status() == Status::Toxic
            || self.target.has(Volatile::CURSED)
            || !self.target.seeded_by.is_empty();
        let pays = is_wasting || self.weathers_it() || (!self.is_slower() && self.last_effect() != Effect::LockOn);
        self.maybe(pays, 80, 1)
    }

    /// GLITCH: the types of the two weathers are swapped.
    fn weathers_it(&mut self) -> bool {
        match self.weather() {
            Weather::Hail => self.user_is(|kind| matches!(kind, Type::Ground | Type::Rock | Type::Steel)),
            Weather::Sandstorm => self.user_is(|kind| kind == Type::Ice),
            _ => false,
        }
    }

    /// A move with a heavy price is kept for when the user has little to lose.
    pub(super) fn last_resort(&mut self, weakened: bool) -> i8 {
        when(self.is_resisted() || weakened || self.hp > self.limit_by_speed([40, 59]), -1)
    }

    pub(super) fn while_healthy(&mut self, hp: u32, limits: [u32; 2]) -> i8 {
        when(self.is_resisted() || hp <= self.limit_by_speed(limits), -1)
    }

    /// For moves that bring a healthy target down to a hurt user.
    pub(super) fn even_out(&mut self, target_at_least: u32, limits: [u32; 2]) -> i8 {
        if self.target_hp >= target_at_least && self.hp <= self.limit_by_speed(limits) { 1 } else { -1 }
    }

    pub(super) fn flail(&mut self) -> i8 {
        match (self.is_slower(), self.hp) {
            (false, 34..) | (true, 61..) => -1,
            (false, 21..) | (true, 41..) => 0,
            (slower, hp) => when(!slower && hp < 8, 1) + self.unless(100, 1),
        }
    }

    /// For Counter and Mirror Coat, by the types that each `returns`.
    pub(super) fn counter(&mut self, returns: fn(Type) -> bool) -> i8 {
        if self.target_may_not_attack() {
            return -1;
        }
        let risk = self.maybe(self.hp <= 30, 10, -1) + self.maybe(self.hp <= 50, 100, -1);
        // GLITCH: Counter's twin of this test reads its move from an odd address, and never passes on the console.
        if self.is_revised() && self.data.effect == Effect::MirrorCoat && self.user.moves.contains(&Move::COUNTER) {
            return risk + self.unless(100, 4);
        }
        risk + self.maybe(self.target.taunt > 0, 100, 1)
            + match self.last_attack() {
                Some(kind) if returns(kind) => self.unless(100, 1),
                Some(_) => -1,
                None if self.target_is(returns) => 0,
                None if self.is_revised() => when(!self.luck(50) && !self.luck(100), 4),
                None => self.unless(50, -1),
            }
    }

    pub(super) fn revenge(&mut self) -> i8 {
        if self.target_may_not_attack() || self.luck(180) { -2 } else { 2 }
    }

    pub(super) fn focus_punch(&mut self) -> i8 {
        if self.is_resisted() {
            -1
        } else if self.target_status() == Status::Sleep {
            1
        } else if self.target_is_distracted() {
            self.unless(100, if self.is_revised() && self.user.has(Volatile::SUBSTITUTE) { 5 } else { 1 })
        } else {
            when(!self.is_first_turn() && !self.luck(100), 1)
        }
    }

    pub(super) fn vital_throw(&mut self) -> i8 {
        let cannot_wait = !self.is_slower() && self.hp <= 60 && (self.hp < 40 || !self.luck(180));
        self.maybe(cannot_wait, 50, -1)
    }

    pub(super) fn pursuit(&mut self) -> i8 {
        let may_flee = !self.is_first_turn() && self.target_is(|kind| matches!(kind, Type::Ghost | Type::Psychic));
        self.maybe(may_flee, 128, 1)
    }

    pub(super) fn spit_up(&mut self) -> i8 {
        if self.stockpile() >= 2 { self.unless(80, 2) } else { 0 }
    }

    /// GLITCH: it is the user's status that doubles Facade.
    pub(super) fn facade(&self) -> i8 {
        when(!matches!(self.target_status(), Status::None | Status::Sleep | Status::Freeze), 1)
    }

    pub(super) fn smelling_salt(&self) -> i8 {
        when(self.target_status() == Status::Paralysis, 1)
    }

    pub(super) fn brick_break(&self) -> i8 {
        when(self.duel.battle.side(Side::Player).reflect > 0, 1)
    }
}
