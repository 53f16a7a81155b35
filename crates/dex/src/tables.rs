//! The built-in tables, generated from `data/` by the build script.

use std::borrow::Cow::{self, Borrowed};
use std::sync::OnceLock;

use strum::VariantArray;

use crate::{
    Ability, Ai, Badges, Dex, Effect, Game, Gender, Growth, Held, Item, ItemData, Keyword, Move, MoveData, MoveFlags,
    Nature, Region, Species, SpeciesData, Target, Trainer, TrainerPokemon, Type, TypeChart,
};

type Learnset = Cow<'static, [(u8, Move)]>;

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

pub(crate) static FIRERED: Dex = Dex {
    game: Game::FireRed,
    species: Borrowed(&SPECIES),
    moves: Borrowed(&MOVES),
    items: Borrowed(&ITEMS),
    trainers: Borrowed(&FIRERED_TRAINERS),
    type_chart: TYPE_CHART,
    machines: {
        let (mut moves, mut at) = ([Move::NONE; MACHINES.len()], 0);
        while at < moves.len() {
            (moves[at], at) = (MACHINES[at].1, at + 1);
        }
        moves
    },
};

/// A game's tables: FireRed's, with the rows that differ laid over them.
pub(crate) fn of(game: Game) -> &'static Dex {
    static BUILT: [OnceLock<Dex>; Game::VARIANTS.len()] = [const { OnceLock::new() }; _];
    if game == Game::FireRed { &FIRERED } else { BUILT[game as usize].get_or_init(|| build(game)) }
}

fn build(game: Game) -> Dex {
    let mut dex = Dex { game, ..FIRERED.clone() };
    for &(_, species, base_stats) in BASE_STATS_BY_GAME.iter().filter(|row| row.0 == game.id()) {
        dex[species].base_stats = base_stats;
    }
    for (_, species, learnset) in LEARNSETS_BY_GAME.iter().filter(|row| row.0 == game.id()) {
        dex[*species].learnset.clone_from(learnset);
    }
    for &(_, known, figures) in MOVES_BY_GAME.iter().filter(|row| row.0 == game.id()) {
        (dex[known].accuracy, dex[known].flags) = figures;
    }
    for &(_, item, battle_use) in ITEMS_BY_GAME.iter().filter(|row| row.0 == game.id()) {
        dex.items.to_mut()[usize::from(item.0)].battle_use = battle_use;
    }
    dex.trainers = Borrowed(match game {
        Game::FireRed | Game::LeafGreen => &FIRERED_TRAINERS,
        Game::Emerald => &EMERALD_TRAINERS,
        Game::Ruby => &[],
    });
    dex
}
