//! The two Pokémon that a score is about.

use lockon_dex::{Ability, Ai, MoveData};

use crate::mechanics::TRAPPING_ABILITIES;
use crate::setting::{Pairing, Setting};
use crate::state::{Battle, Battler, Slots, Spot, Spots};

/// A foe's Pokémon and the one that it has in mind.
pub(in crate::ai) struct Duel<'a> {
    pub battle: &'a Battle,
    pub setting: &'a Setting<'a>,
    pub user: Spot,
    pub target: Spot,
    /// The user, then the target.
    pub battlers: [&'a Battler; 2],
    /// The figures of the user's moves.
    pub moves: [&'a MoveData; 4],
    /// The user's, then the target's.
    pub hp_percent: [u32; 2],
    /// Whose Quick Claw works this turn.
    pub quick: Spots,
    /// The abilities that the target could have, as far as the AI knows; the second is none if it is sure.
    pub suspects: [Ability; 2],
    pub pairing: Pairing,
    pub passes: Ai,
    pub usable: Slots,
    /// Whether anything reads the [`Trail`]. If not, each move's score is independent of the others'.
    pub keeps_trail: bool,
}

impl Battle {
    /// The two abilities between which the AI guesses for another's Pokémon; the second is none if it is sure.
    /// It knows of those that trap without being shown.
    #[inline]
    pub(in crate::ai) fn suspected_abilities(&self, setting: &Setting<'_>, spot: Spot) -> [Ability; 2] {
        let shown = setting.rules.ai.noted_at[spot].map_or(Ability::None, |at| self.ai.abilities[at]);
        match setting.dex[self[spot].species].abilities {
            _ if shown != Ability::None => [shown, Ability::None],
            _ if TRAPPING_ABILITIES.contains(&self[spot].ability) => [self[spot].ability, Ability::None],
            listed => listed,
        }
    }
}
