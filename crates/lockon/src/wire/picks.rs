//! Changing a team file's party: by hand, and by a level cap.

use std::borrow::Cow;
use std::str::FromStr;

use lockon_dex::{Dex, MAX_LEVEL, names};
use lockon_import::Team;
use lockon_import::words::{Description, longest_name, split};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::pokemon::words::from_team;
use crate::json::shortened;
use crate::{Error, Pokemon, Result, check};

/// The level that everyone is raised to. In JSON, a number or `"trainer"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelCap {
    /// The highest of the foe's, in any fight of a run.
    Trainer,
    /// From 1 to 100.
    Level(u8),
}

impl FromStr for LevelCap {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().parse::<i64>() {
            Ok(level) => Ok(Self::Level(check::in_range(level, 1..=MAX_LEVEL.into())? as u8)),
            Err(_) if names::same(text, "trainer") || text == "true" => Ok(Self::Trainer),
            Err(_) => Err(Error::new(format!(r#"{:?} is no level; give 1 to 100, or "trainer""#, shortened(text)))),
        }
    }
}

impl Serialize for LevelCap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Trainer => serializer.serialize_str("trainer"),
            Self::Level(level) => serializer.serialize_u8(level),
        }
    }
}

impl<'de> Deserialize<'de> for LevelCap {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let given = Value::deserialize(deserializer)?;
        given.as_str().map_or_else(|| given.to_string().parse(), str::parse).map_err(de::Error::custom)
    }
}

impl JsonSchema for LevelCap {
    fn schema_name() -> Cow<'static, str> {
        "LevelCap".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "A level, or `trainer` for the foe's highest.",
            "anyOf": [{ "enum": ["trainer"] }, { "type": "integer", "minimum": 1, "maximum": MAX_LEVEL }],
        })
    }
}

/// What a pick's words have settled, and a level cap leaves alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct ByHand {
    level: bool,
    moves: bool,
}

/// Makes the party of these: each a name, which words that change it may follow.
pub fn pick(dex: &Dex, team: &mut Team, picks: &[String]) -> Result<Vec<ByHand>> {
    let (mut names, mut changes) = (Vec::new(), Vec::new());
    for text in picks {
        let words = split(text)?;
        let named = longest_name(&words, |name| team.find(dex, name).ok()).filter(|_| team.find(dex, text).is_err());
        let Some((_, length)) = named else {
            // What is wrong is the name, and not the words after it.
            let is_change = |word: &&str| word.starts_with(|first: char| first == '@' || first.is_ascii_digit());
            let name = words.iter().skip(1).position(is_change).filter(|_| team.find(dex, text).is_err());
            names.push(name.map_or_else(|| text.clone(), |last| words[..=last].join(" ")));
            changes.push(None);
            continue;
        };
        let mut said = Description::default();
        said.read(dex, &words[length..])?;
        let by_hand = ByHand { level: said.level.is_some(), moves: !said.moves.is_empty() };
        names.push(words[..length].join(" "));
        changes.push(Some((from_team(dex, team, text, Pokemon::default())?.resolve(dex)?, by_hand)));
    }
    team.pick(dex, &names)?;
    let mut settled = vec![ByHand::default(); changes.len()];
    for (slot, (pokemon, by_hand)) in changes.into_iter().enumerate().filter_map(|(slot, change)| Some((slot, change?)))
    {
        (team.party[slot], settled[slot]) = (pokemon, by_hand);
        team.no_level.retain(|&number| number != slot + 1 || !by_hand.level);
    }
    Ok(settled)
}

/// Raises a team to a level, and boxes those of its party who are above it. Gives a warning that names them.
pub fn cap(dex: &Dex, team: &mut Team, level: u8, by_hand: &[ByHand]) -> Result<Option<String>> {
    check::in_range(level, 1..=MAX_LEVEL)?;
    for (slot, pokemon) in team.party.iter_mut().chain(&mut team.boxed).enumerate() {
        let (by_hand, was) = (by_hand.get(slot).copied().unwrap_or_default(), pokemon.clone());
        if !by_hand.level {
            pokemon.raise(dex, level);
        }
        if by_hand.moves {
            (pokemon.moves, pokemon.pp, pokemon.pp_ups) = (was.moves, was.pp, was.pp_ups);
        }
    }
    let warning = above(dex, &team.party, level);
    let within = (1..).zip(&team.party).filter(|entry| entry.1.level <= level).map(|entry| format!("{}", entry.0));
    match within.collect::<Vec<_>>() {
        none if none.is_empty() => Err(below_everyone(level, &team.party, " in the party")),
        within => Ok(team.pick(dex, &within).map(|()| warning)?),
    }
}

/// A warning that names those above a cap, if there are any.
fn above(dex: &Dex, party: &[lockon_dex::Pokemon], cap: u8) -> Option<String> {
    let named = |pokemon: &lockon_dex::Pokemon| format!("{} ({})", pokemon.name(dex), pokemon.level);
    let above: Vec<String> = party.iter().filter(|pokemon| pokemon.level > cap).map(named).collect();
    (!above.is_empty()).then(|| format!("left out, as above the level cap of {cap}: {}", above.join(", ")))
}

/// The refusal of a cap that leaves none of these.
pub fn below_everyone<'a>(cap: u8, all: impl IntoIterator<Item = &'a lockon_dex::Pokemon>, place: &str) -> Error {
    let lowest = all.into_iter().map(|pokemon| pokemon.level).min().unwrap_or(MAX_LEVEL);
    Error::new(format!(
        "a cap of {cap} is below everyone{place}, of whom the lowest is at level {lowest}; give a higher one"
    ))
}
