//! FireRed, LeafGreen and Emerald battles, by the cartridge's rules and in its order of draws.
//!
//! A [`Setting`] holds what never changes in a battle, and a [`Battle`] the rest. A battle stops at the start of
//! each turn and at each [`Question`]. Answer with [`Battle::choose`], then go on with [`Battle::advance`], or take
//! every outcome at once with [`Shapes`].
//!
//! This crate is a part of `lockon`, and may change in any release. Depend on that one.
//!
//! ```
//! use lockon_battle::{Battle, Outcome, Setting, Setup};
//! use lockon_chance::Sampler;
//! use lockon_dex::{Dex, Pokemon, Species};
//!
//! let dex = Dex::firered();
//! let party = |species, level| vec![Pokemon::new(dex, species, level)];
//! let setting = Setting::new(dex, Setup::new(party(Species::MANKEY, 30), party(Species::RATTATA, 3)))?;
//! let (mut battle, mut chance) = (Battle::new(&setting), Sampler::new(1));
//! while battle.outcome().is_none() {
//!     match battle.choices(&setting).first() {
//!         Some(&choice) => battle.choose(&setting, choice)?,
//!         None => battle.sample(&setting, &mut chance),
//!     }
//! }
//! assert_eq!(battle.outcome(), Some(Outcome::Won));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Roles have one name each: the `user` of a move and its `target`; a [`Side`], which is the `player` or the `foe`;
//! a [`Spot`] on the field; a `slot` in a party or a move list, counted from 0. Cartridge bugs are tagged `GLITCH`.

mod ai;
mod between;
mod choice;
pub mod draws;
mod event;
mod hint;
mod mechanics;
mod odds;
mod outcomes;
mod planning;
mod rules;
mod setting;
mod shapes;
mod situation;
mod snapshot;
mod staging;
mod start;
mod state;
mod truth;

pub use choice::{Aim, Ask, Choice, Choices, Illegal, Question};
pub use event::{Cause, Condition, Event, Hindrance, Log, Quiet};
pub use lockon_order::Weather;
pub use mechanics::TRAPPING_ABILITIES;
pub use odds::FoeAction;
pub use outcomes::Outcomes;
pub use planning::{PartyHp, PpSlot, Projection};
pub use rules::Staged;
pub use setting::{BagEffect, Cure, Kind, OrderRules, Setting, Setup, SetupError, Shortcut, Style, Terrain};
pub use shapes::{Rows, Shape, Shapes};
pub use situation::{Circumstance, Details};
pub use snapshot::{Course, Moment, Phase, Snapshot};
pub use staging::{Edge, Lesson, Stance};
pub use state::{
    AiMemory, BAG_KINDS, Battle, Battler, Countdown, Field, FutureAttack, Lasting, Leftovers, Lingering, Member,
    Outcome, QuickClaw, Reaction, Recalled, Safari, Side, SideState, Slots, Spot, Spots, ThisTurn, TurnFlags, Tutorial,
    Volatile,
};
