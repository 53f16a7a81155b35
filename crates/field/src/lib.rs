//! Wild encounters: their tables, the rule of one step, and the odds of a walk.
//!
//! The step is written once, over [`Chance`](lockon_chance::Chance). [`walk`] runs it on the game's two generators,
//! and [`odds`] under the enumerator. Both reach the tables only through a borrowed [`Table`], so a ROM hack's can
//! take their place.
//!
//! This crate is a part of `lockon`, and may change in any release. Depend on that one.
//!
//! ```
//! use lockon_field::{Encounters, Game, Leg, Method, Route, Spot, odds};
//!
//! let table = Encounters::cartridge().table(Game::FireRed, "route-1", Method::Land).unwrap();
//! let legs = vec![Leg { spot: Spot::at(table), steps: 20, new_map: false }];
//! let odds = odds(&Route { legs, ..Route::default() }, &[]);
//! assert!(odds.none < 0.05);
//! ```

mod odds;
mod route;
mod spot;
mod step;
mod tables;
mod walk;
mod wild;

pub use lockon_dex::Game;
pub use odds::{Odds, Share, odds, odds_watched, slot_chances};
pub use route::{Leg, Route};
pub use spot::{Flute, Lead, Modifier, Spot, Thresholds};
pub use step::{Counters, HOOK_PERCENT, NEW_TERRAIN_PERCENT, Outcome};
pub use tables::{BadTable, Encounters, Method, Slot, Table};
pub use walk::{Drawn, Generator, Stepped, Walked, walk};
pub use wild::Wild;
