//! Whether a move lands in Mystery Dungeon: Red and Blue Rescue Team, and on whom.
//!
//! Everything before the rolls is certain. [`Attack::strike`] plays that part against one target and leaves its side
//! effects in the [`Room`], ready for the next target. The [`Strike`] that it returns holds the rolls, which any
//! [`Chance`](lockon_chance::Chance) can make.
//!
//! This crate is a part of `lockon`, and may change in any release. Depend on that one.
//!
//! ```
//! use lockon_dungeon::{Attack, Move, Outcome, Pokemon, Room, Side, Species, Tile};
//!
//! let mut room = Room::new(Pokemon::new(Some(Species::Pikachu), Side::Team));
//! let pidgey = room.add(Pokemon { at: Some(Tile { x: 1, y: 0 }), ..Pokemon::new(Some(Species::Pidgey), Side::Wild) });
//! let strike = Attack::new(Move::Thunder).strike(&mut room, pidgey);
//! assert_eq!(strike.odds().of(|outcome| outcome == Outcome::Lands).to_string(), "73/100");
//! ```

mod attack;
mod check;
mod outcome;
mod pokemon;
mod redirect;
mod room;
mod strike;
mod tables;
mod targets;
mod tile;

pub use attack::{Attack, Reading, Turn};
pub use check::{Check, Modifier, ROLLS, Rule, Scaling, Sum};
pub use outcome::{Miss, Odds, Outcome};
pub use pokemon::{Belly, MAX_STAGE, NEUTRAL_STAGE, Pokemon, Side};
pub use redirect::{Hitch, Redirect};
pub use room::{Floor, MAX_POKEMON, Room, Who};
pub use strike::{Event, Second, Strike};
pub use tables::{
    Ability, Aim, IqSkill, Item, Move, MoveData, Range, SecondRoll, Species, Status, Tactic, Type, Weather,
};
pub use tile::{Direction, Tile};

lockon_dex::keywords! {
    Aim => "aim", Direction => "direction", Floor => "floor", Miss => "miss", Range => "range", Reading => "reading",
    Redirect => "redirect", Rule => "rule", Side => "side", Turn => "turn",
}
