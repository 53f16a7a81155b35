//! One Pokémon's record, which is the same in every game's saves and in its memory.

use std::array;

use lockon_dex::{Dex, Game, Item, MAX_LEVEL, Move, Nature, Pokemon, Status, names};
use strum::VariantArray;

use super::{letters, numbers};
use crate::bytes::{u16_at, u32_at};
use crate::legal::MAX_STAT;
use crate::{Result, decline};

/// The size of a record in a box.
pub const BOXED_BYTES: usize = 80;
/// In a party, a record goes on with status, level, HP and stats.
pub const PARTY_BYTES: usize = 100;

/// Where each of hp, atk, def, spa, spd and spe stands in the cartridge's lists, which put Speed fourth.
const STAT_ORDER: [usize; 6] = [0, 1, 2, 4, 5, 3];
const JAPANESE: u8 = 1;

/// The player, against whom a Pokémon's first trainer is compared.
#[derive(Clone, Copy, Debug)]
pub struct Owner<'a> {
    /// The trainer ID, its secret half included.
    pub id: u32,
    /// In the cartridge's letters.
    pub name: &'a [u8],
}

/// What a place in a party or a box holds.
#[derive(Clone, Copy, Debug)]
pub enum Stored<'a> {
    /// The place is free.
    Nothing,
    /// An egg.
    Egg,
    /// What the game makes of a record that fails its checksum.
    BadEgg,
    /// A Pokémon.
    Pokemon(Record<'a>),
}

/// A Pokémon's record, decrypted and checked.
#[derive(Clone, Copy, Debug)]
pub struct Record<'a> {
    bytes: &'a [u8],
    growth: [u8; 12],
    attacks: [u8; 12],
    effort: [u8; 12],
    origin: [u8; 12],
}

impl<'a> Stored<'a> {
    /// Opens a party's record.
    pub fn in_party(bytes: &'a [u8; PARTY_BYTES]) -> Self {
        Self::open(bytes)
    }

    /// Opens a box's record.
    pub fn in_box(bytes: &'a [u8; BOXED_BYTES]) -> Self {
        Self::open(bytes)
    }

    /// Whether the game has found this record to fail its checksum, and has made a Bad Egg of it for good.
    pub(crate) fn is_marked_bad(bytes: &[u8]) -> bool {
        bytes[19] & 1 == 1
    }

    fn open(bytes: &'a [u8]) -> Self {
        let personality = u32_at(bytes, 0);
        let key = (personality ^ u32_at(bytes, 4)).to_le_bytes();
        let plain: [u8; 48] = array::from_fn(|index| bytes[32 + index] ^ key[index % 4]);
        let sum = plain.chunks(2).fold(0u16, |sum, half| sum.wrapping_add(u16_at(half, 0)));
        let [growth, attacks, effort, origin] = unshuffled(&plain, personality);
        let record = Record { bytes, growth, attacks, effort, origin };
        if sum != u16_at(bytes, 28) || Self::is_marked_bad(bytes) {
            Self::BadEgg
        } else if u16_at(&growth, 0) == 0 {
            Self::Nothing
        } else if record.genes() >> 30 & 1 == 1 {
            Self::Egg
        } else {
            Self::Pokemon(record)
        }
    }
}

impl Record<'_> {
    /// The Pokémon as it would fight. A boxed one is as it would be withdrawn.
    ///
    /// # Errors
    /// If it has a figure that the game's data lacks. The message names only that figure.
    pub fn pokemon(&self, dex: &Dex, owner: Owner) -> Result<Pokemon> {
        let (personality, index) = (u32_at(self.bytes, 0), u16_at(&self.growth, 0));
        let Some(species) = numbers::species(dex, index) else {
            decline!("the unknown species number {index}");
        };
        let data = &dex[species];
        let nickname = letters::decode(&self.bytes[8..18], self.is_japanese());
        let mut pokemon = Pokemon {
            nickname: Some(nickname).filter(|name| !name.trim().is_empty() && !names::same(name, &data.name)),
            nature: Nature::VARIANTS[(personality % 25) as usize],
            ability: data.abilities[(self.genes() >> 31) as usize],
            gender: data.gender_of(personality as u8),
            gender_value: Some(personality as u8),
            ivs: STAT_ORDER.map(|place| (self.genes() >> (5 * place) & 31) as u8),
            evs: STAT_ORDER.map(|place| self.effort[place]),
            item: held_item(dex, u16_at(&self.growth, 2))?,
            friendship: self.growth[9],
            traded: !self.belongs_to(owner),
            fateful_encounter: self.origin[11] >> 7 == 1,
            ..Pokemon::new(dex, species, data.growth.level_at(self.exp()))
        };
        read_moves(dex, &self.attacks, self.growth[8], &mut pokemon)?;
        if self.bytes.len() == PARTY_BYTES {
            read_condition(dex, &self.bytes[BOXED_BYTES..], &mut pokemon)?;
        } else {
            pokemon = pokemon.refreshed(dex);
        }
        // An edited save can hold experience that does not fit its level.
        let fitting = data.growth.exp_within(pokemon.level);
        pokemon.exp = self.exp().clamp(*fitting.start(), *fitting.end());
        Ok(pokemon)
    }

    /// Whether this was its first trainer.
    pub fn belongs_to(&self, owner: Owner) -> bool {
        u32_at(self.bytes, 4) == owner.id && owner.name.starts_with(letters::trimmed(&self.bytes[20..27]))
    }

    /// The game in which it was met, unless that was on the GameCube.
    pub fn met_in(&self) -> Option<Game> {
        match u16_at(&self.origin, 2) >> 7 & 15 {
            1 | 2 => Some(Game::Ruby),
            3 => Some(Game::Emerald),
            4 => Some(Game::FireRed),
            5 => Some(Game::LeafGreen),
            _ => None,
        }
    }

    pub(super) fn is_japanese(&self) -> bool {
        self.bytes[18] == JAPANESE
    }

    pub(super) fn exp(&self) -> u32 {
        u32_at(&self.growth, 4)
    }

    /// The IVs, then a bit for an egg and one for the second ability.
    fn genes(&self) -> u32 {
        u32_at(&self.origin, 4)
    }
}

/// The four blocks of a record. The personality picks one of their 24 orders, counted as in a dictionary.
fn unshuffled(plain: &[u8; 48], personality: u32) -> [[u8; 12]; 4] {
    let (mut blocks, mut unplaced) = ([[0; 12]; 4], vec![0, 1, 2, 3]);
    for (&block, orders_after) in plain.as_chunks().0.iter().zip([6, 2, 1, 1]) {
        let choice = (personality / orders_after) as usize % unplaced.len();
        blocks[unplaced.remove(choice)] = block;
    }
    blocks
}

fn held_item(dex: &Dex, index: u16) -> Result<Item> {
    match numbers::item(dex, index) {
        Some(item) => Ok(item),
        None if index == 0 => Ok(Item::NONE),
        None => decline!("the unknown item number {index}"),
    }
}

fn read_moves(dex: &Dex, attacks: &[u8], pp_ups: u8, pokemon: &mut Pokemon) -> Result<()> {
    (pokemon.moves, pokemon.pp) = Default::default();
    let filled = (0..4).map(|place| (place, u16_at(attacks, 2 * place))).filter(|&(_, number)| number != 0);
    for (slot, (place, number)) in filled.enumerate() {
        let Some(known) = numbers::known_move(dex, number) else {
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

fn read_condition(dex: &Dex, tail: &[u8], pokemon: &mut Pokemon) -> Result<()> {
    pokemon.level = tail[4];
    pokemon.stats = STAT_ORDER.map(|place| u16_at(tail, 8 + 2 * place));
    pokemon.hp = u16_at(tail, 6).min(pokemon.stats[0]);
    if !(1..=MAX_LEVEL).contains(&pokemon.level) || pokemon.stats.iter().any(|stat| !(1..=MAX_STAT).contains(stat)) {
        decline!("level {} and the stats {:?}", pokemon.level, pokemon.stats);
    }
    pokemon.stats = pokemon.stats_from_stored(dex, pokemon.stats);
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
