//! Who practises for how long, and who goes on.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use lockon_chance::Sampler;
use rayon::prelude::*;

use super::brain::{Brain, Instinct};
use super::practice::{Pace, Pupil};
use crate::greedy::first_best;
use crate::options::{Purpose, draw_dice};
use crate::{Effort, Fight, Goal, Judge, Options, Watch};

/// The turns that a pupil plays between two changes of pace.
pub(super) const STINT: u64 = 8192;
/// How far into a course the Bag is opened. A plan that is learned without it first is no worse for having it.
pub(super) const BAG_OPENS: f32 = 0.3;
/// How far into a course one who has been through it starts again: to improve, and to learn another goal.
const REVISION: f32 = 0.2;
const RETRAINING: f32 = 0.3;
/// A rescuer revises for half of a first course, and this fraction of the turns that the winner's courses took.
const RESCUE_SHARE: u64 = 7;
/// A trial has one battle for this many turns of a new pupil's course.
const TRIAL_SHARE: u64 = 400;
/// A plan that takes more turns than this is worth more practice, however safe it is.
const BRISK: f64 = 60.0;

/// What one effort adds to the one below it. Lengths are in turns played.
#[derive(Clone, Copy, Debug)]
struct Course {
    pupils: u64,
    first_length: u64,
    /// For the best pupil so far.
    second_length: u64,
}

/// The courses of an effort, the least first.
fn courses(effort: Effort, times: u64) -> Vec<Course> {
    let all = [(1, 500_000, 0), (2, 500_000, 2_800_000), (2, 4_000_000, 8_000_000)];
    let course = |(pupils, first, second): (u64, u64, u64)| Course {
        pupils,
        first_length: times * first,
        second_length: times * second,
    };
    all[..=effort as usize].iter().copied().map(course).collect()
}

/// The settings of practice when this share of a course is done.
pub(super) fn pace(done: f32) -> Pace {
    let fading = |first: f32, last: f32| first * libm::powf(last / first, done);
    Pace {
        rates: [fading(0.2, 0.04), fading(0.5, 0.14)],
        curiosity: fading(0.1, 0.01),
        whimsy: fading(0.3, 0.02),
        mercy: fading(0.3, 0.015),
    }
}

pub(super) struct School<'a> {
    fight: &'a Fight<'a>,
    options: &'a Options,
    watch: &'a Watch<'a>,
    instinct: Arc<Instinct>,
    courses: Vec<Course>,
    /// The turns of a rescuer's revision.
    rescue_length: Option<u64>,
    /// The turns of practice so far, and in all.
    done: AtomicU64,
    total: u64,
}

impl<'a> School<'a> {
    pub fn new(fight: &'a Fight<'a>, options: &'a Options, times: u64, watch: &'a Watch<'a>) -> Self {
        let courses = courses(options.effort, times);
        let length = |course: &Course| course.pupils * course.first_length + course.second_length;
        let own: u64 = courses.iter().map(length).sum();
        let rescue_length = fight.goal.may_cost_wins().then(|| courses[0].first_length / 2 + own / RESCUE_SHARE);
        let (instinct, total) = (Instinct::new(fight), own + rescue_length.unwrap_or(0));
        Self { fight, options, watch, instinct, courses, rescue_length, done: AtomicU64::new(0), total }
    }

    fn goes_on(&self, turns: u64) -> bool {
        (self.watch)("practising", self.done.fetch_add(turns, Ordering::Relaxed) + turns, self.total)
    }

    /// The share of a course that is done after each of its stints, for as long as the watcher allows.
    fn stints(&self, from: f32, length: u64, stint: u64) -> impl Iterator<Item = f32> {
        let count = length / stint;
        let done = move |index: u64| from + (1.0 - from) * index as f32 / count as f32;
        (1..=count).take_while(move |_| self.goes_on(stint)).map(done)
    }

    fn practise(&self, pupil: &mut Pupil, done: f32, mentors: &[Brain]) {
        pupil.brain.opens_bag |= done >= BAG_OPENS;
        pupil.practise(self.fight, STINT, pace(done), mentors);
    }

    /// Takes a new pupil through a course.
    fn bring_up(&self, goal: Goal, index: u64, length: u64) -> Pupil {
        let mut sampler = self.options.sampler(Purpose::Practice, index);
        let brain = Brain::new(self.instinct.clone(), self.options.memory, &mut sampler);
        let mut pupil = Pupil::new(self.fight, goal, brain, sampler);
        for (count, done) in (1_u32..).zip(self.stints(0.0, length, STINT)) {
            self.practise(&mut pupil, done, &[]);
            if count >= 4 && count.is_power_of_two() && self.is_perfect(&pupil, Effort::Quick) {
                break;
            }
        }
        pupil
    }

    /// Whether it reaches the goal, with no faint and no item, in half as many battles as an effort measures. Most fights of
    /// the story are so easy, and more practice could not be seen to help.
    fn is_perfect(&self, pupil: &Pupil, effort: Effort) -> bool {
        let is_perfect = |index| {
            let mut sampler = self.options.sampler(Purpose::Race, u64::from(u32::MAX) - index);
            let odds = self.fight.sample(&pupil.brain, &self.fight.starts[pupil.start()], &mut sampler);
            odds.success == 1.0 && odds.cost == 0.0 && odds.items == 0.0 && odds.turns < BRISK
        };
        self.fight.goal != Goal::Fastest && (0..effort.battles() / 2).all(is_perfect)
    }

    /// Takes a pupil through the later part of a course again. It practises as twins that pool what they learn, which
    /// keeps two threads busy. That would slow a beginner down, but costs one that is refining nothing.
    fn revise(&self, mut pupil: Pupil, (from, length): (f32, u64), mentors: &[Brain]) -> Pupil {
        let mut twin = pupil.clone();
        twin.sampler = Sampler::new(draw_dice(&mut pupil.sampler));
        for done in self.stints(from, length, 2 * STINT) {
            rayon::join(|| self.practise(&mut pupil, done, mentors), || self.practise(&mut twin, done, mentors));
            pupil.brain.pool(&mut twin.brain);
        }
        pupil
    }

    /// Takes the one out that does best on the same dice.
    fn take_best(&self, pupils: &mut Vec<Pupil>, round: u64, battles: u64) -> Pupil {
        let judge = Judge::new(self.fight, self.options, self.watch);
        let merit = |pupil: &Pupil| {
            let (opening, goes_on) = ((&self.fight.starts[pupil.start()], None), || self.goes_on(0));
            self.fight.merit(&judge.trial(&pupil.brain, opening, (Purpose::Race, round), battles, &goes_on).odds())
        };
        let best = if pupils.len() > 1 { first_best(pupils.iter().map(merit).enumerate()) } else { None };
        pupils.swap_remove(best.unwrap_or(0))
    }

    /// The best pupil for the goal, and where the goal calls for one, a rescuer that plays safest.
    pub fn teach(&self) -> (Pupil, Option<Pupil>) {
        let winner = self.find_best();
        let rescue = |length| self.revise(winner.rescuer(self.fight), (RETRAINING, length), &[]);
        let rescuer = self.rescue_length.map(rescue);
        (winner, rescuer)
    }

    fn find_best(&self) -> Pupil {
        let mut pupils = Vec::new();
        for (level, course) in (0..).zip(&self.courses) {
            if pupils.first().is_some_and(|best| !self.goes_on(0) || self.is_perfect(best, self.options.effort)) {
                break;
            }
            let bring_up = |index| self.bring_up(self.fight.goal, level << 8 | index, course.first_length);
            pupils.par_extend((0..course.pupils).into_par_iter().map(bring_up));
            if course.second_length > 0 {
                let battles = course.first_length / TRIAL_SHARE;
                let best = self.take_best(&mut pupils, 2 * level, battles);
                let mentors = Vec::from_iter(pupils.drain(..).map(|pupil| pupil.brain));
                let mut finalists = vec![self.revise(best.clone(), (REVISION, course.second_length), &mentors), best];
                pupils.push(self.take_best(&mut finalists, 2 * level + 1, battles));
            }
        }
        pupils.swap_remove(0)
    }
}
