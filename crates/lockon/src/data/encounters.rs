//! Encounter tables in a data file.

use lockon_dex::{Dex, Keyword, names};
use lockon_field::{Encounters, Game, Method, Slot, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::new_id;
use crate::error::At;
use crate::{Error, Result, check};

/// The versions whose areas these tables' game shares.
fn versions(dex: &Dex) -> &'static [Game] {
    if dex.game().is_hoenn() { &[Game::Emerald] } else { &[Game::FireRed, Game::LeafGreen] }
}

/// What one method finds in one area.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EncounterTable {
    /// An id, such as `route-1`.
    pub area: String,
    /// Says that the cartridge has no such area.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    new_area: bool,
    /// `land`, `surf`, `rock-smash`, `old-rod`, `good-rod` or `super-rod`.
    method: String,
    /// `firered`, `leafgreen` or `emerald`; by default each version of the file's game.
    game: Option<String>,
    /// Says that the game lacks this table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    absent: bool,
    /// The encounter rate. It is required, unless the table is `absent`.
    #[serde(skip_serializing_if = "Option::is_none")]
    rate: Option<u8>,
    /// From the likeliest: 12 on land, 2 for the Old Rod, 3 for the Good Rod and otherwise 5.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    slots: Vec<EncounterSlot>,
}

/// One slot of an encounter table.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct EncounterSlot {
    species: String,
    /// The lowest and the highest.
    levels: [u8; 2],
    /// An Unown's letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    letter: Option<char>,
}

impl EncounterTable {
    pub fn apply(&self, dex: &Dex, encounters: &mut Encounters) -> Result<()> {
        let method = Method::find(&self.method).at("method")?;
        let slot = |&EncounterSlot { ref species, levels: [min_level, max_level], letter }| {
            dex.find(species).at("species").map(|species| Slot { species, min_level, max_level, letter })
        };
        let slots = check::each(&self.slots, slot).at("slots")?;
        let games = match &self.game {
            Some(name) => {
                vec![names::find("game", name, versions(dex).iter().map(|&game| (game, game.id()))).at("game")?]
            }
            None => versions(dex).into(),
        };
        for game in games {
            if self.absent {
                let area = Encounters::cartridge().find_area(game, &self.area).at("area")?;
                encounters.retain(|table| (table.game, &*table.area, table.method) != (game, area, method));
                continue;
            }
            let rate = self.rate.ok_or_else(|| Error::new("this field is required").at("rate"))?;
            let area = match encounters
                .find_area(game, &self.area)
                .or_else(|_| Encounters::cartridge().find_area(game, &self.area))
            {
                Ok(area) => area.to_owned().into(),
                Err(_) if self.new_area => new_id(&self.area, std::iter::empty()).at("area")?,
                Err(unknown) => return Err(Error::new(format!("{unknown}; to add one, set \"new_area\"")).at("area")),
            };
            let table = Table { game, area, method, rate, slots: slots.clone().into() };
            encounters.set(table).map_err(Error::new).at("slots")?;
        }
        Ok(())
    }
}

pub fn tables(dex: &Dex, encounters: &Encounters) -> Vec<EncounterTable> {
    let slot = |slot: &Slot| EncounterSlot {
        species: dex[slot.species].id.to_string(),
        levels: [slot.min_level, slot.max_level],
        letter: slot.letter,
    };
    let cartridge = Encounters::cartridge();
    let is_in = |tables: &Encounters, table: &Table| tables.table(table.game, &table.area, table.method).is_some();
    let of = |game| encounters.of(game).chain(cartridge.of(game).filter(|table| !is_in(encounters, table)));
    let tables = versions(dex).iter().flat_map(|&game| of(game)).map(|table| (table, is_in(encounters, table)));
    let tables = tables.map(|(table, is_there)| EncounterTable {
        area: table.area.to_string(),
        new_area: cartridge.of(table.game).all(|own| own.area != table.area),
        absent: !is_there,
        method: table.method.id().into(),
        game: Some(table.game.id().into()),
        rate: is_there.then_some(table.rate),
        slots: table.slots.iter().filter(|_| is_there).map(slot).collect(),
    });
    tables.collect()
}
