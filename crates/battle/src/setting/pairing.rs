//! What the AI makes of one of its Pokémon against one of the player's, as far as that seldom changes.

use lockon_dex::{Ability, Item, Move, Species, Status, Type};
use lockon_order::Weather;
use zerocopy::{Immutable, IntoBytes};

use super::Setup;
use super::memo::Memo;
use crate::state::{Slots, Volatile};

/// Two Pokémon meet in a few dozen ways that are at all common: by stages, status and level.
const LOOKS_A_PAIR: usize = 48;
const FEWEST_LOOKS: usize = 256;

/// What a trainer's AI has worked out in a fight.
#[derive(Clone, Debug)]
pub(crate) struct Pairings {
    /// By their [`Look`].
    pub met: Memo<7, Pairing>,
    /// The party slot to send in: by the look, the bench and the last move in play. Only for singles.
    pub replacements: Memo<8, u8>,
}

impl Pairings {
    pub(super) fn of(setup: &Setup) -> Self {
        let is_kept = setup.kind.has_trainer() && !setup.kind.asks_foe();
        let room =
            |foes| if is_kept && foes > 0 { FEWEST_LOOKS.max(LOOKS_A_PAIR * setup.player.len() * foes) } else { 0 };
        let replaced = if setup.doubles { 0 } else { setup.foe.len() - 1 };
        Self { met: Memo::new(room(setup.foe.len())), replacements: Memo::new(room(replaced)) }
    }
}

/// All of a battle that the formula, the chart and so a [`Pairing`] depend on. Of two entries, the user's is first.
#[derive(Clone, Copy, IntoBytes, Immutable)]
#[repr(C)]
pub(crate) struct Look {
    pub volatile: [Volatile; 2],
    pub moves: [Move; 4],
    /// The user's Attack and Special Attack, and the target's Defense and Special Defense.
    pub stats: [u16; 4],
    pub species: [Species; 2],
    pub items: [Item; 2],
    /// The stages of those stats.
    pub stages: [i8; 4],
    pub types: [[Type; 2]; 2],
    pub abilities: [Ability; 2],
    pub suspects: [Ability; 2],
    pub statuses: [Status; 2],
    /// The target's Reflect and Light Screen.
    pub screens: [bool; 2],
    pub level: u8,
    pub weather: Weather,
    pub is_in_a_pinch: bool,
    pub is_charged: bool,
    pub is_helped: bool,
    /// In doubles, a bit for each way in which the other two bear on the formula.
    pub crowd: u8,
    /// Fills the size out to a whole number of words.
    pub spare: [u8; 2],
}

/// The type chart's verdict on a move, as the AI reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Matchup {
    Immune,
    Resisted,
    Neutral,
    Double,
    Quadruple,
}

/// How the user's moves meet the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairing {
    /// The damage of each attack before its roll.
    pub damage: [u32; 4],
    pub matchups: [Matchup; 4],
    /// The move slots with a listed power.
    pub attacks: Slots,
    /// Those in the contest for the most damage. GLITCH: a move counts here even if it cannot be picked.
    pub compared: Slots,
    /// Those whose viability depends on the weather.
    pub weather_readers: Slots,
    pub fixed: FixedScores,
}

/// The scores that need no draw and nothing but the [`Look`]. By default there are none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FixedScores {
    /// Each move slot's sum of them.
    pub points: [i8; 4],
    /// The move slots whose `bad-move` score is among them.
    pub bad_move: Slots,
    /// The same for `viability`.
    pub viability: Slots,
}
