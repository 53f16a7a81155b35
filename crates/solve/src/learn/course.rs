//! Who practises for how long, and who goes on.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use lockon_battle::{Setting, Setup};
use lockon_chance::Sampler;
use rayon::prelude::*;

use super::brain::{Brain, Instinct};
use super::practice::{Pace, Pupil};
use crate::greedy::first_best;
use crate::options::{Purpose, draw_dice};
use crate::{Effort, Fight, Goal, Judge, Options, Watch};

/// The turns that a pupil plays between two changes of pace.
pub(super) const STINT: u64 = 8192;
/// How far into a course polishing begins.
const POLISH: f32 = 0.7;
/// How far into a course one who has been through it starts again: to improve, and to learn another goal.
const REVISION: f32 = 0.1;
const RETRAINING: f32 = 0.3;
/// A plan leans on the Bag if that changes its merit, or what its merit lacks, by this factor and by more than a trifle.
const LEANING: f64 = 1.3;
const TRIFLE: f64 = 0.002;
/// A trial has one battle for this many turns of a new pupil's course.
const TRIAL_SHARE: u64 = 200;
/// A plan that takes more turns than this is worth more practice, however safe it is.
const BRISK: f64 = 60.0;

/// What one effort adds to the one below it. Lengths are in turns played.
#[derive(Clone, Copy, Debug)]
struct Course {
    pupils: u64,
    first_length: u64,
    /// For the best pupil so far.
    second_length: u64,
    /// For the winner of the last course, to learn the Bag and to learn to play safest.
    bag_length: u64,
    rescue_length: u64,
}

/// The courses of an effort, the least first.
fn courses(effort: Effort, times: u64) -> Vec<Course> {
    let thousands = [(1, [400, 0, 300, 150]), (1, [400, 2_300, 500, 500]), (2, [2_500, 8_000, 3_000, 2_500])];
    let course = |&(pupils, lengths): &(u64, [u64; 4])| {
        let [first_length, second_length, bag_length, rescue_length] = lengths.map(|length| times * length * 1000);
        Course { pupils, first_length, second_length, bag_length, rescue_length }
    };
    thousands[..=effort as usize].iter().map(course).collect()
}

/// The settings of practice when this share of a course is done. Most of it looks for ideas, which many quick battles
/// that are judged by their ends find best. The rest polishes them.
pub(super) fn pace(done: f32) -> Pace {
    let fading = |first: f32, last: f32| first * libm::powf(last / first, done);
    let polishing = |first: f32, last: f32| first + (last - first) * ((done - POLISH) / (1.0 - POLISH)).max(0.0);
    Pace {
        rates: [fading(0.11, 0.05), fading(0.5, 0.17)],
        curiosity: fading(0.06, 0.007),
        whimsy: fading(0.55, 0.06),
        mercy: fading(0.1, 0.015),
        from_the_start: polishing(0.25, 0.6),
        thoroughness: polishing(0.5, 1.4),
        hindsight: polishing(0.77, 0.42),
    }
}

/// The best pupil for the goal, and where the goal calls for one, a rescuer that plays safest.
pub(super) fn teach(fight: &Fight<'_>, options: &Options, times: u64, watch: &Watch<'_>) -> (Pupil, Option<Pupil>) {
    let (courses, opens_bag) = (courses(options.effort, times), fight.has_medicine());
    let (first, later, last) = (courses[0], &courses[1..], courses[courses.len() - 1]);
    let own: u64 = courses.iter().map(|course| course.pupils * course.first_length + course.second_length).sum();
    let for_bag = first.bag_length + later.last().map_or(0, |last| last.bag_length);
    let total = own + u64::from(opens_bag) * for_bag + u64::from(fight.goal.may_cost_wins()) * last.rescue_length;
    let (instinct, done) = (Instinct::new(fight), &AtomicU64::new(0));
    let school = School { fight, options, watch, instinct, opens_bag, done, total };

    let winner = if opens_bag {
        school.without_bag(|bare| {
            let beginner = bare.bring_up(0, first.first_length);
            match school.open_bag(beginner.clone(), first.bag_length) {
                stocked if later.is_empty() || school.leans_on_bag(&stocked) => school.improve(stocked, later),
                _ => school.open_bag(bare.improve(beginner, later), last.bag_length),
            }
        })
    } else {
        school.improve(school.bring_up(0, first.first_length), later)
    };
    let rescue = || school.revise(school.enrol(winner.rescuer(fight)), (RETRAINING, last.rescue_length), &[]);
    let rescuer = fight.goal.may_cost_wins().then(rescue);
    (winner, rescuer)
}

struct School<'a> {
    fight: &'a Fight<'a>,
    options: &'a Options,
    watch: &'a Watch<'a>,
    instinct: Arc<Instinct>,
    opens_bag: bool,
    /// The turns of practice so far, and in all.
    done: &'a AtomicU64,
    total: u64,
}

impl School<'_> {
    fn goes_on(&self, turns: u64) -> bool {
        (self.watch)("practising", self.done.fetch_add(turns, Ordering::Relaxed) + turns, self.total)
    }

    /// The share of a course that is done after each of its stints, for as long as the watcher allows.
    fn stints(&self, from: f32, length: u64, stint: u64) -> impl Iterator<Item = f32> {
        let count = length / stint;
        let done = move |index: u64| from + (1.0 - from) * index as f32 / count as f32;
        (1..=count).take_while(move |_| self.goes_on(stint)).map(done)
    }

    fn enrol(&self, mut pupil: Pupil) -> Pupil {
        (pupil.brain.instinct, pupil.brain.opens_bag) = (self.instinct.clone(), self.opens_bag);
        pupil
    }

    /// Takes a new pupil through a course.
    fn bring_up(&self, index: u64, length: u64) -> Pupil {
        let mut sampler = self.options.sampler(Purpose::Practice, index);
        let brain = Brain::new(self.instinct.clone(), self.options.memory, &mut sampler);
        let mut pupil = self.enrol(Pupil::new(self.fight, brain, sampler));
        for (count, done) in (1_u32..).zip(self.stints(0.0, length, STINT)) {
            pupil.practise(self.fight, STINT, pace(done), &[]);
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
            let practise = |pupil: &mut Pupil| pupil.practise(self.fight, STINT, pace(done), mentors);
            rayon::join(|| practise(&mut pupil), || practise(&mut twin));
            pupil.brain.pool(&mut twin.brain);
        }
        pupil
    }

    /// How a pupil does on the dice of a round.
    fn merit(&self, pupil: &Pupil, round: u64, battles: u64) -> f64 {
        let (judge, opening) =
            (Judge::new(self.fight, self.options, self.watch), (&self.fight.starts[pupil.start()], None));
        self.fight
            .merit(&judge.trial(&pupil.brain, opening, (Purpose::Race, round), battles, &|| self.goes_on(0)).odds())
    }

    /// Takes the one out that does best on the same dice.
    fn take_best(&self, pupils: &mut Vec<Pupil>, round: u64, battles: u64) -> Pupil {
        let best = first_best(pupils.iter().map(|pupil| self.merit(pupil, round, battles)).enumerate());
        pupils.swap_remove(best.unwrap_or(0))
    }

    /// In each course new pupils challenge the best so far, and the winner revises with the others as its mentors.
    fn improve(&self, mut best: Pupil, courses: &[Course]) -> Pupil {
        for (level, course) in (1..).zip(courses) {
            if !self.goes_on(0) || self.is_perfect(&best, self.options.effort) {
                break;
            }
            let (mut pupils, battles) = (vec![best], course.first_length / TRIAL_SHARE);
            let bring_up = |index| self.bring_up(level << 8 | index, course.first_length);
            pupils.par_extend((0..course.pupils).into_par_iter().map(bring_up));
            let winner = self.take_best(&mut pupils, 2 * level, battles);
            let mentors = Vec::from_iter(pupils.into_iter().map(|pupil| pupil.brain));
            let revised = self.revise(winner.clone(), (REVISION, course.second_length), &mentors);
            best = self.take_best(&mut vec![revised, winner], 2 * level + 1, battles);
        }
        best
    }

    /// Teaches the very fight that there would be with an empty Bag. A catch keeps it for its balls.
    fn without_bag(&self, teach: impl FnOnce(&School<'_>) -> Pupil) -> Pupil {
        let own = self.fight.setting.setup();
        let bag = if self.fight.goal == Goal::Catch { own.bag.clone() } else { Some(Vec::new()) };
        let setting = Setting::new(self.fight.setting.dex(), Setup { bag, ..own.clone() });
        let fight = &Fight { setting: &setting.expect("any fight can be had with an empty Bag"), ..self.fight.clone() };
        teach(&School { fight, instinct: Instinct::new(fight), opens_bag: false, ..*self })
    }

    /// Lets a copy of a pupil learn the Bag, and takes the better of the two. So a Bag makes no plan worse.
    fn open_bag(&self, bare: Pupil, length: u64) -> Pupil {
        if self.is_perfect(&bare, Effort::Quick) {
            return bare;
        }
        let stocked = self.revise(self.enrol(bare.clone()), (REVISION, length), &[]);
        self.take_best(&mut vec![bare, stocked], 0, length / TRIAL_SHARE)
    }

    /// Whether the Bag matters so much that all further practice should have it.
    fn leans_on_bag(&self, stocked: &Pupil) -> bool {
        let mut bare = stocked.clone();
        bare.brain.opens_bag = false;
        let [with, without] = [stocked, &bare].map(|pupil| self.merit(pupil, 1, Effort::Quick.battles() / 4));
        with > without + TRIFLE && (1.0 - without > LEANING * (1.0 - with) || with > LEANING * without)
    }
}
