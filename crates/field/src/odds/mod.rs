//! The odds of a route, from the step rule under the enumerator.

mod chain;
mod count;
mod met;

use std::collections::BTreeMap;
use std::convert::Infallible;

use lockon_chance::distribution;
use lockon_dex::Species;

use crate::route::{Pace, Walker};
use crate::step::{meet, pick_slot};
use crate::{Method, Outcome, Route, Spot};
use chain::{Chain, FRESH, Spread};

/// A chance that is too small to follow. All that are dropped add up to far less than 1e-12.
const NEGLIGIBLE: f64 = 1e-22;

/// The odds of a route. Encounters with a skipped species happen, but count in none of these.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The chance that the first encounter falls on step 1, 2...
    pub first: Vec<f64>,
    /// The chance of no encounter.
    pub none: f64,
    /// The chance of exactly 0, 1, 2... encounters.
    pub count: Vec<f64>,
    /// The mean step of the first encounter, going on in the last spot for as long as it takes; `None` if it may
    /// never come.
    pub expected_steps: Option<f64>,
    /// What that same encounter is, by species and level.
    pub species: Vec<Share>,
    /// What the first encounter is, given that one comes within the route.
    pub first_met: Vec<Share>,
    /// The chance of meeting each species at least once within the route, for those that can be met.
    pub met: Vec<(Species, f64)>,
}

/// The chance of one species at one level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Share {
    pub species: Species,
    pub level: u8,
    pub chance: f64,
}

/// The chance of each of a method's slots. They stray from its weights, as 100 does not divide 65,536.
pub fn slot_chances(method: Method) -> Vec<f64> {
    distribution::<f64, _>(|chance| pick_slot(method, chance)).into_iter().map(|(_, chance)| chance).collect()
}

/// The chance of each slot's each level once a step has passed its checks, less those that a Repel keeps away.
fn shares(spot: &Spot<'_>, repelling: bool) -> Vec<Share> {
    let share = |(outcome, chance)| match outcome {
        Outcome::Encounter { slot, level } => Some(Share { species: spot.slots.get(slot)?.species, level, chance }),
        _ => None,
    };
    distribution::<f64, _>(|chance| meet(spot, repelling, chance)).into_iter().filter_map(share).collect()
}

/// The odds of `route` for a player who does not count the species to `skip`.
pub fn odds(route: &Route<'_>, skip: &[Species]) -> Odds {
    let Ok(odds) = odds_watched(route, skip, |_| Ok::<(), Infallible>(()));
    odds
}

/// [`odds`], telling `watch` how much of the work is done, out of the route's steps.
///
/// # Errors
/// As soon as `watch` gives one.
pub fn odds_watched<E>(
    route: &Route<'_>,
    skip: &[Species],
    mut watch: impl FnMut(u32) -> Result<(), E>,
) -> Result<Odds, E> {
    let mut chain = Chain::new(route, skip);
    let mut count = count::counts(route, &mut chain, |done| watch(done / 2))?;

    // Follow those who have met nothing yet, to the end of the route and of the Repel.
    let mut walker = Walker::new(route);
    let mut waiting = vec![(chain.start(), 1.0)];
    let (mut first, mut none, mut waited) = (Vec::new(), 1.0, 0.0);
    let mut met_by_spot = BTreeMap::<(usize, bool), f64>::new();
    let (steps, mut met_within) = (route.steps(), BTreeMap::new());
    while !walker.is_steady() {
        waited += total(&waiting);
        let pace = walker.next_pace();
        let met;
        (waiting, met) = chain.advance(&waiting, pace);
        thin(&mut waiting);
        *met_by_spot.entry((pace.leg, pace.stride.repelling)).or_default() += met;
        if walker.taken <= steps {
            first.push(met.min(1.0));
            none = total(&waiting).min(1.0);
            *met_within.entry((pace.leg, pace.stride.repelling)).or_default() += met;
        }
    }
    if first.iter().all(|&chance| chance == 0.0) {
        // Rounding in the sums must not make a certainty look like less.
        none = 1.0;
    }
    count[0] = none;

    // From here every step is alike. What is met does not depend on the counters, and each skipped encounter
    // starts the same wait afresh.
    let pace = walker.next_pace();
    let (left, wanted) = (total(&waiting), wanted_part(&route.legs[pace.leg].spot, pace.stride.repelling, skip));
    let expected_steps = if waiting.is_empty() {
        Some(waited)
    } else if wanted > 0.0 {
        chain.stop_skipping();
        let (next, fresh) = (wait(&mut chain, waiting, pace), wait(&mut chain, vec![(FRESH, 1.0)], pace));
        next.zip(fresh).map(|(next, fresh)| waited + next + left * fresh * (1.0 - wanted) / wanted)
    } else {
        None
    };
    if expected_steps.is_some() {
        *met_by_spot.entry((pace.leg, pace.stride.repelling)).or_default() += left;
    }
    count.iter_mut().for_each(|chance| *chance = chance.min(1.0));

    let any: f64 = met_within.values().sum();
    met_within.values_mut().filter(|met| **met > 0.0).for_each(|met| *met /= any);
    let first_met = species(route, skip, &met_within);
    chain.stop_skipping();
    let met = met::at_least_once(route, skip, &mut chain, |done| watch((steps + done) / 2))?;
    Ok(Odds { first, none, count, expected_steps, species: species(route, skip, &met_by_spot), first_met, met })
}

fn total(spread: &Spread<f64>) -> f64 {
    spread.iter().fold(0.0, |sum, (_, chance)| sum + chance)
}

/// Drops the negligible states but never the likeliest, so that a wait that can go on still has a chance above 0.
fn thin(waiting: &mut Spread<f64>) {
    let likeliest = waiting.iter().copied().max_by(|one, other| one.1.total_cmp(&other.1));
    waiting.retain(|&entry| entry.1 >= NEGLIGIBLE || Some(entry) == likeliest);
}

/// The part of a spot's encounters that is not skipped.
fn wanted_part(spot: &Spot<'_>, repelling: bool, skip: &[Species]) -> f64 {
    if spot.slots.is_empty() {
        return 1.0;
    }
    let shares = shares(spot, repelling);
    let wanted: f64 = shares.iter().filter(|share| !skip.contains(&share.species)).map(|share| share.chance).sum();
    if wanted > 0.0 { wanted / shares.iter().map(|share| share.chance).sum::<f64>() } else { 0.0 }
}

/// The steps until the next encounter, weighted by the mass that waits for it; `None` if none can come.
fn wait(chain: &mut Chain<'_>, mut waiting: Spread<f64>, pace: Pace) -> Option<f64> {
    let mut waited = 0.0;
    while !waiting.is_empty() {
        let (mut next, met) = chain.advance(&waiting, pace);
        // Where the counters stand still, the wait is geometric.
        if let ([(before, mass)], [(after, _)]) = (&waiting[..], &next[..])
            && before == after
        {
            return (met > 0.0).then(|| waited + mass * (mass / met));
        }
        waited += total(&waiting);
        next.retain(|(_, mass)| *mass >= NEGLIGIBLE);
        waiting = next;
    }
    Some(waited)
}

/// What the first encounter is, given the chance that it comes in each leg with and without a Repel.
fn species(route: &Route<'_>, skip: &[Species], met_by_spot: &BTreeMap<(usize, bool), f64>) -> Vec<Share> {
    let mut chances = BTreeMap::<(Species, u8), f64>::new();
    for (&(leg, repelling), &met) in met_by_spot.iter().filter(|(_, met)| **met > 0.0) {
        let mut wanted = shares(&route.legs[leg].spot, repelling);
        wanted.retain(|share| !skip.contains(&share.species));
        let whole: f64 = wanted.iter().map(|share| share.chance).sum();
        for share in wanted {
            *chances.entry((share.species, share.level)).or_default() += met * share.chance / whole;
        }
    }
    chances.into_iter().map(|((species, level), chance)| Share { species, level, chance }).collect()
}
