//! Held items that act, and items from the Bag. Held items that only alter a formula stand in that formula.

mod bag;
mod cure;
mod held;

pub(super) use held::triggers;
