//! Whether a save can come from the game that the data describes. A randomizer's or a hack's often cannot.

use std::borrow::Cow;

use lockon_dex::{Ability, Dex, Pokemon, Species, stats};

use super::record::Record;

/// What a party's Pokémon has that its species cannot.
pub fn of_member(dex: &Dex, record: &Record, pokemon: &Pokemon) -> Option<String> {
    let species = &dex[pokemon.species];
    // Stored stats trail the EVs, so they were worked out with any from none to today's.
    let [least, most] =
        [[0; 6], pokemon.evs].map(|evs| stats(dex, pokemon.species, pokemon.level, pokemon.nature, pokemon.ivs, evs));
    let what = if (0..6).any(|stat| !(least[stat]..=most[stat]).contains(&pokemon.stats[stat])) {
        "stats that its base stats cannot give"
    } else if species.growth.level_at(record.exp()) != pokemon.level {
        "experience that is not of its level"
    } else if pokemon.ability == Ability::None && !pokemon.traded {
        "a second ability, which its species lacks"
    } else {
        return None;
    };
    Some(format!("{} has {what}", species.name))
}

/// A randomizer that changes only who is met where leaves every Pokémon sound, but the starter is never caught.
pub fn of_starter(dex: &Dex, caught: &[u8], starter: Species) -> Option<String> {
    let is_missing = !is_caught(caught, starter) && caught.iter().any(|&byte| byte != 0);
    // Data cannot name other starters, so data that has its own trainers is taken at its word.
    let has_own_trainers = matches!(dex.trainers, Cow::Owned(_));
    let professor = if dex.game().is_hoenn() { "Birch" } else { "Oak" };
    (is_missing && !has_own_trainers).then(|| format!("{professor}'s {} was another species", dex[starter].name))
}

/// Whether the Pokédex marks a species as caught.
pub fn is_caught(caught: &[u8], species: Species) -> bool {
    let place = usize::from(species.number() - 1);
    caught.get(place / 8).is_some_and(|byte| byte >> (place % 8) & 1 == 1)
}

/// The whole message, given what does not fit.
pub fn message(evidence: &str) -> String {
    format!(
        "this save does not fit the game's data: {evidence}; for a randomizer or a ROM hack give its ROM with --rom or \
         its figures with --data, and for an edited save give the team as a paste"
    )
}
