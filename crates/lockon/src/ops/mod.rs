//! Each kind of question, with its `Request` and its `Answer`.
//!
//! Requests and answers gain fields over time, so start a request from `Default` or from JSON, and then set fields.

#[macro_use]
mod dispatch;

pub mod dungeon_hit;
pub mod dungeon_names;
pub mod team;
pub mod trainers;

ops! {
    /// Finds trainers by name or place.
    "trainers" => Trainers(trainers),
    /// Whether a move lands in Mystery Dungeon, and on whom.
    "dungeon-hit" => DungeonHit(dungeon_hit),
    /// The names that `dungeon-hit` knows.
    "dungeon-names" => DungeonNames(dungeon_names),
    /// Reads a save or a paste.
    "team" => Team(team),
}
