//! What a fallen foe is worth.

/// The experience that a fallen foe leaves to be shared.
pub(crate) fn exp_worth(exp_yield: u8, level: u8) -> u32 {
    u32::from(exp_yield) * u32::from(level) / 7
}

/// Half as much again for each that applies, of a Lucky Egg, a trainer's Pokémon and a traded one.
pub(crate) fn with_exp_bonuses(earned: u32, bonuses: [bool; 3]) -> u32 {
    bonuses.into_iter().fold(earned, |exp, applies| if applies { exp * 150 / 100 } else { exp })
}
