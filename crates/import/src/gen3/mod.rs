//! Generation 3's saves: the flash chip's slots, where each game keeps what, and a Pokémon's record.

pub(crate) mod fit;
mod flash;
pub(crate) mod layout;
pub(crate) mod letters;
pub mod numbers;
pub mod record;
mod save;

pub(crate) use flash::{Slot, holds_save};
pub(crate) use save::{read, read_running};
