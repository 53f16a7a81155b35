//! What lives where.

use std::borrow::Cow;

use lockon_dex::{Game, MAX_LEVEL, Species, UnknownName, names};
use strum::{IntoStaticStr, VariantArray};

use crate::wild::UNOWN_LETTERS;

/// A way to meet wild Pokémon.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    /// Tall grass and caves.
    #[default]
    Land,
    Surf,
    RockSmash,
    OldRod,
    GoodRod,
    SuperRod,
}

lockon_dex::keywords!(Method => "method");

impl Method {
    /// The weight of each slot, out of 100.
    pub const fn weights(self) -> &'static [u32] {
        match self {
            Self::Land => &[20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1],
            Self::Surf | Self::RockSmash => &[60, 30, 5, 4, 1],
            Self::OldRod => &[70, 30],
            Self::GoodRod => &[60, 20, 20],
            Self::SuperRod => &[40, 40, 15, 4, 1],
        }
    }

    /// Whether it is fishing.
    pub const fn is_rod(self) -> bool {
        matches!(self, Self::OldRod | Self::GoodRod | Self::SuperRod)
    }

    /// Whether its encounters come with steps, and not with attempts.
    pub const fn is_travel(self) -> bool {
        matches!(self, Self::Land | Self::Surf)
    }
}

/// One entry of a [`Table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// What appears.
    pub species: Species,
    /// Its lowest level.
    pub min_level: u8,
    /// Its highest level.
    pub max_level: u8,
    /// An Unown's letter: `A` to `Z`, `!` or `?`.
    pub letter: Option<char>,
}

/// What one method finds in one area of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    /// The game.
    pub game: Game,
    /// Such as `mt-moon-1f`.
    pub area: Cow<'static, str>,
    /// The method.
    pub method: Method,
    /// The encounter rate, which rods ignore.
    pub rate: u8,
    /// One for each of the method's [weights](Method::weights).
    pub slots: Cow<'static, [Slot]>,
}

/// Why a [`Table`] cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadTable {
    #[error("this method needs {needed} slots, not {given}")]
    SlotCount { needed: usize, given: usize },
    #[error("slot {slot} has levels {min} to {max}; give the lower first, both from 1 to {MAX_LEVEL}")]
    Levels { slot: usize, min: u8, max: u8 },
    #[error("slot {slot} has the letter {letter:?}; use A to Z, ! or ?")]
    Letter { slot: usize, letter: char },
}

/// Every encounter table of every game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounters(Cow<'static, [Table]>);

include!(concat!(env!("OUT_DIR"), "/tables.rs"));

impl Encounters {
    /// The cartridges' tables. Clone them to make a ROM hack's.
    pub fn cartridge() -> &'static Self {
        static ALL: Encounters = Encounters(Cow::Borrowed(&TABLES));
        &ALL
    }

    /// Adds a table, in place of any of the same game, area and method.
    ///
    /// # Errors
    /// If its slots do not fit its method, or one of them is impossible.
    pub fn set(&mut self, table: Table) -> Result<(), BadTable> {
        let (needed, given) = (table.method.weights().len(), table.slots.len());
        if needed != given {
            return Err(BadTable::SlotCount { needed, given });
        }
        for (slot, &Slot { min_level: min, max_level: max, letter, .. }) in (1..).zip(table.slots.iter()) {
            if min == 0 || min > max || max > MAX_LEVEL {
                return Err(BadTable::Levels { slot, min, max });
            }
            if let Some(letter) = letter.filter(|&letter| !UNOWN_LETTERS.contains(letter)) {
                return Err(BadTable::Letter { slot, letter });
            }
        }
        let tables = self.0.to_mut();
        match tables.iter_mut().find(|old| (old.game, &old.area, old.method) == (table.game, &table.area, table.method))
        {
            Some(old) => *old = table,
            None => tables.push(table),
        }
        Ok(())
    }

    /// Takes out the tables that are not to be kept.
    pub fn retain(&mut self, is_kept: impl Fn(&Table) -> bool) {
        self.0.to_mut().retain(is_kept);
    }

    /// Every table of one game.
    pub fn of(&self, game: Game) -> impl Iterator<Item = &Table> + Clone {
        self.0.iter().filter(move |table| table.game == game)
    }

    /// The id of each area of one game, once.
    pub fn areas(&self, game: Game) -> Vec<&str> {
        let mut areas = Vec::new();
        for table in self.of(game) {
            if !areas.contains(&&*table.area) {
                areas.push(&*table.area);
            }
        }
        areas
    }

    /// The id of an area, ignoring case, spaces and punctuation.
    ///
    /// # Errors
    /// If the game has no such area.
    pub fn find_area(&self, game: Game, name: &str) -> Result<&str, UnknownName> {
        names::find("area", name, self.of(game).map(|table| (&*table.area, &*table.area)))
    }

    /// The table of a method in the area with this id.
    pub fn table(&self, game: Game, area: &str, method: Method) -> Option<&Table> {
        self.of(game).find(|table| table.method == method && table.area == area)
    }
}
