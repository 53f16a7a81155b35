//! Data files, which lay a ROM hack's figures over the cartridge's.
//!
//! Each kind of entry can be applied to the tables and written from them, and the two are each other's inverse.

mod encounters;
mod moves;
mod species;
mod trainers;
mod type_chart;

use std::borrow::Cow;
use std::collections::BTreeMap;

use lockon_dex::{Dex, Move, Named, Species, UnknownName, names};
use lockon_field::Encounters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::At;
use crate::json::{self, Format, shortened};
use crate::{Error, Result, check};

pub const FORMAT: Format = Format { name: "lockon-data", version: 1 };
/// The most entries in one section.
const MAX_ENTRIES: usize = 2000;
/// The longest id or name, in characters.
const NAME_LENGTH: usize = 60;

/// Every table that a data file can change.
#[derive(Clone, Debug, PartialEq)]
pub struct Tables {
    pub dex: Dex,
    pub encounters: Encounters,
}

/// Changes to the game's data. Whatever is left out stays as on the cartridge.
#[derive(Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct DataFile {
    /// By id.
    species: BTreeMap<String, species::SpeciesChange>,
    /// By id.
    moves: BTreeMap<String, moves::MoveChange>,
    /// Rows to change where they stand, or else to add at the end.
    type_chart: Vec<type_chart::TypeChartRow>,
    /// By id.
    trainers: BTreeMap<String, trainers::TrainerChange>,
    /// Whole tables, to replace or to add.
    encounters: Vec<encounters::EncounterTable>,
}

impl Tables {
    /// Applies a data file. Each section can use what the ones before it add.
    pub fn apply(&mut self, file: Value) -> Result<()> {
        let file: DataFile = json::read(&FORMAT.open(file)?.1)?;
        let dex = &mut self.dex;
        each_entry(&file.moves, |id, change| change.apply(dex, id)).at("moves")?;
        each_entry(&file.species, |id, change| change.apply(dex, id)).at("species")?;
        each_row(&file.type_chart, |row| row.apply(dex)).at("type_chart")?;
        each_entry(&file.trainers, |id, change| change.apply(dex, id)).at("trainers")?;
        each_row(&file.encounters, |table| table.apply(dex, &mut self.encounters)).at("encounters")
    }
}

/// A data file to edit, which restates the cartridge's species, moves, attacking types, trainers and areas with these
/// names, or without names every table.
///
/// # Errors
/// If a name is unknown.
pub fn cartridge_data(names: Option<&[String]>) -> Result<Value> {
    Ok(FORMAT.wrap(names.map_or_else(|| Ok(DataFile::everything()), DataFile::about)?))
}

impl DataFile {
    /// A file that restates every table of the cartridge.
    pub fn everything() -> Self {
        let dex = Dex::firered();
        Self {
            species: Species::all(dex).map(|species| species::entry(dex, species)).collect(),
            moves: Move::all(dex).map(|known| moves::entry(dex, known)).collect(),
            type_chart: type_chart::rows(dex),
            trainers: dex.trainers.iter().map(|trainer| trainers::entry(dex, trainer)).collect(),
            encounters: encounters::tables(dex, Encounters::firered()),
        }
    }

    /// A file that restates the species, moves, attacking types, trainers and areas with these names.
    pub fn about(wanted: &[String]) -> Result<Self> {
        let (dex, mut file) = (Dex::firered(), Self::everything());
        let known: Vec<&str> = (file.species.keys().chain(file.moves.keys()).chain(file.trainers.keys()))
            .chain(file.type_chart.iter().map(|row| &row.attack))
            .chain(file.encounters.iter().map(|table| &table.area))
            .map(String::as_str)
            .collect();
        let ids = wanted.iter().map(|name| {
            names::find("name", name, known.iter().map(|&id| (id, id)))
                .or_else(|unknown| dex.find_trainer(name, None).map(|trainer| &*trainer.id).map_err(|_| unknown))
                .map(String::from)
        });
        let ids = ids.collect::<Result<Vec<String>, UnknownName>>()?;
        file.species.retain(|id, _| ids.contains(id));
        file.moves.retain(|id, _| ids.contains(id));
        file.type_chart.retain(|row| ids.contains(&row.attack));
        file.trainers.retain(|id, _| ids.contains(id));
        file.encounters.retain(|table| ids.contains(&table.area));
        Ok(file)
    }
}

fn each_entry<T>(entries: &BTreeMap<String, T>, mut apply: impl FnMut(&str, &T) -> Result<()>) -> Result<()> {
    if entries.len() > MAX_ENTRIES {
        return Err(Error::new(format!("there are {} entries; the limit is {MAX_ENTRIES}", entries.len())));
    }
    entries.iter().try_for_each(|(id, entry)| apply(id, entry).at(&shortened(id)))
}

fn each_row<T>(rows: &[T], apply: impl FnMut(&T) -> Result<()>) -> Result<()> {
    check::each(check::count(rows, 0..=MAX_ENTRIES)?, apply).map(drop)
}

/// The error for an entry that is neither known nor marked as new, which is most often a slip.
fn unmarked(unknown: UnknownName) -> Error {
    Error::new(format!("{unknown}; to add a new one, say which it is \"like\""))
}

/// The id of a new entry, which must differ from those `taken`.
fn new_id<'a>(id: &str, mut taken: impl Iterator<Item = &'a str>) -> Result<Cow<'static, str>> {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit());
    if id.len() > NAME_LENGTH || !id.split('-').all(is_word) {
        return Err(Error::new(format!("{:?} is not an id; use up to {NAME_LENGTH} of a-z, 0-9 and -", shortened(id))));
    }
    if taken.any(|other| names::same(other, id)) {
        return Err(Error::new(format!("{id:?} exists already; remove \"like\" to change it")));
    }
    Ok(id.to_owned().into())
}

/// A name for people. Messages repeat it as it is, so it may not hold control characters.
fn name(name: &str) -> Result<Cow<'static, str>> {
    if names::fold(name).next().is_none() || name.chars().count() > NAME_LENGTH || name.contains(char::is_control) {
        return Err(Error::new(format!("{:?} is not a name; use 1 to {NAME_LENGTH} letters", shortened(name))));
    }
    Ok(name.to_owned().into())
}

/// Overwrites `field` with what `convert` makes of `given`, if that is there.
fn change<G, T, E: Into<Error>>(
    field: &mut T,
    given: Option<G>,
    convert: impl FnOnce(G) -> Result<T, E>,
) -> Result<()> {
    if let Some(given) = given {
        *field = convert(given).map_err(Into::into)?;
    }
    Ok(())
}

/// A list of one or two as a pair, the second taken from `alone` if it is missing.
fn pair<T: lockon_dex::Keyword>(names: &[String], alone: impl Fn(T) -> T) -> Result<[T; 2]> {
    let found = check::each(check::count(names, 1..=2)?, |name| T::find(name))?;
    Ok([found[0], found.get(1).copied().unwrap_or_else(|| alone(found[0]))])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cartridges_own_data_changes_nothing() {
        let cartridge = Tables { dex: Dex::firered().clone(), encounters: Encounters::firered().clone() };
        let mut tables = cartridge.clone();
        tables.apply(FORMAT.wrap(DataFile::everything())).unwrap();
        assert!(tables == cartridge);
    }
}
