//! Solving a small fight outright.
//!
//! 1. List every state that can be reached, and the chances between them (`graph`).
//! 2. Work out the best choice in each, from the end of the fight back (`values`).
//! 3. Make states that look alike to the player share one choice, and if that changes any, work back again.
//! 4. Follow the plan for its odds, and bound the error of the PP that was held (`follow`, `pp`).
//! 5. If that is too large, start again with those moves' PP counted.

mod follow;
mod graph;
mod keys;
mod order;
mod pp;
mod values;

use lockon_battle::{Battle, Choice, PpSlot, Projection, Side};

use self::follow::Followed;
use self::graph::{Graph, Limits};
use self::keys::Keys;
use crate::greedy::{Greedy, first_best};
use crate::plan::{Opening, Strategy};
use crate::{Basis, Fight, Odds, Options, Plan, Solution, Watch};

/// PP below this is always counted.
const PLENTY: u8 = 5;
/// The largest chance of held PP running out at which an answer still counts as exact.
const PP_TOLERANCE: f64 = 0.002;
/// A fight with more combinations of HP than this seldom fits, so it gets only a short try.
const FEW_HP_COMBINATIONS: f64 = 20_000.0;
const SHORT_TRY: u64 = 100;

/// The plan's choice in each state, by how it looks to the player.
#[derive(Debug)]
pub(crate) struct Table {
    projection: Projection,
    seen: Keys,
    choices: Vec<Choice>,
}

impl Table {
    pub fn get(&self, fight: &Fight<'_>, mut seen: Battle) -> Option<Choice> {
        seen.forget_unread(fight.setting);
        self.projection.apply(fight.setting, &mut seen, |_, _| {});
        self.seen.find(self.seen.key(&mut seen, None)?).map(|id| self.choices[id as usize])
    }
}

/// The solution, unless the fight is too large or the watcher stops the work.
pub(crate) fn solve(fight: &Fight<'_>, options: &Options, watch: &Watch<'_>) -> Option<Solution> {
    let members = Side::BOTH.into_iter().flat_map(|side| fight.starts[0].party(side));
    let combinations: f64 = members.map(|member| f64::from(member.hp) + 1.0).product();
    let paths = options.effort.paths() / if combinations > FEW_HP_COMBINATIONS { SHORT_TRY } else { 1 };
    let (mut limits, mut counted) = (Limits { paths, bytes: options.memory }, Vec::<PpSlot>::new());
    loop {
        let projection =
            Projection::new(fight.setting, &fight.starts[0], |slot, pp| pp >= PLENTY && !counted.contains(&slot));
        let graph = Graph::explore(fight, &projection, &mut limits, watch)?;
        let (picks, seen, choices) = values::best_picks(fight, &graph)?;
        let followed = Followed::new(fight, &graph, &picks)?;
        let start = first_best((0..fight.starts.len()).map(|start| (start, followed.odds(start).merit(fight.goal))))?;
        let risks = followed.pp_risks(start);
        let pp_error = risks.iter().fold(0.0, |sum, risk| sum + risk.1);
        if pp_error <= PP_TOLERANCE {
            let bounded = |odds| Odds { basis: Basis::Exact { pp_error }, ..odds };
            let first =
                followed.first_choices(start).into_iter().map(|(choice, odds)| (choice, bounded(odds))).collect();
            let several = 0..if fight.starts.len() > 1 { fight.starts.len() } else { 0 };
            let (odds, starts) =
                (bounded(followed.odds(start)), several.map(|start| bounded(followed.odds(start))).collect());
            let strategy = Strategy::Solved(Box::new(Table { projection, seen, choices }), Greedy::new(fight));
            let plan = Plan { strategy, opening: Opening { start, choice: None } };
            return Some(Solution { plan, odds, starts, choices: first, interrupted: false });
        }
        counted.extend(risks.iter().filter(|risk| risk.1 > PP_TOLERANCE / risks.len() as f64).map(|risk| risk.0));
    }
}
