//! How far the player's Pokémon could grow in a fight, and so which moves could turn up in it.

use lockon_dex::{Dex, Effect, Held, MAX_LEVEL, Move, Pokemon};

use crate::{Battle, Kind, Setting, Setup, Side};

/// Whether using it could leave its user with another's move.
pub(crate) fn copies_moves(dex: &Dex, known: Move) -> bool {
    matches!(dex[known].effect, Effect::Metronome | Effect::Mimic | Effect::Sketch | Effect::Transform)
}

/// The most experience that a foe could give one Pokémon, with every bonus and nobody sharing.
fn most_from(dex: &Dex, setup: &Setup, foe: &Pokemon, pokemon: &Pokemon) -> u32 {
    if setup.kind == Kind::Link {
        return 0;
    }
    let may_transform = setup.foe.iter().flat_map(|foe| foe.moves).any(|known| copies_moves(dex, known));
    let exp_yield = if may_transform { u8::MAX } else { dex[foe.species].exp_yield };
    // Fighting and holding an Exp. Share earn at least 1 each.
    let worth = (u32::from(exp_yield) * u32::from(foe.level) / 7).max(2);
    let has_egg = setup.player.iter().chain(&setup.foe).any(|anyone| dex[anyone.item].held == Held::LuckyEgg);
    [true, has_egg, pokemon.traded].into_iter().fold(worth, |exp, applies| if applies { exp * 3 / 2 } else { exp })
}

fn most_from_all(dex: &Dex, setup: &Setup, pokemon: &Pokemon) -> u32 {
    setup.foe.iter().map(|foe| most_from(dex, setup, foe, pokemon)).sum()
}

/// Every move that someone in a fight knows or could learn.
pub(crate) fn moves_in_play<'a>(dex: &'a Dex, setup: &'a Setup) -> impl Iterator<Item = Move> + 'a {
    let ahead = move |pokemon: &'a Pokemon| {
        let species = &dex[pokemon.species];
        // Twice, since a situation can state the most experience with every foe still standing.
        let highest = species.growth.level_at(pokemon.exp + 2 * most_from_all(dex, setup, pokemon));
        species.learnset.iter().filter(move |entry| entry.0 > pokemon.level && entry.0 <= highest).map(|entry| entry.1)
    };
    let known = setup.player.iter().chain(&setup.foe).flat_map(|pokemon| pokemon.moves);
    known.chain(setup.player.iter().flat_map(ahead))
}

impl Setting<'_> {
    /// Whether someone in this fight knows a move, or could learn it at a level-up.
    pub fn is_in_play(&self, wanted: Move) -> bool {
        moves_in_play(self.dex, &self.setup).any(|known| known == wanted)
    }

    /// A bound on the experience that one of the player's Pokémon can have when this fight ends.
    pub fn most_exp(&self, slot: u8) -> u32 {
        let pokemon = &self.setup.player[usize::from(slot)];
        let most = pokemon.exp + most_from_all(self.dex, &self.setup, pokemon);
        most.min(self.dex[pokemon.species].growth.exp_at(MAX_LEVEL)).max(pokemon.exp)
    }
}

impl Battle {
    /// Whether the foes before the last could be worth a level to anyone.
    pub(crate) fn may_level_up(&self, setting: &Setting<'_>) -> bool {
        let (dex, setup) = (setting.dex, &setting.setup);
        setup.player.iter().enumerate().any(|(slot, pokemon)| {
            let gains = || self.able(Side::Foe).map(|foe| most_from(dex, setup, &setup.foe[usize::from(foe)], pokemon));
            let exp = self.training[slot].exp + gains().sum::<u32>() - gains().min().unwrap_or(0);
            dex[pokemon.species].growth.level_at(exp) > self.parties[Side::Player][slot].level
        })
    }
}
