//! The chance of meeting each species at least once along a route.

use std::collections::BTreeSet;

use lockon_dex::Species;

use super::chain::{Chain, FRESH, Mass};
use super::{NEGLIGIBLE, shares};
use crate::Route;
use crate::route::Walker;

/// For each species, the chance of not having met it yet.
#[derive(Debug, Default)]
struct Unmet(Vec<f64>);

impl Mass for Unmet {
    fn add_share(&mut self, other: &Self, share: f64) {
        self.0.resize(other.0.len(), 0.0);
        self.0.iter_mut().zip(&other.0).for_each(|(sum, chance)| *sum += chance * share);
    }
}

/// The chance for each species that can be met and is not to `skip`. What is met does not depend on the counters, so one `chain`, in which every
/// encounter counts, carries them all.
pub(super) fn at_least_once<E>(
    route: &Route<'_>,
    skip: &[Species],
    chain: &mut Chain<'_>,
    mut watch: impl FnMut(u32) -> Result<(), E>,
) -> Result<Vec<(Species, f64)>, E> {
    let residents = route.legs.iter().flat_map(|leg| leg.spot.slots).map(|slot| slot.species);
    let species: BTreeSet<Species> = residents.filter(|species| !skip.contains(species)).collect();
    let parts_in = |leg: usize, repelling| -> Vec<f64> {
        let shares = shares(&route.legs[leg].spot, repelling);
        let whole: f64 = shares.iter().map(|share| share.chance).sum();
        let of = |wanted| shares.iter().filter(|share| share.species == wanted).map(|share| share.chance).sum::<f64>();
        species.iter().map(|&wanted| of(wanted) / whole).collect()
    };
    let parts: Vec<_> = (0..route.legs.len()).map(|leg| [parts_in(leg, false), parts_in(leg, true)]).collect();
    let mut walker = Walker::new(route);
    let mut spread = vec![(chain.start(), Unmet(vec![1.0; species.len()]))];
    let (mut chances, mut certain) = (vec![0.0; species.len()], vec![false; species.len()]);
    for done in 0..route.steps() {
        watch(done)?;
        let pace = walker.next_pace();
        let (next, mut met) = chain.advance(&spread, pace);
        for (index, (unmet, &part)) in
            met.0.iter_mut().zip(&parts[pace.leg][usize::from(pace.stride.repelling)]).enumerate()
        {
            chances[index] += *unmet * part;
            certain[index] |= next.is_empty() && part == 1.0;
            *unmet *= 1.0 - part;
        }
        spread = next;
        spread.push((FRESH, met));
        spread.retain(|(_, unmet)| unmet.0.iter().any(|&chance| chance >= NEGLIGIBLE));
    }
    // Rounding in the sums must neither make nor break a certainty.
    let settled = |(chance, is_certain): (f64, bool)| if is_certain { 1.0 } else { chance.min(1.0_f64.next_down()) };
    Ok(species.iter().copied().zip(chances.into_iter().zip(certain).map(settled)).filter(|met| met.1 > 0.0).collect())
}
