//! Where the counters of a battle start or stop.

/// The most PP that a borrowed move has.
pub(crate) const BORROWED_PP: u8 = 5;
pub(crate) const FUTURE_TURNS: u8 = 3;
pub(crate) const PERISH_COUNT: u8 = 3;
/// How long screens and summoned weather last, counting the turn of use.
pub(crate) const FIELD_TURNS: u8 = 5;
pub(crate) const MOST_SPIKES: u8 = 3;
pub(crate) const MOST_STOCKPILED: u8 = 3;
/// A Wish comes true at the end of the next turn.
pub(crate) const WISH_TURNS: u8 = 2;
pub(crate) const ROLLOUT_TURNS: u8 = 5;
pub(crate) const BIDE_TURNS: u8 = 2;
/// Taunt and Lock-On last to the end of the next turn.
pub(crate) const TWO_TURNS: u8 = 2;
/// Charge lasts to the end of the next turn.
pub(crate) const CHARGE_TURNS: u8 = 2;
/// Yawn acts at the end of the next turn.
pub(crate) const YAWN_TURNS: u8 = 2;
/// Fury Cutter's power stops doubling at this many hits in a row.
pub(crate) const FURY_CUTTER_PEAK: u8 = 5;
/// Bad poison grows no worse after this many turns.
pub(crate) const WORST_POISON: u8 = 15;
