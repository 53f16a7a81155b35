//! The party and the boxes, ranked by how each Pokémon fares against each of the foe's alone.

use lockon_battle::{Setting, Setup, Slots};
use lockon_dex::Pokemon;
use lockon_solve::Duelled;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Context, Result};

/// The battles for all of the duels together, and the fewest and the most for one.
const BATTLES: u64 = 200_000;
const EACH: [u64; 2] = [100, 1_000];

/// How one of the player's Pokémon fares against each of the foe's, one against one, if it always hits hardest.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Rank {
    /// Its number from 1, through `player` and then `boxed`.
    pub number: usize,
    /// Its nickname or species.
    pub name: String,
    /// Such as `mr-mime`.
    pub species: String,
    /// Its level.
    pub level: u8,
    /// From 0 to 1: the mean of every `win` and `hp_left`.
    pub score: f64,
    /// For each of the foe's Pokémon that `pairs` has.
    pub duels: Vec<Duel>,
    /// The 95% margin of each `win`.
    pub margin: f64,
}

/// What comes of one against one, from samples.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Duel {
    /// The foe's party slot, from 1.
    pub foe_slot: u8,
    /// The chance of winning.
    pub win: f64,
    /// The share of its full HP that is left, on average. A loss leaves none.
    pub hp_left: f64,
}

/// The party's and the `boxed` that can fight, the best against these `foes` first.
pub(super) fn of(context: &Context, setting: &Setting, boxed: &[Pokemon], foes: Slots) -> Result<Vec<Rank>> {
    let (dex, setup) = (setting.dex(), setting.setup());
    let able = Vec::from_iter((1..).zip(setup.player.iter().chain(boxed)).filter(|entry| entry.1.hp > 0));
    let battles = (BATTLES / (able.len() * foes.len()) as u64).clamp(EACH[0], EACH[1]);
    let rank = |&(number, own): &(usize, &Pokemon)| -> Result<Rank> {
        context.checkpoint("ranking", number as u64, able.len() as u64)?;
        let duel = |slot: u8| -> Result<Duel> {
            let (player, foe) = (vec![own.clone()], vec![setup.foe[usize::from(slot)].clone()]);
            // A trainer's items go to whoever needs them first, so no duel can count on them.
            let alone =
                Setup { player, foe, doubles: false, second_trainer: None, foe_items: Vec::new(), ..setup.clone() };
            let Duelled { win, hp_left } = lockon_solve::duel(&Setting::new(dex, alone)?, battles);
            Ok(Duel { foe_slot: slot + 1, win, hp_left })
        };
        let duels = foes.map(duel).collect::<Result<Vec<_>>>()?;
        Ok(Rank {
            number,
            name: own.name(dex).into(),
            species: dex[own.species].id.to_string(),
            level: own.level,
            score: duels.iter().map(|duel| duel.win + duel.hp_left).sum::<f64>() / (2 * duels.len()) as f64,
            margin: lockon_chance::margin(1.0 / battles as f64),
            duels,
        })
    };
    let mut ranks = able.par_iter().map(rank).collect::<Result<Vec<_>>>()?;
    ranks.sort_by(|one, other| other.score.total_cmp(&one.score));
    Ok(ranks)
}
