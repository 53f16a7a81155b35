//! One Pokémon's record in a save.

use std::array;

use lockon_dex::{Dex, Gender, Item, MAX_LEVEL, Move, Named, Nature, Pokemon, Species, Status, names};
use strum::VariantArray;

use super::{item, letters, u16_at, u32_at};
use crate::legal::MAX_STAT;
use crate::{Result, decline};

pub const BOXED_BYTES: usize = 80;
/// In the party, a record goes on with status, level, HP and stats.
pub const PARTY_BYTES: usize = 100;

/// Where each of hp, atk, def, spa, spd and spe stands in the cartridge's lists, which put Speed fourth.
const STAT_ORDER: [usize; 6] = [0, 1, 2, 4, 5, 3];
const JAPANESE: u8 = 1;

/// The player, against whom a Pokémon's first trainer is compared.
#[derive(Clone, Copy)]
pub struct Owner<'a> {
    pub id: u32,
    pub name: &'a [u8],
}

pub enum Stored {
    Nothing,
    Egg,
    /// What the game makes of a record that fails its checksum.
    BadEgg,
    Pokemon(Pokemon),
}

/// Reads a boxed or a party record. An error names the figure that the game's data does not have.
pub fn read(dex: &Dex, record: &[u8], owner: Owner) -> Result<Stored> {
    let (personality, trainer_id) = (u32_at(record, 0), u32_at(record, 4));
    let key = (personality ^ trainer_id).to_le_bytes();
    let plain: [u8; 48] = array::from_fn(|index| record[32 + index] ^ key[index % 4]);
    let sum = plain.chunks(2).fold(0u16, |sum, half| sum.wrapping_add(u16_at(half, 0)));
    let [growth, attacks, effort, origin] = unshuffled(&plain, personality);
    let (index, genes) = (u16_at(growth, 0), u32_at(origin, 4));
    if sum != u16_at(record, 28) || record[19] & 1 == 1 {
        return Ok(Stored::BadEgg);
    } else if index == 0 {
        return Ok(Stored::Nothing);
    } else if genes >> 30 & 1 == 1 {
        return Ok(Stored::Egg);
    }

    let Some(species) = Species::all(dex).find(|&species| dex[species].save_index == index) else {
        decline!("the unknown species number {index}");
    };
    let (data, exp) = (&dex[species], u32_at(growth, 4));
    let nickname = letters::decode(&record[8..18], record[18] == JAPANESE);
    let mut pokemon = Pokemon {
        nickname: Some(nickname).filter(|name| !name.trim().is_empty() && !names::same(name, &data.name)),
        nature: Nature::VARIANTS[(personality % 25) as usize],
        ability: data.abilities[(genes >> 31) as usize],
        gender: match data.female_below {
            None => Gender::Genderless,
            Some(below) if personality & 0xff < below.into() => Gender::Female,
            Some(_) => Gender::Male,
        },
        ivs: STAT_ORDER.map(|place| (genes >> (5 * place) & 31) as u8),
        evs: STAT_ORDER.map(|place| effort[place]),
        item: held_item(dex, u16_at(growth, 2))?,
        friendship: growth[9],
        traded: trainer_id != owner.id || !owner.name.starts_with(letters::trimmed(&record[20..27])),
        ..Pokemon::new(dex, species, data.growth.level_at(exp))
    };
    read_moves(dex, attacks, growth[8], &mut pokemon)?;
    if record.len() == PARTY_BYTES {
        read_condition(&record[BOXED_BYTES..], &mut pokemon)?;
    } else {
        pokemon = pokemon.refreshed(dex);
    }
    // An edited save can hold experience that does not fit its level.
    let fitting = data.growth.exp_within(pokemon.level);
    pokemon.exp = exp.clamp(*fitting.start(), *fitting.end());
    Ok(Stored::Pokemon(pokemon))
}

/// The four blocks of a record. The personality picks one of their 24 orders, counted as in a dictionary.
fn unshuffled(plain: &[u8; 48], personality: u32) -> [&[u8]; 4] {
    let (mut blocks, mut unplaced) = ([&plain[..0]; 4], vec![0, 1, 2, 3]);
    for (block, orders_after) in plain.chunks(12).zip([6, 2, 1, 1]) {
        let choice = (personality / orders_after) as usize % unplaced.len();
        blocks[unplaced.remove(choice)] = block;
    }
    blocks
}

fn held_item(dex: &Dex, index: u16) -> Result<Item> {
    match item(dex, index) {
        Some(item) => Ok(item),
        None if index == 0 => Ok(Item::NONE),
        None => decline!("the unknown item number {index}"),
    }
}

fn read_moves(dex: &Dex, attacks: &[u8], pp_ups: u8, pokemon: &mut Pokemon) -> Result<()> {
    (pokemon.moves, pokemon.pp) = Default::default();
    let filled = (0..4).map(|place| (place, u16_at(attacks, 2 * place))).filter(|&(_, number)| number != 0);
    for (slot, (place, number)) in filled.enumerate() {
        let Some(known) = Move::all(dex).find(|&known| dex[known].save_index == number) else {
            decline!("the unknown move number {number}");
        };
        pokemon.moves[slot] = known;
        pokemon.pp_ups[slot] = pp_ups >> (2 * place) & 3;
        pokemon.pp[slot] = attacks[8 + place].min(dex[known].max_pp(pokemon.pp_ups[slot]));
    }
    if pokemon.moves[0] == Move::NONE {
        decline!("no moves");
    }
    Ok(())
}

fn read_condition(tail: &[u8], pokemon: &mut Pokemon) -> Result<()> {
    pokemon.level = tail[4];
    pokemon.stats = STAT_ORDER.map(|place| u16_at(tail, 8 + 2 * place));
    pokemon.hp = u16_at(tail, 6).min(pokemon.stats[0]);
    if !(1..=MAX_LEVEL).contains(&pokemon.level) || pokemon.stats.iter().any(|stat| !(1..=MAX_STAT).contains(stat)) {
        decline!("level {} and the stats {:?}", pokemon.level, pokemon.stats);
    }
    pokemon.status = match tail[0].trailing_zeros() {
        _ if pokemon.hp == 0 => Status::None,
        0..=2 => Status::Sleep,
        3 => Status::Poison,
        4 => Status::Burn,
        5 => Status::Freeze,
        6 => Status::Paralysis,
        7 => Status::Toxic,
        _ => Status::None,
    };
    pokemon.sleep_turns = (pokemon.status == Status::Sleep).then_some(tail[0] & 7);
    Ok(())
}
