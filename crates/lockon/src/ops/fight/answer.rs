//! The answer to `fight`.

use lockon_battle::{Side, Spot};
use lockon_solve::{Fight, Options, Solution};
use schemars::JsonSchema;
use serde::Serialize;

use super::odds::battles;
use super::{Card, Goal, Odds, RunReport, Split, Toll, thresholds};
use crate::Premises;
use crate::text::wording;

/// A plan, and what comes of it. Every chance is of all battles, unless its field says otherwise.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// What it took as given.
    #[serde(flatten)]
    pub premises: Premises,
    /// What the plan aims for.
    pub goal: Goal,
    /// The chance of reaching the goal. For `safest` and `fastest`, that of winning.
    pub success: f64,
    /// The chance of winning. A draw is no win.
    pub win: f64,
    /// The chance of winning with nobody fainting.
    pub flawless: f64,
    /// What the plan costs the party.
    #[serde(flatten)]
    pub toll: Toll,
    /// A chance of reaching the goal that no plan can beat, where one is proved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ceiling: Option<f64>,
    /// The odds of playing safest instead, if the goal costs more than 2 points of wins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub safest: Option<Odds>,
    /// Whether the odds come from every outcome, and no plan does better.
    pub exact: bool,
    /// How far any of the plan's chances may be off: the 95% margin of an estimate, or for exact odds a bound on the
    /// effect of PP running out.
    pub margin: f64,
    /// How many battles an estimate rests on. They had no part in choosing the plan. Without it, the odds come from
    /// every outcome of this plan.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub battles: Option<u64>,
    /// Whether the work was cut short, so that the plan is the best so far.
    pub interrupted: bool,
    /// The turns played, on average.
    pub turns: f64,
    /// The items used up, on average.
    pub items: f64,
    /// Each party member's chance to faint, in order.
    pub faints: Vec<Risk>,
    /// With `best_lead`, each lead, the plan's first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub leads: Vec<Lead>,
    /// What to press now, and then each alternative, best first. In doubles they are for the first Pokémon asked;
    /// the op `advise` gives its partner's.
    pub choices: Vec<Alternative>,
    /// The plan as a few rows for each foe, with odds of its own; or the request's card, scored. Only the policy `best`
    /// has one written for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<Card>,
    /// The commonest ways to miss the goal, commonest first.
    pub losses: Vec<Loss>,
    /// The unknown stats that the odds turn on most.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub thresholds: Vec<Split>,
    /// For a run, how it goes fight by fight. The odds above are then those of the whole run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<RunReport>,
}

/// A party member's chance to faint.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Risk {
    /// Its party slot, from 1.
    pub slot: u8,
    /// Its nickname or species.
    pub name: String,
    /// The chance.
    pub chance: f64,
}

/// One way to lead.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Lead {
    /// The party slots that lead, from 1: one, or two in doubles.
    pub slots: Vec<u8>,
    /// Their names, for people.
    pub label: String,
    /// What comes of it.
    #[serde(flatten)]
    pub odds: Odds,
}

/// One thing to press, with the plan followed from there on.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Alternative {
    /// As `replay` takes it, such as `move 2`.
    pub choice: String,
    /// For people, such as `Bite`.
    pub label: String,
    /// What comes of it.
    #[serde(flatten)]
    pub odds: Odds,
}

/// One way to miss the goal.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Loss {
    /// What happens, for people.
    pub label: String,
    /// Its share of the battles that miss the goal, from samples.
    pub share: f64,
    /// Its share of all battles.
    pub chance: f64,
}

impl Answer {
    /// The plan's own odds, in the form that those of an alternative have.
    pub fn odds(&self) -> Odds {
        let Self { success, margin, win, flawless, turns, toll, .. } = *self;
        Odds { success, margin, win, flawless, turns, toll }
    }

    /// All but what only the request knows.
    pub(super) fn of(fight: &Fight, options: &Options, solution: &Solution) -> Self {
        let loss = |loss: lockon_solve::Loss| Loss {
            label: wording::loss(fight.setting, &loss),
            share: loss.share,
            chance: loss.chance,
        };
        let losses = lockon_solve::losses(fight, solution, options).into_iter().map(loss).collect();
        Self {
            losses,
            thresholds: thresholds::of(fight, solution, options),
            ..Self::unexplained(fight, options, solution)
        }
    }

    /// The same without what takes more battles of that one fight to find out.
    pub(super) fn unexplained(fight: &Fight, options: &Options, solution: &Solution) -> Self {
        let (setting, odds, plan) = (fight.setting, &solution.odds, &solution.plan);
        let asked = &fight.first_question(plan.start(), options);
        let alternative = |(choice, odds): &(_, lockon_solve::Odds)| Alternative {
            label: wording::choice(setting, asked, *choice),
            choice: choice.text(setting.dex()),
            odds: Odds::of(odds),
        };
        let risk = |slot: u8| Risk {
            slot: slot + 1,
            name: wording::name(setting, Side::Player, slot).into(),
            chance: odds.faints[usize::from(slot)],
        };
        let safest = solution.safest.filter(|safest| safest.win - odds.win > lockon_solve::Goal::NOTABLE_COST);
        Self {
            premises: Premises::default(),
            goal: Goal::default(),
            success: odds.success,
            win: odds.win,
            flawless: odds.flawless,
            toll: Toll::of(odds),
            ceiling: solution.ceiling,
            safest: safest.as_ref().map(Odds::of),
            exact: odds.is_exact(),
            margin: odds.margin(),
            battles: battles(odds),
            interrupted: solution.interrupted,
            turns: odds.turns,
            items: odds.items,
            faints: (0..setting.setup().player.len() as u8).map(risk).collect(),
            leads: leads(fight, solution),
            choices: solution.choices.iter().map(alternative).collect(),
            card: None,
            thresholds: Vec::new(),
            losses: Vec::new(),
            run: None,
        }
    }
}

fn leads(fight: &Fight, solution: &Solution) -> Vec<Lead> {
    let lead = |start: usize| {
        let odds = &solution.starts[start];
        let slots = fight.setting.spots().on(Side::Player).map(|spot: Spot| fight.starts[start][spot].slot);
        let names: Vec<&str> = slots.clone().map(|slot| wording::name(fight.setting, Side::Player, slot)).collect();
        Lead { slots: slots.map(|slot| slot + 1).collect(), label: names.join(" and "), odds: Odds::of(odds) }
    };
    let rank =
        |start: usize| if start == solution.plan.start() { f64::MAX } else { fight.merit(&solution.starts[start]) };
    let mut starts: Vec<usize> = (0..solution.starts.len()).collect();
    starts.sort_by(|&one, &other| rank(other).total_cmp(&rank(one)));
    starts.into_iter().map(lead).collect()
}
