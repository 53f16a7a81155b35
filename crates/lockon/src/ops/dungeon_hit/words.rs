//! A Pokémon in one line: `pidgey, asleep, detect-band, evasion=+2`.

use lockon_dex::{Keyword, UnknownName, names};
use lockon_dungeon::{Ability, Direction, IqSkill, Item, MAX_STAGE, NEUTRAL_STAGE, Side, Status, Tactic};
use lockon_import::words::{Word, scan, split};
use serde_json::Value;

use super::{Description, Pokemon};
use crate::error::At;
use crate::json::{self, Fields, scalar};
use crate::{Result, check};

/// The fields that take several values, which a `/` separates.
const LISTS: [&str; 5] = ["types", "abilities", "statuses", "iq_skills", "at"];
/// The fields that their own name switches on.
const FLAGS: [&str; 2] = ["leader", "sticky"];

impl Description {
    pub(super) fn fields(&self) -> Result<Pokemon> {
        match self {
            Self::Words(words) => read(words),
            Self::Fields(fields) => Ok(Pokemon::clone(fields)),
        }
    }
}

/// Reads a species and the words after it.
pub fn read(text: &str) -> Result<Pokemon> {
    // Commas end the species and each setting, whose names may have spaces.
    let mut clauses = text.split(',').map(str::trim);
    let mut fields = Fields::default();
    fields.set("species", clauses.next().into())?;
    for clause in clauses {
        if let Some((field, value)) = clause.split_once('=') {
            let (field, value) = setting(&field.trim().replace('-', "_"), value.trim())?;
            fields.set(&field, value)?;
            continue;
        }
        for word in scan(&split(clause)?, |name| bare(name).ok()) {
            let (field, value) = if let Word::Name(named) = word { named } else { bare(clause)? };
            fields.set(&field, value)?;
        }
    }
    fields.read()
}

/// A word that says by itself which field it belongs to.
fn bare(word: &str) -> Result<(String, Value), UnknownName> {
    fn ids<T: Keyword>(field: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
        T::VARIANTS.iter().map(move |each| (field, each.id()))
    }
    let known = (FLAGS.into_iter().map(|flag| (flag, flag)))
        .chain(ids::<Status>("statuses"))
        .chain(ids::<Item>("item"))
        .chain(ids::<IqSkill>("iq_skills"))
        .chain(ids::<Ability>("abilities"))
        .chain(ids::<Tactic>("tactic"))
        .chain(ids::<Side>("side"))
        .chain(ids::<Direction>("facing"));
    let (field, id) = names::find("word", word, known.map(|entry| (entry, entry.1)))?;
    Ok((field.into(), value(field, if FLAGS.contains(&field) { "true" } else { id })))
}

/// `field=text`. Players count stages from 0, so `accuracy` and `evasion` do too.
fn setting(field: &str, text: &str) -> Result<(String, Value)> {
    if !matches!(field, "accuracy" | "evasion") {
        return Ok((field.into(), value(field, text)));
    }
    let (neutral, most) = (i32::from(NEUTRAL_STAGE), i32::from(MAX_STAGE));
    let shift = json::read(&value(field, text)).and_then(|shift| check::in_range(shift, -neutral..=most - neutral));
    Ok((format!("{field}_stage"), (neutral + shift.at(field)?).into()))
}

fn value(field: &str, text: &str) -> Value {
    if LISTS.contains(&field) { text.split_terminator('/').map(scalar).collect() } else { scalar(text) }
}
