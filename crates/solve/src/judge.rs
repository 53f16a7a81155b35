//! The odds of a policy, by playing it; and which of two is better, by playing both on the same dice.

use lockon_battle::{Battle, Choice};
use rayon::prelude::*;

use crate::options::{NEXT_DICE, Purpose, draw_dice};
use crate::{Basis, Fight, Odds, Options, Policy, Watch};

/// The battles between two looks at the watcher.
const BATCH: u64 = 100;
/// Battles that last longer than this on average are played in smaller numbers, so that the work stays bounded.
const TURNS_A_BATTLE: f64 = 80.0;
/// The battles that measure a plan even after an interruption.
const FEWEST: u64 = 500;
/// Each alternative gets this fraction of the battles that measure a plan. Past a dozen they share them.
const COMPARED_SHARE: u64 = 20;
const COMPARED_IN_FULL: u64 = 12;
/// The policy's own choice and its closest rivals then get a larger one.
const FINALISTS: usize = 3;
const FINALIST_SHARE: u64 = 8;

/// Where play begins, and the first answer if it is not to be the policy's.
pub(crate) type Opening<'a> = (&'a Battle, Option<Choice>);

/// Plays policies in one fight. Its samples are numbered, so it says the same on any number of threads.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    fight: &'a Fight<'a>,
    options: &'a Options,
    watch: &'a Watch<'a>,
}

/// The battles of one policy from one opening, in order. The battles at one place in two trials had the same dice.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trial(Vec<Odds>);

fn mean(battles: &[Odds]) -> Odds {
    let mut sum = Odds { basis: Basis::Sampled { battles: battles.len() as u64 }, ..Odds::BLANK };
    battles.iter().for_each(|battle| sum.add(battle, 1.0));
    sum.map(|total| total / battles.len() as f64)
}

impl Trial {
    pub fn odds(&self) -> Odds {
        mean(&self.0)
    }

    /// How much more merit it had than another on the dice that both met, and the standard error of that.
    pub fn lead_over(&self, other: &Self, fight: &Fight<'_>) -> (f64, f64) {
        let leads = || self.0.iter().zip(&other.0).map(|(one, other)| fight.merit(one) - fight.merit(other));
        let count = leads().count() as f64;
        let lead = leads().sum::<f64>() / count;
        (lead, leads().map(|one| (one - lead) * (one - lead)).sum::<f64>().sqrt() / count)
    }

    /// Its odds, corrected for the luck of its dice by how another trial did on them against its known `odds`.
    fn beside(&self, other: &Self, odds: &Odds) -> Odds {
        let count = self.0.len().min(other.0.len());
        let mut corrected = mean(&self.0[..count]);
        corrected.add(&mean(&other.0[..count]), -1.0);
        corrected.add(odds, 1.0);
        corrected.within_bounds()
    }
}

impl<'a> Judge<'a> {
    /// One for this fight, with the effort and the seed of `options`.
    pub fn new(fight: &'a Fight<'a>, options: &'a Options, watch: &'a Watch<'a>) -> Self {
        Self { fight, options, watch }
    }

    /// Plays batches until there are `battles`, they have taken their share of turns, or `goes_on` says no.
    fn sample(&self, battles: u64, play: impl Fn(u64) -> Odds + Sync, goes_on: impl Fn(u64, f64) -> bool) -> Vec<Odds> {
        let (mut played, mut turns) = (Vec::new(), 0.0);
        loop {
            let first = played.len();
            played.par_extend((first as u64..battles.min(first as u64 + BATCH)).into_par_iter().map(&play));
            turns += played[first..].iter().map(|battle| battle.turns).sum::<f64>();
            let count = played.len() as u64;
            if count >= battles || turns >= battles as f64 * TURNS_A_BATTLE || !goes_on(count, turns) {
                return played;
            }
        }
    }

    /// The odds of following a policy from a battle on, measured on battles that no comparison uses.
    pub fn odds(&self, policy: &dyn Policy, from: &Battle) -> Odds {
        let battles = self.options.effort.battles();
        let play = |index| {
            let mut sampler = self.options.sampler(Purpose::Measure, index);
            self.fight.play(policy, (from, None), |battle| battle.sample(self.fight.setting, &mut sampler))
        };
        mean(&self.sample(battles, play, |played, turns| {
            (self.watch)("measuring", played, battles) || (played < FEWEST && turns < FEWEST as f64 * TURNS_A_BATTLE)
        }))
    }

    /// Plays up to this many battles on the dice of `round`. An interruption leaves one batch.
    pub(crate) fn trial(
        &self,
        policy: &dyn Policy,
        opening: Opening<'_>,
        round: (Purpose, u64),
        battles: u64,
        goes_on: &(dyn Fn() -> bool + Sync),
    ) -> Trial {
        let play = |index: u64| {
            let mut sampler = self.options.sampler(round.0, round.1 << 32 | index);
            let mut dice = 0;
            self.fight.play(policy, opening, |battle| {
                // Fresh dice at each turn keep two battles in step, though one is asked more questions.
                dice = if battle.is_turn_start() || dice == 0 { draw_dice(&mut sampler) } else { dice + NEXT_DICE };
                battle.sample_with_dice(self.fight.setting, dice);
            })
        };
        Trial(self.sample(battles, play, |_, _| goes_on()))
    }

    /// Whether one policy is clearly better than another from a battle on.
    pub fn beats(&self, challenger: &dyn Policy, holder: &dyn Policy, from: &Battle) -> bool {
        self.beats_from([(challenger, from), (holder, from)])
    }

    pub(crate) fn beats_from(&self, rivals: [(&dyn Policy, &Battle); 2]) -> bool {
        let (battles, goes_on) = (self.options.effort.battles() / 2, || (self.watch)("comparing", 0, 1));
        let [challenger, holder] =
            rivals.map(|(policy, from)| self.trial(policy, (from, None), (Purpose::Compare, 0), battles, &goes_on));
        let (lead, error) = challenger.lead_over(&holder, self.fight);
        lead > 2.0 * error
    }

    /// Tries each opening, and then the first and its closest rivals again on more battles and other dice. Returns
    /// their places and trials, best first. The first keeps its rank unless another leads it by more than its error.
    pub(crate) fn rank(&self, policy: &dyn Policy, openings: &[Opening<'_>]) -> Ranking {
        let (battles, count) = (self.options.effort.battles(), openings.len() as u64);
        let run = |places: &[usize], round: u64, each: u64| -> Vec<(usize, Trial)> {
            let trial = |(done, &place): (u64, &usize)| {
                let goes_on = || (self.watch)("comparing", round * count + done, count + FINALISTS as u64);
                let each = if goes_on() { each } else { BATCH / 4 };
                (place, self.trial(policy, openings[place], (Purpose::Compare, 1 + round), each, &goes_on))
            };
            let mut trials: Vec<_> = (0..).zip(places).map(trial).collect();
            let (own, others) = trials.split_first_mut().expect("there is an opening");
            let lead = |entry: &(usize, Trial)| entry.1.lead_over(&own.1, self.fight).0;
            others.sort_by(|one, other| lead(other).total_cmp(&lead(one)));
            trials
        };
        let each = battles / COMPARED_SHARE * COMPARED_IN_FULL / count.max(COMPARED_IN_FULL);
        let heats = run(&Vec::from_iter(0..openings.len()), 0, each.max(BATCH / 4));
        let mut finals =
            run(&Vec::from_iter(heats.iter().take(FINALISTS).map(|entry| entry.0)), 1, battles / FINALIST_SHARE);
        if finals
            .get(1)
            .map(|rival| rival.1.lead_over(&finals[0].1, self.fight))
            .is_some_and(|(lead, error)| lead > error.max(1e-4))
        {
            finals.swap(0, 1);
        }
        Ranking { heats, finals }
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

/// How some openings did, by their places.
#[derive(Debug)]
pub(crate) struct Ranking {
    heats: Vec<(usize, Trial)>,
    finals: Vec<(usize, Trial)>,
}

impl Ranking {
    pub fn winner(&self) -> usize {
        self.finals[0].0
    }

    /// The odds of every opening, given those of one finalist, which comes first. The others follow, best first, each
    /// set off from it by what it gained or lost on the same dice.
    pub fn beside(&self, own: usize, odds: &Odds, fight: &Fight<'_>) -> Vec<(usize, Odds)> {
        let find = |trials: &'_ [(usize, Trial)], place| trials.iter().position(|entry| entry.0 == place);
        let of = |place: usize| {
            let trials = if find(&self.finals, place).is_some() { &self.finals } else { &self.heats };
            Some((place, trials[find(trials, place)?].1.beside(&trials[find(trials, own)?].1, odds)))
        };
        let mut others: Vec<_> = (0..self.heats.len()).filter(|&place| place != own).filter_map(of).collect();
        others.sort_by(|one, other| fight.merit(&other.1).total_cmp(&fight.merit(&one.1)));
        std::iter::once((own, *odds)).chain(others).collect()
    }
}
