//! The passes in which a trainer scores each move. The short ones are here.

pub(super) mod bad_move;
pub(super) mod doubles;
pub(super) mod viability;

use lockon_chance::Chance;
use lockon_dex::{Ai, Effect};

use crate::ai::scorer::Scorer;
use crate::setting::Matchup;

#[rustfmt::skip]
pub(super) fn sets_up(effect: Effect) -> bool {
    use Effect::*;
    matches!(
        effect,
        AccuracyDown | AttackDown | AttackDown2 | AttackUp | AttackUp2 | BulkUp | CalmMind | Camouflage | Confuse
            | Conversion | CosmicPower | Curse | DefenseCurl | DefenseDown | DefenseDown2 | DefenseUp | DefenseUp2
            | EvasionDown | EvasionUp | Flatter | FocusEnergy | Imprison | Ingrain | LeechSeed | LightScreen | Minimize
            | Paralyze | Poison | Reflect | SpecialAttackUp | SpecialAttackUp2 | SpecialDefenseDown2
            | SpecialDefenseUp2 | SpeedDown | SpeedDown2 | SpeedUp2 | Substitute | Swagger | TeeterDance | Tickle
            | Torment | WillOWisp | Yawn
    )
}

#[rustfmt::skip]
fn is_a_gamble(effect: Effect) -> bool {
    use Effect::*;
    matches!(
        effect,
        AllStatsUpHit | Attract | BellyDrum | Confuse | Counter | DestinyBond | Explosion | FocusPunch | HighCritical
            | Metronome | MirrorCoat | MirrorMove | Ohko | Present | Psywave | Revenge | Sleep | Swagger | TeeterDance
    )
}

impl<C: Chance> Scorer<'_, C> {
    /// The `try-to-faint` pass: a knock-out is best, a quick one above all, and else the most damage.
    #[inline]
    pub(super) fn try_to_faint(&mut self) -> i8 {
        if self.knocks_out() {
            match self.data.effect {
                Effect::Explosion => 0,
                Effect::QuickAttack => 6,
                _ => 4,
            }
        } else if self.is_strongest() == Some(false) {
            -1
        } else if self.is_revised() && self.matchup() == Matchup::Quadruple {
            self.unless(80, 2)
        } else {
            0
        }
    }

    /// One of the three passes that only Emerald has.
    #[inline(never)]
    pub(super) fn further_pass(&mut self, pass: Ai) -> i8 {
        let effect = self.data.effect;
        match pass {
            Ai::SETUP_FIRST_TURN => self.maybe(self.duel.battle.field.turns_passed == 0 && sets_up(effect), 80, 2),
            Ai::RISKY => self.maybe(is_a_gamble(effect), 128, 2),
            _ => self.doubles(),
        }
    }
}
