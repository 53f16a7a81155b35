//! What exact odds need: the foe's chances, and states that compare equal when their futures are.

mod foe;
mod forget;

pub use foe::FoeAction;
