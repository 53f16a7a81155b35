//! The odds of a plan, by playing it.

use lockon_battle::Choice;
use rayon::prelude::*;

use crate::greedy::first_best;
use crate::learn::Learned;
use crate::options::Purpose;
use crate::plan::{Opening, Strategy};
use crate::{Basis, Fight, Odds, Options, Plan, Solution, Watch};

/// The battles between two looks at the watcher.
const BATCH: u64 = 500;
/// Each alternative gets this fraction of the battles that measure the plan.
const COMPARED_SHARE: u64 = 20;
/// The plan's own choice and its closest rivals then get a larger one.
const FINALISTS: usize = 3;
const FINALIST_SHARE: u64 = 5;
/// Past this many alternatives they share their battles.
const COMPARED_IN_FULL: u64 = 12;

pub(crate) struct Judge<'a> {
    fight: &'a Fight<'a>,
    options: &'a Options,
    watch: &'a Watch<'a>,
}

impl<'a> Judge<'a> {
    pub fn new(fight: &'a Fight<'a>, options: &'a Options, watch: &'a Watch<'a>) -> Self {
        Self { fight, options, watch }
    }

    /// Plays up to `battles`, and at least one batch, telling the watcher of `progress` for those played.
    fn sample(
        &self,
        strategy: &Strategy,
        opening: Opening,
        purpose: Purpose,
        battles: u64,
        progress: impl Fn(u64) -> bool,
    ) -> Odds {
        let play = |index| {
            let mut sampler = self.options.sampler(purpose, index);
            strategy.play(self.fight, opening, |battle| battle.sample(self.fight.setting, &mut sampler))
        };
        let (mut sum, mut played) = (Odds::BLANK, 0);
        while played < battles && (played == 0 || progress(played)) {
            let end = battles.min(played + BATCH);
            // Every figure is a whole number, so the sum is the same in any order.
            let batch = (played..end).into_par_iter().map(play).reduce(
                || Odds::BLANK,
                |mut sum, odds| {
                    sum.add(&odds, 1.0);
                    sum
                },
            );
            sum.add(&batch, 1.0);
            played = end;
        }
        Odds { basis: Basis::Sampled { battles: played }, ..sum.map(|total| total / played as f64) }
    }

    /// The odds of each opening, all on the same draws.
    fn compare(&self, strategy: &Strategy, openings: impl ExactSizeIterator<Item = Opening>, share: u64) -> Vec<Odds> {
        let count = openings.len() as u64;
        let each = self.options.effort.battles() / share * COMPARED_IN_FULL / count.max(COMPARED_IN_FULL);
        let sample = |(index, opening)| {
            let goes_on = (self.watch)("comparing", index, count);
            self.sample(strategy, opening, Purpose::Compare, if goes_on { each.max(100) } else { 100 }, |_| true)
        };
        (0..).zip(openings).map(sample).collect()
    }

    fn compare_starts(&self, strategy: &Strategy) -> (usize, Vec<Odds>) {
        if self.fight.starts.len() == 1 {
            return (0, Vec::new());
        }
        let odds = self.compare(
            strategy,
            (0..self.fight.starts.len()).map(|start| Opening { start, choice: None }),
            COMPARED_SHARE,
        );
        (first_best(odds.iter().map(|odds| odds.merit(self.fight.goal)).enumerate()).unwrap_or(0), odds)
    }

    /// The answers to the first question, the strategy's own first.
    fn first_choices(&self, strategy: &Strategy, start: usize) -> Vec<Choice> {
        let (mut battle, mut sampler) = (self.fight.starts[start], self.options.sampler(Purpose::Story, 0));
        while battle.question().is_none() && battle.outcome().is_none() {
            battle.sample(self.fight.setting, &mut sampler);
        }
        let mut choices = self.fight.choices(&battle).to_vec();
        if !choices.is_empty() {
            let own = strategy.choose(self.fight, &battle);
            choices.sort_by_key(|&choice| choice != own);
        }
        choices
    }

    /// The odds of a strategy as it is.
    pub fn measure(&self, strategy: Strategy) -> Solution {
        let (start, starts) = self.compare_starts(&strategy);
        let own =
            self.first_choices(&strategy, start).into_iter().take(1).map(|choice| (choice, Odds::BLANK)).collect();
        self.conclude(Plan { strategy, opening: Opening { start, choice: None } }, starts, own)
    }

    /// Tries every first choice before a learned strategy, and then the best few again on more battles. One that is
    /// clearly better takes the place of the strategy's own.
    pub fn improve(&self, learned: Learned) -> Solution {
        let (strategy, goal) = (Strategy::Learned(learned), self.fight.goal);
        let (start, starts) = self.compare_starts(&strategy);
        let mut choices: Vec<_> =
            self.first_choices(&strategy, start).into_iter().map(|choice| (choice, Odds::BLANK)).collect();
        let rank_others = |choices: &mut [(Choice, Odds)]| {
            choices[1..].sort_by(|one, other| other.1.merit(goal).total_cmp(&one.1.merit(goal)));
        };
        if choices.len() > 1 {
            for (count, share) in [(choices.len(), COMPARED_SHARE), (FINALISTS.min(choices.len()), FINALIST_SHARE)] {
                let openings = choices[..count].iter().map(|entry| Opening { start, choice: Some(entry.0) });
                let odds = self.compare(&strategy, openings, share);
                choices.iter_mut().zip(odds).for_each(|(entry, odds)| entry.1 = odds);
                rank_others(&mut choices[..count]);
            }
            let [own, best] = [choices[0].1, choices[1].1];
            if best.merit(goal) > own.merit(goal) + own.margin_of(own.success).max(best.margin_of(best.success)) {
                choices.swap(0, 1);
            }
            rank_others(&mut choices);
        }
        let opening = Opening { start, choice: choices.first().map(|own| own.0) };
        self.conclude(Plan { strategy, opening }, starts, choices)
    }

    /// Measures the plan afresh. Its start and its first choice were picked on their earlier figures, so they get these.
    fn conclude(&self, plan: Plan, mut starts: Vec<Odds>, mut choices: Vec<(Choice, Odds)>) -> Solution {
        let battles = self.options.effort.battles();
        let odds = self.sample(&plan.strategy, plan.opening, Purpose::Measure, battles, |played| {
            (self.watch)("measuring", played, battles)
        });
        starts
            .get_mut(plan.start())
            .into_iter()
            .chain(choices.first_mut().map(|own| &mut own.1))
            .for_each(|own| *own = odds);
        Solution { plan, odds, starts, choices, interrupted: odds.basis != Basis::Sampled { battles } }
    }
}
