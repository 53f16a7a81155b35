//! Every battle that a choice can lead to.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use lockon_battle::{Shape, Shapes};
use lockon_chance::{Budget, Meter};

use super::{Battle, Choice};
use crate::Result;

const BUDGET: Budget = Budget { paths: 2_000_000, states: 50_000, samples: 20_000 };

/// Distinct battles, each with its chance. The chances sum to 1. It is used as the `Vec` that it holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcomes {
    battles: Vec<(Battle, f64)>,
    margin: f64,
}

impl Battle {
    /// Every distinct battle that [`Battle::step`] can lead to, with its exact chance.
    ///
    /// A turn with more than 50,000 states or 2,000,000 paths, as a double battle's or a Metronome's can have, is
    /// sampled without bias from there on, and the same way each time. [`Outcomes::is_exact`] tells.
    ///
    /// # Errors
    /// If the choice is not allowed now.
    pub fn outcomes(&self, choice: Choice) -> Result<Outcomes> {
        let state = self.chosen(choice)?;
        let turns = self.turns.saturating_add((state.is_turn_start() && state.question().is_none()).into());
        let (mut meter, mut lister) = (Meter::new(BUDGET), Shapes::default());
        let states = lister.within(&mut meter, self.setting(), &[state.into()]).iter().flat_map(Shape::battles);
        let battles = states.map(|(state, chance)| (Self { shared: Arc::clone(&self.shared), state, turns }, chance));
        Ok(Outcomes { battles: battles.collect(), margin: meter.margin() })
    }
}

impl Outcomes {
    /// Whether these are all of the outcomes, and not a sample.
    pub fn is_exact(&self) -> bool {
        self.margin == 0.0
    }

    /// The most by which a sum of the chances is off at 95% confidence; 0 if they are exact.
    pub fn margin(&self) -> f64 {
        self.margin
    }
}

impl Deref for Outcomes {
    type Target = Vec<(Battle, f64)>;

    fn deref(&self) -> &Self::Target {
        &self.battles
    }
}

impl DerefMut for Outcomes {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.battles
    }
}

impl IntoIterator for Outcomes {
    type Item = (Battle, f64);
    type IntoIter = std::vec::IntoIter<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.battles.into_iter()
    }
}

impl<'a> IntoIterator for &'a Outcomes {
    type Item = &'a (Battle, f64);
    type IntoIter = std::slice::Iter<'a, (Battle, f64)>;

    fn into_iter(self) -> Self::IntoIter {
        self.battles.iter()
    }
}
