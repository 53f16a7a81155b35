//! What the cartridge leaves lying about, and a later rule reads. Each field is here for the GLITCH that it names.

use lockon_dex::Move;
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use super::{Blow, Spot, Spots};

/// The notes of the action under way, which its end clears.
///
/// GLITCH: the end of a turn is no action, so what it notes on each spot carries into the first action of the next.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct Leftovers {
    /// The damage that Shell Bell counts: the first since it last rang, and not that of the hit just made.
    pub bell_damage: [u16; 4],
    /// The last move that the AI pondered, which sways whom its ally switches to.
    pub pondered: Move,
    /// Whom the move picked after that is aimed at.
    pub pondered_at: Spot,
    /// Those whose last physical hit took HP, then those whose last special hit did. A later move that deals nothing
    /// still finds them hurt.
    pub hurt: [Spots; 2],
    /// Those whose Focus Band has worked, and so works for every later hit.
    pub focus_banded: Spots,
    /// The spots where Intimidate has acted. It does not act for a replacement in the same action.
    pub intimidated: Spots,
    /// The same for Trace.
    pub traced: Spots,
    /// Whether the game's one figure for damage is other than 0, without which King's Rock and Shell Bell sleep. The
    /// AI and the giving of experience work in it too.
    pub has_damage: bool,
    /// Whether Destiny Bond has hold of the user. Whoever Roar drags onto Spikes inherits it.
    pub bonded: bool,
    /// Whether the user of Baton Pass has hit itself. The next Pokémon to come in, on either side, is passed to.
    pub dropped_baton: bool,
    /// What a disobedient Pokémon had made ready for the move that it was told to use, and the other move gets.
    /// King's Rock and the abilities that punish contact leave an added effect here too.
    pub(crate) blow: Blow,
}

impl Leftovers {
    /// A `bell_damage` that Shell Bell ignores and later hits do not replace.
    pub const NO_BELL: u16 = u16::MAX;

    #[inline]
    pub(crate) fn was_hurt(&self, spot: Spot) -> bool {
        (self.hurt[0] | self.hurt[1]).has(spot)
    }

    /// Clears all but the notes on each spot.
    #[inline]
    pub(crate) fn end_turn(&mut self) {
        (self.has_damage, self.bonded, self.blow) = (false, false, Blow::PLAIN);
    }
}
