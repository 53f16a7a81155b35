//! mGBA's save states: bare, or in a chunk of their picture.

use std::borrow::Cow;
use std::io::Read;

use flate2::read::ZlibDecoder;
use lockon_dex::{Dex, Game};

use super::ram::{INNER, OUTER};
use super::{GAMES, Memory};
use crate::bytes::has;
use crate::{Result, Team, decline};

const STATE_BYTES: usize = 0x6_1000;
// Offsets in a state.
const TITLE: usize = 0x10;
const CODE: usize = 0x1c;
const INNER_BANK: usize = 0x1_9000;
const OUTER_BANK: usize = 0x2_1000;

const PICTURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// A state's version is 0x01000000 and a small number.
fn is_bare(file: &[u8]) -> bool {
    let has_code = GAMES.iter().any(|entry| has(file, CODE, entry.1.as_bytes()));
    has(file, 1, b"\0\0\x01") && (has_code || has(file, TITLE, b"POKEMON "))
}

/// The packed state in a picture. A chunk is its length, its name, its data and a checksum; zlib has one of its own.
fn packed(file: &[u8]) -> Option<&[u8]> {
    let mut rest = file.strip_prefix(PICTURE)?;
    loop {
        let (length, after) = rest.split_first_chunk()?;
        let (name, after) = after.split_first_chunk::<4>()?;
        let length = u32::from_be_bytes(*length) as usize;
        if name == b"gbAs" {
            return Some(after.get(..length).unwrap_or(after));
        }
        rest = after.get(length..)?.get(4..)?;
    }
}

/// Whether a file is one, be it a broken one.
pub fn is_state(file: &[u8]) -> bool {
    is_bare(file) || packed(file).is_some()
}

/// What a save made at that instant would hold, for a file of which [`is_state`] holds.
pub fn team_in_state<'a>(file: &[u8], dex_of: impl FnOnce(Game) -> &'a Dex) -> Result<Team> {
    let memory = Memory::of_state(file)?;
    let team = memory.team(dex_of(memory.game()))?;
    if team.party.is_empty() {
        decline!("this save state has no Pokémon in its party; choose a starter and take it again");
    }
    Ok(Team { memory: Some(memory.into()), ..team })
}

impl Memory {
    fn of_state(file: &[u8]) -> Result<Self> {
        let mut state = Cow::Borrowed(file);
        if let Some(stream) = packed(file) {
            let mut inflated = Vec::new();
            let outcome = ZlibDecoder::new(stream).take(STATE_BYTES as u64 + 1).read_to_end(&mut inflated);
            if outcome.is_ok() && (inflated.len() != STATE_BYTES || !is_bare(&inflated)) {
                decline!("this mGBA save state is of another game than FireRed, LeafGreen or Emerald");
            }
            state = if outcome.is_ok() { inflated } else { Vec::new() }.into();
        }
        if state.len() < STATE_BYTES {
            decline!("this mGBA save state is cut short or corrupt; take it again");
        }
        let bank = |offset: usize, bank: std::ops::Range<u32>| (bank.start, state[offset..][..bank.len()].to_vec());
        let game = Self::game_of(&String::from_utf8_lossy(&state[CODE..][..4]))?;
        Self::new(game, vec![bank(OUTER_BANK, OUTER), bank(INNER_BANK, INNER)])
    }
}
