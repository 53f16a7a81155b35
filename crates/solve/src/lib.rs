//! The best plan for a fight, and its odds.
//!
//! The foe is a known random process, so a fight is a Markov decision process. A small one is solved outright
//! (`exact`). For a large one a plan is learned by playing it many times (`learn`), and then measured on battles
//! that had no part in that. Either is a [`Policy`], which is shown only what is [`Seen`]. Budgets count work and samples are seeded by their index,
//! so the result is the same on any number of threads.
//!
//! This crate is a part of `lockon`, and may change in any release. Depend on that one.
//!
//! ```
//! use lockon_battle::{Setting, Setup};
//! use lockon_dex::{Dex, Pokemon, Species};
//! use lockon_solve::{Fight, Goal, Options, solve};
//!
//! let dex = Dex::firered();
//! let party = |species| vec![Pokemon::new(dex, species, 3)];
//! let setting = Setting::new(dex, Setup::new(party(Species::SQUIRTLE), party(Species::PIDGEY)))?;
//! let fight = Fight::new(&setting, Goal::Win);
//! let solution = solve(&fight, &Options::default(), &|_, _, _| true);
//! assert!(solution.odds.is_exact() && (0.34..0.35).contains(&solution.odds.win));
//! # Ok::<(), lockon_battle::SetupError>(())
//! ```

pub mod card;
mod duel;
mod exact;
mod fight;
mod goal;
mod greedy;
mod hidden;
mod judge;
mod learn;
mod losses;
mod odds;
mod options;
mod plan;
mod policy;
mod ranking;
pub mod run;
mod seen;
mod solution;
mod splits;
pub mod team;

use std::sync::atomic::{AtomicBool, Ordering};

pub use duel::{Duelled, duel};
pub use fight::{Fight, Journey};
pub use goal::{Goal, Stakes};
pub use judge::Judge;
pub use losses::{Blow, Loss, losses};
pub use odds::{Basis, Odds};
pub use options::{Effort, Method, Options};
pub use plan::Plan;
pub use policy::{Policy, Value};
pub use seen::{Health, Out, Seen};
pub use solution::Solution;
pub use splits::{Split, splits};

use crate::greedy::Greedy;
use crate::plan::Strategy;

/// Told of each stage's progress as work done and its total. Returning false cuts the work short.
pub type Watch<'a> = dyn Fn(&'static str, u64, u64) -> bool + Sync + 'a;

/// Finds a plan, or takes the one that `options` names, and works out its odds.
pub fn solve(fight: &Fight<'_>, options: &Options, watch: &Watch<'_>) -> Solution {
    let stopped = AtomicBool::new(false);
    let watch = |stage, done, total| {
        stopped.fetch_or(!watch(stage, done, total), Ordering::Relaxed);
        !stopped.load(Ordering::Relaxed)
    };
    let fixed = |strategy| {
        Solution::measured(Plan::new(strategy, 0), false, fight, options, Judge::new(fight, options, &watch))
    };
    let solution = match options.method {
        Method::FirstMove => fixed(Strategy::FirstMove),
        Method::Greedy => fixed(Strategy::Greedy(Greedy::new(fight))),
        Method::Best => best(fight, options, &watch),
    };
    Solution { interrupted: stopped.into_inner(), ..solution }
}

/// A plan by the method for large fights alone, with this many times the effort's practice.
pub fn learned_plan(fight: &Fight<'_>, options: &Options, times: u64) -> Plan {
    Plan::learned(learn::learn(fight, options, times, &|_, _, _| true))
}

/// The odds of the best play, if the effort can prove them.
pub fn solved_odds(fight: &Fight<'_>, options: &Options) -> Option<Odds> {
    exact::solve(fight, options, &|_, _, _| true).0.map(|solution| solution.odds).filter(Odds::is_exact)
}

fn best(fight: &Fight<'_>, options: &Options, watch: &Watch<'_>) -> Solution {
    let (solved, ceiling) = match exact::solve(fight, options, watch) {
        (Some(solved), ceiling) if solved.odds.is_exact() => return Solution { ceiling, ..solved.into() },
        (unproved, ceiling) => (unproved.map(Solution::from), ceiling),
    };
    // A fight that nearly fits is small, and needs less practice.
    let effort = if solved.is_some() && options.effort == Effort::Normal { Effort::Quick } else { options.effort };
    let (judge, learned) =
        (Judge::new(fight, options, watch), learn::learn(fight, &Options { effort, ..*options }, 1, watch));
    let (rescue, plan) = (learned.safest_plan(), Plan::learned(learned));
    let loses =
        |solved: &Solution| judge.beats_from([&plan, &solved.plan].map(|plan| (plan as _, &fight.starts[plan.start])));
    if let Some(solved) = solved.filter(|solved| !loses(solved)) {
        return Solution { ceiling, ..solved };
    }
    let solution = Solution::measured(plan, true, fight, options, judge);
    let quick = Options { effort: Effort::Quick, ..*options };
    let safest = rescue.filter(|_| fight.may_cost_wins(&solution.odds));
    let safest = safest.map(|(policy, start)| Judge::new(fight, &quick, watch).odds(&policy, &fight.starts[start]));
    Solution { ceiling, safest, ..solution }
}
