//! The names that requests can use, for menus and completion.
//!
//! ```
//! use lockon::ops::names::Request;
//!
//! let answer = Request::default().answer(&lockon::Context::new())?;
//! assert_eq!(answer.species[0].name, "Bulbasaur");
//! # Ok::<(), lockon::Error>(())
//! ```

use lockon_dex::{Ability, Badges, Dex, Held, Keyword, Named, Nature, Status, names};
use lockon_order::modern;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Context, Game, Result};

/// Asks for every list.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// `firered`, the default; `leafgreen` or `emerald`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
}

/// Each list, in the game's order.
#[expect(missing_docs, reason = "the names say it")]
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    pub species: Vec<Species>,
    pub moves: Vec<Move>,
    pub items: Vec<Item>,
    pub abilities: Vec<Name>,
    pub natures: Vec<Name>,
    pub statuses: Vec<Name>,
    pub badges: Vec<Name>,
    pub modern: Modern,
}

/// What `order` knows under the modern rules. Its abilities and items are those that bear on the order.
#[expect(missing_docs, reason = "the names say it")]
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "ModernNames")]
#[non_exhaustive]
pub struct Modern {
    pub species: Vec<Name>,
    pub moves: Vec<Name>,
    pub abilities: Vec<Name>,
    pub items: Vec<Name>,
}

/// Something that a request can name.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Name {
    /// What requests call it.
    pub id: String,
    /// What people call it.
    pub name: String,
}

/// A species.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "NamedSpecies")]
#[non_exhaustive]
pub struct Species {
    /// What requests call it.
    pub id: String,
    /// What people call it.
    pub name: String,
    /// One or two.
    pub types: Vec<String>,
}

/// A move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "NamedMove")]
#[non_exhaustive]
pub struct Move {
    /// What requests call it.
    pub id: String,
    /// What people call it.
    pub name: String,
    /// Its type in the table, which Hidden Power and Weather Ball can depart from.
    pub r#type: String,
}

/// An item.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "NamedItem")]
#[non_exhaustive]
pub struct Item {
    /// What requests call it.
    pub id: String,
    /// What people call it.
    pub name: String,
    /// Whether it does something when held.
    pub held: bool,
    /// Whether the Bag offers it in battle.
    pub bag: bool,
    /// Whether it is a Poké Ball.
    pub ball: bool,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// None: the result has the type that every op's has.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let dex = context.dex_of(self.game);
        let badges = Badges::first(8).iter().map(|badge| badge.id(dex.game().region()));
        Ok(Answer {
            species: lockon_dex::Species::all(dex).map(|species| Species::of(dex, species)).collect(),
            moves: lockon_dex::Move::all(dex).map(|known| Move::of(dex, known)).collect(),
            items: lockon_dex::Item::all(dex).map(|item| Item::of(dex, item)).collect(),
            abilities: keywords(Some(Ability::None)),
            natures: keywords::<Nature>(None),
            statuses: keywords(Some(Status::None)),
            badges: badges.map(|id| Name { id: id.into(), name: names::title(id) }).collect(),
            modern: Modern {
                species: modern::species()
                    .iter()
                    .map(|row| Name { id: row.id.into(), name: row.name.into() })
                    .collect(),
                moves: modern::moves().iter().map(|row| Name { id: row.id.into(), name: row.name.into() }).collect(),
                abilities: keywords(Some(modern::Ability::None)),
                items: keywords(Some(modern::Item::None)),
            },
        })
    }
}

impl Species {
    fn of(dex: &Dex, species: lockon_dex::Species) -> Self {
        let data = &dex[species];
        let mut types = data.types.map(|kind| kind.id().to_string()).to_vec();
        types.dedup();
        Self { id: data.id.to_string(), name: data.name.to_string(), types }
    }
}

impl Move {
    fn of(dex: &Dex, known: lockon_dex::Move) -> Self {
        let data = &dex[known];
        Self { id: data.id.to_string(), name: data.name.to_string(), r#type: data.kind.id().into() }
    }
}

impl Item {
    fn of(dex: &Dex, item: lockon_dex::Item) -> Self {
        let data = &dex[item];
        let (held, bag, ball) = (data.held != Held::None, data.battle_use, item.is_ball());
        Self { id: data.id.into(), name: data.name.into(), held, bag, ball }
    }
}

fn keywords<T: Keyword + PartialEq>(blank: Option<T>) -> Vec<Name> {
    let named = T::VARIANTS.iter().copied().filter(|&each| Some(each) != blank);
    named.map(|each| Name { id: each.id().into(), name: each.name() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_hold_names_and_types_but_no_blanks() {
        let names = Request::default().answer(&Context::new()).unwrap();
        assert_eq!((names.species.len(), names.moves.len(), names.natures.len()), (386, 354, 25));
        assert_eq!(names.species[0].types, ["grass", "poison"]);
        assert_eq!(names.species[3].types, ["fire"]);
        assert_eq!(names.items.iter().filter(|item| item.ball).count(), 12);
        assert!(names.abilities.iter().chain(&names.statuses).all(|each| each.id != "none"));
        assert!(names.modern.species.iter().any(|species| species.name == "Whimsicott"));
    }
}
