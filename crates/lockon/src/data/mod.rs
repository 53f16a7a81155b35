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

use lockon_dex::{Dex, Game, Keyword, Move, Named, Region, Species, UnknownName, names};
use lockon_field::Encounters;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::At;
use crate::json::{self, Format, shortened};
use crate::{Context, Error, Result, check};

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
    /// The game whose trainers and areas it changes; by default the one that has them, FireRed before Emerald.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<Game>,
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

/// Lays a data file over each game's tables. Gives them back, with the game of a request that names none.
pub fn lay(file: Value, games: &[Tables], asked: Option<Game>) -> Result<(Vec<Tables>, Option<Game>)> {
    let file: DataFile = json::read(&FORMAT.open(file)?.1)?;
    let laid_in = |region| games.iter().map(|tables| tables.with(&file, region)).collect::<Result<Vec<_>>>();
    match (file.game, asked) {
        (Some(own), Some(asked)) if own.region() != asked.region() => {
            Err(Error::new(format!("this is data for {}; give the game {:?}", own.title(), own.id())).at("game"))
        }
        (None, None) => {
            laid_in(Region::Kanto).map(|tables| (tables, None)).or_else(|fault| match laid_in(Region::Hoenn) {
                Ok(tables) => Ok((tables, Some(Game::Emerald))),
                Err(other) => {
                    Err(if file.names_a_trainer_of(Game::FireRed) || !file.names_a_trainer_of(Game::Emerald) {
                        fault
                    } else {
                        other
                    })
                }
            })
        }
        (own, asked) => Ok((laid_in(asked.or(own).unwrap_or_default().region())?, asked.or(own))),
    }
}

impl Tables {
    /// With a data file applied, whose trainers and areas are this region's. Each section can use what the ones before
    /// it add.
    fn with(&self, file: &DataFile, region: Region) -> Result<Self> {
        let mut tables = self.clone();
        let dex = &mut tables.dex;
        each_entry(&file.moves, |id, change| change.apply(dex, id)).at("moves")?;
        each_entry(&file.species, |id, change| change.apply(dex, id)).at("species")?;
        each_row(&file.type_chart, |row| row.apply(dex)).at("type_chart")?;
        if dex.game().region() == region && dex.game() != Game::Ruby {
            each_entry(&file.trainers, |id, change| change.apply(dex, id)).at("trainers")?;
            each_row(&file.encounters, |table| table.apply(dex, &mut tables.encounters)).at("encounters")?;
        }
        Ok(tables)
    }
}

/// A data file to edit, which restates the cartridge's species, moves, attacking types, trainers and areas with these
/// names, or without names every table.
///
/// # Errors
/// If a name is unknown.
pub fn cartridge_data(names: Option<&[String]>) -> Result<Value> {
    Context::new().cartridge_data(names)
}

impl Context {
    /// [`cartridge_data`] for its [game](Self::game).
    ///
    /// # Errors
    /// If a name is unknown.
    pub fn cartridge_data(&self, names: Option<&[String]>) -> Result<Value> {
        let dex = Dex::of(self.game().filter(|game| game.is_hoenn()).unwrap_or_default());
        Ok(FORMAT.wrap(names.map_or_else(|| Ok(DataFile::everything(dex)), |names| DataFile::about(dex, names))?))
    }
}

impl DataFile {
    fn names_a_trainer_of(&self, game: Game) -> bool {
        Dex::of(game).trainers.iter().any(|trainer| self.trainers.contains_key(&*trainer.id))
    }

    /// A file that restates every table of a cartridge.
    pub fn everything(dex: &Dex) -> Self {
        Self {
            game: Some(dex.game()).filter(|game| game.is_hoenn()),
            species: Species::all(dex).map(|species| species::entry(dex, species)).collect(),
            moves: Move::all(dex).map(|known| moves::entry(dex, known)).collect(),
            type_chart: type_chart::rows(dex),
            trainers: dex.trainers.iter().map(|trainer| trainers::entry(dex, trainer)).collect(),
            encounters: encounters::tables(dex, Encounters::cartridge()),
        }
    }

    /// A file that restates the species, moves, attacking types, trainers and areas with these names.
    pub fn about(dex: &Dex, wanted: &[String]) -> Result<Self> {
        let mut file = Self::everything(dex);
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
        for dex in [Game::FireRed, Game::Emerald].map(Dex::of) {
            let cartridge = [Tables { dex: dex.clone(), encounters: Encounters::cartridge().clone() }];
            assert!(lay(FORMAT.wrap(DataFile::everything(dex)), &cartridge, None).unwrap().0 == cartridge);
        }
    }
}
