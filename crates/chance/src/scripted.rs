//! Draws chosen by a test.

use crate::{Chance, Draw};

/// Answers each draw from a script, by its name and not by its place in the stream.
///
/// A draw that is not in the script gets the roll that [`Scripted::otherwise`] set for its name, or else 0.
#[derive(Clone, Debug, Default)]
pub struct Scripted {
    once: Vec<(&'static str, u32)>,
    always: Vec<(&'static str, u32)>,
}

impl Scripted {
    /// Each entry answers one draw of that name, in order.
    pub fn new(rolls: &[(&'static str, u32)]) -> Self {
        Self { once: rolls.to_vec(), always: Vec::new() }
    }

    /// Sets the roll for draws of these names that the script does not answer.
    #[must_use]
    pub fn otherwise(mut self, rolls: &[(&'static str, u32)]) -> Self {
        self.always.extend(rolls);
        self
    }

    /// The scripted rolls that nothing has asked for.
    pub fn unused(&self) -> &[(&'static str, u32)] {
        &self.once
    }
}

impl Chance for Scripted {
    const IN_GAME_ORDER: bool = true;

    fn roll(&mut self, why: Draw, modulus: u32) -> u32 {
        let named = |entry: &(&str, u32)| entry.0 == why.0;
        let roll = match self.once.iter().position(named) {
            Some(index) => self.once.remove(index).1,
            None => self.always.iter().copied().find(named).map_or(0, |entry| entry.1),
        };
        roll % modulus
    }

    /// Takes the first roll that fits, counting up from the scripted one, so that no script can hang.
    fn until(&mut self, why: Draw, modulus: u32, fits: impl Fn(u32) -> bool) -> u32 {
        let first = self.roll(why, modulus);
        (first..modulus).chain(0..first).find(|&roll| fits(roll)).unwrap_or(first)
    }

    /// The scripted roll is the index.
    fn weighted(&mut self, why: Draw, weights: &[u32]) -> usize {
        self.roll(why, weights.len() as u32) as usize
    }
}
