//! A plan, and what comes of it.

use lockon_battle::{Battle, Choice};

use crate::exact::Solved;
use crate::options::Purpose;
use crate::plan::Strategy;
use crate::{Fight, Judge, Odds, Options, Plan, Seen};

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
    /// A chance of reaching the goal that no plan can beat, where one is proved.
    pub ceiling: Option<f64>,
    /// The odds of playing safest instead, where the goal may be costing wins.
    pub safest: Option<Odds>,
    /// Whether the watcher cut the work short.
    pub interrupted: bool,
}

impl Fight<'_> {
    /// A battle at the first question after one of the starts, or at its end if none comes.
    pub fn first_question(&self, start: usize, options: &Options) -> Battle {
        let (mut battle, mut sampler) = (self.starts[start], options.sampler(Purpose::Story, 0));
        while battle.question().is_none() && battle.outcome().is_none() {
            battle.sample(self.setting, &mut sampler);
        }
        battle
    }
}

impl From<Solved> for Solution {
    fn from(Solved { table, start, odds, starts, choices, safest }: Solved) -> Self {
        let plan = Plan::new(Strategy::Solved(Box::new(table)), start);
        Self { plan, odds, starts, choices, ceiling: None, safest, interrupted: false }
    }
}

impl Solution {
    /// Picks a plan's lead by trials and measures it. If it `may_amend`, every first choice is tried too, and one that
    /// does better takes the place of its own.
    pub(crate) fn measured(
        mut plan: Plan,
        may_amend: bool,
        fight: &Fight<'_>,
        options: &Options,
        judge: Judge<'_>,
    ) -> Self {
        let mut order = Vec::from_iter(0..fight.starts.len());
        order.swap(0, plan.start);
        let openings = Vec::from_iter(order.iter().map(|&start| (&fight.starts[start], None)));
        let leads = (order.len() > 1).then(|| judge.rank(&plan, &openings));
        plan.start = order[leads.as_ref().map_or(0, |leads| leads.winner)];

        let (start, asked) = (&fight.starts[plan.start], fight.first_question(plan.start, options));
        let mut choices = if asked.question().is_some() { judge.own_first(&plan, &asked) } else { Vec::new() };
        let openings = Vec::from_iter(choices.iter().map(|&choice| (start, Some(choice))));
        let firsts = (may_amend && choices.len() > 1).then(|| judge.rank(&plan, &openings));
        if let Some(better @ 1..) = firsts.as_ref().map(|firsts| firsts.winner) {
            plan.amendment = Some(Box::new((Seen::new(fight, &asked).whole(), choices[better])));
        }

        let odds = judge.odds(&plan, start);
        let mut starts = leads.map_or(Vec::new(), |leads| leads.beside(leads.winner, &odds, fight));
        starts.sort_by_key(|entry| order[entry.0]);
        let choices = match firsts {
            Some(firsts) => {
                firsts.beside(firsts.winner, &odds, fight).into_iter().map(|(at, odds)| (choices[at], odds)).collect()
            }
            None => choices.drain(..).take(1).map(|own| (own, odds)).collect(),
        };
        let starts = starts.into_iter().map(|entry| entry.1).collect();
        Self { plan, odds, starts, choices, ceiling: None, safest: None, interrupted: false }
    }
}
