//! What the player has besides Pokémon: badges and the Bag.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use lockon_dex::{Badge, Dex, Game, Item, Region, names};
use lockon_import::legal::MAX_COUNT;
use lockon_import::text::shortened;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;
use strum::VariantArray;

use crate::error::At;
use crate::{Error, Result, check, json};

/// The Gym badges that the player holds. In JSON, a list of numbers from 1 to 8 or names: from `boulder` to `earth`,
/// or in Emerald from `stone` to `rain`.
///
/// ```
/// use lockon::Badges;
///
/// assert_eq!("boulder, cascade".parse(), Ok(Badges::first(2)));
/// assert_eq!(Badges::first(1).names().collect::<Vec<_>>(), ["boulder"]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Badges(pub(crate) lockon_dex::Badges);

impl Badges {
    /// The first `count` of the eight.
    pub const fn first(count: u8) -> Self {
        Self(lockon_dex::Badges::first(count))
    }

    /// Those held, in order. Badges that were only counted have FireRed's names.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(move |badge| badge.id(self.0.region().unwrap_or(Region::Kanto)))
    }

    /// The same under a game's names, unless they were given by another's.
    pub(crate) fn in_game(self, game: Game) -> Result<lockon_dex::Badges> {
        let own = self.0.named_in(game.region());
        match self.names().next() {
            Some(name) if self.0.region().is_some_and(|region| region != game.region()) => {
                let names = Self(Self::first(8).0.named_in(game.region())).names().collect::<Vec<_>>().join(", ");
                Err(Error::new(format!("{} has no badge {name:?}; use 1 to 8, or any of: {names}", game.title())))
            }
            _ => Ok(own),
        }
    }

    /// From numbers and names.
    fn read<S: AsRef<str>>(entries: impl Iterator<Item = S>) -> Result<Self> {
        let (mut held, mut region) = (Vec::new(), None);
        for entry in entries {
            let entry = entry.as_ref().trim();
            if let Ok(number) = entry.parse::<i64>() {
                held.push(Badge::VARIANTS[check::in_range(number, 1..=8)? as usize - 1]);
                continue;
            }
            let (badge, its) = Badge::find(entry)?;
            if region.replace(its).is_some_and(|other| other != its) {
                return Err(Error::new(format!(
                    "{:?} is of another game than the rest; use one game's",
                    badge.id(its)
                )));
            }
            held.push(badge);
        }
        let held = lockon_dex::Badges::from_iter(held);
        Ok(Self(region.map_or(held, |region| held.named_in(region))))
    }
}

/// Reads `none`, `all`, a count (`3` is the first three), or names and numbers with commas between.
impl FromStr for Badges {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match (&*text.trim().to_lowercase(), text.trim().parse::<u8>()) {
            (_, Ok(count)) => check::in_range(count, 0..=8).map(Self::first),
            ("" | "none", _) => Ok(Self::first(0)),
            ("all", _) => Ok(Self::first(8)),
            _ => Self::read(text.split(',')),
        }
    }
}

/// For people: `Boulder, Cascade`, `all eight` or `none`.
impl fmt::Display for Badges {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names: Vec<String> = self.names().map(names::title).collect();
        match names.len() {
            0 => f.write_str("none"),
            8 => f.write_str("all eight"),
            _ => f.write_str(&names.join(", ")),
        }
    }
}

impl Serialize for Badges {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.region() {
            Some(_) => serializer.collect_seq(self.names()),
            None => serializer.collect_seq(self.0.iter().map(|badge| badge as u8 + 1)),
        }
    }
}

impl<'de> Deserialize<'de> for Badges {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let entry = |value: Value| value.as_str().map_or_else(|| json::quoted(&value), String::from);
        Self::read(Vec::deserialize(deserializer)?.into_iter().map(entry)).map_err(de::Error::custom)
    }
}

impl JsonSchema for Badges {
    fn schema_name() -> Cow<'static, str> {
        "Badges".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let all = |&region: &Region| Self(Self::first(8).0.named_in(region)).names();
        let names: Vec<&str> = Region::VARIANTS.iter().flat_map(all).collect();
        json_schema!({
            "description": "The Gym badges that the player holds.",
            "type": "array",
            "items": { "anyOf": [{ "enum": names }, { "type": "integer", "minimum": 1, "maximum": 8 }] },
        })
    }
}

/// Items for use in battle, each with its count: `{"potion": 2}`.
pub type Bag = BTreeMap<String, u16>;

/// The items of a Bag that are not used up, in the order of the game's table.
pub(crate) fn bag(dex: &Dex, bag: &Bag) -> Result<Vec<(Item, u16)>> {
    let mut items = BTreeMap::new();
    for (name, &count) in bag {
        let item = battle_item(dex, name)?;
        if items.insert(item, check::in_range(count, 0..=MAX_COUNT).at(&shortened(name))?).is_some() {
            return Err(Error::new(format!("{} is listed twice; keep one", dex[item].id)));
        }
    }
    Ok(items.into_iter().filter(|&(_, count)| count > 0).collect())
}

/// A Bag as a battle holds it. No fight uses more than 255 of one item.
pub(crate) fn battle_bag(dex: &Dex, items: &Bag) -> Result<Vec<(Item, u8)>> {
    Ok(bag(dex, items)?.into_iter().map(|(item, count)| (item, count.try_into().unwrap_or(u8::MAX))).collect())
}

/// The item of this name, if it can be used in battle.
pub(crate) fn battle_item(dex: &Dex, name: &str) -> Result<Item> {
    let item: Item = dex.find(name)?;
    if !dex[item].battle_use {
        return Err(Error::new(format!("{} cannot be used in battle; leave it out", dex[item].id)));
    }
    Ok(item)
}

/// A save's Bag as a request or an answer writes it.
pub(crate) fn written_bag(dex: &Dex, items: &[(Item, u16)]) -> Bag {
    items.iter().map(|&(item, count)| (dex[item].id.into(), count)).collect()
}
