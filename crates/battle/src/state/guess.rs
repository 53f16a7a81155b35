//! What the foe may have picked, in a battle that is taken up in mid-turn.

use zerocopy::{FromBytes, Immutable, IntoBytes};

/// The other side's two spots, and the user's own side.
const AIMS: usize = 3;

/// The odds of each move and target that one of the foe's Pokémon may have settled on unseen. It is blank if nothing is
/// known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub(crate) struct Guess(pub [u16; 4 * AIMS]);

impl Guess {
    /// What the weights sum to, but for rounding.
    const WHOLE: f64 = 50_000.0;

    /// From weights for a move slot and an aim, which may repeat. What is possible stays so, however rare.
    pub fn weighing(picks: impl Iterator<Item = ((u8, u8), f64)>) -> Self {
        let mut weights = [0.0; 4 * AIMS];
        picks.for_each(|((slot, aim), weight)| weights[usize::from(slot) * AIMS + usize::from(aim)] += weight);
        let total: f64 = weights.iter().sum();
        Self(
            weights.map(|weight| if weight > 0.0 { (weight / total * Self::WHOLE).round().max(1.0) as u16 } else { 0 }),
        )
    }

    /// The move slot and the aim that the weight at a place is for.
    pub fn pick_at(place: usize) -> (u8, u8) {
        ((place / AIMS) as u8, (place % AIMS) as u8)
    }

    /// Each pick that is possible, with its chance.
    pub fn picks(self) -> impl Iterator<Item = ((u8, u8), f64)> {
        let possible = self.0.into_iter().enumerate().filter(|entry| entry.1 > 0);
        possible.map(|(place, weight)| (Self::pick_at(place), f64::from(weight) / Self::WHOLE))
    }

    /// Whether nothing is known.
    #[inline]
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }
}
