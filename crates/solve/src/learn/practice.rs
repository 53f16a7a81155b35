//! Practice battles, and the lessons drawn from them.

use lockon_battle::{Battle, Choice, Outcome, Side};
use lockon_chance::Sampler;

use super::tables::Lesson;
use super::{Learned, Rows, SESSIONS, tune};
use crate::options::Purpose;
use crate::{Fight, Goal, Options};

/// A practice battle is given up after this many decisions.
const LONGEST: usize = 250;
/// What a win is worth once the goal is out of reach, against 1 for the goal.
const CONSOLATION: f32 = 0.05;
const ITEM_COST: f32 = 0.001;
const TURN_COST: f32 = 0.0001;

/// How far a cell moves: `rate` times the sum of its lessons, over their count plus `doubt`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub rate: f32,
    pub doubt: f32,
}

/// The settings of learning, which change as the budget is spent.
#[derive(Debug)]
pub(super) struct Schedule {
    pub done: u64,
    budget: u64,
    pub critic: Pace,
    pub actor: Pace,
    /// How far a decision is judged by what followed, and not by the next value.
    lookahead: f32,
    /// The reward for variety, which keeps other choices tried.
    curiosity: f32,
    /// What all of the foe's HP is worth in a battle that fails. It shows the way while success is rare.
    headway: f32,
    /// The typical size of an advantage, before the goal is out of reach and after.
    scale: [f32; 2],
    /// A running mean of the reward from each start.
    starts: Vec<f32>,
    pub k: [f32; 11],
}

impl Schedule {
    pub fn new(fight: &Fight<'_>, budget: u64) -> Self {
        let pace = Pace { rate: 0.0, doubt: 1.0 };
        let starts = vec![1.0; fight.starts.len()];
        let k = [
            tune("CR", 0.05),
            tune("CD", 2.0),
            tune("AR", 0.08),
            tune("AD", 20.0),
            tune("LA", 0.8),
            tune("CU", 0.5),
            tune("HW", 1.0),
            tune("ROUNDS", 1000.0),
            tune("CE", 0.03),
            tune("PK", 1.0),
            tune("HE", 0.02),
        ];
        let mut schedule = Self {
            done: 0,
            budget,
            critic: pace,
            actor: pace,
            lookahead: 0.0,
            curiosity: 0.0,
            headway: 0.0,
            scale: [0.2; 2],
            starts,
            k,
        };
        schedule.review(&[]);
        schedule
    }

    /// The decisions that a session plays in a round.
    fn quota(&self) -> usize {
        ((self.budget as f32).sqrt() * 1800.0 / self.k[7]) as usize / SESSIONS
    }

    /// Takes stock after a round.
    pub fn review(&mut self, sessions: &[Session]) {
        let decisions = || sessions.iter().flat_map(|session| &session.decisions);
        self.done += sessions.iter().map(|session| session.work).sum::<u64>();
        for (spoiled, scale) in [false, true].into_iter().zip(&mut self.scale) {
            let squares = decisions()
                .filter(|decision| decision.spoiled == spoiled)
                .map(|decision| decision.error * decision.error);
            let (sum, count) = squares.fold((0.0, 0.0), |(sum, count), square| (sum + square, count + 1.0));
            if count > 0.0 {
                *scale += 0.2 * (f32::sqrt(sum / count).max(0.01) - *scale);
            }
        }
        for &(start, reward) in sessions.iter().flat_map(|session| &session.rewards) {
            self.starts[start] += 0.002 * (reward - self.starts[start]);
        }
        let left = 1.0 - (self.done as f32 / self.budget as f32).min(1.0);
        let k = self.k;
        self.critic = Pace { rate: k[0], doubt: k[1] };
        self.actor = Pace { rate: k[2] * (0.3 + 0.7 * left), doubt: k[3] };
        self.lookahead = k[4];
        self.curiosity = k[8] * libm::powf(k[5] / k[8], left);
        self.headway = k[10] * libm::powf(k[6] / k[10], left);
    }

    /// The best of a few starts drawn at random, and of more as time goes on.
    fn pick_start(&self, sampler: &mut Sampler) -> usize {
        let tries = 1 + self.done * 2 * self.starts.len() as u64 / self.budget;
        let drawn = (0..tries).map(|_| sampler.index(self.starts.len()));
        crate::greedy::first_best(drawn.map(|start| (start, self.starts[start]))).unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug)]
struct Decision {
    rows: Rows,
    column: u16,
    spoiled: bool,
    value: f32,
    /// What it cost in items and turns, up to the next decision.
    cost: f32,
    /// How much less likely the choice was than usual here, in nats.
    surprise: f32,
    error: f32,
    push: f32,
}

/// One stream of practice battles. Its draws depend on its index alone.
#[derive(Debug)]
pub(super) struct Session {
    sampler: Sampler,
    decisions: Vec<Decision>,
    /// The start and the reward of each battle of the round.
    rewards: Vec<(usize, f32)>,
    /// The steps played in the round.
    work: u64,
    odds: Vec<(f32, f32)>,
}

impl Session {
    pub fn new(options: &Options, index: u64) -> Self {
        Self {
            sampler: options.sampler(Purpose::Practice, index),
            decisions: Vec::new(),
            rewards: Vec::new(),
            work: 0,
            odds: Vec::new(),
        }
    }

    pub fn lessons(&self, lens: usize) -> impl Iterator<Item = Lesson> {
        self.decisions.iter().map(move |decision| Lesson {
            row: decision.rows[lens],
            column: decision.column,
            error: decision.error,
            push: decision.push,
        })
    }

    pub fn play_round(&mut self, fight: &Fight<'_>, learned: &Learned, schedule: &Schedule) {
        self.decisions.clear();
        self.rewards.clear();
        self.work = 0;
        while self.work < schedule.quota() as u64 {
            self.play(fight, learned, schedule);
            self.work += 1;
        }
    }

    fn play(&mut self, fight: &Fight<'_>, learned: &Learned, schedule: &Schedule) {
        let start = schedule.pick_start(&mut self.sampler);
        let mut battle = fight.starts[start];
        // Some battles open at random, so that the plan is also sound after each alternative that is reported.
        let opens_at_random = self.sampler.index(8) == 0;
        let first = self.decisions.len();
        self.play_part(fight, learned, schedule.k[9], &mut battle, false, opens_at_random);
        let (outcome, fainted) = (battle.outcome().unwrap_or(Outcome::Unfinished), fight.fainted(&battle));
        let reward = if fight.goal.is_spoiled(fainted) && battle.outcome().is_none() {
            let hope = learned.value(&learned.rows(fight, &battle)).clamp(0.0, 1.0);
            schedule.headway * fight.headway(&battle) + CONSOLATION * hope
        } else {
            reward(fight, fight.goal, &battle, outcome, schedule)
        };
        self.rewards.push((start, reward));
        self.judge(first, reward, schedule);
        // What follows a faint matters less than avoiding it, so it gets less practice.
        if battle.outcome().is_none() && fight.goal.is_spoiled(fainted) && self.sampler.index(3) == 0 {
            let first = self.decisions.len();
            self.play_part(fight, learned, schedule.k[9], &mut battle, true, false);
            self.judge(
                first,
                self::reward(fight, Goal::Win, &battle, battle.outcome().unwrap_or(outcome), schedule),
                schedule,
            );
        }
    }

    /// Plays to the end, or until the goal goes out of reach.
    fn play_part(
        &mut self,
        fight: &Fight<'_>,
        learned: &Learned,
        pk: f32,
        battle: &mut Battle,
        spoiled: bool,
        mut at_random: bool,
    ) {
        let (first, turn_cost) = (self.decisions.len(), TURN_COST + fight.goal.turn_cost() as f32);
        for _ in 0..LONGEST {
            while battle.question().is_none() && battle.outcome().is_none() {
                battle.sample(fight.setting, &mut self.sampler);
                if let Some(last) = self.decisions[first..].last_mut().filter(|_| battle.is_turn_start()) {
                    last.cost += turn_cost;
                }
            }
            if battle.outcome().is_some() || fight.goal.is_spoiled(fight.fainted(battle)) != spoiled {
                return;
            }
            self.work += 1;
            let choices = fight.choices(battle);
            let choice = match choices.len() {
                1 => choices[0],
                count if std::mem::take(&mut at_random) => choices[self.sampler.index(count)],
                _ => self.decide(fight, learned, pk, battle, &choices, spoiled),
            };
            battle.choose_unchecked(fight.setting, choice);
        }
    }

    /// Draws a choice with a chance that grows exponentially with its preference.
    #[inline]
    fn decide(
        &mut self,
        fight: &Fight<'_>,
        learned: &Learned,
        pk: f32,
        battle: &Battle,
        choices: &[Choice],
        spoiled: bool,
    ) -> Choice {
        let rows = learned.rows(fight, battle);
        self.odds.clear();
        self.odds.extend(choices.iter().map(|&choice| {
            (learned.preference(battle, &rows, choice), pk * super::PRIOR * learned.greedy.appeal(battle, choice))
        }));
        let top = self.odds.iter().fold(f32::MIN, |top, entry| top.max(entry.0));
        let (mut total, mut mean) = (0.0, 0.0);
        for (preference, reached) in &mut self.odds {
            // `libm` gives the same bits on every platform, WebAssembly included.
            let weight = libm::expf(*preference - top);
            *preference -= *reached;
            (total, mean) = (total + weight, mean + weight * *preference);
            *reached = total;
        }
        let point = total * self.sampler.index(1 << 24) as f32 / (1 << 24) as f32;
        let index = self.odds.iter().position(|entry| point < entry.1).unwrap_or(0);
        let (choice, surprise) = (choices[index], mean / total - self.odds[index].0);
        let cost = if matches!(choice, Choice::Item { .. }) { ITEM_COST } else { 0.0 };
        let (column, value) = (learned.menu.column(choice), learned.value(&rows));
        self.decisions.push(Decision { rows, column, spoiled, value, cost, surprise, error: 0.0, push: 0.0 });
        choice
    }

    /// Works back from the reward through the decisions from `first` on.
    fn judge(&mut self, first: usize, reward: f32, schedule: &Schedule) {
        let mut ahead = reward;
        for decision in self.decisions[first..].iter_mut().rev() {
            decision.error = ahead - decision.cost - decision.value;
            decision.push =
                decision.error / schedule.scale[usize::from(decision.spoiled)] + schedule.curiosity * decision.surprise;
            ahead = decision.value + schedule.lookahead * decision.error;
        }
    }
}

fn reward(fight: &Fight<'_>, goal: Goal, battle: &Battle, outcome: Outcome, schedule: &Schedule) -> f32 {
    let fainted = fight.fainted(battle);
    match goal {
        // Survivors count a little, which makes a plan that wins anyway win by more.
        _ if goal.is_met(outcome, fainted) => {
            1.0 + schedule.headway - 0.01 * fainted.len() as f32 / fight.starts[0].able(Side::Player).len() as f32
        }
        Goal::Catch => 0.0,
        _ => schedule.headway * fight.headway(battle) + CONSOLATION * f32::from(outcome == Outcome::Won),
    }
}
