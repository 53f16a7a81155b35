//! The rule of one step.

use lockon_chance::{Chance, Draw};
use strum::IntoStaticStr;

use crate::{Method, Spot};

/// How often the first step onto another kind of tile goes on to the rate roll.
pub const NEW_TERRAIN_PERCENT: u32 = 60;

/// How often Emerald's Suction Cups or Sticky Hold brings a bite, before the usual chance.
pub const HOOK_PERCENT: u32 = 85;
/// Emerald's Keen Eye and Intimidate act on what is at least this many levels below the lead.
const DAUNTING_LEVELS: u8 = 5;

/// The one draw that FireRed takes from its second generator.
pub(crate) const RATE_ROLL: Draw = Draw("rate");

/// What chance carries from step to step. A battle or a change of map sets both to 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counters {
    /// Grows by the rate with each failed rate roll, and makes the next one easier.
    pub buff: u16,
    /// The steps of the cooldown that have been taken.
    pub cooldown_steps: u8,
}

/// What is settled about a step before any draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stride {
    pub new_terrain: bool,
    pub repelling: bool,
    pub repel_wears_off: bool,
}

/// How a step ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    /// The Repel's message took the step.
    RepelWoreOff,
    /// It came too soon after a battle.
    Cooldown,
    /// It failed the check for new terrain.
    NewTerrain,
    /// It failed the rate roll.
    RateRoll,
    /// Nothing took the hook.
    NoBite,
    /// The Repel kept a Pokémon away, or the lead's ability did.
    Repelled,
    /// A battle begins. Both fields are 0 at a spot without slots.
    Encounter {
        /// The index of the slot.
        slot: usize,
        /// The level.
        level: u8,
    },
}

/// One step or attempt, up to the slot and level of what it meets.
pub(crate) fn step(spot: &Spot<'_>, stride: Stride, counters: &mut Counters, chance: &mut impl Chance) -> Outcome {
    if let Err(quiet) = checks(spot, stride, counters, chance) {
        return quiet;
    }
    let outcome = meet(spot, stride.repelling, chance);
    if outcome != Outcome::Repelled {
        *counters = Counters::default();
    } else if spot.is_travel() {
        counters.buff = 0;
    }
    outcome
}

/// Whether anything stirs, or else why not.
fn checks(spot: &Spot<'_>, stride: Stride, counters: &mut Counters, chance: &mut impl Chance) -> Result<(), Outcome> {
    let require = |passed: bool, otherwise| if passed { Ok(()) } else { Err(otherwise) };
    if spot.sweet_scent {
        return Ok(());
    }
    if spot.method.is_rod() {
        chance.waste(Draw("unused"));
        chance.waste(Draw("unused"));
        let is_hooked = spot.lead_hooks() && !chance.below(Draw("ability"), 100, 100 - HOOK_PERCENT);
        return require(is_hooked || chance.one_in(Draw("bite"), 2), Outcome::NoBite);
    }
    let thresholds = spot.thresholds(counters.buff);
    if spot.method == Method::RockSmash {
        return require(chance.below(RATE_ROLL, thresholds.out_of, thresholds.roll), Outcome::RateRoll);
    }

    require(!stride.repel_wears_off, Outcome::RepelWoreOff)?;
    if u32::from(counters.cooldown_steps) < thresholds.cooldown {
        counters.cooldown_steps += 1;
        let early = !spot.game.is_hoenn() && chance.below(Draw("cooldown"), 100, thresholds.early_pass);
        require(early, Outcome::Cooldown)?;
    }
    if stride.new_terrain {
        require(chance.below(Draw("new-terrain"), 100, NEW_TERRAIN_PERCENT), Outcome::NewTerrain)?;
    }
    let passed = chance.below(RATE_ROLL, thresholds.out_of, thresholds.roll);
    if !passed && !spot.game.is_hoenn() {
        counters.buff = if stride.repelling { 0 } else { counters.buff.wrapping_add(spot.rate.into()) };
    }
    require(passed, Outcome::RateRoll)
}

/// What has stirred, unless a Repel keeps it away. The counters play no part in it.
pub(crate) fn meet(spot: &Spot<'_>, repelling: bool, chance: &mut impl Chance) -> Outcome {
    if spot.slots.is_empty() {
        return Outcome::Encounter { slot: 0, level: 0 };
    }
    let slot = if spot.lured != 0 && chance.one_in(Draw("ability"), 2) {
        let nth = chance.roll(Draw("slot"), spot.lured.count_ones());
        (0..spot.slots.len()).filter(|slot| spot.lured >> slot & 1 == 1).nth(nth as usize).unwrap_or(0)
    } else {
        pick_slot(spot.method, chance)
    };
    let (least, most) = (spot.slots[slot].min_level, spot.slots[slot].max_level);
    let mut level = least + chance.roll(Draw("level"), u32::from(most - least) + 1) as u8;
    if spot.lead_seeks_the_strong() {
        level = if chance.one_in(Draw("ability"), 2) { most } else { least.max(level - 1) };
    }
    let is_weak = spot.lead_daunts() && level + DAUNTING_LEVELS <= spot.lead.level;
    if repelling && spot.is_repellable() && level < spot.lead.level || is_weak && chance.one_in(Draw("ability"), 2) {
        Outcome::Repelled
    } else {
        Outcome::Encounter { slot, level }
    }
}

/// The first slot whose running total of weights exceeds the roll.
pub(crate) fn pick_slot(method: Method, chance: &mut impl Chance) -> usize {
    let totals = method.weights().iter().scan(0, |total, weight| {
        *total += weight;
        Some(*total)
    });
    chance.grouped(Draw("slot"), 100, |roll| totals.clone().take_while(|&total| total <= roll).count() as u32) as usize
}
