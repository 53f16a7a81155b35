//! The damage that the AI expects of its moves, each at a roll that it imagines.

use arrayvec::ArrayVec;
use lockon_chance::DRAWS;
use lockon_dex::{Effect, Move, MoveData};

use crate::event::Quiet;
use crate::mechanics::{Attack, ROLLS, rolled};
use crate::setting::{Pairing, Setting};
use crate::state::{Battle, Slots, Spot};

/// Whether a move enters the contest for the most damage. Those with a catch, or with no listed power, do not.
#[inline]
pub(in crate::ai) fn is_compared(data: &MoveData) -> bool {
    use Effect::*;
    data.power > 1
        && !matches!(
            data.effect,
            DreamEater
                | Eruption
                | Explosion
                | FocusPunch
                | Overheat
                | RazorWind
                | Recharge
                | SkullBash
                | SkyAttack
                | SolarBeam
                | SpitUp
                | Superpower
        )
}

impl Battle {
    /// `damage` after the same-type bonus and the chart, for a move of its listed type.
    ///
    /// GLITCH: the AI drops the chart's verdict, so Levitate and Wonder Guard do not make this 0.
    #[inline]
    pub(in crate::ai) fn imagined(
        &self,
        setting: &Setting<'_>,
        used: Move,
        user: Spot,
        target: Spot,
        damage: u32,
    ) -> u32 {
        self.after_types(setting.dex, &Attack::new(self, setting, used, user, target), damage, &mut Quiet).0
    }
}

/// All that the four rolls decide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::ai) struct Standing {
    pub knock_outs: Slots,
    /// The compared moves that no other beats.
    pub strongest: Slots,
}

/// Each standing with how many of the 65,536 sets of rolls give it. A move is in neither set, one or both.
pub(in crate::ai) type Standings = ArrayVec<(Standing, u32), 256>;

/// The damage of each move before its roll. The default one expects nothing of any move.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::ai) struct Forecast {
    damage: [u32; 4],
    attacks: Slots,
    compared: Slots,
    target_hp: u32,
}

impl Forecast {
    #[inline]
    pub fn new(pairing: &Pairing, target_hp: u16) -> Self {
        let &Pairing { damage, attacks, compared, .. } = pairing;
        Self { damage, attacks, compared, target_hp: target_hp.into() }
    }

    /// It falls as the roll rises. GLITCH: it is at least 1, so an immune target with 1 HP looks beaten.
    #[inline]
    fn rolled(&self, slot: u8, roll: u32) -> u32 {
        rolled(self.damage[usize::from(slot)], roll).max(1)
    }

    /// The standing at these rolls.
    #[inline(always)]
    pub fn standing(&self, rolls: [u32; 4]) -> Standing {
        let damage = |slot| self.rolled(slot, rolls[usize::from(slot)]);
        let top = Slots::MOVES.map(|slot| damage(slot) * u32::from(self.compared.has(slot))).fold(0, u32::max);
        Standing {
            knock_outs: self.attacks & Slots::MOVES.matching(|slot| damage(slot) >= self.target_hp),
            strongest: self.compared & Slots::MOVES.matching(|slot| damage(slot) == top),
        }
    }

    /// How many of a move's rolls do at least this damage.
    #[inline]
    fn rolls_reaching(&self, slot: u8, damage: u32) -> u32 {
        match self.damage[usize::from(slot)] {
            _ if damage <= 1 => ROLLS,
            full if full < damage => 0,
            full => (101 - (100 * damage).div_ceil(full)).min(ROLLS),
        }
    }

    /// Counts the standings without trying every set of rolls: once the top damage is fixed, the moves are independent.
    pub fn standings(&self) -> Standings {
        let mut all = Standings::new();
        let least_top = self.compared.map(|slot| self.rolled(slot, ROLLS - 1)).max().unwrap_or_default();
        let contenders = self.compared.matching(|slot| self.rolled(slot, 0) >= least_top);
        if contenders.len() <= 1 {
            self.split(
                Slots::NONE,
                0,
                self.attacks,
                Standing { strongest: contenders, ..Standing::default() },
                DRAWS,
                &mut all,
            );
            return all;
        }
        let mut tops = ArrayVec::<u32, { 4 * ROLLS as usize }>::new();
        for top in contenders.flat_map(|slot| (0..ROLLS).map(move |roll| self.rolled(slot, roll))) {
            if top >= least_top && !tops.contains(&top) {
                tops.push(top);
                self.split(contenders, top, self.attacks, Standing::default(), DRAWS, &mut all);
            }
        }
        all
    }

    /// Shares `count` out by the rolls of the moves that are `left`, keeping those in which the best of the
    /// `contenders` does `top` damage.
    fn split(&self, contenders: Slots, top: u32, mut left: Slots, so_far: Standing, count: u32, all: &mut Standings) {
        let Some(slot) = left.next() else {
            if contenders.is_empty() || !so_far.strongest.is_empty() {
                match all.iter_mut().find(|entry| entry.0 == so_far) {
                    Some(entry) => entry.1 += count,
                    None => all.push((so_far, count)),
                }
            }
            return;
        };
        let reaching = |damage| self.rolls_reaching(slot, damage);
        let (at_least_top, above_top) = if contenders.has(slot) { (reaching(top), reaching(top + 1)) } else { (0, 0) };
        let lesser_knock_outs = reaching(self.target_hp).saturating_sub(at_least_top);
        let shares = [
            (at_least_top - above_top, top >= self.target_hp, true),
            (lesser_knock_outs, true, false),
            (ROLLS - at_least_top - lesser_knock_outs, false, false),
        ];
        for (rolls, knocks_out, strongest) in shares.into_iter().filter(|share| share.0 > 0) {
            let with = |set: Slots, joins: bool| if joins { set | Slots::only(slot) } else { set };
            let standing = Standing {
                knock_outs: with(so_far.knock_outs, knocks_out),
                strongest: with(so_far.strongest, strongest),
            };
            self.split(contenders, top, left, standing, count / ROLLS * rolls, all);
        }
    }
}

#[cfg(test)]
mod tests {
    use lockon_chance::Sampler;

    use super::*;

    #[test]
    fn counted_standings_match_trying_every_set_of_rolls() {
        let mut random = Sampler::new(7);
        for _ in 0..60 {
            let base = [0, 2, 20, 150][random.index(4)];
            let mut near = || (base + random.index(base / 4 + 3)) as u32;
            let (damage, target_hp) = ([near(), near(), near(), near()], near().max(2) - 1);
            let attacks = Slots::MOVES.matching(|_| random.index(6) > 0);
            let forecast = Forecast { damage, attacks, compared: attacks.matching(|_| random.index(5) > 0), target_hp };

            let mut counted = forecast.standings();
            for rolls in 0..DRAWS {
                let standing = forecast.standing([0, 4, 8, 12].map(|shift| rolls >> shift & 15));
                let entry = counted.iter_mut().find(|entry| entry.0 == standing && entry.1 > 0);
                entry.unwrap_or_else(|| panic!("{forecast:?} undercounts {standing:?}")).1 -= 1;
            }
            assert!(counted.iter().all(|entry| entry.1 == 0), "{forecast:?} overcounts");
        }
    }
}
