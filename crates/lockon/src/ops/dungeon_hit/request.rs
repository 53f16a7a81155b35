//! The question, as it is asked.

use std::fmt;

use lockon_dungeon::Weather;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

/// A move, a room and who is in it. Every field is optional.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    /// Who uses the move. By default it is on the team, at `[0, 0]`, facing east.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attacker: Option<Description>,
    /// Whom it is aimed at, or `self`. By default a foe one tile east of the attacker. Without `targets`, the strike
    /// is taken to have got to one within two tiles, whatever the move's range and aim.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Description>,
    /// More Pokémon, called `other-0`, `other-1` and so on. By default they are wild and next to nobody.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Description>,
    /// Wall tiles, each `[x, y]`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub walls: Vec<[i32; 2]>,
    /// A text map with its key, in place of `attacker`, `target`, `others` and `walls`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    /// Whom the move strikes, in order. `in-range` stands for all that the move's range and aim pick. By default
    /// the target, or `in-range` in a drawn `room`. With this list there is a `target` only if one is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub targets: Option<Vec<String>>,
    /// The move. By default `regular-attack`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#move: Option<String>,
    /// The move that Assist, Metronome or Nature Power calls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub calls: Option<String>,
    /// `strike` (the default), or `charge` for the first turn of a two-turn move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<String>,
    /// The weather in force. By default `clear`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(schema_with = "weather_in_place")]
    pub weather: Option<Weather>,
    /// `normal` (the default), `fixed` for a preset room, or `boss`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<String>,
    /// Whose rules to follow where they differ: `game` (the default) or `guide`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reading: Option<String>,
    /// Also makes the rolls once, from this seed, and gives each strike an `outcome`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// Gives each strike its `working`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub explain: bool,
}

/// A Pokémon, in words or in fields.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Description {
    /// A species, and after commas whatever else matters: `pidgey, detect-band, evasion=+2`.
    Words(String),
    /// An object.
    Fields(Box<Pokemon>),
}

/// A Pokémon on the floor. Every field is optional.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "DungeonPokemon")]
pub struct Pokemon {
    /// Gives its types, its abilities and whether it crosses walls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub species: Option<String>,
    /// At most two, in place of the species' own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub types: Option<Vec<String>>,
    /// At most two, in place of the species' own. Both are active.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub abilities: Option<Vec<String>>,
    /// `team`, `wild`, or for a bystander `neutral`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<String>,
    /// Its tile, `[x, y]`: x grows to the east and y to the south.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<[i32; 2]>,
    /// `north`, `south-east` and so on. By default the attacker faces east and the rest west.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facing: Option<String>,
    /// Whether it leads the team.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub leader: bool,
    /// By default `lets-go-together`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tactic: Option<String>,
    /// What it holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    /// Whether the item is sticky, and so does nothing.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub sticky: bool,
    /// At most one of each group.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub statuses: Vec<String>,
    /// The IQ skills that are switched on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub iq_skills: Vec<String>,
    /// From 1 to `max_hp`, which is the default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp: Option<u16>,
    /// From 1 to 999. By default 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_hp: Option<u16>,
    /// From 0 to 200, kept to the nearest thousandth. By default 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub belly: Option<f64>,
    /// From 0 to 20. The default, 10, changes nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy_stage: Option<u8>,
    /// From 0 to 20. The default, 10, changes nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evasion_stage: Option<u8>,
    /// By default `normal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden_power_type: Option<String>,
}

impl From<&str> for Description {
    fn from(words: &str) -> Self {
        Self::Words(words.into())
    }
}

impl From<Pokemon> for Description {
    fn from(fields: Pokemon) -> Self {
        Self::Fields(Box::new(fields))
    }
}

// Serde's own reader of untagged enums would hide which field of an object is at fault.
impl<'de> Deserialize<'de> for Description {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct WordsOrFields;

        impl<'de> Visitor<'de> for WordsOrFields {
            type Value = Description;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a species in quotes, or an object")
            }

            fn visit_str<E: de::Error>(self, words: &str) -> Result<Description, E> {
                Ok(words.into())
            }

            fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Description, A::Error> {
                Pokemon::deserialize(MapAccessDeserializer::new(fields)).map(Into::into)
            }
        }

        deserializer.deserialize_any(WordsOrFields)
    }
}

/// The schema's name `Weather` is the battles'.
fn weather_in_place(generator: &mut SchemaGenerator) -> Schema {
    json_schema!({ "anyOf": [Weather::json_schema(generator), { "type": "null" }] })
}
