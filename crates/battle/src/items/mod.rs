//! Held items that act, and items from the Bag. Held items that only alter a formula stand in that formula.

mod bag;
mod cure;
mod held;

pub use bag::BagEffect;
pub(crate) use bag::Dose;
pub use cure::Cure;
