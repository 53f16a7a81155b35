//! Generation 3's saves: the flash chip's slots, where each game keeps what, and a Pokémon's record.

mod fit;
mod flash;
mod layout;
mod letters;
pub mod record;
mod save;

pub(crate) use flash::{Slot, holds_save};
pub(crate) use save::read;
