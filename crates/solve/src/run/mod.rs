//! A run of fights, with no Pokémon Center between them.
//!
//! Each fight has a learner of its own, and all practise side by side (`practice`). One starts as the fight before
//! tends to leave the party, and earns by a win what the next one's critic makes of the party that is left. So it
//! spares what the later fights need. Between fights the party is healed by a rule (`company`).
//!
//! Practice takes shortcuts, and no odds rest on it. They come from whole runs (`tale`), in which each fight is set
//! up afresh with the party as it then is.

mod company;
mod plan;
mod practice;
mod tale;

use lockon_battle::{Battle, Choice, Setting, Setup, Slots};

pub use self::company::{Company, Dose};
pub use self::plan::RunPlan;
pub use self::tale::{Place, Report, Stage};
pub(crate) use self::tale::{Tale, trial};
use crate::options::Purpose;
use crate::{Fight, Goal, Method, Odds, Options, Solution, Watch};

/// A copy of the plan learns to play safest in this fraction of its turns, starting this far into a course.
const RESCUE_SHARE: u64 = 5;
const RETRAINING: f32 = 0.3;

/// Fights in turn.
#[derive(Clone, Debug)]
pub struct Run<'a> {
    /// The first, whose goal and stakes are those of the whole run.
    pub first: Fight<'a>,
    /// The others. Their parties and Bags are passed over.
    pub later: &'a [Setup],
}

/// A plan for a run, and what comes of it.
#[derive(Debug)]
pub struct RunSolution {
    /// How to play.
    pub plan: RunPlan,
    /// Its part for the first fight, with the odds of the whole run.
    pub first: Solution,
    /// How the run goes, fight by fight.
    pub report: Report,
}

impl<'a> Run<'a> {
    /// How many fights it has.
    pub fn length(&self) -> usize {
        1 + self.later.len()
    }

    /// The terms of a fight after the first. None if the company cannot take it on, as one Pokémon cannot a pair.
    pub fn setting(&self, leg: usize, company: &Company) -> Option<Setting<'a>> {
        let terms = self.later[leg - 1].clone();
        let setup = Setup { player: company.party.clone(), bag: Some(company.bag.clone()), ..terms };
        Setting::new(self.first.setting.dex(), setup).ok()
    }

    /// A later fight as a part of the run, with a start for each lead.
    pub fn fight<'s>(&self, setting: &'s Setting<'s>) -> Fight<'s> {
        Fight { stakes: self.first.stakes, ..Fight::with_any_lead(setting, self.first.goal) }
    }

    /// The run from one of its first fight's starts.
    pub fn outset(&self, start: usize) -> Place<'_> {
        Place { leg: 0, fight: &self.first, battle: &self.first.starts[start], first: None, fainted: Slots::NONE }
    }

    /// Finds a plan, or takes the one that `options` names, and measures it on whole runs.
    pub fn solve(&self, options: &Options, watch: &Watch<'_>) -> RunSolution {
        let mut plan = RunPlan::new(self, [0, 1, 2, 3, 4, 5], options);
        if options.method == Method::Best {
            let turns = options.effort.of([800_000, 5_000_000, 20_000_000]);
            let rescue = if matches!(self.first.goal, Goal::Protect(_)) { turns / RESCUE_SHARE } else { 0 };
            let is_perfect = plan.study(self, (turns, 0.0), options, &|done| watch("practising", done, turns + rescue));
            if rescue > 0 && !is_perfect {
                let safest = Run { first: Fight { goal: Goal::Safest, ..self.first.clone() }, later: self.later };
                let mut rescuer = plan.clone();
                rescuer.study(&safest, (rescue, RETRAINING), options, &|done| {
                    watch("practising", turns + done, turns + rescue)
                });
                plan.rescue = rescuer.tactics;
            }
        }
        let runs = options.effort.battles() / 2;
        let (start, leads) = plan.best_start(self, runs / 10, options);
        let tales = plan.tales(self, self.outset(start), (Purpose::Measure, 0), runs, options, &|done| {
            watch("measuring", done, runs)
        });
        let (odds, asked) = (trial(&tales).odds(), self.first.first_question(start, options));
        let own = asked.question().map(|_| (self.first.ask(&plan.policy(self, 0, Slots::NONE), &asked), odds));
        let first = Solution {
            plan: plan.for_first_fight(start),
            odds,
            starts: leads.iter().map(|lead| lead.beside(&leads[start], &odds)).collect(),
            choices: own.into_iter().collect(),
            ceiling: None,
            safest: None,
            interrupted: !watch("measuring", runs, runs),
        };
        RunSolution { report: Report::of(self, &plan, start, &tales, options), plan, first }
    }

    /// The odds of a plan from a place on, measured on whole runs.
    pub fn odds(&self, plan: &RunPlan, place: Place<'_>, runs: u64, options: &Options, watch: &Watch<'_>) -> Odds {
        let goes_on = |done| watch("measuring", done, runs);
        trial(&plan.tales(self, place, (Purpose::Measure, 0), runs, options, &goes_on)).odds()
    }

    /// Each answer to the open question at a place, with the odds of the whole run if the plan is followed from there.
    /// The plan's own is first, and then the best.
    pub fn choices(
        &self,
        plan: &RunPlan,
        place: Place<'_>,
        options: &Options,
        watch: &Watch<'_>,
    ) -> Vec<(Choice, Odds)> {
        let own = place.fight.ask(&plan.policy(self, place.leg, place.fainted), place.battle);
        let mut choices = place.fight.choices(place.battle).to_vec();
        choices.sort_by_key(|&choice| choice != own);
        let runs = options.effort.battles() / (self.length() - place.leg).max(2) as u64;
        let (odds, each) = (self.odds(plan, place, runs, options, watch), (2 * runs / choices.len().max(8) as u64));
        let tried = |(done, &choice): (u64, &Choice)| {
            let goes_on = |_| watch("comparing", done, choices.len() as u64);
            trial(&plan.tales(
                self,
                Place { first: Some(choice), ..place },
                (Purpose::Compare, 0),
                each,
                options,
                &goes_on,
            ))
        };
        let trials: Vec<_> = (0..).zip(&choices).map(tried).collect();
        let mut ranked: Vec<_> =
            choices.into_iter().zip(trials.iter().map(|one| one.beside(&trials[0], &odds))).collect();
        ranked[1..].sort_by(|one, other| self.first.merit(&other.1).total_cmp(&self.first.merit(&one.1)));
        ranked[0].1 = odds;
        ranked
    }
}

/// The party slots that lead in a battle that has yet to open.
pub(crate) fn leads_of(setting: &Setting<'_>, start: &Battle) -> Slots {
    setting.spots().on(lockon_battle::Side::Player).map(|spot| start[spot].slot).collect()
}
