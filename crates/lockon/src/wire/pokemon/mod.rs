//! A Pokémon as requests and answers write it.

mod resolve;
#[cfg(test)]
mod tests;
pub mod words;

use lockon_dex::{Dex, Keyword, PARTY_SIZE, Status};
use schemars::Schema;

use crate::{Error, Result, check};

/// Declares a struct with every field of a Pokémon and then its own, for ops that say more about one. Unlike
/// `#[serde(flatten)]` this keeps the paths in errors. It converts from a [`Pokemon`], and back with `pokemon()`.
macro_rules! pokemon_with {
    ($(#[$doc:meta])* pub struct $name:ident { $($own:tt)* }) => {
        $crate::wire::pokemon::pokemon_with! { @declare [$(#[$doc])*] $name [$($own)*]
            /// The Pokémon in a few words, such as `wartortle 25 modest @mystic-water`, or a trainer's, such as
            /// `misty:starmie`. The other fields override it. In JSON, bare text stands for this field alone.
            words: Option<String>,
            /// Required, unless `words` gives it.
            species: Option<String>,
            /// What answers call it.
            nickname: Option<String>,
            /// From 1 to 100. Required, unless `words` gives it.
            level: Option<u8>,
            /// Neutral by default.
            nature: Option<String>,
            /// The species' first by default.
            ability: Option<String>,
            /// `male`, `female` or `genderless`; the species' likelier by default.
            gender: Option<String>,
            /// The low byte of its personality value, by which the AI judges its gender once it has transformed; 0
            /// for a female by default, and otherwise 255.
            gender_value: Option<u8>,
            /// From 0 to 31, for hp, atk, def, spa, spd and spe; 31 by default.
            ivs: Option<[u8; 6]>,
            /// In the same order, at most 510 in all; none by default.
            evs: Option<[u8; 6]>,
            /// What it fights with until it levels up; by the formula by default.
            stats: Option<[u16; 6]>,
            /// One to four; the last four of its level by default.
            moves: Option<Vec<String>>,
            /// What is left for each move; full by default.
            pp: Option<Vec<u8>>,
            /// From 0 to 3 for each move; none by default.
            pp_ups: Option<Vec<u8>>,
            /// From 0 to 255; the species' own by default.
            friendship: Option<u8>,
            /// What is left; full by default.
            hp: Option<u16>,
            /// `sleep`, `poison`, `toxic`, `burn`, `freeze` or `paralysis`.
            status: Option<String>,
            /// The game's sleep counter, from 1 to 7. Without it the counter is hidden, as if just put to sleep.
            sleep_turns: Option<u8>,
            /// Its experience; the least of its level by default.
            exp: Option<u32>,
            /// A traded Pokémon gains more experience and may disobey.
            traded: Option<bool>,
            /// Whether it came from an event; true by default for Mew and Deoxys, which otherwise never obey.
            fateful_encounter: Option<bool>,
        }
    };
    (@declare [$($head:tt)*] $name:ident [$($own:tt)*] $($(#[$doc:meta])* $field:ident: $kind:ty,)+) => {
        $($head)*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        #[schemars(transform = $crate::wire::pokemon::or_words)]
        pub struct $name {
            $($(#[$doc])* #[serde(skip_serializing_if = "Option::is_none")] pub $field: $kind,)+
            /// What it holds.
            pub item: Option<String>,
            $($own)*
        }

        /// One in a few words, which are read when the request is answered.
        impl From<&str> for $name {
            fn from(words: &str) -> Self {
                Self { words: Some(words.into()), ..Self::default() }
            }
        }

        #[allow(dead_code, clippy::needless_update, reason = "not every such struct needs both, or has more fields")]
        impl $name {
            #[doc(hidden)]
            pub fn pokemon(&self) -> $crate::Pokemon {
                $crate::Pokemon { $($field: self.$field.clone(),)+ item: self.item.clone() }
            }

            #[doc(hidden)]
            pub fn from_pokemon(pokemon: $crate::Pokemon) -> Self {
                Self { $($field: pokemon.$field,)+ item: pokemon.item, ..Self::default() }
            }

            /// Takes the fields that are not set from `base`.
            #[doc(hidden)]
            pub fn or(self, base: $crate::Pokemon) -> Self {
                Self { $($field: self.$field.or(base.$field),)+ item: self.item.or(base.item), ..self }
            }
        }
    };
}
pub(crate) use pokemon_with;

pokemon_with! {
    /// A Pokémon. Names ignore case, spaces and punctuation.
    pub struct Pokemon {}
}

/// Lets the schema take bare text too, as the reader does.
pub(crate) fn or_words(schema: &mut Schema) {
    schema.insert("type".into(), serde_json::json!(["object", "string"]));
}

impl Pokemon {
    /// One with defaults for all but its species and level.
    ///
    /// ```
    /// let mut onix = lockon::Pokemon::new("onix", 14);
    /// onix.item = Some("hard-stone".into());
    /// let wartortle = lockon::Pokemon::from("wartortle 25 modest burned");
    /// ```
    pub fn new(species: impl Into<String>, level: u8) -> Self {
        Self { species: Some(species.into()), level: Some(level), ..Self::default() }
    }

    /// Everything about a Pokémon, for an answer.
    pub(crate) fn full(dex: &Dex, pokemon: &lockon_dex::Pokemon) -> Self {
        let moves: Vec<String> = pokemon.moves.iter().filter_map(|m| m.some()).map(|m| dex[m].id.to_string()).collect();
        Self {
            nickname: pokemon.nickname.clone(),
            nature: Some(pokemon.nature.id().into()),
            ability: Some(pokemon.ability.id().into()),
            gender: Some(pokemon.gender.id().into()),
            ivs: Some(pokemon.ivs),
            evs: Some(pokemon.evs),
            stats: Some(pokemon.stats),
            pp: Some(pokemon.pp[..moves.len()].into()),
            pp_ups: (pokemon.pp_ups != [0; 4]).then(|| pokemon.pp_ups[..moves.len()].into()),
            moves: Some(moves),
            item: pokemon.item.some().map(|item| dex[item].id.into()),
            friendship: Some(pokemon.friendship),
            hp: Some(pokemon.hp),
            status: (pokemon.status != Status::None).then(|| pokemon.status.id().into()),
            sleep_turns: pokemon.sleep_turns,
            exp: Some(pokemon.exp),
            traded: pokemon.traded.then_some(true),
            fateful_encounter: pokemon.never_obeys().then_some(false),
            gender_value: pokemon.gender_value.filter(|_| pokemon.moves.iter().any(|&m| dex[m].effect.copies_moves())),
            ..Self::new(&*dex[pokemon.species].id, pokemon.level)
        }
    }

    /// The same without the figures that follow from the rest, for a request that people may edit.
    #[doc(hidden)]
    pub fn brief(dex: &Dex, pokemon: &lockon_dex::Pokemon) -> Self {
        let (full, fresh) = (Self::full(dex, pokemon), pokemon.clone().refreshed(dex));
        let is_edited = lockon_import::legal::evs(pokemon.evs).is_err();
        Self {
            stats: full.stats.filter(|&stats| stats != fresh.stats || is_edited),
            hp: full.hp.filter(|&hp| hp != pokemon.stats[0]),
            pp: full.pp.filter(|_| pokemon.pp != fresh.pp),
            exp: full.exp.filter(|&exp| exp != dex[pokemon.species].growth.exp_at(pokemon.level)),
            ..full
        }
    }
}

/// A party that can fight: one to six, not all fainted.
pub(crate) fn party(dex: &Dex, party: &[Pokemon]) -> Result<Vec<lockon_dex::Pokemon>> {
    let party = check::each(check::count(party, 1..=PARTY_SIZE)?, |pokemon| pokemon.resolve(dex))?;
    if party.iter().all(|pokemon| pokemon.hp == 0) {
        return Err(Error::new("the party has all fainted; give one of them some hp"));
    }
    Ok(party)
}
