//! What the foe's AI remembers.

use lockon_dex::{Ability, Item};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use super::Slots;

/// What the foe has learned and spent. A game's rules say under which spot a thing is noted.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct AiMemory {
    /// The last Leftovers or Focus Band seen to work.
    pub items: [Item; 4],
    /// The last ability shown.
    pub abilities: [Ability; 4],
    /// The places in the trainer's list of the items that are gone.
    pub items_used: Slots,
    /// Fills the size out to a whole number of items.
    spare: u8,
}
