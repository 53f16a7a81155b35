//! What an `order` answer holds. Indexes point into `combatants`, from 0.

use schemars::JsonSchema;
use serde::Serialize;

use super::Field;
use super::RuleSet;
use crate::Fraction;

/// The order of one turn, or of each of several `turns`.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "OrderComparison")]
#[non_exhaustive]
pub struct Answer {
    /// The rules that it follows.
    pub rules: RuleSet,
    /// In the request's order. Left out if there are `turns`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub combatants: Vec<Standing>,
    /// Each possible order, the likeliest first. Left out if there are `turns`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub orders: Vec<Order>,
    /// With `explain`: what separates each pair. Left out if there are `turns`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pairs: Vec<Verdict>,
    /// If the request has `turns`: each of them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub turns: Vec<Turn>,
    /// With `compare`: the answer under the other rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compared: Option<Box<Answer>>,
    /// With `compare`: what the two rule sets treat differently here, in sentences.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub differences: Option<Vec<String>>,
    /// With `outspeed`: one for each opponent.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub outspeed: Vec<Outspeed>,
    /// What was taken on trust, in sentences.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// One of several turns.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Turn {
    /// From 1.
    pub turn: u32,
    /// As it stands when the turn starts.
    pub field: Field,
    /// In the request's order.
    pub combatants: Vec<Standing>,
    /// Each possible order, the likeliest first.
    pub orders: Vec<Order>,
    /// With `explain`: what separates each pair.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pairs: Vec<Verdict>,
}

/// How a combatant stands in the race.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "OrderStanding")]
#[non_exhaustive]
pub struct Standing {
    /// A name for people, unlike any other in the answer.
    pub name: String,
    /// `player` or `foe`.
    pub side: String,
    /// 1 or 2.
    pub slot: u8,
    /// Its move or other action, for people.
    pub doing: String,
    /// After Prankster; `null` for a switch or an item.
    pub priority: Option<i8>,
    /// After every modifier but Quick Claw.
    pub speed: u32,
    /// The chance that it acts first of all.
    pub first: Fraction,
    /// With `explain`: its Speed stat, and then each modifier in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub working: Vec<SpeedStep>,
}

/// One step in working Speed out.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SpeedStep {
    /// What acts, for people.
    pub cause: String,
    /// What it multiplies by, as a fraction. The stat has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub factor: Option<String>,
    /// The Speed with every step so far.
    pub speed: u32,
}

/// One possible order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Order {
    /// First to act first.
    pub order: Vec<usize>,
    /// Its chance.
    pub chance: Fraction,
}

/// One way in which a pair is separated. A Quick Claw gives a pair several.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Verdict {
    /// The two, with the one that goes first in front.
    pub pair: [usize; 2],
    /// `action`, `field-order`, `priority`, `quick`, `lag`, `speed`, `trick-room`, or `tie` if chance decides.
    pub rule: String,
    /// The same, for people.
    pub reason: String,
    /// The chance that it is this rule.
    pub chance: Fraction,
}

/// What it takes to outspeed one opponent.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Outspeed {
    /// The one that would do it.
    pub combatant: usize,
    /// The opponent.
    pub target: usize,
    /// Its Speed.
    pub speed: u32,
    /// What settles this pair, if that comes before Speed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settled_by: Option<Verdict>,
    /// The least that is faster: first, or last under Trick Room.
    pub faster: Needs,
    /// Under Trick Room, the most that is slower, and so first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slower: Option<Needs>,
}

/// Values that would each do it alone, with everything else as it is; `null` where none would.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Needs {
    /// The Speed stat.
    pub stat: Option<u16>,
    /// The Speed stage.
    pub stage: Option<i8>,
    /// Left out if the request gives `speed`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub natures: Vec<NatureNeeds>,
}

/// The same, given a nature.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct NatureNeeds {
    /// What the nature does to Speed: `lowering`, `neutral` or `raising`.
    pub nature: String,
    /// The Speed EVs, with the IV as it is.
    pub ev: Option<u8>,
    /// The Speed IV, with the EVs as they are.
    pub iv: Option<u8>,
}
