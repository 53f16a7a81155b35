//! How far the player's Pokémon could grow in a fight, and so which moves could turn up in it.

use lockon_dex::{Dex, Held, MAX_LEVEL, Move, Pokemon};

use super::{exp_worth, with_exp_bonuses};
use crate::setting::{Kind, Reads, Setting, Setup, Shortcut};
use crate::state::{Battle, Side};

/// Whether using it could leave its user with another's move.
pub(crate) fn copies_moves(dex: &Dex, known: Move) -> bool {
    dex[known].effect.copies_moves()
}

/// The most experience that each foe could give one Pokémon, with every bonus and nobody sharing.
fn most_gains<'a>(dex: &'a Dex, setup: &'a Setup, pokemon: &Pokemon) -> impl Iterator<Item = u32> + 'a {
    let may_transform = setup.foe.iter().flat_map(|foe| foe.moves).any(|known| copies_moves(dex, known));
    let has_egg = setup.player.iter().chain(&setup.foe).any(|anyone| dex[anyone.item].held == Held::LuckyEgg);
    let bonuses = [has_egg, true, pokemon.traded];
    setup.foe.iter().filter(|_| setup.kind != Kind::Link).map(move |foe| {
        let exp_yield = if may_transform { u8::MAX } else { dex[foe.species].exp_yield };
        // Fighting and holding an Exp. Share earn at least 1 each.
        with_exp_bonuses(exp_worth(exp_yield, foe.level).max(2), bonuses)
    })
}

/// Every move that someone in a fight knows or could learn.
pub(crate) fn moves_in_play<'a>(dex: &'a Dex, setup: &'a Setup) -> impl Iterator<Item = Move> + 'a {
    let ahead = move |pokemon: &'a Pokemon| {
        let species = &dex[pokemon.species];
        // Twice, since a situation can state the most experience with every foe still standing.
        let highest = species.growth.level_at(pokemon.exp + 2 * most_gains(dex, setup, pokemon).sum::<u32>());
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
        let most = pokemon.exp + most_gains(self.dex, &self.setup, pokemon).sum::<u32>();
        most.min(self.dex[pokemon.species].growth.exp_at(MAX_LEVEL)).max(pokemon.exp)
    }
}

impl Battle {
    #[inline]
    pub(crate) fn forgets_nothing(&self, setting: &Setting<'_>) -> bool {
        self.field.is_unforeseen || setting.forgoes(Shortcut::FORGETTING)
    }

    /// Whether how much a hit took stays on record, for Counter, Shell Bell and their kin.
    #[inline]
    pub(crate) fn records_damage(&self, setting: &Setting<'_>) -> bool {
        self.forgets_nothing(setting) || setting.reads.intersects(Reads::DAMAGE_TAKEN | Reads::BELL_DAMAGE)
    }

    /// Whether someone has a move or an item from outside the setting, which could read a record or bring a level that
    /// the setting rules out. A wild Pokémon's Trick can leave one, and so can a move forgotten since it was copied.
    pub(crate) fn holds_unforeseen(&self, setting: &Setting<'_>) -> bool {
        let (dex, setup, members) = (setting.dex, &setting.setup, self.parties.as_flattened());
        let is_brought = |item| setup.player.iter().chain(&setup.foe).any(|pokemon| pokemon.item == item);
        let used_up = self.lingering.iter().map(|spot| spot.used_item);
        let mut items = members.iter().map(|member| member.item).chain(used_up);
        let moves = members.iter().map(|member| member.moves).chain(self.active.iter().map(|battler| battler.moves));
        items.any(|item| matches!(dex[item].held, Held::ShellBell | Held::LuckyEgg) && !is_brought(item))
            || moves.flatten().filter_map(Move::some).any(|known| !setting.is_in_play(known))
    }

    /// Whether the foes before the last could be worth a level to anyone, or EVs to a Deoxys.
    pub(crate) fn may_level_up(&self, setting: &Setting<'_>) -> bool {
        let (dex, setup) = (setting.dex, &setting.setup);
        self.field.is_unforeseen
            || setup.player.iter().enumerate().any(|(slot, pokemon)| {
                let standing =
                    (0..).zip(most_gains(dex, setup, pokemon)).filter(|&(foe, _)| self.able(Side::Foe).has(foe));
                let gains: Vec<u32> = standing.map(|(_, gain)| gain).collect();
                let exp = self.training[slot].exp + gains.iter().sum::<u32>() - gains.iter().min().unwrap_or(&0);
                let counts_evs = gains.len() > 1 && pokemon.species.takes_form_of_game(dex.game());
                counts_evs || dex[pokemon.species].growth.level_at(exp) > self.parties[Side::Player][slot].level
            })
    }
}
