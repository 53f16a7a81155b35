//! The best party from the box for a fight or a run: who comes, what they hold and know, and who leads.
//!
//! ```
//! use lockon::ops::{fight, prepare};
//!
//! let mut request = prepare::Request::default();
//! (request.fight.terms.player, request.fight.terms.trainer) = (vec!["pidgey 9".into()], Some("brock".into()));
//! (request.fight.effort, request.fight.policy) = (Some(fight::Effort::Quick), Some(fight::Policy::Greedy));
//! request.boxed = vec!["squirtle 15".into()];
//! let answer = request.answer(&lockon::Context::new())?;
//! assert_eq!(answer.steps[0].label, "Withdraw Squirtle");
//! assert!(answer.fight.win > 0.9);
//! # Ok::<(), lockon::Error>(())
//! ```

mod answer;
mod roster;
mod steps;

use lockon_solve::team::{Lineup, Race};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::answer::{Answer, Contender, Step, StepKind, Worth};
use self::roster::Roster;
use super::fight::{self, Effort, Plan};
use super::team::PcBox;
use crate::wire::situation::is_unset;
use crate::{Bag, Context, Error, LevelCap, Pokemon, Result, json};

/// The stages of planning for each contender.
const PLANNING: [&str; 4] =
    ["planning for team 1 of 4", "planning for team 2 of 4", "planning for team 3 of 4", "planning for team 4 of 4"];

/// A request to `fight`, and what else the player could bring. Pokémon are named by nickname, by species, or by a number
/// that counts through `player` and then `boxed`; so too in `protect` and `risk`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Request {
    /// The fight or the run, with the present party.
    #[serde(flatten, deserialize_with = "json::nested::<Request, _, _>")]
    pub fight: fight::Request,
    /// Up to 500 more Pokémon to pick from.
    #[serde(default)]
    pub boxed: Vec<Pokemon>,
    /// The boxes of the PC, as `team` gives them, for `dead` and the steps to name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub boxes: Vec<PcBox>,
    /// The items to give out, besides those that are held now.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub held_items: Bag,
    /// The TMs and HMs, for `teach`.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub machines: Bag,
    /// Whether moves may be taught: from `machines`, and by the Move Reminder.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub teach: bool,
    /// If false, `teach` does without the Move Reminder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reminder: Option<bool>,
    /// Raises everyone to this level, and leaves out those above it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_cap: Option<LevelCap>,
    /// Pokémon that may not come, or whole boxes by name or as `box 3`. Nor does one that has fainted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dead: Vec<String>,
    /// Pokémon that must come, as those in `protect` must.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub must: Vec<String>,
}

/// A lineup with a plan of its own.
struct Planned {
    lineup: Lineup,
    plan: Plan,
    /// On battles that its odds do not rest on, less the price of its changes.
    merit: f64,
}

impl Request {
    /// Answers it. If the work is cancelled, the answer has the best party so far and says that it was interrupted.
    ///
    /// # Errors
    /// If the request is not valid, a name fits nobody or several, or there is nobody to choose.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let unwanted = [("situation", self.fight.situation.is_some()), ("card", self.fight.card.is_some())];
        if let Some((field, _)) = unwanted.into_iter().find(|field| field.1) {
            return Err(Error::new("the party is yet to be chosen; leave this out").at(field));
        }
        let (roster, options) = (Roster::new(self, context)?, self.fight.options()?);
        let challenge = &roster.challenge;
        let race = Race::run(challenge, &options, &context.watch());

        // Four runs at the full effort would take several minutes.
        let effort = match options.effort {
            effort if challenge.fights.len() == 1 => effort,
            Effort::Deep => Effort::Normal,
            Effort::Normal | Effort::Quick => Effort::Quick,
        };
        let present = challenge.present_party();
        let mut lineups = Vec::from_iter(present.clone());
        lineups.extend(race.finalists.iter().filter(|&finalist| Some(finalist) != present.as_ref()).cloned());
        let plan = |(lineup, stage): (Lineup, &'static str)| {
            let context = &context.in_stage(stage);
            let plan = Plan::new(&fight::Request { effort: Some(effort), ..roster.request_for(&lineup) }, context)?;
            let merit = challenge.merit(&plan.odds_on_other_dice(context), lineup.party().len());
            Ok(Planned { merit: merit - challenge.price(&lineup), lineup, plan })
        };
        let mut planned = lineups.into_iter().zip(PLANNING).map(plan).collect::<Result<Vec<_>>>()?;
        let present = present.map(|_| planned.remove(0));
        planned.sort_by(|one, other| other.merit.total_cmp(&one.merit));

        let measured = |one: &Planned| challenge.merit(&one.plan.whole().solution().odds, one.lineup.party().len());
        let holds = |present: &&Planned| {
            let is_beaten = |best: &Planned| best.merit > present.merit && measured(best) > measured(present);
            roster.has_all_who_must(&present.lineup) && !planned.first().is_some_and(is_beaten)
        };
        let mut ranked = present.as_ref().filter(holds).into_iter().chain(&planned);
        let best = ranked.next().expect("there is a finalist, and it has all who must come");
        let changes = challenge.changes(&best.lineup);
        let worths = race.worths(&best.lineup, &changes, &context.watch());
        let contender = |one: &Planned| roster.contender(&one.lineup, &best.lineup, &one.plan);
        let (Contender { player, from, .. }, answer) = (contender(best), best.plan.answer());
        Ok(Answer {
            player,
            from,
            steps: roster.steps(&best.lineup, changes.into_iter().zip(worths)),
            pick: roster.picks(&best.lineup),
            trainer: roster.trainer(),
            effort,
            level_cap: roster.level_cap,
            above_cap: roster.above_cap.clone(),
            present: present.as_ref().map(contender),
            runners_up: ranked.map(contender).collect(),
            fight: fight::Answer { interrupted: answer.interrupted || context.unless_cancelled().is_err(), ..answer },
        })
    }
}
