//! Critical hits.

use lockon_chance::Chance;
use lockon_dex::{Ability, Effect, Held, Species};

use crate::draws;
use crate::event::Log;
use crate::rules::Turn;
use crate::setting::Kind;
use crate::state::{Tutorial, Verdict, Volatile};

/// One hit in this many is critical, at each stage.
const ONE_IN: [u32; 5] = [16, 8, 4, 3, 2];

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline]
    fn critical_stage(&self) -> usize {
        let user = &self[self.user()];
        let by_move = matches!(
            self.data().effect,
            Effect::HighCritical | Effect::SkyAttack | Effect::BlazeKick | Effect::PoisonTail
        );
        let by_item = match (self.held(self.user()).0, user.species) {
            (Held::ScopeLens, _) => 1,
            (Held::LuckyPunch, Species::CHANSEY) | (Held::Stick, Species::FARFETCHD) => 2,
            _ => 0,
        };
        (2 * usize::from(user.has(Volatile::FOCUS_ENERGY)) + usize::from(by_move) + by_item).min(ONE_IN.len() - 1)
    }

    /// Settles whether this hit is critical.
    #[inline(always)]
    pub(crate) fn roll_critical(&mut self) -> bool {
        let armored = matches!(self[self.target()].ability, Ability::BattleArmor | Ability::ShellArmor);
        let critical = match self.kind() {
            _ if armored => false,
            Kind::OldMan | Kind::Rescue | Kind::Wally => false,
            kind if kind == Kind::Pokedude
                || (kind == Kind::FirstBattle && !self.field.tutorial.contains(Tutorial::DAMAGE)) =>
            {
                self.chance.waste(draws::CRIT);
                false
            }
            _ => match ONE_IN[self.critical_stage()] {
                // Taking the usual modulus as a constant spares a division.
                16 => self.chance.one_in(draws::CRIT, 16),
                one_in => self.chance.one_in(draws::CRIT, one_in),
            },
        };
        self.strike.verdict.set(Verdict::CRITICAL, critical);
        critical
    }
}
