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

/// Where play begins, and the first answer if it is not to be the policy's.
pub(crate) type Opening<'a> = (&'a Battle, Option<Choice>);

/// Plays policies in one fight. Its samples are numbered, so it says the same on any number of threads.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub(crate) fight: &'a Fight<'a>,
    pub(crate) options: &'a Options,
    pub(crate) watch: &'a Watch<'a>,
}

/// The battles of one policy from one opening, in order. The battles at one place in two trials had the same dice.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trial(Vec<Odds>);

impl FromIterator<Odds> for Trial {
    fn from_iter<I: IntoIterator<Item = Odds>>(battles: I) -> Self {
        Self(battles.into_iter().collect())
    }
}

fn mean(battles: &[Odds]) -> Odds {
    let mut sum = Odds { basis: Basis::Sampled { battles: battles.len() as u64 }, ..Odds::BLANK };
    battles.iter().for_each(|battle| sum.add(battle, 1.0));
    sum.map(|total| total / battles.len() as f64)
}

impl Trial {
    pub fn battles(&self) -> u64 {
        self.0.len() as u64
    }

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
    pub fn beside(&self, other: &Self, odds: &Odds) -> Odds {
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

    /// Adds batches until there are `battles`, they have taken their share of turns, or `goes_on` says no.
    fn sample(
        played: &mut Vec<Odds>,
        battles: u64,
        play: impl Fn(u64) -> Odds + Sync,
        goes_on: impl Fn(u64, f64) -> bool,
    ) {
        let mut turns = played.iter().map(|battle| battle.turns).sum::<f64>();
        loop {
            let first = played.len();
            played.par_extend((first as u64..battles.min(first as u64 + BATCH)).into_par_iter().map(&play));
            turns += played[first..].iter().map(|battle| battle.turns).sum::<f64>();
            let count = played.len() as u64;
            if count >= battles || turns >= battles as f64 * TURNS_A_BATTLE || !goes_on(count, turns) {
                return;
            }
        }
    }

    /// The odds of following a policy from a battle on, measured on battles that no comparison uses.
    pub fn odds(&self, policy: &dyn Policy, from: &Battle) -> Odds {
        let battles = self.options.effort.battles();
        let play = |index| self.fight.sample(policy, from, &mut self.options.sampler(Purpose::Measure, index));
        let mut played = Vec::new();
        Self::sample(&mut played, battles, play, |played, turns| {
            (self.watch)("measuring", played, battles) || (played < FEWEST && turns < FEWEST as f64 * TURNS_A_BATTLE)
        });
        mean(&played)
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
        let mut trial = Trial::default();
        self.extend(&mut trial, policy, opening, round, battles, goes_on);
        trial
    }

    /// Goes on with a trial until it has this many.
    pub(crate) fn extend(
        &self,
        trial: &mut Trial,
        policy: &dyn Policy,
        opening: Opening<'_>,
        round: (Purpose, u64),
        battles: u64,
        goes_on: &(dyn Fn() -> bool + Sync),
    ) {
        let play = |index: u64| {
            let mut sampler = self.options.sampler(round.0, round.1 << 32 | index);
            let (fight, mut dice) = (self.fight.drawn(&mut sampler), 0);
            fight.play(policy, opening, |battle| {
                // Fresh dice at each turn keep two battles in step, though one is asked more questions.
                dice = if battle.is_turn_start() || dice == 0 { draw_dice(&mut sampler) } else { dice + NEXT_DICE };
                battle.sample_with_dice(fight.true_setting(), dice);
            })
        };
        Self::sample(&mut trial.0, battles, play, |_, _| goes_on());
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
}
