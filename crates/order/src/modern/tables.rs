//! The fan game's moves and species, generated from `data/` by the build script.

use lockon_dex::{Dex, Move};

/// What the order needs to know of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveData {
    /// Such as `sucker-punch`.
    pub id: &'static str,
    /// Such as `Sucker Punch`.
    pub name: &'static str,
    /// Whether Prankster hurries it.
    pub is_status: bool,
    /// Higher goes first.
    pub priority: i8,
}

/// What the order needs to know of a species or form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpeciesData {
    /// Such as `rotom-wash`.
    pub id: &'static str,
    /// Such as `Rotom-Wash`.
    pub name: &'static str,
    /// As in Generation 9.
    pub base_speed: u8,
    /// Their ids, the default first.
    pub abilities: &'static [&'static str],
}

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// Every move up to Generation 5, by number.
pub fn moves() -> &'static [MoveData] {
    &MOVES
}

/// Every species and form up to Generation 5.
pub fn species() -> &'static [SpeciesData] {
    &SPECIES
}

/// The modern priority of one of FireRed's moves. A ROM hack's new move, or a priority that it changed, stands.
#[inline]
pub fn priority(dex: &Dex, used: Move) -> i8 {
    let listed = dex[used].priority;
    match Move::from_number(used.number()) {
        Some(known) if Dex::of(dex.game())[known].priority == listed => MOVES[usize::from(known.number()) - 1].priority,
        _ => listed,
    }
}
