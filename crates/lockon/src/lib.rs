//! The real odds and the best play in Pokémon FireRed, LeafGreen and Emerald, by the game's own rules.
//!
//! Every question is a [`Request`], and has the same fields in Rust as in JSON. Each module of [`ops`] holds one
//! kind of request and its answer.
//!
//! ```
//! use lockon::{Context, ops::trainers};
//!
//! let mut request = trainers::Request::default();
//! request.query = Some("misty".into());
//! let answer = request.answer(&Context::new())?;
//! assert_eq!(answer.trainers[0].id, "leader-misty");
//!
//! // The same question as JSON.
//! let request: lockon::Request = r#"{"op": "trainers", "query": "misty"}"#.parse()?;
//! assert!(lockon::answer(&request)?.to_json().contains("starmie"));
//! # Ok::<(), lockon::Error>(())
//! ```
//!
//! To make a plan once and ask it at every turn, use [`Plan`]. To step through a battle yourself, use [`Battle`].
//!
//! # Features
//!
//! `cli`, which is on by default, builds the `lockon` binary. A library needs `default-features = false`.
//!
//! # Stability
//!
//! What is documented here is kept from one version to the next, as are the fields of the JSON. Structs and enums may
//! gain members, and text meant for people may be reworded. The `lockon-*` crates beneath this one promise nothing.

pub mod battle;
pub mod check;
mod context;
mod data;
mod error;
pub mod json;
pub mod limits;
pub mod live;
mod lookup;
pub mod ops;
mod recent;
mod scenario;
pub mod schema;
mod team;
pub mod text;
mod wire;

pub use battle::Battle;
pub use context::{Context, Progress};
pub use data::{RomData, cartridge_data, rom_data};
pub use error::{At, Error, ErrorKind, Result};
pub use lockon_battle::{Kind as BattleKind, OrderRules, Outcome, Style, Terrain, Weather};
pub use lockon_dex::{Game, Keyword, Rival, Stat, Status};
pub use lockon_import::rom::is_rom;
pub use ops::dispatch::answer_json;
pub use ops::fight::Plan;
pub use ops::{Answer, Request};
pub use scenario::Scenario;
pub use team::{Foe, Team};
pub use wire::fraction::Fraction;
pub use wire::picks::LevelCap;
pub use wire::player::{Badges, Bag};
pub use wire::pokemon::{Doubt, Pokemon, Unknown};
pub use wire::premises::{Hurt, Premises, Unsure};
pub use wire::situation::{ActiveSituation, Condition, MemberSituation, SideSituation, Situation};
pub use wire::terms::Terms;
pub use wire::threshold::Threshold;
pub use wire::working::Working;

/// Answers a request from the cartridge's own data. [`Request::answer`] takes a [`Context`] for anything else.
///
/// # Errors
/// If the request is not valid.
pub fn answer(request: &Request) -> Result<Answer> {
    request.answer(&Context::new())
}
