//! Which of several openings is best, by a race on the same dice.

use lockon_battle::{Battle, Choice};

use crate::greedy::first_best;
use crate::judge::{Opening, Trial};
use crate::options::Purpose;
use crate::{Fight, Judge, Odds, Policy};

/// Each opening first gets this fraction of the battles that measure a plan. Past a dozen they share them.
const HEAT_SHARE: u64 = 20;
const HEATS_IN_FULL: u64 = 12;
const SHORTEST_HEAT: u64 = 25;
/// One that is behind, but within its error, goes on up to the first fraction. One that is ahead goes on up to the
/// second, and then takes the lead.
const OUTSIDER_SHARE: u64 = 10;
const RIVAL_SHARE: u64 = 4;
/// A smaller lead in merit is too small to print.
const TIE: f64 = 1e-4;

/// How some openings did, by their places.
#[derive(Debug)]
pub(crate) struct Ranking {
    trials: Vec<Trial>,
    pub winner: usize,
}

impl Judge<'_> {
    /// Tries each opening, and gives more battles to those that may be better than the leader, which is the first
    /// until another proves so. So none is left clearly above the winner by the luck of a short trial.
    pub(crate) fn rank(&self, policy: &dyn Policy, openings: &[Opening<'_>]) -> Ranking {
        let (battles, count) = (self.options.effort.battles(), openings.len() as u64);
        let heat = (battles / HEAT_SHARE * HEATS_IN_FULL / count.max(HEATS_IN_FULL)).max(SHORTEST_HEAT);
        let (budget, mut spent) = (count * heat + battles * 3 / 4, 0);
        let goes_on = |spent: u64| (self.watch)("comparing", spent.min(budget), budget);
        let play = |trial: &mut Trial, place: usize, length: u64, spent: u64| {
            let more = length.saturating_sub(trial.battles());
            self.extend(trial, policy, openings[place], (Purpose::Compare, 1), length, &|| goes_on(spent));
            spent + more
        };
        let mut ranking = Ranking { trials: vec![Trial::default(); openings.len()], winner: 0 };
        for (place, trial) in ranking.trials.iter_mut().enumerate() {
            spent = play(trial, place, if goes_on(spent) { heat } else { SHORTEST_HEAT }, spent);
        }
        while let Some((rival, lead, error)) = ranking.closest_rival(self.fight, battles / OUTSIDER_SHARE) {
            let (played, longest) = (ranking.trials[rival].battles(), battles / RIVAL_SHARE);
            if spent >= budget || !goes_on(spent) {
                ranking.winner = if lead > error.max(TIE) { rival } else { ranking.winner };
                break;
            } else if played >= longest && ranking.trials[ranking.winner].battles() >= longest {
                ranking.winner = rival;
                continue;
            }
            for place in [rival, ranking.winner] {
                spent = play(&mut ranking.trials[place], place, longest.min(2 * played), spent);
            }
        }
        ranking
    }

    /// Each answer to a battle's open question with the policy followed from there, the policy's own first and then
    /// the best. `odds` are the policy's from there.
    pub fn choices(&self, policy: &dyn Policy, asked: &Battle, odds: &Odds) -> Vec<(Choice, Odds)> {
        let choices = self.own_first(policy, asked);
        let openings = Vec::from_iter(choices.iter().map(|&choice| (asked, Some(choice))));
        let ranked = self.rank(policy, &openings).beside(0, odds, self.fight);
        ranked.into_iter().map(|(place, odds)| (choices[place], odds)).collect()
    }

    pub(crate) fn own_first(&self, policy: &dyn Policy, asked: &Battle) -> Vec<Choice> {
        let (mut choices, own) = (self.fight.choices(asked).to_vec(), self.fight.ask(policy, asked));
        choices.sort_by_key(|&choice| choice != own);
        choices
    }
}

impl Ranking {
    /// The opening that most deserves more battles, with its lead over the winner and the error of that. Those that
    /// are ahead come first, and then those with fewer battles than `enough` that may be.
    fn closest_rival(&self, fight: &Fight<'_>, enough: u64) -> Option<(usize, f64, f64)> {
        let rivals = self.trials.iter().enumerate().filter_map(|(place, trial)| {
            let (lead, error) = trial.lead_over(&self.trials[self.winner], fight);
            let is_open = lead > TIE || (lead + error > TIE && trial.battles() < enough);
            is_open.then_some(((place, lead, error), (lead > TIE, lead + error)))
        });
        first_best(rivals)
    }

    /// The odds of every opening, given those of one, which comes first. The others follow, best first, each set off
    /// from it by what it gained or lost on the same dice.
    pub fn beside(&self, own: usize, odds: &Odds, fight: &Fight<'_>) -> Vec<(usize, Odds)> {
        let others = self.trials.iter().enumerate().filter(|entry| entry.0 != own);
        let mut others = Vec::from_iter(others.map(|(place, trial)| (place, trial.beside(&self.trials[own], odds))));
        others.sort_by(|one, other| fight.merit(&other.1).total_cmp(&fight.merit(&one.1)));
        std::iter::once((own, *odds)).chain(others).collect()
    }
}
