//! What a Pokémon keeps when it leaves the field.

use lockon_dex::{Item, Move, Pokemon, Status};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use super::{Countdown, Lasting};

/// A member of a party. Its HP and status are kept here even while it is out.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct Member {
    /// 0 if it has fainted, or if the slot is empty.
    pub hp: u16,
    /// Its item, even one that was knocked off.
    pub item: Item,
    /// Its own moves, whatever Transform or Mimic has made of them on the field.
    pub moves: [Move; 4],
    /// The PP of its own moves.
    pub pp: [u8; 4],
    /// Its level.
    pub level: u8,
    /// Its status.
    pub status: Status,
    /// What is left of its sleep.
    pub sleep: Countdown,
    /// The turns of bad poison with which it comes back in.
    pub toxic_turns: u8,
}

impl Member {
    pub(crate) fn of(pokemon: &Pokemon) -> Self {
        let &Pokemon { hp, item, moves, pp, level, status, .. } = pokemon;
        let sleep = match status {
            Status::Sleep => pokemon.sleep_turns.map(Countdown::exactly).or(Lasting::SLEEP.after(0)),
            _ => None,
        };
        Self { hp, item, moves, pp, level, status, sleep: sleep.unwrap_or_default(), toxic_turns: 0 }
    }
}

/// What one of the player's Pokémon has earned.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub(crate) struct Training {
    pub exp: u32,
    pub evs: [u8; 6],
    /// Its EVs at its last level-up in this battle, which are the ones that its stats count.
    pub counted_evs: [u8; 6],
}

impl Training {
    pub(crate) fn of(pokemon: &Pokemon) -> Self {
        Self { exp: pokemon.exp, evs: pokemon.evs, counted_evs: [0; 6] }
    }
}
