//! A learner that meets one foe with many parties, and keeps what it learns from one to the next.

use std::sync::Arc;

use lockon_battle::{Battle, Choice, Setup};
use lockon_chance::Sampler;
use lockon_dex::Item;

use super::Learned;
use super::brain::{Brain, Instinct};
use super::course::{STINT, pace};
use super::practice::Pupil;
use super::view::View;
use crate::greedy::Greedy;
use crate::options::Purpose;
use crate::{Fight, Options, Policy, Seen};

/// How far into a course the Bag is opened. Before a plan has formed, its items would drown the moves.
const BAG_OPENS: f32 = 0.3;

/// What is known of one party's fight before any practice. Cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct Briefing(Arc<Instinct>);

impl Briefing {
    /// How many Pokémon a student can tell apart.
    pub const NUMBERS: usize = 48;

    /// Each party slot has the number that its Pokémon has in every party.
    pub fn new(fight: &Fight<'_>, numbers: [u8; 6]) -> Self {
        Self(Instinct::numbered(fight, Some(numbers)))
    }

    /// The fight that it is for. It also serves that party when worn, or a few levels off.
    pub fn setup(&self) -> &Setup {
        &self.0.cast.setup
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Student(Pupil);

impl Student {
    /// One that knows nothing yet. Students of different `index` have different luck.
    pub fn new(fight: &Fight<'_>, briefing: &Briefing, options: &Options, index: u64) -> Self {
        let mut sampler = options.sampler(Purpose::Practice, index);
        let brain = Brain::new(briefing.0.clone(), options.memory, &mut sampler);
        Self(Pupil::new(fight, brain, sampler))
    }

    pub fn briefing(&self) -> Briefing {
        Briefing(self.0.brain.instinct.clone())
    }

    /// Turns to another party.
    pub fn brief(&mut self, briefing: &Briefing) {
        self.0.brain.instinct = briefing.0.clone();
    }

    /// What it makes of a battle that has yet to open, from 0 to 1.
    pub fn hope(&self, fight: &Fight<'_>, mut start: Battle) -> f32 {
        let mut sampler = Sampler::new(0);
        while start.question().is_none() && start.outcome().is_none() {
            start.sample(fight.setting, &mut sampler);
        }
        self.0.brain.hope(Seen::new(fight, &start), &mut View::default())
    }

    /// Practises for about this many turns, as one who has `done` this share of a course.
    pub fn practise(&mut self, fight: &Fight<'_>, turns: u64, done: f32) {
        let starts = fight.starts.iter().map(|&start| self.hope(fight, start)).collect();
        self.0.move_to(fight, starts);
        self.0.brain.opens_bag |= done >= BAG_OPENS && fight.has_medicine();
        let stints = turns.div_ceil(STINT);
        (0..stints).for_each(|_| self.0.practise(fight, turns / stints, pace(done), &[]));
        self.0.move_to(fight, Vec::new());
    }

    /// The plan that hits hardest.
    pub fn greedy(&self) -> &Greedy {
        &self.0.brain.instinct.greedy
    }

    /// Its plan, with another's for when the goal is out of reach.
    pub fn learned(&self, rescuer: Option<&Self>) -> Learned {
        Learned { own: self.0.clone().graduate(), rescuer: rescuer.map(|rescuer| rescuer.0.clone().graduate()) }
    }
}

impl Policy for Student {
    fn choose(&self, seen: Seen<'_>, choices: &[Choice]) -> Choice {
        self.0.brain.choose(seen, choices)
    }

    fn may_use(&self, seen: Seen<'_>, item: Item) -> bool {
        self.0.brain.may_use(seen, item)
    }
}
