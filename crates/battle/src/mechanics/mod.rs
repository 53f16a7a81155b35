//! What can be worked out from a battle without a draw. The rules and the AI share it.

mod experience;
mod figure;
mod formula;
mod limits;
mod medicine;
mod query;
mod reach;
mod safari;
mod speed;
mod type_chart;

pub(crate) use experience::{exp_worth, with_exp_bonuses};
pub(crate) use figure::Figure;
pub(crate) use formula::{Attack, ROLLS, rolled};
pub use limits::TRAPPING_ABILITIES;
pub(crate) use limits::{Barred, Trap};
pub(crate) use medicine::Dose;
pub(crate) use reach::{copies_moves, moves_in_play};
pub(crate) use type_chart::Effectiveness;
