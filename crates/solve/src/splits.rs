//! How a plan's odds depend on each stat that is unknown, from samples.

use std::collections::BTreeMap;

use lockon_battle::Side;
use rayon::prelude::*;

use crate::goal::TURNS_FOR_A_LOSS;
use crate::options::Purpose;
use crate::{Basis, Fight, Goal, Odds, Options, Solution};

/// The share of the battles that measure a plan which are played again.
const REPLAYED_SHARE: u64 = 2;
/// The standard errors by which two sides must differ. Hundreds of splits are tried, so the usual two would not do.
const CLEAR: f64 = 4.0;
/// The least difference that matters: in the goal's chance, in Pokémon lost, or in fifths of a turn.
const NOTABLE: f64 = 0.02;
const FEWEST_BATTLES: f64 = 50.0;

/// The battles in which a stat is below some value, against the rest.
#[derive(Clone, Copy, Debug)]
pub struct Split {
    /// Whose party.
    pub side: Side,
    /// The party slot.
    pub slot: u8,
    /// Its place in a list of stats.
    pub stat: usize,
    /// The least value of the upper side.
    pub value: u16,
    /// The odds below it, and from it on.
    pub odds: [Odds; 2],
    /// The standard errors by which they differ.
    pub clarity: f64,
}

/// Some battles, summed.
#[derive(Clone, Copy)]
struct Sum(Odds, f64);

impl Sum {
    const NONE: Self = Self(Odds::BLANK, 0.0);

    fn add(&mut self, other: &Self, times: f64) {
        self.0.add(&other.0, times);
        self.1 += times * other.1;
    }

    fn mean(self) -> Odds {
        Odds { basis: Basis::Sampled { battles: self.1 as u64 }, ..self.0.map(|total| total / self.1).within_bounds() }
    }
}

/// Each split at which more of a stat clearly helps its owner, the clearest first.
pub fn splits(fight: &Fight<'_>, Solution { plan, odds, .. }: &Solution, options: &Options) -> Vec<Split> {
    let (Basis::Sampled { battles }, true) = (odds.basis, fight.setting.has_unknowns()) else { return Vec::new() };
    let setup = fight.setting.setup();
    let members = Side::BOTH.into_iter().flat_map(|side| (0..setup.party(side).len()).map(move |slot| (side, slot)));
    let members: Vec<_> = members.filter(|&(side, slot)| setup.party(side)[slot].has_unknown_genes()).collect();
    let play = |index| {
        let mut sampler = options.sampler(Purpose::Measure, index);
        let fight = fight.drawn(&mut sampler);
        let truth = fight.true_setting();
        let stats = Vec::from_iter(members.iter().map(|&(side, slot)| truth.setup().party(side)[slot].stats));
        (stats, plan.play(&fight, |battle| battle.sample(truth, &mut sampler)))
    };
    let played: Vec<(Vec<[u16; 6]>, Odds)> = (0..battles / REPLAYED_SHARE).into_par_iter().map(play).collect();

    let mut all = Sum::NONE;
    played.iter().for_each(|battle| all.add(&Sum(battle.1, 1.0), 1.0));
    let merit = fight.merit(&all.mean());
    let variance = played.iter().map(|battle| (fight.merit(&battle.1) - merit).powi(2)).sum::<f64>() / all.1;
    let scale = match fight.goal {
        Goal::Safest => fight.cost_of_a_loss(),
        Goal::Fastest => TURNS_FOR_A_LOSS / 5.0,
        _ => 1.0,
    };
    let mut splits = Vec::new();
    for (place, &(side, slot)) in members.iter().enumerate() {
        for stat in 0..6 {
            let mut by_value = BTreeMap::new();
            for (stats, odds) in &played {
                by_value.entry(stats[place][stat]).or_insert(Sum::NONE).add(&Sum(*odds, 1.0), 1.0);
            }
            let (mut below, mut from) = (Sum::NONE, all);
            for (value, sum) in by_value {
                if below.1.min(from.1) >= FEWEST_BATTLES {
                    let odds = [below.mean(), from.mean()];
                    let gain =
                        (fight.merit(&odds[1]) - fight.merit(&odds[0])) * if side == Side::Player { 1.0 } else { -1.0 };
                    let clarity = gain / (variance * (1.0 / below.1 + 1.0 / from.1)).sqrt();
                    if gain * scale >= NOTABLE && clarity >= CLEAR {
                        splits.push(Split { side, slot: slot as u8, stat, value, odds, clarity });
                    }
                }
                below.add(&sum, 1.0);
                from.add(&sum, -1.0);
            }
        }
    }
    splits.sort_by(|one, other| other.clarity.total_cmp(&one.clarity));
    splits
}
