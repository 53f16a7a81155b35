//! What an `order` request holds.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::RuleSet;
use crate::{Badges, BattleKind, Doubt, Weather};

/// A turn, or several, to put in order.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// `firered` (the default), `leafgreen`, `emerald`, `ruby` or `modern`. `game` is another name for this field.
    #[serde(alias = "game")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<RuleSet>,
    /// 2 to 4, at least one on each side.
    pub combatants: Vec<Combatant>,
    /// `single` or `double`. By default it is double if anyone is in slot 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub battle: Option<String>,
    /// What lies over the field.
    #[serde(default)]
    pub field: Field,
    /// The player's badges. The third raises Speed, but not under the modern rules.
    #[serde(default)]
    pub badges: Badges,
    /// The kind of battle. No badge counts in `link`, nor in Emerald's `recorded-link` and `frontier`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<BattleKind>,
    /// Follows 1 to 20 turns, in each of which everyone repeats its move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<u32>,
    /// What starts during those turns.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub events: Vec<Event>,
    /// Adds the working of each Speed, and the rule that separates each pair.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub explain: bool,
    /// Adds the same turn under the other rules: FireRed's beside the modern ones, and the reverse.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub compare: bool,
    /// Adds what the combatant of this index, from 0, needs to outspeed each opponent on the first turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outspeed: Option<u32>,
}

/// A Pokémon on the field, and its action. It needs `speed` or `species`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Combatant {
    /// `player` or `foe`. By default the list alternates, starting with the player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<String>,
    /// 1 or 2. By default the lowest that is free on its side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<u8>,
    /// `move` (the default), `switch` or `item`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// Its move. By default a damaging one of priority 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub r#move: Option<String>,
    /// -7 to 5, in place of the move's. With it, the move may be one that the tables lack.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub priority: Option<i8>,
    /// `status` or `damaging`, in place of the move's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// Its Speed stat, 1 to 999, in place of the one that the formula gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<u16>,
    /// Its species.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub species: Option<String>,
    /// 1 to 100; by default 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    /// By default a neutral one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nature: Option<String>,
    /// Its Speed IV, 0 to 31; by default 31.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub iv: Option<u8>,
    /// Its Speed EVs, 0 to 255; by default 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ev: Option<u8>,
    /// Its Speed stage, -6 to 6.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stage: Option<i8>,
    /// Any ability, or `none`. By default the species' first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ability: Option<String>,
    /// What it holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    /// Whether its item is gone, which sets Unburden off.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub item_used: bool,
    /// `sleep`, `poison`, `toxic`, `burn`, `freeze` or `paralysis`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    /// The fraction of its HP that is left, such as `37/150`, for a Custap Berry.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp: Option<String>,
    /// The whole turns that it has finished on the field, for Slow Start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns_on_field: Option<u32>,
    /// Why it may not be the Pokémon that the player has, as `team` marks it. The answer's `notes` then say so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubt: Option<Doubt>,
}

/// What lies over the field.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Field {
    /// `rain`, `sun`, `sandstorm` or `hail`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weather: Option<Weather>,
    /// Whether Trick Room is up.
    #[serde(default)]
    pub trick_room: bool,
    /// The sides that have Tailwind.
    #[serde(default)]
    pub tailwind: Vec<String>,
    /// The sides that a Swamp slows.
    #[serde(default)]
    pub swamp: Vec<String>,
}

/// Something that starts during a turn, once its order is settled.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Event {
    /// From 1.
    pub turn: u32,
    /// `tailwind`, `swamp`, `trick-room` or `slow-start`.
    pub start: String,
    /// The side that Tailwind or the Swamp affects.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<String>,
    /// The index, from 0, of the combatant whose Slow Start begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub combatant: Option<u32>,
}
