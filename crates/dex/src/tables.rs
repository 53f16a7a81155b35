//! The built-in tables, generated from `data/` by the build script.

use std::borrow::Cow::Borrowed;

use crate::{
    Ability, Ai, Badges, Dex, Effect, Gender, Growth, Held, Item, ItemData, Move, MoveData, MoveFlags, Nature, Species,
    SpeciesData, Target, Trainer, TrainerPokemon, Type, TypeChart,
};

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

pub(crate) static FIRERED: Dex = Dex {
    species: Borrowed(&SPECIES),
    moves: Borrowed(&MOVES),
    items: &ITEMS,
    trainers: Borrowed(&TRAINERS),
    type_chart: TYPE_CHART,
};
