//! The viability of moves that change stages, or depend on them.

use lockon_chance::Chance;
use lockon_dex::{Stat, Status, Type};

use crate::ai::scorer::{Scorer, when};
use crate::state::{Battler, Volatile};

const CORE_STATS: [Stat; 4] = [Stat::Attack, Stat::Defense, Stat::SpAttack, Stat::SpDefense];

/// The highest of the stages that the AI counts as boosts. Speed and accuracy are not among them.
fn best_boost(battler: &Battler) -> i8 {
    CORE_STATS.iter().fold(battler.stage(Stat::Evasion), |best, &stat| best.max(battler.stage(stat)))
}

/// The lowest of the stages that the AI counts as drops.
fn worst_drop(battler: &Battler) -> i8 {
    CORE_STATS.iter().fold(battler.stage(Stat::Accuracy), |worst, &stat| worst.min(battler.stage(stat)))
}

impl<C: Chance> Scorer<'_, C> {
    /// Setting up is best at full HP, and loses its charm from +3.
    fn set_up(&mut self, stat: Stat) -> i8 {
        if self.user.stage(stat) >= 3 { self.unless(100, -1) } else { self.maybe(self.hp == 100, 128, 2) }
    }

    pub(super) fn raise_offense(&mut self, stat: Stat, daring_in_256: u32) -> i8 {
        self.set_up(stat)
            + match self.hp {
                71.. => 0,
                40.. => self.unless(daring_in_256, -2),
                _ => -2,
            }
    }

    pub(super) fn raise_defense(&mut self, stat: Stat) -> i8 {
        let points = self.set_up(stat);
        if self.hp >= 70 && self.luck(200) {
            return points;
        }
        let worthwhile = self.hp >= 40
            && match self.last_attack() {
                None => self.luck(60),
                Some(kind) => kind.is_physical() == (stat == Stat::Defense) && (self.luck(60) || self.luck(60)),
            };
        points + when(!worthwhile, -2)
    }

    pub(super) fn win_the_race(&mut self, points: i8) -> i8 {
        if self.is_slower() { self.unless(70, points) } else { -3 }
    }

    pub(super) fn dragon_dance(&mut self) -> i8 {
        if self.is_slower() { self.unless(128, 1) } else { self.maybe(self.hp <= 50, 70, -1) }
    }

    pub(super) fn curse(&mut self) -> i8 {
        if self.is_ghost() {
            return when(self.hp <= 80, -1);
        }
        let defense = self.user.stage(Stat::Defense);
        [3, 1, 0].into_iter().map(|limit| self.maybe(defense <= limit, 128, 1)).sum()
    }

    pub(super) fn raise_evasion(&mut self) -> i8 {
        let stage = self.user.stage(Stat::Evasion);
        let points = self.maybe(self.hp >= 90, 100, 3) + self.maybe(stage >= 3, 128, -1);
        let outlasts_poison = self.target_status() == Status::Toxic && (self.hp > 50 || !self.luck(80));
        points + self.maybe(outlasts_poison, 50, 3) + self.stall(3, stage)
    }

    /// GLITCH: the second term looks at the user's accuracy, not the target's.
    pub(super) fn lower_accuracy(&mut self) -> i8 {
        self.maybe(self.hp < 70 || self.target_hp <= 70, 100, -1)
            + self.maybe(self.user.stage(Stat::Accuracy) <= -2, 80, -2)
            + self.maybe(self.target_status() == Status::Toxic, 70, 2)
            + self.stall(2, self.target.stage(Stat::Accuracy))
    }

    /// Making the target miss pays while time is on the user's side, but not again and again when hurt.
    fn stall(&mut self, points: i8, stage: i8) -> i8 {
        self.maybe(!self.target.seeded_by.is_empty(), 70, points)
            + self.maybe(self.user.has(Volatile::ROOTED), 128, points - 1)
            + self.maybe(self.target.has(Volatile::CURSED), 70, points)
            + when(self.hp <= 70 && stage != 0 && (self.hp < 40 || self.target_hp < 40 || !self.luck(70)), -2)
    }

    pub(super) fn lower_attack(&mut self) -> i8 {
        let stage = self.target.stage(Stat::Attack);
        let again = when(stage != 0, if self.hp > 90 { -1 } else { -2 }) + self.maybe(stage <= -3, 50, -2);
        // GLITCH: Flying, Poison and Ghost are missing from this list of physical types.
        let physical =
            self.target_is(|kind| kind.is_physical() && !matches!(kind, Type::Flying | Type::Poison | Type::Ghost));
        again + when(self.target_hp <= 70, -2) + self.maybe(!physical, 50, -2)
    }

    pub(super) fn lower_guard(&mut self, stat: Stat) -> i8 {
        self.maybe(self.hp < 70 || self.target.stage(stat) <= -3, 50, -2) + when(self.target_hp <= 70, -2)
    }

    pub(super) fn haze(&mut self) -> i8 {
        let favour = |one, other| best_boost(one) >= 3 || worst_drop(other) <= -3;
        let (ahead, behind) = (favour(self.user, self.target), favour(self.target, self.user));
        self.maybe(ahead, 50, -3) + self.unless(50, if behind { 3 } else { -1 })
    }

    pub(super) fn roar(&mut self) -> i8 {
        if best_boost(self.target) >= 3 { self.unless(128, 2) } else { -3 }
    }

    pub(super) fn psych_up(&mut self) -> i8 {
        if best_boost(self.target) < 3 {
            -2
        } else if CORE_STATS.iter().any(|&stat| self.user.stage(stat) <= 0) {
            self.reward_psych_up()
        } else if self.user.stage(Stat::Evasion) <= 0 {
            1 + self.reward_psych_up()
        } else {
            self.unless(50, -2)
        }
    }

    /// GLITCH: in FireRed this runs on into the penalty, so the point that it wins is a point lost.
    fn reward_psych_up(&mut self) -> i8 {
        if self.is_revised() { 1 } else { self.unless(128, -1) }
    }

    pub(super) fn baton_pass(&mut self) -> i8 {
        match best_boost(self.user) {
            3.. => {
                let in_danger = self.hp <= self.limit_by_speed([60, 70]);
                self.maybe(in_danger, 80, 2)
            }
            2 => when(self.hp > self.limit_by_speed([60, 69]), -2),
            _ => -2,
        }
    }
}
