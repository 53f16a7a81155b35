//! How many encounters a route holds.

use super::NEGLIGIBLE;
use super::chain::{Chain, FRESH, Mass};
use crate::Route;
use crate::route::Walker;

/// The chance of each count of encounters from `least` up.
#[derive(Debug, Default)]
struct Tally {
    least: usize,
    chances: Vec<f64>,
}

impl Tally {
    /// Drops the negligible counts at both ends, and returns whether any is left.
    fn trim(&mut self) -> bool {
        let matters = |chance: &f64| *chance >= NEGLIGIBLE;
        self.chances.truncate(self.chances.iter().rposition(matters).map_or(0, |last| last + 1));
        let below = self.chances.iter().position(matters).unwrap_or(0);
        self.chances.drain(..below);
        self.least += below;
        !self.chances.is_empty()
    }
}

impl Mass for Tally {
    fn add_share(&mut self, other: &Self, share: f64) {
        if self.chances.is_empty() {
            *self = Self { least: other.least, chances: other.chances.iter().map(|chance| chance * share).collect() };
            return;
        }
        if other.least < self.least {
            self.chances.splice(..0, std::iter::repeat_n(0.0, self.least - other.least));
            self.least = other.least;
        }
        let offset = other.least - self.least;
        self.chances.resize(self.chances.len().max(offset + other.chances.len()), 0.0);
        self.chances[offset..].iter_mut().zip(&other.chances).for_each(|(sum, chance)| *sum += chance * share);
    }
}

/// The chance of exactly 0, 1, 2... encounters, up to one for each step.
pub(super) fn counts<E>(
    route: &Route<'_>,
    chain: &mut Chain<'_>,
    mut watch: impl FnMut(u32) -> Result<(), E>,
) -> Result<Vec<f64>, E> {
    let mut walker = Walker::new(route);
    let mut spread = vec![(chain.start(), Tally { least: 0, chances: vec![1.0] })];
    for done in 0..route.steps() {
        watch(done)?;
        let (next, mut met) = chain.advance(&spread, walker.next_pace());
        spread = next;
        met.least += 1;
        spread.push((FRESH, met));
        spread.retain_mut(|(_, tally)| tally.trim());
    }
    let mut total = Tally { least: 0, chances: vec![0.0; route.steps() as usize + 1] };
    spread.iter().for_each(|(_, tally)| total.add_share(tally, 1.0));
    Ok(total.chances)
}
