//! Positions to start practice from.

use arrayvec::ArrayVec;
use lockon_battle::{Battle, Side, Spot};
use lockon_chance::Sampler;

/// How many positions are kept for each count of foes left, and apart from those for each Pokémon that is out.
const SIZE: usize = 128;
const SIZE_BY_POKEMON: usize = 8;

/// Recent positions, by the count of foes left. Practice that starts from each count alike teaches the end of a fight
/// even while it is seldom reached.
#[derive(Clone, Debug, Default)]
pub(super) struct Pools([Stage; 7]);

#[derive(Clone, Debug, Default)]
struct Stage {
    usual: Vec<Battle>,
    /// By who is out. A plan comes to leave a foe to one Pokémon, and would never learn how another fares.
    by_pokemon: [Vec<Battle>; 6],
}

impl Pools {
    pub fn add(&mut self, battle: &Battle, sampler: &mut Sampler) {
        let Stage { usual, by_pokemon } = &mut self.0[battle.able(Side::Foe).len()];
        let own = &mut by_pokemon[usize::from(battle[Spot::PlayerLeft].slot)];
        for (pool, size) in [(usual, SIZE), (own, SIZE_BY_POKEMON)] {
            if pool.len() < size { pool.push(*battle) } else { pool[sampler.index(size)] = *battle }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|stage| stage.usual.is_empty())
    }

    /// With `anyone_out`, each Pokémon is as likely to be out as another.
    pub fn draw(&self, anyone_out: bool, sampler: &mut Sampler) -> Option<&Battle> {
        let stage = any(self.0.iter().filter(|stage| !stage.usual.is_empty()), sampler)?;
        let by_pokemon = stage.by_pokemon.iter().filter(|pool| !pool.is_empty());
        let pool = if anyone_out { any(by_pokemon, sampler)? } else { &stage.usual };
        Some(&pool[sampler.index(pool.len())])
    }
}

fn any<T: Copy>(few: impl Iterator<Item = T>, sampler: &mut Sampler) -> Option<T> {
    let few: ArrayVec<T, 7> = few.collect();
    few.get(sampler.index(few.len())).copied()
}
