//! The best plan for a fight, and its odds.
//!
//! ```
//! use lockon::ops::fight::{Effort, Goal, Request};
//!
//! let mut request = Request::default();
//! (request.terms.player, request.terms.trainer) = (vec!["squirtle 14 tackle bubble".into()], Some("brock".into()));
//! (request.goal, request.effort) = (Some(Goal::Flawless), Some(Effort::Quick));
//! let answer = request.answer(&lockon::Context::new())?;
//! assert_eq!(answer.choices[0].label, "Bubble");
//! assert!(answer.flawless > 0.9);
//! # Ok::<(), lockon::Error>(())
//! ```

mod answer;
mod card;
mod goal;
mod odds;
mod plan;
mod run;
mod thresholds;

use std::collections::BTreeMap;

use lockon_battle::{Battle, Kind, Setting};
use lockon_dex::Keyword;
use lockon_solve::{Fight, Method, Options};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub use answer::{Alternative, Answer, Lead, Loss, Risk};
pub use card::{Block, Card, Row};
pub use goal::Goal;
pub use lockon_solve::Effort;
pub(crate) use odds::battles;
pub use odds::{Odds, Toll};
pub(crate) use plan::Course;
pub use plan::Plan;
pub(crate) use run::Tour;
pub use run::{Leg, RunReport, RunStage};
pub use thresholds::Split;

use crate::error::At;
use crate::limits::FIGHT_MEMORY_MIB;
use crate::{Bag, Context, Error, Result, Situation, Terms, check, json};

/// A fight, and what the player wants from it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Request {
    /// Who fights whom, and how.
    #[serde(flatten, deserialize_with = "json::nested::<Request, _, _>")]
    pub terms: Terms,
    /// In place of `trainer`, up to 20 to fight with no Pokémon Center between them. `elite-four` stands for the four
    /// and the Champion.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trainers_in_turn: Vec<String>,
    /// The items that the plan may use.
    #[serde(default, skip_serializing_if = "Bag::is_empty")]
    pub bag: Bag,
    /// How the fight stands, if it is under way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub situation: Option<Situation>,
    /// `win`, the default; `safest`, to lose the fewest Pokémon on average; `flawless`, to win with nobody fainting;
    /// `protect`, to win with none of those in `protect` fainting; `fastest`, to win in the fewest turns on average; or
    /// `catch`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<Goal>,
    /// The nicknames, species or party slots of those who must not faint. It makes `protect` the default goal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub protect: Vec<String>,
    /// How much each would be missed, from 0 to 100, by nickname, species or party slot. Anyone else counts for 1. It
    /// makes `safest` the default goal.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub risk: BTreeMap<String, f64>,
    /// `best`, the default; `greedy`, which always hits hardest; or `first-move`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policy: Option<Policy>,
    /// `quick`, `normal`, the default, or `deep`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<Effort>,
    /// Whether the plan also picks who leads.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub best_lead: bool,
    /// Whether the foe's species was caught before, for the Repeat Ball.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub owned: bool,
    /// The most memory that the solver may take, in MiB; 1,024 by default. Less can turn an exact answer into an
    /// estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory_mib: Option<u32>,
    /// Where sampling starts; 0 by default. Another gives another estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u32>,
    /// The text of a card to score, in place of the one that is written for the plan. It does not change the plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<String>,
}

/// Whose odds to give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Policy {
    /// The best plan that the effort finds.
    #[default]
    Best,
    /// The most damaging move, and the best-matched replacement. No items and no other switches.
    Greedy,
    /// The first usable move, and the first able replacement. No items and no other switches.
    FirstMove,
}

lockon_dex::keywords!(Policy => "policy");

impl Request {
    /// Answers it. If the work is cancelled, the answer has the best plan so far and says that it was interrupted.
    ///
    /// # Errors
    /// If the request is not valid.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let is_run = !self.run_of_trainers(context.dex_of(self.terms.game))?.is_empty();
        if is_run && self.card.is_some() {
            return Err(Error::new("a card is for one fight, and this is a run; leave this out").at("card"));
        } else if let Some(text) = &self.card {
            // A fault in it is told before the long work.
            let setting = self.setting(context)?;
            card::read(&setting, &self.starts(&setting)?[0], text).at("card")?;
        }
        let plan = Plan::new(self, context)?;
        let card = match &self.card {
            Some(text) => Some(plan.score(text, context).at("card")?),
            None => (self.policy.unwrap_or_default() == Policy::Best && !is_run).then(|| plan.card(context)),
        };
        let answer = plan.answer();
        Ok(Answer { card, interrupted: answer.interrupted || context.unless_cancelled().is_err(), ..answer })
    }

    pub(crate) fn setting<'a>(&self, context: &'a Context) -> Result<Setting<'a>> {
        let setting = self.terms.setting_with_bag(context.dex_of(self.terms.game), &self.bag, self.owned)?;
        let kind = setting.setup().kind;
        let refuse = |problem: &str| Err(Error::new(format!("{} {problem}", kind.id())).at("kind"));
        if kind.asks_foe() {
            return refuse("has a foe whose choices are not the game's; use kind trainer, with an ai");
        } else if kind == Kind::Safari {
            return refuse("is no fight; use the safari op");
        }
        Ok(setting)
    }

    pub(crate) fn options(&self) -> Result<Options> {
        let memory = self.memory_mib.map(|mib| check::in_range(mib, FIGHT_MEMORY_MIB)).transpose().at("memory_mib")?;
        Ok(Options {
            method: match self.policy.unwrap_or_default() {
                Policy::Best => Method::Best,
                Policy::Greedy => Method::Greedy,
                Policy::FirstMove => Method::FirstMove,
            },
            effort: self.effort.unwrap_or_default(),
            memory: memory.map_or(Options::default().memory, |mib| u64::from(mib) << 20),
            seed: self.seed.unwrap_or_default().into(),
        })
    }

    /// The battle as it stands, or one for each lead that the plan may pick.
    fn starts(&self, setting: &Setting) -> Result<Vec<Battle>> {
        let start = Situation::start(self.situation.as_ref(), setting)?;
        if !self.best_lead {
            return Ok(vec![start]);
        } else if self.situation.is_some() {
            return Err(Error::new("a fight under way has its lead already; leave this out").at("best_lead"));
        }
        Ok(Fight::with_any_lead(setting, lockon_solve::Goal::Win).starts)
    }
}
