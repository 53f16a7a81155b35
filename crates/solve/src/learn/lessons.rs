//! What the actor learns from one question, and the critic from one battle.

use arrayvec::ArrayVec;
use lockon_chance::Sampler;

use super::brain::logistic;
use super::network::{Name, Network, Row};
use super::view::{Preferences, View};
use super::{happens, unit};

/// The most choices that are tried at one question.
const MOST_TRIED: usize = 8;
/// The chance that even a hopeless choice is tried.
const BENEFIT_OF_DOUBT: f32 = 0.02;
/// The most that one try counts for, against the usual noise of a turn.
const LOUDEST: f32 = 5.0;
/// A preference that falls further behind than this is pulled back, so that it can still come round.
const FAR_BEHIND: f32 = 8.0;
const PULL: f32 = 0.3;

/// How much a hope tends to change in a turn: the more is in doubt, the more.
#[inline]
pub(super) fn spread(hope: f32) -> f32 {
    (hope * (1.0 - hope) + 0.006).sqrt()
}

/// The choices that are tried at one question, by their places.
#[derive(Debug)]
pub(super) struct Tryout {
    /// The most preferred is first.
    pub tried: ArrayVec<usize, MOST_TRIED>,
    /// The one that the battle goes on from.
    pub followed: usize,
    /// What each was worth.
    pub values: ArrayVec<f32, MOST_TRIED>,
}

impl Tryout {
    /// Unless one is `insisted` on, it follows a choice with a chance that grows exponentially with its preference. It
    /// tries the others in proportion to the square root of that chance.
    #[inline]
    pub fn new(
        preferences: &Preferences,
        (best, insisted): (usize, Option<usize>),
        thoroughness: f32,
        sampler: &mut Sampler,
    ) -> Self {
        // Near enough to e to the power of half the gap, and quicker.
        let root = |preference: f32| {
            (0..4).fold((1.0 + (preferences[best].1 - preference) / 32.0).recip(), |power, _| power * power)
        };
        let roots: ArrayVec<f32, 176> = preferences.iter().map(|entry| root(entry.1)).collect();
        let followed = insisted.unwrap_or_else(|| {
            let mut point = unit(sampler) * roots.iter().map(|root| root * root).sum::<f32>();
            let is_reached = |root: &f32| {
                point -= root * root;
                point < 0.0
            };
            roots.iter().position(is_reached).unwrap_or(best)
        });
        let chance = |at: usize| thoroughness * roots[at] + BENEFIT_OF_DOUBT;
        let others = (0..roots.len()).filter(|&at| at != best && at != followed && happens(chance(at), sampler));
        let tried = [best].into_iter().chain((followed != best).then_some(followed)).chain(others);
        Self { tried: tried.take(MOST_TRIED).collect(), followed, values: ArrayVec::new() }
    }

    /// Moves the preference for each choice by what it gained on the most preferred, in units of `scale`. Curiosity
    /// draws the preferences together, so that a gap settles in proportion to the loss.
    #[inline]
    pub fn teach(
        &self,
        actor: &mut Network,
        (view, hidden): (&View, &Row),
        preferences: &Preferences,
        [scale, curiosity, rate]: [f32; 3],
    ) {
        let (names, top) = preferences[self.tried[0]];
        let mut pushes = ArrayVec::<_, MOST_TRIED>::from_iter([(names, 0.0)]);
        for (&at, value) in self.tried.iter().zip(&self.values).skip(1) {
            let behind = top - preferences[at].1;
            let gain = ((value - self.values[0]) / scale).clamp(-LOUDEST, LOUDEST);
            let push = gain + curiosity * behind + PULL * (behind - FAR_BEHIND).max(0.0);
            pushes[0].1 -= push;
            pushes.push((preferences[at].0, push));
        }
        if pushes.len() > 1 {
            actor.learn(&view.cues, hidden, &pushes, rate);
        }
    }
}

/// One question of a battle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The most that could still be earned there.
    pub ceiling: f32,
    /// What the critic made of it.
    pub value: f32,
    /// What it made of where the most preferred choice led.
    pub foreseen: f32,
    /// How much of a surprise at the next question counts here. None does after a whim, which the plan would not follow.
    pub carried: f32,
}

/// The questions of the battle in hand, kept until it is over.
#[derive(Debug, Default)]
pub(super) struct Logbook {
    cues: Vec<(Name, f32)>,
    /// Each with where its cues start, and the names of its value.
    entries: Vec<(usize, [Name; 2], Entry)>,
}

impl Logbook {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    pub fn note(&mut self, view: &View, entry: Entry) {
        self.entries.push((self.cues.len(), view.value_names(), entry));
        self.cues.extend_from_slice(&view.cues);
    }

    /// Teaches the critic what came of each question, from the last back, and is then empty.
    pub fn teach(&mut self, critic: &mut Network, rate: f32, hindsight: f32) {
        let mut surprise = 0.0;
        while let Some((start, names, entry)) = self.entries.pop() {
            let target = (entry.foreseen + hindsight * entry.carried * surprise).clamp(0.0, entry.ceiling);
            surprise = target - entry.value;
            let hidden = critic.hidden(&self.cues[start..]);
            let hope = logistic(critic.output(&hidden, &names));
            critic.learn(
                &self.cues[start..],
                &hidden,
                &[(names, (target / entry.ceiling - hope) / spread(hope))],
                rate,
            );
            self.cues.truncate(start);
        }
    }
}
