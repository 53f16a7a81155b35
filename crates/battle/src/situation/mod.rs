//! The conditions of a [`Snapshot`](crate::Snapshot) by name, as requests give them.

mod circumstance;
mod table;

pub use circumstance::{Circumstance, Details};
