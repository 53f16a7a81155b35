//! Letting a card take a learned plan's place. Its races try whole ideas, such as who faces whom, so now and then they
//! find one that practice has missed.

use super::{Card, leads};
use crate::options::Purpose;
use crate::{Fight, Judge, Options, Solution, Watch};

/// A first look at the card has this fraction of the battles that measure a plan.
const GLANCE_SHARE: u64 = 8;

impl Card {
    /// Fits a card to a solution's plan, if that was learned. If the card beats it on the same dice, the solution comes
    /// back with a plan that follows the card.
    pub fn challenge(
        fight: &Fight<'_>,
        solution: Solution,
        options: &Options,
        watch: &Watch<'_>,
    ) -> (Option<Self>, Solution) {
        if solution.plan.value().is_none() {
            return (None, solution);
        }
        let mut card = Self::fit(fight, &solution, options, watch);
        let (judge, start) = (Judge::new(fight, options, watch), &fight.starts[solution.plan.start()]);
        let goes_on = || watch("comparing", 0, 1);
        let looks_better = || {
            let battles = options.effort.battles() / GLANCE_SHARE;
            let glance = judge.trial(&card, (start, None), (Purpose::Compare, 2), battles, &goes_on);
            fight.merit(&glance.odds()) > fight.merit(&solution.odds)
        };
        let wins = looks_better() && judge.beats(&card, &solution.plan, start);
        if !(wins && goes_on()) {
            return (Some(card), Solution { interrupted: solution.interrupted || !goes_on(), ..solution });
        }
        let Solution { plan, ceiling, safest, .. } = solution;
        let measured = Solution::measured(plan.overruled_by(Box::new(card.clone())), true, fight, options, judge);
        card.leads = leads(fight, &fight.starts[measured.plan.start()]);
        (Some(card), Solution { ceiling, safest, interrupted: !goes_on(), ..measured })
    }
}
