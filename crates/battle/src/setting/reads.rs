//! Which of its records a fight could ever read.

use bitflags::bitflags;
use lockon_dex::{Ability, Effect};
use strum::VariantArray;

use crate::state::Slots;

bitflags! {
    /// The records that a move or an item in a fight could ever read. The AI keeps its own list.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Reads: u8 {
        const LAST_MOVE = 1;
        const LAST_ANNOUNCED = 1 << 1;
        const LAST_LANDED = 1 << 2;
        const LAST_TAKEN = 1 << 3;
        const DAMAGE_TAKEN = 1 << 4;
        const BELL_DAMAGE = 1 << 5;
        const TURNS_PASSED = 1 << 6;
    }
}

/// The effects that the AI looks for among the moves that a Pokémon has shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Telling {
    /// Dream Eater and Nightmare.
    PreysOnSleep,
    Protect,
    Snatch,
    /// Recover, Slack Off and Defense Curl.
    Stalls,
}

impl Telling {
    #[inline]
    pub fn of(effect: Effect) -> Option<Self> {
        match effect {
            Effect::DreamEater | Effect::Nightmare => Some(Self::PreysOnSleep),
            Effect::Protect => Some(Self::Protect),
            Effect::Snatch => Some(Self::Snatch),
            Effect::RestoreHp | Effect::DefenseCurl => Some(Self::Stalls),
            _ => None,
        }
    }
}

/// For each record, the foe's party slots whose choices could depend on it.
#[derive(Clone, Debug)]
pub(crate) struct AiReads {
    pub last_move: Slots,
    /// Only whether the last move was physical, special or neither.
    pub last_attack: Slots,
    pub turns_passed: Slots,
    /// Only whether it is the first turn.
    pub first_turn: Slots,
    pub item: Slots,
    /// By the [`Telling`] effect, whether a move with it has been shown.
    pub shown: [Slots; Telling::VARIANTS.len()],
    /// The player's party slots that could come by any move.
    pub changeable: Slots,
    /// By the ability believed in.
    pub ability: [Slots; Ability::VARIANTS.len()],
    /// Any ability that the player's Pokémon could be suspected of.
    pub guesses: Slots,
}
