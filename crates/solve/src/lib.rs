//! The best plan for a fight, and its odds.
//!
//! The foe is a known random process, so a fight is a Markov decision process. A small one is solved outright
//! (`exact`). For a large one a plan is learned by playing it many times (`learn`), and then measured on battles
//! that had no part in that. Budgets count work and samples are seeded by their index, so the result is the same on
//! any number of threads.
//!
//! This crate is a part of `lockon`, and may change in any release. Depend on that one.
//!
//! ```
//! use lockon_battle::{Battle, Setting, Setup};
//! use lockon_dex::{Dex, Pokemon, Species};
//! use lockon_solve::{Fight, Goal, Options, solve};
//!
//! let dex = Dex::firered();
//! let party = |species| vec![Pokemon::new(dex, species, 3)];
//! let setting = Setting::new(dex, Setup::new(party(Species::SQUIRTLE), party(Species::PIDGEY)))?;
//! let fight = Fight { setting: &setting, starts: vec![Battle::new(&setting)], goal: Goal::Win };
//! let solution = solve(&fight, &Options::default(), &|_, _, _| true);
//! assert!(solution.odds.is_exact() && (0.34..0.35).contains(&solution.odds.win));
//! # Ok::<(), lockon_battle::SetupError>(())
//! ```

mod exact;
mod fight;
mod greedy;
mod learn;
mod measure;
mod odds;
mod options;
mod plan;
mod story;

use lockon_battle::Choice;

pub use fight::{Fight, Goal};
pub use odds::{Basis, Odds};
pub use options::{Effort, Options, Policy};
pub use plan::Plan;
pub use story::{Blow, Branch, Loss, Moment, Standing, likeliest_line, losses};

use crate::greedy::Greedy;
use crate::measure::Judge;
use crate::plan::Strategy;

/// Told of each stage's progress as work done and its total. Returning false cuts the work short.
pub type Watch<'a> = dyn Fn(&'static str, u64, u64) -> bool + Sync + 'a;

/// A plan, and what comes of it.
#[derive(Debug)]
pub struct Solution {
    /// How to play.
    pub plan: Plan,
    /// The odds of playing so.
    pub odds: Odds,
    /// The odds of each of the fight's starts, when there are several.
    pub starts: Vec<Odds>,
    /// The odds of each answer to the first question, with the plan followed from there. The plan's own is first.
    pub choices: Vec<(Choice, Odds)>,
    /// Whether the watcher cut the work short.
    pub interrupted: bool,
}

/// Finds a plan, or takes the one that `options` names, and works out its odds.
pub fn solve(fight: &Fight<'_>, options: &Options, watch: &Watch<'_>) -> Solution {
    let judge = Judge::new(fight, options, watch);
    match options.policy {
        Policy::FirstMove => judge.measure(Strategy::FirstMove),
        Policy::Greedy => judge.measure(Strategy::Greedy(Greedy::new(fight))),
        Policy::Best => {
            exact::solve(fight, options, watch).unwrap_or_else(|| judge.improve(learn::learn(fight, options, watch)))
        }
    }
}
