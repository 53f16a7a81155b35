//! What a fight's plan does in a situation. A player who follows it gets the odds that `fight` gave.
//!
//! ```
//! use lockon::ops::{advise, fight};
//!
//! let (mut request, context) = (advise::Request::default(), lockon::Context::new());
//! request.fight.terms.player = vec!["squirtle 14 tackle bubble".into()];
//! (request.fight.terms.trainer, request.fight.policy) = (Some("brock".into()), Some(fight::Policy::Greedy));
//! let odds = request.fight.answer(&context)?;
//!
//! // The context has kept that plan.
//! assert_eq!(request.answer(&context)?.choices[0].choice, odds.choices[0].choice);
//! # Ok::<(), lockon::Error>(())
//! ```

mod follow;
mod forecast;
mod guide;
mod rough;
mod run;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use lockon_battle::{Battle, Choice, Setting};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};

pub use forecast::{Exchange, Forecast, Hit, Threat};

use super::dispatch;
use super::fight::{self, Effort, Goal, Leg, Odds, Plan};
use crate::error::At;
use crate::text::wording;
use crate::wire::situation::is_unset;
use crate::{Context, Result, Situation, json};

/// A fight that was planned, and a question for its plan.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Request {
    /// The request to `fight`, with or without its `op`. It stays the same from the first turn to the last.
    #[serde(deserialize_with = "Planned::read")]
    #[schemars(with = "Planned")]
    pub fight: fight::Request,
    /// What is asked.
    #[serde(flatten, deserialize_with = "json::nested::<Request, _, _>")]
    pub query: Query,
}

/// A question for a plan. In JSON its fields stand among those of the request.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Query {
    /// How the fight stands. Without it, the plan's first question is asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub situation: Option<Situation>,
    /// The last answer's `since`, if it had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<Situation>,
    /// Whether to plan afresh from here, and follow that plan if it clearly beats the old one on the same dice. Ask for
    /// it after the player has strayed, or has corrected the situation.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub rethink: bool,
    /// Whether to measure the odds of the plan's choice and of every other.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub alternatives: bool,
    /// How many battles `alternatives` and the test of `rethink` may take; `quick` by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<Effort>,
    /// Whether to say what the coming turn may bring.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub forecast: bool,
    /// In a run, the last answer's `leg`. Without it, the first fight is meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leg: Option<Leg>,
    /// In a run, whether `situation` is the one in which that fight was won. The answer is then about the next.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub won: bool,
}

/// The plan's choice there, and nothing more.
impl From<Situation> for Query {
    fn from(situation: Situation) -> Self {
        Self { situation: Some(situation), ..Self::default() }
    }
}

/// What to press.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// What the plan aims for from here: the fight's goal, or `safest` once that is out of reach.
    pub goal: Goal,
    /// The plan's own choice and then, with `alternatives`, the others, best first. It is empty if nothing is asked.
    pub choices: Vec<Advice>,
    /// Whether the choices have odds that come from every outcome, and no plan does better.
    pub exact: bool,
    /// How many battles the odds of the plan's own choice rest on, if they are an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub battles: Option<u64>,
    /// Whether a new plan took over here.
    pub replaced: bool,
    /// Where the plan that is now followed took over, if one has. Give it in every later request of this fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub since: Option<Situation>,
    /// If the request had none, how the fight stands at the plan's first question, with its lead out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub situation: Option<Situation>,
    /// With `forecast`, if a turn is about to begin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forecast: Option<Forecast>,
    /// In a run, the fight that this is about. Give it in every later request of that fight.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leg: Option<Leg>,
    /// After `won`, what to do before that fight, for people. Its `leg` and `situation` take it as done.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub between: Vec<String>,
    /// Whether the work was cut short, so that the plan is the best so far.
    pub interrupted: bool,
}

/// One thing to press.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Advice {
    /// As `turn` takes it, such as `move 2`.
    pub choice: String,
    /// For people, such as `Bite`.
    pub label: String,
    /// With `alternatives`, what comes of it if the plan is followed from there. Faints count from the start of the
    /// planned fight, and turns from here.
    #[serde(flatten)]
    pub odds: Option<Odds>,
}

impl Advice {
    fn of(setting: &Setting, battle: &Battle, choice: Choice, odds: Option<&lockon_solve::Odds>) -> Self {
        Self {
            choice: choice.text(setting.dex()),
            label: wording::choice(setting, battle, choice),
            odds: odds.map(Odds::of),
        }
    }
}

impl Request {
    /// Answers it, from the plan that the context has kept or else from one made now.
    ///
    /// # Errors
    /// If the fight or a situation is not valid.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        Plan::new(&self.fight, context).at("fight")?.advise(&self.query, context)
    }
}

/// A request to `fight` that stands inside another.
struct Planned;

impl Planned {
    fn read<'de, D: Deserializer<'de>>(given: D) -> Result<fight::Request, D::Error> {
        json::inner_request("fight", given)
    }
}

impl JsonSchema for Planned {
    fn schema_name() -> Cow<'static, str> {
        "PlannedFight".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let own = fight::Request::json_schema(generator);
        let mut schema = dispatch::tagged(own.clone(), "fight", &Self::schema_name());
        schema["required"] = own.get("required").cloned().unwrap_or_default();
        schema.try_into().expect("a request's schema is an object")
    }
}
