//! A way to play every fight of a run, and to get ready for each.

use lockon_battle::{Choice, Slots};
use lockon_dex::Item;

use super::company::{CARES, Care};
use super::{Company, Dose, Run};
use crate::greedy::first_best;
use crate::learn::{Briefing, Student};
use crate::plan::Strategy;
use crate::policy::FirstMove;
use crate::{Fight, Method, Options, Plan, Policy, Seen};

/// A way to play every fight of a run, and to get ready for each.
#[derive(Clone, Debug)]
pub struct RunPlan {
    pub(super) method: Method,
    /// One for each fight.
    pub(super) tactics: Vec<Tactic>,
    /// The same for playing safest once the goal is out of reach, if they have been learned.
    pub(super) rescue: Vec<Tactic>,
}

/// For one fight, and the break before it.
#[derive(Clone, Debug)]
pub(super) struct Tactic {
    pub student: Student,
    pub care: Care,
    /// The party slots, in the order in which they are healed.
    pub order: Vec<usize>,
}

impl Tactic {
    pub fn new(fight: &Fight<'_>, briefing: &Briefing, options: &Options, leg: usize) -> Self {
        let index = 1 << 20 | leg as u64;
        let order = (0..fight.setting.setup().player.len()).collect();
        Self { student: Student::new(fight, briefing, options, index), care: CARES[0], order }
    }

    /// The place of the start that it likes best.
    pub fn start(&self, fight: &Fight<'_>) -> usize {
        first_best(fight.starts.iter().map(|&start| self.student.hope(fight, start)).enumerate()).unwrap_or(0)
    }
}

impl RunPlan {
    fn in_charge(&self, run: &Run<'_>, leg: usize, fainted: Slots) -> &Tactic {
        self.rescue.get(leg).filter(|_| run.first.goal.is_spoiled(fainted)).unwrap_or(&self.tactics[leg])
    }

    /// Heals a company for a fight after the first, and says what it used.
    pub fn tend(&self, run: &Run<'_>, leg: usize, company: &mut Company) -> Vec<Dose> {
        let Tactic { care, order, .. } = self.in_charge(run, leg, company.fainted);
        company.tend(run.first.setting.dex(), *care, order)
    }

    /// Which of a fight's starts it takes, when these have fainted before.
    pub fn start(&self, run: &Run<'_>, leg: usize, fight: &Fight<'_>, fainted: Slots) -> usize {
        if self.method == Method::Best { self.in_charge(run, leg, fainted).start(fight) } else { 0 }
    }

    /// How it plays one fight, when these have fainted before.
    pub fn policy<'p>(&'p self, run: &'p Run<'p>, leg: usize, fainted: Slots) -> impl Policy + 'p {
        InFight { plan: self, run, leg, fainted }
    }

    pub(super) fn for_first_fight(&self, start: usize) -> Plan {
        let (own, rescuer) = (&self.tactics[0].student, self.rescue.first().map(|tactic| &tactic.student));
        let strategy = match self.method {
            Method::Best => Strategy::Learned(Box::new(own.learned(rescuer)), None),
            Method::Greedy => Strategy::Greedy(own.greedy().clone()),
            Method::FirstMove => Strategy::FirstMove,
        };
        Plan::new(strategy, start)
    }
}

struct InFight<'p> {
    plan: &'p RunPlan,
    run: &'p Run<'p>,
    leg: usize,
    fainted: Slots,
}

impl InFight<'_> {
    fn student(&self, seen: Seen<'_>) -> &Student {
        &self.plan.in_charge(self.run, self.leg, self.fainted | seen.fainted()).student
    }
}

impl Policy for InFight<'_> {
    fn choose(&self, seen: Seen<'_>, choices: &[Choice]) -> Choice {
        let student = self.student(seen);
        match self.plan.method {
            Method::Best => student.choose(seen, choices),
            Method::Greedy => student.greedy().choose(seen, choices),
            Method::FirstMove => FirstMove.choose(seen, choices),
        }
    }

    fn sure_move(&self, seen: Seen<'_>, usable: Slots) -> Option<u8> {
        let greedy = self.plan.tactics[self.leg].student.greedy();
        (self.plan.method == Method::Greedy).then(|| greedy.sure_move(seen, usable)).flatten()
    }

    fn may_use(&self, seen: Seen<'_>, item: Item) -> bool {
        self.student(seen).may_use(seen, item)
    }
}
