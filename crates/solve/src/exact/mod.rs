//! Solving a small fight outright.
//!
//! 1. List every state that can be reached, and the chances between them (`graph`).
//! 2. Work out the best choice in each, from the end of the fight back (`values`).
//! 3. Make states that look alike to the player share one choice, and if that changes any, work back again.
//! 4. Follow the plan for its odds, and bound the error of the PP that was held (`follow`, `pp`).
//! 5. Bound what any other plan could gain by that PP running out (`ceiling`).
//! 6. If either bound is too large, start again with those moves' PP counted.

mod ceiling;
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
use crate::greedy::Greedy;
use crate::{Basis, Fight, Goal, Odds, Options, Policy, Seen, Watch};

/// PP below this is always counted.
const PLENTY: u8 = 5;
/// The most that held PP may change the odds, or hide from a better plan, in an answer that counts as exact.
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
    /// It serves once PP runs out, which the table may not foresee.
    greedy: Greedy,
}

impl Table {
    fn position(&self, seen: Seen<'_>) -> Battle {
        let mut whole = seen.whole();
        self.projection.apply(seen.setting(), &mut whole, |_, _| {});
        whole
    }

    pub fn get(&self, seen: Seen<'_>) -> Option<Choice> {
        self.seen.find_battle(self.position(seen)).map(|id| self.choices[id as usize])
    }

    pub fn get_by_look<L: PartialEq>(&self, seen: Seen<'_>, look: impl Fn(&Battle) -> L) -> Option<Choice> {
        let position = self.position(seen);
        let wanted = look(&position);
        let found = self.seen.with_hp_of(position).find(|&id| look(&self.seen.battle(id)) == wanted);
        found.map(|id| self.choices[id as usize])
    }
}

impl Policy for Table {
    fn choose(&self, seen: Seen<'_>, choices: &[Choice]) -> Choice {
        self.get(seen).filter(|choice| choices.contains(choice)).unwrap_or_else(|| self.greedy.choose(seen, choices))
    }
}

/// The best plan on a graph, and what comes of it. The fields are those of a `Solution`.
#[derive(Debug)]
pub(crate) struct Solved {
    pub table: Table,
    pub start: usize,
    pub odds: Odds,
    pub starts: Vec<Odds>,
    pub choices: Vec<(Choice, Odds)>,
    pub safest: Option<Odds>,
}

/// One pass over a fight, with some PP held.
struct Pass {
    /// None if the plan itself would run out of that PP.
    solution: Option<Solved>,
    /// The most merit that any plan can have.
    ceiling: f64,
    /// The moves whose PP the next pass must count.
    to_count: Vec<PpSlot>,
}

/// The best plan whose odds could be worked out, and the most that any plan's chance of the goal can be. There is
/// neither if the fight is too large or turns on something unknown, or the watcher stops the work. The plan is the best of all if its odds are exact.
pub(crate) fn solve(fight: &Fight<'_>, options: &Options, watch: &Watch<'_>) -> (Option<Solved>, Option<f64>) {
    if fight.starts[0].turns_on_unknowns(fight.setting) {
        return (None, None);
    }
    let members = Side::BOTH.into_iter().flat_map(|side| fight.starts[0].party(side));
    let combinations: f64 = members.map(|member| f64::from(member.hp) + 1.0).product();
    let paths = options.effort.paths() / if combinations > FEW_HP_COMBINATIONS { SHORT_TRY } else { 1 };
    let (mut limits, mut counted) = (Limits { paths, bytes: options.memory }, Vec::new());
    let (mut best, mut ceiling) = (None, f64::MAX);
    loop {
        let before = limits.paths;
        let Some(pass) = pass(fight, &counted, &mut limits, watch) else { break };
        (best, ceiling) = (pass.solution.or(best), ceiling.min(pass.ceiling));
        // Counting a move's PP multiplies the states by about half of it, so a pass that cannot fit is not begun.
        let pp =
            |slot: &PpSlot| fight.starts[0].party(slot.side)[usize::from(slot.slot)].pp[usize::from(slot.move_slot)];
        let growth: f64 = pass.to_count.iter().map(|slot| f64::from(pp(slot)) / 2.0).product();
        if pass.to_count.is_empty() || (before - limits.paths) as f64 * growth > limits.paths as f64 {
            break;
        }
        counted.extend(pass.to_count);
    }
    // Merit is the chance of the goal, less tie-breaks that come to no more than this.
    (best, (fight.goal.is_a_chance() && ceiling < f64::MAX).then(|| (ceiling + 2e-5).clamp(0.0, 1.0)))
}

fn pass(fight: &Fight<'_>, counted: &[PpSlot], limits: &mut Limits, watch: &Watch<'_>) -> Option<Pass> {
    let projection =
        Projection::new(fight.setting, &fight.starts[0], |slot, pp| pp >= PLENTY && !counted.contains(&slot));
    let graph = Graph::explore(fight, &projection, limits, watch)?;
    let best = values::best_picks(fight, &graph)?;
    let followed = Followed::new(fight, &graph, &best.picks)?;
    let start = followed.best_start()?;
    let merit = fight.merit(&followed.odds(start));

    let lifespans = ceiling::lifespans(fight, &graph);
    let shortest = lifespans.iter().map(|entry| entry.1).min();
    let bound = |turn| ceiling::ceiling(fight, &graph, turn, merit, || watch("proving", 0, 1));
    let (ceiling, risks) = rayon::join(|| shortest.map_or(best.merit, bound), || followed.pp_risks(start));
    let pp_error = risks.iter().fold(0.0, |sum, risk| sum + risk.1);
    if pp_error > PP_TOLERANCE {
        let risky = risks.iter().filter(|risk| risk.1 > PP_TOLERANCE / risks.len() as f64);
        return Some(Pass { solution: None, ceiling, to_count: risky.map(|risk| risk.0).collect() });
    }

    let is_best = ceiling - merit <= PP_TOLERANCE;
    let basis =
        if is_best { Basis::Exact { pp_error: pp_error.max(ceiling - merit) } } else { Basis::Worked { pp_error } };
    let bounded = |odds| Odds { basis, ..odds };
    let (odds, several) =
        (bounded(followed.odds(start)), 0..if fight.starts.len() > 1 { fight.starts.len() } else { 0 });
    let table = Table { projection, seen: best.seen, choices: best.choices, greedy: Greedy::new(fight) };
    let solution = Solved {
        table,
        start,
        odds,
        starts: several.map(|start| bounded(followed.odds(start))).collect(),
        choices: followed.first_choices(start).into_iter().map(|(choice, odds)| (choice, bounded(odds))).collect(),
        safest: fight.may_cost_wins(&odds).then(|| safest(fight, &graph)).flatten(),
    };
    let to_count =
        lifespans.iter().filter(|entry| !is_best && Some(entry.1) == shortest).map(|entry| entry.0).collect();
    Some(Pass { solution: Some(solution), ceiling, to_count })
}

/// The odds of playing safest on the same graph, unless they rest on PP that would run out.
fn safest(fight: &Fight<'_>, graph: &Graph) -> Option<Odds> {
    let fight = Fight { goal: Goal::Safest, ..fight.clone() };
    let picks = values::best_picks(&fight, graph)?.picks;
    let followed = Followed::new(&fight, graph, &picks)?;
    let start = followed.best_start()?;
    let pp_error = followed.pp_risks(start).iter().map(|risk| risk.1).sum();
    (pp_error <= PP_TOLERANCE).then(|| Odds { basis: Basis::Worked { pp_error }, ..followed.odds(start) })
}
