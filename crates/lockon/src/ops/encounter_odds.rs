//! The exact odds of meeting wild Pokémon.
//!
//! ```
//! use lockon::ops::encounter_odds::Request;
//!
//! let mut request = Request::default();
//! (request.trip.area, request.trip.steps) = (Some("mt-moon-1f".into()), Some(20));
//! let answer = request.answer(&lockon::Context::new())?;
//! assert_eq!(answer.count.len(), 21);
//! assert!((answer.none + answer.first.iter().sum::<f64>() - 1.0).abs() < 1e-12);
//! # Ok::<(), lockon::Error>(())
//! ```

use std::collections::BTreeMap;

use lockon_chance::{DRAWS, count_below};
use lockon_dex::{Ability, Dex, Keyword, Species};
use lockon_field::{HOOK_PERCENT, Method, Modifier, NEW_TERRAIN_PERCENT, Odds, Route, Share, Spot};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::areas::Resident;
use super::trip::needs_an_area;
pub use super::trip::{Lead, Leg, Stretch, Trip};
use crate::check::each;
use crate::error::At;
use crate::limits::ODDS_STEPS;
use crate::{Context, Result, json};

const STEPS_A_REPORT: u32 = 32;

/// A walk to work the odds out for.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Request {
    /// Where the player goes, and how.
    #[serde(flatten, deserialize_with = "json::nested::<Request, _, _>")]
    pub trip: Trip,
    /// An encounter rate, 1 to 255, in place of `area`. Emerald and Ruby need it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rate: Option<u8>,
    /// Species that do not count, such as duplicates. They still appear, and clear the counters.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub skip: Vec<String>,
    /// Adds the checks of a step, with their numbers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub explain: bool,
}

/// The odds. Encounters with a skipped species count in none of them.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// Where the walk goes.
    pub route: Vec<Stretch>,
    /// The chance that the first encounter falls on step 1, 2...
    pub first: Vec<f64>,
    /// The chance of no encounter.
    pub none: f64,
    /// The chance of exactly 0, 1, 2... encounters.
    pub count: Vec<f64>,
    /// The mean number of encounters.
    pub expected_count: f64,
    /// The mean step of the first encounter, walking on for as long as it takes; `null` if it may never come.
    pub expected_steps: Option<f64>,
    /// Each species that the walk itself can bring, by id. Left out where only a rate is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub met: Option<BTreeMap<String, Met>>,
    /// What the encounter of `expected_steps` is, by id, which may be after the walk and the Repel. Left out likewise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub species: Option<BTreeMap<String, Found>>,
    /// With `explain`: one for each stretch of the route.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub working: Vec<Working>,
    /// What in the request has less effect than one might think, in sentences.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// A species as the first encounter.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Found {
    /// Its name for people.
    pub name: String,
    /// Its chance.
    pub chance: f64,
    /// The chance of each level. They add up to `chance`.
    pub levels: BTreeMap<u8, f64>,
}

/// A species that the walk can bring.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Met {
    /// Its name for people.
    pub name: String,
    /// The chance of meeting it at least once.
    pub chance: f64,
    /// The chance that it comes first, if the walk brings any encounter.
    pub first: f64,
    /// The same for each of its levels. They add up to `first`.
    pub levels: BTreeMap<u8, f64>,
}

/// How a step goes in one stretch.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "EncounterWorking")]
#[non_exhaustive]
pub struct Working {
    /// The thresholds from the rate, and then after each modifier. Empty for rods and Sweet Scent.
    pub modifiers: Vec<Modified>,
    /// The checks that a step must pass, in the game's order.
    pub checks: Vec<Check>,
    /// The table's slots, in order.
    pub slots: Vec<Resident>,
}

/// The thresholds with every modifier so far.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Modified {
    /// What acts, for people.
    pub cause: String,
    /// The length of the cooldown, in steps.
    pub cooldown: u32,
    /// The chance of passing during the cooldown, in percent.
    pub early_pass: u32,
    /// What the rate roll must be below.
    pub roll: u32,
}

/// A draw that a step must pass.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Check {
    /// `cooldown`, `new-terrain`, `rate` or `bite`.
    pub purpose: String,
    /// When it is made, for people.
    pub when: String,
    /// What the draw is taken modulo.
    pub modulus: u32,
    /// What the remainder must be below.
    pub below: u32,
    /// The chance that it is.
    pub chance: f64,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If a field is out of range, a name is unknown, or the work is cancelled.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let dex = context.dex_of(self.trip.game);
        let (route, stretches) = self.trip.read(self.rate, context, ODDS_STEPS.into())?;
        let has_tables = route.legs.iter().all(|leg| !leg.spot.slots.is_empty());
        let skip: Vec<Species> = each(&self.skip, |name| dex.find(name)).at("skip")?;
        if !skip.is_empty() && !has_tables {
            return Err(needs_an_area().at("skip"));
        }
        let watch = |done: u32| match done % STEPS_A_REPORT {
            0 => context.checkpoint("steps", done.into(), route.steps().into()),
            _ => Ok(()),
        };
        let odds = lockon_field::odds_watched(&route, &skip, watch)?;
        let explained = route.legs.iter().enumerate().filter(|_| self.explain);
        let buff_at = |leg| if leg == 0 { route.counters.buff } else { 0 };
        Ok(Answer {
            route: stretches,
            expected_count: (0..).zip(&odds.count).map(|(count, chance)| f64::from(count) * chance).sum(),
            met: has_tables.then(|| met(dex, &odds)),
            species: has_tables.then(|| by_species(dex, &odds.species, odds.expected_steps.is_some())),
            working: explained.map(|(index, leg)| Working::new(dex, &leg.spot, buff_at(index))).collect(),
            notes: notes(&route, self.trip.lead.level.is_some()),
            first: odds.first,
            none: odds.none,
            count: odds.count,
            expected_steps: odds.expected_steps,
        })
    }
}

fn met(dex: &Dex, odds: &Odds) -> BTreeMap<String, Met> {
    let mut firsts = by_species(dex, &odds.first_met, true);
    let entry = |&(species, chance): &(Species, f64)| {
        let (id, name) = (dex[species].id.to_string(), dex[species].name.to_string());
        let (first, levels) = firsts.remove(&id).map(|found| (found.chance, found.levels)).unwrap_or_default();
        (id, Met { name, chance, first, levels })
    };
    odds.met.iter().map(entry).collect()
}

fn by_species(dex: &Dex, shares: &[Share], one_must_come: bool) -> BTreeMap<String, Found> {
    let mut found = BTreeMap::new();
    for share in shares {
        let data = &dex[share.species];
        let blank = || Found { name: data.name.to_string(), chance: 0.0, levels: BTreeMap::new() };
        let entry = found.entry(data.id.to_string()).or_insert_with(blank);
        entry.chance += share.chance;
        entry.levels.insert(share.level, share.chance);
    }
    // Rounding in the sums must neither make nor break a certainty.
    let is_certain = one_must_come && found.len() == 1;
    for entry in found.values_mut() {
        entry.chance = if is_certain { 1.0 } else { entry.chance.min(1.0_f64.next_down()) };
    }
    found
}

fn notes(route: &Route<'_>, has_level: bool) -> Vec<String> {
    let spots = || route.legs.iter().map(|leg| leg.spot);
    let ability = route.legs[0].spot.lead.ability;
    let ability_acts = spots().any(|spot| spot.heeds_ability());
    let daunts = spots().any(|spot| spot.lead_daunts()) && ability_acts;
    let flute_ends =
        spots().zip(spots().skip(1)).any(|(before, after)| before.flute.is_some() && after.flute.is_none());
    let notes = [
        (ability != Ability::None && !ability_acts).then(|| format!("{} has no effect here.", ability.name())),
        flute_ends.then(|| "A flute stops working when the map changes.".into()),
        (route.repel > 0 && !has_level).then(|| "The lead is taken to be level 100 against the Repel.".into()),
        (daunts && !has_level).then(|| format!("The lead is taken to be level 100 for {}.", ability.name())),
    ];
    notes.into_iter().flatten().collect()
}

impl Working {
    fn new(dex: &Dex, spot: &Spot<'_>, buff: u16) -> Self {
        let mut working =
            Self { modifiers: Vec::new(), checks: Vec::new(), slots: Resident::by_slot(dex, spot.method, spot.slots) };
        if spot.lead_hooks() {
            working.check("ability", "on each cast, for a bite without the next check".into(), 100, HOOK_PERCENT);
        }
        if spot.method.is_rod() {
            working.check("bite", "on each cast".into(), 2, 1);
        }
        if spot.method.is_rod() || spot.sweet_scent {
            return working;
        }
        let thresholds = spot.thresholds_noting(buff, |modifier, so_far| {
            let cause = match modifier {
                Modifier::Rate => format!("Rate {}", spot.rate),
                Modifier::Buff => format!("Buff {buff}"),
                Modifier::Ability => spot.lead.ability.name(),
                other => lockon_dex::names::title(other.into()),
            };
            working.modifiers.push(Modified {
                cause,
                cooldown: so_far.cooldown,
                early_pass: so_far.early_pass,
                roll: so_far.roll,
            });
        });
        if spot.method == Method::RockSmash {
            working.check("rate", "on each rock".into(), thresholds.out_of, thresholds.roll);
            return working;
        }
        if thresholds.cooldown > 0 {
            let when = format!("for {} steps after a battle or a change of map", thresholds.cooldown);
            working.check("cooldown", when, 100, thresholds.early_pass);
        }
        working.check("new-terrain", "on entering another kind of tile".into(), 100, NEW_TERRAIN_PERCENT);
        let when = if spot.game.is_hoenn() {
            "on every step that gets this far".into()
        } else {
            format!("at first; each failure adds {} to the buff, unless a Repel is on", spot.rate)
        };
        working.check("rate", when, thresholds.out_of, thresholds.roll);
        working
    }

    fn check(&mut self, purpose: &str, when: String, modulus: u32, below: u32) {
        let chance = f64::from(count_below(modulus, below)) / f64::from(DRAWS);
        self.checks.push(Check { purpose: purpose.into(), when, modulus, below, chance });
    }
}
