//! The answer to `prepare`.

use schemars::JsonSchema;
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use crate::Pokemon;
use crate::ops::fight::{self, Effort, Odds};

/// The party to bring, how to get it, and what comes of it. Numbers count from 1 through the request's `player` and
/// then its `boxed`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// The party, in its order. It is valid in a request to `fight`.
    pub player: Vec<Pokemon>,
    /// The number of each.
    pub from: Vec<usize>,
    /// What to change, in order. Empty if the present party is the best found.
    pub steps: Vec<Step>,
    /// The same party as the `pick` of `team`, which with `level_cap` makes it from the file as it is now.
    pub pick: Vec<String>,
    /// The trainer's id, for a single fight against one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trainer: Option<String>,
    /// The effort at which `fight` gives each party these odds: the request's, or for a run the one below.
    pub effort: Effort,
    /// The level that everyone was raised to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_cap: Option<u8>,
    /// The numbers of those who are left out as above it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub above_cap: Vec<usize>,
    /// What `fight` answers for that party, but for the card.
    #[serde(flatten)]
    pub fight: fight::Answer,
    /// The present party: raised to the cap, and without those who may not come. None if that cannot fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub present: Option<Contender>,
    /// The next best that differ, best first: in their members if there is a choice, or else in their lead.
    pub runners_up: Vec<Contender>,
}

/// Another party, with the odds of a plan of its own.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Contender {
    /// How it differs from the party to bring, for people.
    pub label: String,
    /// In its order. It is valid in a request to `fight`.
    pub player: Vec<Pokemon>,
    /// The number of each.
    pub from: Vec<usize>,
    /// What comes of it.
    #[serde(flatten)]
    pub odds: Odds,
}

/// One thing to do before the fight.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "PrepareStep")]
#[non_exhaustive]
pub struct Step {
    /// Its kind.
    pub kind: StepKind,
    /// The number of the Pokémon that it is about.
    pub number: usize,
    /// For people, such as `Give Paras the Oran Berry`.
    pub label: String,
    /// The TM that it uses up, such as `tm09`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spends: Option<String>,
    /// What it gains, with every other step taken. None for a step that cannot be left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worth: Option<Worth>,
}

/// A kind of step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum StepKind {
    /// One who may not come leaves the party.
    Deposit,
    /// One comes from a box, in the place of another if need be.
    Withdraw,
    /// One is raised to the level cap.
    Raise,
    /// One learns a move.
    Teach,
    /// One gets another item to hold, or none.
    Hold,
    /// One or two go to the front.
    Lead,
}

lockon_dex::keywords!(StepKind => "kind of step");

/// The odds with a step, less those without it. They come from briefer plans than the answer's own, so they are rough.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[schemars(rename = "StepWorth")]
#[non_exhaustive]
pub struct Worth {
    /// In the chance of reaching the goal.
    pub success: f64,
    /// The 95% margin that luck puts on that.
    pub margin: f64,
    /// In the Pokémon lost on average; below 0 for a gain.
    pub cost: f64,
    /// In the turns played on average.
    pub turns: f64,
}
