//! A Pokémon as requests and answers write it.

mod resolve;
#[cfg(test)]
mod tests;
mod unknown;
pub mod words;

use lockon_dex::{Dex, Keyword, PARTY_SIZE, Status};
use schemars::{JsonSchema, Schema};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub use self::unknown::Unknown;
use crate::json::shortened;
use crate::{Error, Result, check};

/// A Pokémon. Names ignore case, spaces and punctuation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(transform = or_words)]
pub struct Pokemon {
    /// The Pokémon in a few words, such as `wartortle 25 modest @mystic-water`, or a trainer's, such as
    /// `misty:starmie`. The other fields override it. In JSON, bare text stands for this field alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub words: Option<String>,
    /// Required, unless `words` gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub species: Option<String>,
    /// What answers call it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nickname: Option<String>,
    /// From 1 to 100. Required, unless `words` gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// Neutral by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nature: Option<String>,
    /// The species' first by default; for a wild foe, one that traps if it may have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ability: Option<String>,
    /// `male`, `female` or `genderless`; the species' likelier by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gender: Option<String>,
    /// The low byte of its personality value, by which the AI judges its gender once it has transformed; 0 for a
    /// female by default, and otherwise 255.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gender_value: Option<u8>,
    /// From 0 to 31, for hp, atk, def, spa, spd and spe; 31 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ivs: Option<[u8; 6]>,
    /// The least and the most that each IV may be, which makes them unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub iv_ranges: Option<[[u8; 2]; 6]>,
    /// What is not known of it: `ivs`, `nature`, `ability`. Its `stats` narrow the first two down. One that is given
    /// all the same, as in an answer, is only a typical one's, and so then are the stats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unknown: Vec<Unknown>,
    /// In the same order, at most 510 in all; none by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evs: Option<[u8; 6]>,
    /// What it fights with until it levels up; by the formula by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stats: Option<[u16; 6]>,
    /// One to four; the last four of its level by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Vec<String>>,
    /// What is left for each move; full by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pp: Option<Vec<u8>>,
    /// From 0 to 3 for each move; none by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pp_ups: Option<Vec<u8>>,
    /// From 0 to 255; the species' own by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friendship: Option<u8>,
    /// What is left; full by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp: Option<u16>,
    /// `sleep`, `poison`, `toxic`, `burn`, `freeze` or `paralysis`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    /// The game's sleep counter, from 1 to 7. Without it the counter is hidden, as if just put to sleep.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sleep_turns: Option<u8>,
    /// Its experience; the least of its level by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exp: Option<u32>,
    /// A traded Pokémon gains more experience and may disobey.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub traded: Option<bool>,
    /// Whether it came from an event; true by default for Mew and Deoxys, which otherwise never obey.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fateful_encounter: Option<bool>,
    /// What it holds.
    pub item: Option<String>,
    /// Why it may not be the Pokémon that the player has, as `team` marks it. It then meets none of the game's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<Doubt>,
}

/// Why odds for a team file's Pokémon would be those of another fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Doubt {
    /// Its set states no level, so it stands at 100.
    NoLevel,
    /// Its save does not fit the data that it was read with.
    Misfit,
}

lockon_dex::keywords!(Doubt => "doubt");

impl Doubt {
    /// Why those of these names cannot meet the game's own Pokémon, and what to do.
    pub(crate) fn refusal(self, names: &[&str]) -> String {
        let list = names.iter().map(|name| shortened(name)).collect::<Vec<_>>().join(", ");
        match (self, names.len()) {
            (Self::NoLevel, 1) => format!(r#"what level is {list}? Add a line such as "Level: 20" to its set"#),
            (Self::NoLevel, _) => format!(r#"what levels are {list}? Add a line such as "Level: 20" to each set"#),
            (Self::Misfit, _) => format!(
                "no odds against the cartridge's Pokémon would hold for {list}, whose save is another game's; give that \
                 game's ROM or data"
            ),
        }
    }
}

/// One in a few words, which are read when the request is answered.
impl From<&str> for Pokemon {
    fn from(words: &str) -> Self {
        Self { words: Some(words.into()), ..Self::default() }
    }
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

    /// The trainer that its `words` name, as in `misty:starmie`.
    pub(crate) fn trainer(&self) -> Option<&str> {
        Some(self.words.as_ref()?.rsplit_once(':')?.0.trim())
    }

    /// Refuses one that is in doubt, as it is to meet the game's own Pokémon.
    pub(crate) fn check_for_story(&self) -> Result<()> {
        let name = self.nickname.as_deref().or(self.species.as_deref()).unwrap_or("it");
        let refuse = |doubt: Doubt| format!("{}, or leave this out to take it as it is", doubt.refusal(&[name]));
        self.doubt.map_or(Ok(()), |doubt| Err(Error::new(refuse(doubt)).at("doubt")))
    }

    /// Takes the fields that are not set from `base`.
    fn or(self, base: Self) -> Self {
        let base = base.without_what(&self);
        let is_left_open = |what: Unknown| !self.gives(what) && !self.lacks(what);
        Self {
            iv_ranges: self.iv_ranges.or(base.iv_ranges.filter(|_| is_left_open(Unknown::Ivs))),
            unknown: self
                .unknown
                .iter()
                .chain(base.unknown.iter().filter(|&&what| is_left_open(what)))
                .copied()
                .collect(),
            words: self.words.or(base.words),
            species: self.species.or(base.species),
            nickname: self.nickname.or(base.nickname),
            level: self.level.or(base.level),
            nature: self.nature.or(base.nature),
            ability: self.ability.or(base.ability),
            gender: self.gender.or(base.gender),
            gender_value: self.gender_value.or(base.gender_value),
            ivs: self.ivs.or(base.ivs),
            evs: self.evs.or(base.evs),
            stats: self.stats.or(base.stats),
            moves: self.moves.or(base.moves),
            pp: self.pp.or(base.pp),
            pp_ups: self.pp_ups.or(base.pp_ups),
            friendship: self.friendship.or(base.friendship),
            hp: self.hp.or(base.hp),
            status: self.status.or(base.status),
            sleep_turns: self.sleep_turns.or(base.sleep_turns),
            exp: self.exp.or(base.exp),
            traded: self.traded.or(base.traded),
            fateful_encounter: self.fateful_encounter.or(base.fateful_encounter),
            item: self.item.or(base.item),
            doubt: self.doubt.or(base.doubt),
        }
    }

    /// Everything about a Pokémon, for an answer.
    pub(crate) fn full(dex: &Dex, pokemon: &lockon_dex::Pokemon) -> Self {
        let moves: Vec<String> = pokemon.moves.iter().filter_map(|m| m.some()).map(|m| dex[m].id.to_string()).collect();
        let lacking = Self::lacking(pokemon.unknown());
        let full = Self {
            species: Some(dex[pokemon.species].id.to_string()),
            level: Some(pokemon.level),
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
            ..lacking.clone()
        };
        if pokemon.stat_bounds(dex) == [pokemon.stats; 2] { full.without_what(&lacking) } else { full }
    }

    /// The same without the figures that follow from the rest, for a request that people may edit.
    pub(crate) fn brief(dex: &Dex, pokemon: &lockon_dex::Pokemon) -> Self {
        let (full, fresh) = (Self::full(dex, pokemon), pokemon.clone().refreshed(dex));
        let is_typical = full.has_typical_stats();
        let full = full.without_what(&Self::lacking(pokemon.unknown()));
        let is_needed = lockon_import::legal::evs(pokemon.evs).is_err() || pokemon.has_unknown_genes();
        Self {
            stats: full.stats.filter(|&stats| !is_typical && (stats != fresh.stats || is_needed)),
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
