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

use lockon_dex::{Dex, Game, Item, Keyword, Move, Named, Region, Species, TypeChart, UnknownName, names};
use lockon_field::Encounters;
use lockon_import::rom::{self, Rom};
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
    /// The move of each TM or HM, by its id.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    machines: BTreeMap<String, String>,
    /// Says that `type_chart` has every row, in the order in which they round.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    whole_type_chart: bool,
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
        each_entry(&file.species, |id, change| change.apply_evolution(dex, id)).at("species")?;
        let teach = |id: &str, taught: &String| {
            dex.machines[machine(dex, id)?] = dex.find(taught)?;
            Ok(())
        };
        each_entry(&file.machines, teach).at("machines")?;
        if file.whole_type_chart {
            dex.type_chart = TypeChart::NEUTRAL;
        }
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
    Context::new().data_file(names)
}

/// What a ROM image holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct RomData {
    /// A data file with all in which it differs from the cartridge, for [`Context::with_parsed_data`].
    pub file: Value,
    /// What had to be left out, for people.
    pub warnings: Vec<String>,
}

/// Reads the tables of a FireRed, LeafGreen or Emerald image, such as a randomizer's.
///
/// ```no_run
/// let rom = lockon::rom_data(&std::fs::read("randomized.gba")?)?;
/// let context = lockon::Context::new().with_parsed_data(rom.file)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If it is another game's, is cut short or padded, or is a hack with rules of its own.
pub fn rom_data(image: &[u8]) -> Result<RomData> {
    let Rom { dex, encounters, warnings } = rom::read(image)?;
    Ok(RomData { file: FORMAT.wrap(DataFile::changes(&dex, &encounters)), warnings })
}

impl Context {
    /// [`cartridge_data`] for its game, with the figures of the data that it has loaded.
    ///
    /// # Errors
    /// If a name is unknown.
    pub fn data_file(&self, names: Option<&[String]>) -> Result<Value> {
        let file = DataFile::everything(self.dex(), self.encounters(None));
        Ok(FORMAT.wrap(if let Some(names) = names { file.about(self.dex(), names)? } else { file }))
    }

    /// One data file with all that it has loaded.
    pub fn changes(&self) -> Value {
        FORMAT.wrap(DataFile::changes(self.dex(), self.encounters(None)))
    }
}

impl DataFile {
    fn names_a_trainer_of(&self, game: Game) -> bool {
        Dex::of(game).trainers.iter().any(|trainer| self.trainers.contains_key(&*trainer.id))
    }

    /// A file that restates every table of a game.
    fn everything(dex: &Dex, encounters: &Encounters) -> Self {
        let taught = |(item, &known): (Item, &Move)| (dex[item].id.into(), dex[known].id.to_string());
        Self {
            game: Some(dex.game()).filter(|&game| game != Game::FireRed),
            species: Species::all(dex).map(|species| species::entry(dex, species)).collect(),
            moves: Move::all(dex).map(|known| moves::entry(dex, known)).collect(),
            machines: Item::machines().zip(&dex.machines).map(taught).collect(),
            whole_type_chart: dex.type_chart != Dex::of(dex.game()).type_chart,
            type_chart: type_chart::rows(dex),
            trainers: trainers::entries(dex),
            encounters: encounters::tables(dex, encounters),
        }
    }

    /// A file with the entries in which a game differs from its cartridge.
    fn changes(dex: &Dex, encounters: &Encounters) -> Self {
        fn keep_new<T: PartialEq>(entries: &mut BTreeMap<String, T>, own: &BTreeMap<String, T>) {
            entries.retain(|id, entry| own.get(id) != Some(entry));
        }
        let (mut file, own) =
            (Self::everything(dex, encounters), Self::everything(Dex::of(dex.game()), Encounters::cartridge()));
        keep_new(&mut file.species, &own.species);
        keep_new(&mut file.moves, &own.moves);
        keep_new(&mut file.machines, &own.machines);
        keep_new(&mut file.trainers, &own.trainers);
        file.type_chart.retain(|_| file.whole_type_chart);
        file.encounters.retain(|table| !own.encounters.contains(table));
        Self { game: Some(dex.game()), ..file }
    }

    /// Its species, moves, machines, attacking types, trainers and areas with these names.
    fn about(self, dex: &Dex, wanted: &[String]) -> Result<Self> {
        let mut file = Self { whole_type_chart: false, ..self };
        let known: Vec<&str> = (file.species.keys().chain(file.moves.keys()).chain(file.trainers.keys()))
            .chain(file.machines.keys())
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
        file.machines.retain(|id, _| ids.contains(id));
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

/// A TM's or an HM's place among them all.
fn machine(dex: &Dex, name: &str) -> Result<usize> {
    Ok(names::find("machine", name, Item::machines().map(|item| dex[item].id).enumerate())?)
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
            assert!(
                lay(FORMAT.wrap(DataFile::everything(dex, Encounters::cartridge())), &cartridge, None).unwrap().0
                    == cartridge
            );
        }
    }
}
