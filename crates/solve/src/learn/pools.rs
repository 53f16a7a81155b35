//! Positions to start practice from.

use arrayvec::ArrayVec;
use lockon_battle::{Battle, Side};
use lockon_chance::Sampler;

/// How many positions are kept for each count of foes left.
const SIZE: usize = 48;

/// Recent positions, by the count of foes left. Practice that starts from each count alike teaches the end of a fight
/// even while it is seldom reached.
#[derive(Clone, Debug, Default)]
pub(super) struct Pools([Vec<Battle>; 7]);

impl Pools {
    pub fn add(&mut self, battle: &Battle, sampler: &mut Sampler) {
        let pool = &mut self.0[battle.able(Side::Foe).len()];
        if pool.len() < SIZE { pool.push(*battle) } else { pool[sampler.index(SIZE)] = *battle }
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    pub fn draw(&self, sampler: &mut Sampler) -> Option<&Battle> {
        let filled: ArrayVec<&Vec<Battle>, 7> = self.0.iter().filter(|pool| !pool.is_empty()).collect();
        let pool = filled.get(sampler.index(filled.len()))?;
        Some(&pool[sampler.index(pool.len())])
    }
}
