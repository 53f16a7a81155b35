//! The least and the most that a move deals.

use lockon_dex::{Ability, Effect, Move, Status};

use super::Duel;
use crate::event::Quiet;
use crate::mechanics::{Attack, ROLLS, rolled};
use crate::state::Verdict;

/// How many hits an effect makes, if each is of the move's listed power and type and nothing else.
#[inline]
fn plain_hits(effect: Effect) -> Option<u32> {
    use Effect as E;
    match effect {
        E::DoubleHit | E::Twineedle => Some(2),
        E::Hit | E::AlwaysHit | E::HighCritical | E::QuickAttack | E::Earthquake | E::Absorb | E::DoubleEdge => Some(1),
        E::BurnHit | E::FreezeHit | E::ParalyzeHit | E::PoisonHit | E::ConfuseHit | E::FlinchHit => Some(1),
        E::AttackDownHit | E::DefenseDownHit | E::SpeedDownHit | E::AccuracyDownHit => Some(1),
        E::SpecialAttackDownHit | E::SpecialDefenseDownHit => Some(1),
        _ => None,
    }
}

impl Duel<'_> {
    /// The least and the most of a use that deals damage, over all of its hits, none being critical.
    ///
    /// A plain hit goes straight to the formula, which spares the copy of the battle that running an effect needs.
    #[inline]
    pub fn range(&self, used: Move) -> [u32; 2] {
        let (battle, setting, user, target) = (&self.battle, self.setting, self.user, self.target());
        let (data, ability) = (&setting.dex[used], battle[target].ability);
        // A berry, a herb or an ability can undo a status or a lowered stage between two hits.
        let is_steady =
            |spot| battle.status(spot) == Status::None && battle[spot].stages.iter().all(|&stage| stage >= 0);
        let hits = plain_hits(data.effect).filter(|&hits| hits == 1 || (is_steady(user) && is_steady(target)));
        let Some(hits) = hits.filter(|_| ability != Ability::Soundproof && data.power > 0) else {
            return self.damage(used).range(false);
        };
        let hit = Attack::new(battle, setting, used, user, target);
        let (damage, judged) =
            battle.after_types(setting.dex, &hit, battle.damage(setting, &hit, &mut Quiet), &mut Quiet);
        if judged.verdict.intersects(Verdict::NO_EFFECT) || battle.is_absorbed(data, data.kind, target) {
            return [0; 2];
        }
        [ROLLS - 1, 0].map(|roll| hits * rolled(damage, roll))
    }
}
