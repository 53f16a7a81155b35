//! The best plan for a fight, and its odds.
//!
//! ```
//! use lockon::ops::fight::Request;
//!
//! let mut request = Request::default();
//! (request.terms.player, request.terms.trainer) = (vec!["squirtle 14 tackle bubble".into()], Some("brock".into()));
//! (request.goal, request.effort) = (Some("flawless".into()), Some("quick".into()));
//! let answer = request.answer(&lockon::Context::new())?;
//! assert_eq!(answer.choices[0].label, "Bubble");
//! assert!(answer.flawless > 0.9);
//! # Ok::<(), lockon::Error>(())
//! ```

mod answer;

use lockon_battle::{Battle, Kind, Setting, Side, Slots};
use lockon_dex::{Keyword, names};
use lockon_solve::{Fight, Goal, Options};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use answer::{Alternative, Answer, Branch, Lead, Loss, Moment, Risk, Standing};

use crate::error::At;
use crate::limits::FIGHT_MEMORY_MIB;
use crate::{Bag, Context, Error, Premises, Result, Situation, Terms, check, json};

/// A fight, and what the player wants from it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Request {
    /// Who fights whom, and how.
    #[serde(flatten, deserialize_with = "json::nested::<Request, _, _>")]
    pub terms: Terms,
    /// The items that the plan may use.
    #[serde(default, skip_serializing_if = "Bag::is_empty")]
    pub bag: Bag,
    /// How the fight stands, if it is under way.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub situation: Option<Situation>,
    /// `win`, the default; `flawless`, to win with nobody fainting; `protect`, to win with none of those in
    /// `protect` fainting; `fastest`, to win in the fewest turns on average; or `catch`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<String>,
    /// The nicknames, species or party slots of those who must not faint. It makes `protect` the default goal.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub protect: Vec<String>,
    /// `best`, the default; `greedy`, which always hits hardest; or `first-move`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub policy: Option<String>,
    /// `quick`, `normal`, the default, or `deep`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<String>,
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
}

impl Request {
    /// Answers it. If the work is cancelled, the answer has the best plan so far and says that it was interrupted.
    ///
    /// # Errors
    /// If the request is not valid.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let (setting, options) = (self.setting(context)?, self.options()?);
        let (goal_id, goal) = self.goal(&setting)?;
        let fight = Fight { starts: self.starts(&setting)?, ..Fight::new(&setting, goal) };
        let solution =
            lockon_solve::solve(&fight, &options, &|stage, done, total| context.checkpoint(stage, done, total).is_ok());
        let premises = Premises::of(&self.terms, &setting)?;
        Ok(Answer { premises, goal: goal_id.into(), ..Answer::of(&fight, &options, &solution) })
    }

    fn setting<'a>(&self, context: &'a Context) -> Result<Setting<'a>> {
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

    fn options(&self) -> Result<Options> {
        let memory = self.memory_mib.map(|mib| check::in_range(mib, FIGHT_MEMORY_MIB)).transpose().at("memory_mib")?;
        Ok(Options {
            method: check::keyword(self.policy.as_deref()).at("policy")?.unwrap_or_default(),
            effort: check::keyword(self.effort.as_deref()).at("effort")?.unwrap_or_default(),
            memory: memory.map_or(Options::default().memory, |mib| u64::from(mib) << 20),
            seed: self.seed.unwrap_or_default().into(),
        })
    }

    fn goal(&self, setting: &Setting) -> Result<(&'static str, Goal)> {
        let protected = check::each(&self.protect, |name| party_slots(setting, name)).at("protect")?;
        let protect = Goal::Protect(protected.into_iter().flatten().collect());
        let goals = [
            ("win", Goal::Win),
            ("flawless", Goal::FLAWLESS),
            ("protect", protect),
            ("fastest", Goal::Fastest),
            ("catch", Goal::Catch),
        ];
        let name = self.goal.as_deref().unwrap_or(if self.protect.is_empty() { "win" } else { "protect" });
        let (id, goal) = names::find("goal", name, goals.into_iter().map(|entry| (entry, entry.0))).at("goal")?;
        let setup = setting.setup();
        match (id, self.protect.is_empty()) {
            ("protect", true) => Err(Error::new("missing; name the Pokémon that must not faint").at("protect")),
            ("protect", false) => Ok((id, goal)),
            (_, false) => {
                Err(Error::new(format!("it does not go with the goal {id}; leave one of them out")).at("protect"))
            }
            ("catch", _) if setup.kind.has_trainer() => {
                Err(Error::new("catch needs a wild battle; set kind").at("goal"))
            }
            ("catch", _) if !setup.bag.iter().flatten().any(|entry| entry.0.is_ball()) => {
                Err(Error::new("the goal catch needs a ball; add one, such as ultra-ball").at("bag"))
            }
            _ => Ok((id, goal)),
        }
    }

    /// The battle as it stands, or one for each lead that the plan may pick.
    fn starts(&self, setting: &Setting) -> Result<Vec<Battle>> {
        let start = Situation::start(self.situation.as_ref(), setting)?;
        if !self.best_lead {
            return Ok(vec![start]);
        } else if self.situation.is_some() {
            return Err(Error::new("a fight under way has its lead already; leave this out").at("best_lead"));
        }
        let able = start.able(Side::Player);
        Ok(if setting.setup().doubles {
            let pairs = able.flat_map(|left| able.filter(move |&right| right > left).map(move |right| [left, right]));
            pairs.map(|pair| Battle::led_by(setting, &pair)).collect()
        } else {
            able.map(|slot| Battle::led_by(setting, &[slot])).collect()
        })
    }
}

/// The party slots that a nickname, a species or a number means.
fn party_slots(setting: &Setting, name: &str) -> Result<Slots> {
    let (dex, party) = (setting.dex(), &setting.setup().player);
    if let Ok(number) = name.trim().parse::<i64>() {
        return Ok(Slots::only(check::in_range(number, 1..=party.len() as i64)? as u8 - 1));
    }
    let known =
        (0..).zip(party).flat_map(|(slot, pokemon)| [(slot, pokemon.name(dex)), (slot, &*dex[pokemon.species].id)]);
    let slots: Slots = known.filter(|entry| names::same(entry.1, name)).map(|entry| entry.0).collect();
    if slots.is_empty() {
        return Err(
            lockon_dex::UnknownName::new("party member", name, party.iter().map(|pokemon| pokemon.name(dex))).into()
        );
    }
    Ok(slots)
}
