//! Learning a plan for a large fight by playing it.
//!
//! 1. New pupils practise apart (`practice`, `lessons`). Each has a critic, which judges positions, and an actor, which
//!    prefers choices (`brain`): small networks (`network`) over what the player sees (`view`).
//! 2. They are tried on the same dice, beside the winner of the effort below, and the best practises much longer
//!    (`course`). It copies the others now and then, so that a trick which only one of them found is not lost.
//! 3. It is tried against its former self, so that more effort does not end in a worse plan.
//! 4. All that is with no Bag. A copy then learns the Bag, and is kept if it does better.
//! 5. If the goal can go out of reach, a copy of it learns to play safest, and takes over from there.

mod blows;
mod brain;
mod course;
mod lessons;
mod network;
mod pools;
mod practice;
mod reward;
mod student;
mod view;
mod whim;

use lockon_battle::Choice;
use lockon_chance::Sampler;
use lockon_dex::Item;

pub(crate) use self::brain::Brain;
use self::practice::Pupil;
use self::reward::Reward;
pub(crate) use self::student::{Briefing, Student};
use self::view::View;
use crate::{Fight, Options, Policy, Seen, Value, Watch};

/// A learned plan.
#[derive(Debug)]
pub(crate) struct Learned {
    own: Graduate,
    /// It plays safest.
    rescuer: Option<Graduate>,
}

/// What is kept of a pupil.
#[derive(Clone, Debug)]
struct Graduate {
    brain: Brain,
    reward: Reward,
    /// The start that it likes best.
    start: usize,
}

impl Learned {
    pub fn start(&self) -> usize {
        self.own.start
    }

    /// How it would play safest from the start, and from which.
    pub fn safest_plan(&self) -> Option<(Brain, usize)> {
        self.rescuer.as_ref().map(|rescuer| (rescuer.brain.clone(), rescuer.start))
    }

    fn in_charge(&self, seen: Seen<'_>) -> &Graduate {
        self.rescuer.as_ref().filter(|_| seen.is_spoiled()).unwrap_or(&self.own)
    }
}

impl Policy for Learned {
    fn choose(&self, seen: Seen<'_>, choices: &[Choice]) -> Choice {
        self.in_charge(seen).brain.choose(seen, choices)
    }

    fn may_use(&self, seen: Seen<'_>, item: Item) -> bool {
        self.in_charge(seen).brain.may_use(seen, item)
    }
}

impl Value for Learned {
    fn value(&self, seen: Seen<'_>) -> f32 {
        let Graduate { brain, reward, .. } = self.in_charge(seen);
        // Whatever comes after the goal is out of reach counts for less than a small chance of it.
        let weight = if seen.is_spoiled() { 1e-3 } else { 1.0 };
        weight * brain.hope(seen, &mut View::default()) * reward.ceiling(seen.fainted())
    }
}

/// Practises this many times as long as the effort says.
pub(crate) fn learn(fight: &Fight<'_>, options: &Options, times: u64, watch: &Watch<'_>) -> Learned {
    let (winner, rescuer) = course::teach(fight, options, times, watch);
    Learned { own: winner.graduate(), rescuer: rescuer.map(Pupil::graduate) }
}

/// From 0 up to 1.
#[inline]
fn unit(sampler: &mut Sampler) -> f32 {
    sampler.index(1 << 24) as f32 / (1 << 24) as f32
}

#[inline]
fn happens(chance: f32, sampler: &mut Sampler) -> bool {
    unit(sampler) < chance
}
