//! Where each game keeps what in a save.

use std::ops::Range;

use lockon_dex::{Game, PARTY_SIZE, Species};

use super::flash::Slot;
use super::record::{PARTY_BYTES, Stored};
use crate::bytes::u32_at;

// Offsets in the player's section that the games share.
pub const PLAYER_NAME: Range<usize> = 0..7;
pub const TRAINER_ID: usize = 0x0a;
/// 0 for a boy.
pub const GENDER: usize = 8;
/// The byte and the bit that say Set.
pub const STYLE: (usize, u8) = (0x15, 1 << 1);
/// A bit for each species that has been caught, by its number in the National Pokédex.
pub const CAUGHT: Range<usize> = 0x28..0x5c;
/// 1 in FireRed, 0 in Ruby, and Emerald's key.
const GAME_CODE: usize = 0xac;
const RUBY_END: usize = 0x890;

// The boxes' sections, which the games share.
pub const BOXES: usize = 4;
pub const BOX_COUNT: usize = 14;
pub const BOX_PLACES: usize = 30;
pub const BOX_NAMES: usize = 0x8344;
pub const BOX_NAME_BYTES: usize = 9;

/// The flag that says that the trainer numbered 0 is beaten.
pub const FIRST_TRAINER_FLAG: usize = 0x500;

/// One game's offsets. They count from the start of the world's sections, but for `bag_key`.
pub struct Layout {
    /// The versions that save this way.
    pub games: &'static [Game],
    /// In the player's section: what the Bag's counts are XORed with.
    pub bag_key: usize,
    pub party_count: usize,
    pub party: usize,
    /// Its counts are plain.
    pub pc_items: Range<usize>,
    /// The five pockets lie together.
    pub bag: Range<usize>,
    pub flags: usize,
    pub first_badge_flag: usize,
    pub champion_flag: usize,
    /// A place in `starters`.
    pub starter: usize,
    pub starters: [Species; 3],
    /// A table of each trainer's number and id.
    pub trainer_numbers: &'static str,
}

pub const FIRERED: Layout = Layout {
    games: &[Game::FireRed, Game::LeafGreen],
    bag_key: 0xf20,
    party_count: 0x34,
    party: 0x38,
    pc_items: 0x298..0x310,
    bag: 0x310..0x5f8,
    flags: 0xee0,
    first_badge_flag: 0x820,
    champion_flag: 0x82c,
    starter: 0x1062,
    starters: [Species::BULBASAUR, Species::SQUIRTLE, Species::CHARMANDER],
    trainer_numbers: include_str!("../../data/firered-trainer-numbers.csv"),
};

pub const EMERALD: Layout = Layout {
    games: &[Game::Emerald],
    bag_key: GAME_CODE,
    party_count: 0x234,
    // As in Ruby and Sapphire.
    party: 0x238,
    pc_items: 0x498..0x560,
    bag: 0x560..0x848,
    flags: 0x1270,
    first_badge_flag: 0x867,
    champion_flag: 0x864,
    starter: 0x13e2,
    starters: [Species::TREECKO, Species::TORCHIC, Species::MUDKIP],
    trainer_numbers: include_str!("../../data/emerald-trainer-numbers.csv"),
};

/// The layouts that can be read.
pub const LAYOUTS: [&Layout; 2] = [&FIRERED, &EMERALD];

impl Layout {
    /// That of a game that can be read.
    pub fn of(game: Game) -> &'static Self {
        if game.is_hoenn() { &EMERALD } else { &FIRERED }
    }

    /// Each trainer's number and id.
    pub fn trainers(&self) -> impl Iterator<Item = (usize, &'static str)> {
        let rows = self.trainer_numbers.lines().filter_map(|row| row.split_once(','));
        rows.filter_map(|(number, id)| Some((number.parse().ok()?, id)))
    }
}

/// The game that wrote a slot. FireRed stands for LeafGreen too, and Ruby for Sapphire.
pub fn game_of(slot: &Slot) -> Game {
    let has_party = |at: usize| {
        let mut records = slot.world[at..].as_chunks::<PARTY_BYTES>().0.iter().take(PARTY_SIZE);
        records.any(|bytes| matches!(Stored::in_party(bytes), Stored::Pokemon(_)))
    };
    // GLITCH: seeing a glitch species writes past the end of the Pokédex, so the code decides only without a party.
    if has_party(FIRERED.party) || (!has_party(EMERALD.party) && u32_at(&slot.player, GAME_CODE) == 1) {
        Game::FireRed
    } else if slot.player[RUBY_END..].iter().all(|&byte| byte == 0) {
        Game::Ruby
    } else {
        Game::Emerald
    }
}
