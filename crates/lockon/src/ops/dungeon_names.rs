//! The names that [`dungeon_hit`](super::dungeon_hit) knows, for menus and completion.
//!
//! ```
//! use lockon::ops::dungeon_names::Request;
//!
//! let answer = Request::default().answer(&lockon::Context::new())?;
//! assert!(answer.items.iter().any(|item| item.id == "pass-scarf"));
//! # Ok::<(), lockon::Error>(())
//! ```

use lockon_dex::Keyword;
use lockon_dungeon::{self as rules, Ability, IqSkill, Item, Species, Tactic, Type, Weather};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::dungeon_hit::{move_name, species_name};
use crate::{Context, Result};

/// Asks for every list.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {}

/// Each list, in the game's order.
#[expect(missing_docs, reason = "the names say it")]
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    pub species: Vec<Entry>,
    pub moves: Vec<Entry>,
    pub statuses: Vec<Entry>,
    pub items: Vec<Entry>,
    pub abilities: Vec<Entry>,
    pub iq_skills: Vec<Entry>,
    pub tactics: Vec<Entry>,
    pub types: Vec<Entry>,
    pub weathers: Vec<Entry>,
}

/// Something that a request can name.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Entry {
    /// What requests call it.
    pub id: String,
    /// What people call it.
    pub name: String,
    /// A status's group, of which a Pokémon has at most one. For a move that needs `calls` or heeds `turn`,
    /// `calls-other` or `two-turn`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// None: the result has the type that every op's has.
    pub fn answer(&self, _: &Context) -> Result<Answer> {
        let kind = |used: rules::Move| {
            used.data().calls_other.then_some("calls-other").or(used.data().two_turn.then_some("two-turn"))
        };
        Ok(Answer {
            species: entries::<Species>(species_name, |_| None),
            moves: entries(move_name, kind),
            statuses: entries(rules::Status::name, |status| Some(status.group())),
            items: entries(Item::name, |_| None),
            abilities: entries(Ability::name, |_| None),
            iq_skills: entries(IqSkill::name, |_| None),
            tactics: entries(Tactic::name, |_| None),
            types: entries(Type::name, |_| None),
            weathers: entries(Weather::name, |_| None),
        })
    }
}

fn entries<T: Keyword>(name: impl Fn(T) -> String, group: impl Fn(T) -> Option<&'static str>) -> Vec<Entry> {
    let entry = |&each: &T| Entry { id: each.id().into(), name: name(each), group: group(each).map(Into::into) };
    T::VARIANTS.iter().map(entry).collect()
}
