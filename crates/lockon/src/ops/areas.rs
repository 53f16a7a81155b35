//! Lists areas and what lives in them, or finds where a species lives.
//!
//! ```
//! use lockon::ops::areas::Request;
//!
//! let mut request = Request::default();
//! request.species = Some("pikachu".into());
//! let answer = request.answer(&lockon::Context::new())?;
//! assert!(answer.areas.iter().any(|area| area.id == "viridian-forest"));
//! # Ok::<(), lockon::Error>(())
//! ```

use lockon_dex::{Dex, Keyword, Species, names};
use lockon_field::{Encounters, Game, Method, slot_chances};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::check::keyword;
use crate::error::At;
use crate::json::shortened;
use crate::{Context, Error, Result};

/// Which tables to list. Each field narrows the list.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// `firered`, the default; `leafgreen` or `emerald`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// Words of an area's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub query: Option<String>,
    /// A species that the table must hold.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub species: Option<String>,
    /// The table's method.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub method: Option<String>,
}

/// The areas found.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// The game's id.
    pub game: Game,
    /// The id of the species asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub species: Option<String>,
    /// By name. Empty if the species is not found in the wild.
    pub areas: Vec<Area>,
}

/// An area with wild Pokémon.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Area {
    /// What requests call it.
    pub id: String,
    /// Its name for people.
    pub name: String,
    /// One for each method that finds something here.
    pub tables: Vec<Table>,
}

/// What one method finds.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Table {
    /// The method.
    pub method: String,
    /// The encounter rate; `null` for a rod.
    pub rate: Option<u8>,
    /// The likeliest first.
    pub species: Vec<Resident>,
}

/// A species of a table, or one slot of it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Resident {
    /// Its id.
    pub species: String,
    /// Its name for people.
    pub name: String,
    /// Its share of the encounters, without a Repel.
    pub chance: f64,
    /// Its lowest level.
    pub min_level: u8,
    /// Its highest level.
    pub max_level: u8,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If a name is unknown, or the game has no tables.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let (dex, tables) = (context.dex_of(self.game), context.encounters(self.game));
        let game = dex.game();
        if game == Game::Ruby {
            return Err(Error::new(format!(
                r#"{:?} has no tables here; use "firered", "leafgreen" or "emerald""#,
                game.id()
            ))
            .at("game"));
        }
        let method: Option<Method> = keyword(self.method.as_deref()).at("method")?;
        let species: Option<Species> = self.species.as_deref().map(|name| dex.find(name)).transpose().at("species")?;
        let ids = match &self.query {
            Some(query) => areas_called(tables, game, query).at("query")?,
            None => tables.areas(game),
        };
        let is_wanted = |table: &&lockon_field::Table| {
            method.is_none_or(|method| table.method == method)
                && species.is_none_or(|species| table.slots.iter().any(|slot| slot.species == species))
        };
        let area = |id: &str| {
            let own = tables.of(game).filter(|table| table.area == id).filter(is_wanted);
            Area { id: id.into(), name: names::place(id), tables: own.map(|table| Table::new(dex, table)).collect() }
        };
        Ok(Answer {
            game,
            species: species.map(|species| dex[species].id.to_string()),
            areas: ids.into_iter().map(area).filter(|area| !area.tables.is_empty()).collect(),
        })
    }
}

impl Table {
    fn new(dex: &Dex, table: &lockon_field::Table) -> Self {
        let mut species: Vec<Resident> = Vec::new();
        for slot in Resident::by_slot(dex, table.method, &table.slots) {
            match species.iter_mut().find(|known| known.species == slot.species) {
                Some(known) => {
                    known.chance += slot.chance;
                    known.min_level = known.min_level.min(slot.min_level);
                    known.max_level = known.max_level.max(slot.max_level);
                }
                None => species.push(slot),
            }
        }
        species.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        Self { method: table.method.id().into(), rate: (!table.method.is_rod()).then_some(table.rate), species }
    }
}

impl Resident {
    pub(super) fn by_slot(dex: &Dex, method: Method, slots: &[lockon_field::Slot]) -> Vec<Self> {
        let resident = |(slot, chance): (&lockon_field::Slot, f64)| Self {
            species: dex[slot.species].id.to_string(),
            name: dex[slot.species].name.to_string(),
            chance,
            min_level: slot.min_level,
            max_level: slot.max_level,
        };
        slots.iter().zip(slot_chances(method)).map(resident).collect()
    }
}

/// The areas whose names hold these whole words, of which there is at least one.
fn areas_called<'a>(tables: &'a Encounters, game: Game, words: &str) -> Result<Vec<&'a str>> {
    let mut areas = tables.areas(game);
    areas.retain(|id| {
        let own: Vec<&str> = id.split('-').collect();
        (1..=own.len()).flat_map(|length| own.windows(length)).any(|run| names::same(&run.concat(), words))
    });
    if areas.is_empty() { Ok(vec![tables.find_area(game, words)?]) } else { Ok(areas) }
}

/// The area of this name, or the only one whose name holds it.
pub(super) fn find_area<'a>(tables: &'a Encounters, game: Game, name: &str) -> Result<&'a str> {
    tables.find_area(game, name).or_else(|_| match areas_called(tables, game, name)?[..] {
        [only] => Ok(only),
        ref several => {
            let (shown, more) = if several.len() > 8 { (&several[..8], "...") } else { (several, "") };
            Err(Error::new(format!("{:?} is several areas; use one of: {}{more}", shortened(name), shown.join(", "))))
        }
    })
}
