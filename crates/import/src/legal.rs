//! What the game allows a Pokémon to be, wherever it was written down.

pub use lockon_dex::MAX_IV;
use lockon_dex::{Ability, Gender, Keyword, SpeciesData};

use crate::{Result, decline};

/// The most EVs that a Pokémon can earn in all.
const MAX_EVS: u32 = 510;
/// The highest stat that is accepted. The formula gives less for any base stat.
pub const MAX_STAT: u16 = 999;
/// The most of one item in the Bag.
pub const MAX_COUNT: u16 = 999;

/// The ability of this name.
///
/// # Errors
/// If it is unknown, or the species cannot have it.
pub fn ability(species: &SpeciesData, name: &str) -> Result<Ability> {
    let own = || species.abilities.iter().filter(|&&own| own != Ability::None).map(|own| own.id()).collect::<Vec<_>>();
    match Ability::find(name) {
        Ok(ability) if species.abilities.contains(&ability) => Ok(ability),
        Ok(ability) => {
            decline!("{} cannot have {} in this game; use {}", species.name, ability.id(), own().join(" or "))
        }
        Err(unknown) => decline!("{unknown}, and {} has {}", species.name, own().join(" or ")),
    }
}

/// The gender.
///
/// # Errors
/// If the species cannot have it.
pub fn gender(species: &SpeciesData, gender: Gender) -> Result<Gender> {
    match (gender, species.female_below) {
        (Gender::Genderless, None) | (Gender::Male, Some(..256)) | (Gender::Female, Some(1..)) => Ok(gender),
        _ => decline!("{} cannot be {}; use {}", species.name, gender.id(), species.likelier_gender().id()),
    }
}

/// The EVs.
///
/// # Errors
/// If they are more than a Pokémon can earn.
pub fn evs(evs: [u8; 6]) -> Result<[u8; 6]> {
    match evs.iter().map(|&ev| u32::from(ev)).sum() {
        ..=MAX_EVS => Ok(evs),
        total => decline!("the EVs add up to {total}; the most is {MAX_EVS}"),
    }
}
