//! The games, their tables, and name look-up.
//!
//! Rules reach the tables only through a borrowed [`Dex`], so a ROM hack's data can take their place.
//!
//! This crate is a part of `lockon`, and may change in any release. Depend on that one.
//!
//! ```
//! use lockon_dex::{Dex, Move, Type};
//!
//! let dex = Dex::firered();
//! assert_eq!(dex.find::<Move>("THUNDERPUNCH"), Ok(Move::THUNDER_PUNCH));
//! assert_eq!(dex[Move::THUNDER_PUNCH].kind, Type::Electric);
//! ```

mod ability;
mod badge;
mod dex;
mod effect;
mod game;
mod item;
#[doc(hidden)]
pub mod json;
mod moves;
pub mod names;
mod playthrough;
mod pokemon;
mod raising;
mod species;
mod stats;
mod tables;
mod trainer;
mod trainer_search;
mod types;
mod unknown;

pub use ability::Ability;
pub use badge::{Badge, Badges};
pub use dex::Dex;
pub use effect::Effect;
pub use game::{Game, Region, Style};
pub use item::{Held, Item, ItemData};
pub use moves::{Move, MoveData, MoveFlags, Target, hidden_power};
pub use names::{Keyword, Named, UnknownName};
pub use playthrough::{Playthrough, Rival};
pub use pokemon::{Gender, MAX_LEVEL, PARTY_SIZE, Pokemon, Status};
pub use species::{Evolution, Growth, Species, SpeciesData};
pub use stats::{Nature, Stat, stats};
pub use trainer::{Ai, Trainer, TrainerPokemon};
pub use trainer_search::NoSuchTrainer;
pub use types::{Matchup, Type, TypeChart};
pub use unknown::{ImpossibleStats, IvRanges, MAX_IV, STAT_NAMES, Unknown, Ways};
