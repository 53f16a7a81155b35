//! The least and the most that a plain hit deals.

use lockon_dex::{Ability, Effect, Move, Status};

use crate::event::Quiet;
use crate::mechanics::{Attack, ROLLS, rolled};
use crate::setting::Setting;
use crate::state::{Battle, Spot, Verdict};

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

impl Battle {
    /// The least and the most of a use that deals damage, over all of its hits, none being critical; `None` unless
    /// the move is a plain hit at the Pokémon across.
    ///
    /// It goes straight to the formula, which spares the copy of the battle that [`Battle::stage_move`] needs.
    #[inline]
    pub fn plain_range(&self, setting: &Setting<'_>, user: Spot, used: Move) -> Option<[u32; 2]> {
        let target = user.across();
        let (data, ability) = (&setting.dex[used], self[target].ability);
        // A berry, a herb or an ability can undo a status or a lowered stage between two hits.
        let is_steady = |spot| self.status(spot) == Status::None && self[spot].stages.iter().all(|&stage| stage >= 0);
        let hits = plain_hits(data.effect).filter(|&hits| hits == 1 || (is_steady(user) && is_steady(target)));
        let hits = hits.filter(|_| ability != Ability::Soundproof && data.power > 0)?;
        let hit = Attack::new(self, setting, used, user, target);
        let (damage, judged) = self.after_types(setting.dex, &hit, self.damage(setting, &hit, &mut Quiet), &mut Quiet);
        if judged.verdict.intersects(Verdict::NO_EFFECT) || self.is_absorbed(data, data.kind, target) {
            return Some([0; 2]);
        }
        Some([ROLLS - 1, 0].map(|roll| hits * rolled(damage, roll)))
    }
}
