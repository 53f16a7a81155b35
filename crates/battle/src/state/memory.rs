//! What the foe's AI remembers.

use lockon_dex::{Ability, Item};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use super::{Battle, Recalled, Slots, Spot};

/// What the foe has learned and spent. A game's rules say under which spot a thing is noted.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct AiMemory {
    /// The last Leftovers or Focus Band seen to work on the player's side.
    pub item: Item,
    /// For the player's left and right Pokémon, the first four different moves that each was seen to have used.
    pub shown: [[Recalled; 4]; 2],
    /// The last ability shown.
    pub abilities: [Ability; 4],
    /// The places in the trainer's list of the items that are gone.
    pub items_used: Slots,
    /// Fills the size out to a whole number of items.
    spare: u8,
}

impl Battle {
    /// The moves that the player's Pokémon in a spot has shown, once its last is noted. A failure takes a place too.
    #[inline]
    pub(crate) fn shown_with_last(&self, spot: Spot) -> [Recalled; 4] {
        let (mut shown, last) = (self.ai.shown[spot.flank()], self[spot].last_move);
        if let Some(place) = shown.iter_mut().find(|place| **place == last || **place == Recalled::NONE) {
            *place = last;
        }
        shown
    }
}
