//! Practice battles, and the lessons drawn from them.

use lockon_battle::{Battle, Choice, Outcome, Side};
use lockon_chance::Sampler;

use super::menu::Menu;
use super::schedule::Schedule;
use super::tables::Lesson;
use super::{Learned, Rows};
use crate::options::Purpose;
use crate::{Fight, Goal, Options};

/// A practice battle is given up after this many decisions.
const LONGEST: usize = 250;
/// What a win is worth once the goal is out of reach, against 1 for the goal.
const CONSOLATION: f32 = 0.05;
const ITEM_COST: f32 = 0.001;
const TURN_COST: f32 = 0.0001;
/// How far a decision is judged by what followed, and not by the next value.
const LOOKAHEAD: f32 = 0.8;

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
    pub rewards: Vec<(usize, f32)>,
    /// The steps played in the round.
    pub work: u64,
    sums: Vec<f32>,
    /// Each choice's preference, and the running total of their weights.
    odds: Vec<(f32, f32)>,
}

impl Session {
    pub fn new(options: &Options, index: u64) -> Self {
        Self {
            sampler: options.sampler(Purpose::Practice, index),
            decisions: Vec::new(),
            rewards: Vec::new(),
            work: 0,
            sums: Vec::new(),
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

    /// How far off the values were, before the goal went out of reach or after.
    pub fn errors(&self, spoiled: bool) -> impl Iterator<Item = f32> {
        self.decisions.iter().filter(move |decision| decision.spoiled == spoiled).map(|decision| decision.error)
    }

    pub fn play_round(&mut self, fight: &Fight<'_>, learned: &Learned, schedule: &Schedule) {
        self.decisions.clear();
        self.rewards.clear();
        self.work = 0;
        while self.work < schedule.quota() {
            self.play(fight, learned, schedule);
            self.work += 1;
        }
    }

    fn play(&mut self, fight: &Fight<'_>, learned: &Learned, schedule: &Schedule) {
        let (start, headway) = (schedule.pick_start(&mut self.sampler), schedule.headway());
        let (mut battle, first) = (fight.starts[start], self.decisions.len());
        // Some battles open at random, so that the plan is also sound after each alternative that is reported.
        let opens_at_random = self.sampler.index(8) == 0;
        self.play_part(fight, learned, &mut battle, opens_at_random);
        let goes_on = battle.outcome().is_none() && fight.is_spoiled(&battle);
        let mut earned = reward(fight, fight.goal, &battle, headway);
        if goes_on {
            learned.sum(&learned.rows(fight, &battle), &mut self.sums);
            earned += CONSOLATION * self.sums[usize::from(Menu::VALUE)].clamp(0.0, 1.0);
        }
        self.rewards.push((start, earned));
        self.judge(first, earned, schedule);
        // What follows a faint matters less than avoiding it, so it gets less practice.
        if goes_on && self.sampler.index(3) == 0 {
            let first = self.decisions.len();
            self.play_part(fight, learned, &mut battle, false);
            self.judge(first, reward(fight, Goal::Win, &battle, headway), schedule);
        }
    }

    /// Plays to the end, or until the goal goes out of reach.
    fn play_part(&mut self, fight: &Fight<'_>, learned: &Learned, battle: &mut Battle, mut at_random: bool) {
        let (first, spoiled) = (self.decisions.len(), fight.is_spoiled(battle));
        let turn_cost = TURN_COST + fight.goal.turn_cost() as f32;
        for _ in 0..LONGEST {
            while battle.question().is_none() && battle.outcome().is_none() {
                battle.sample(fight.setting, &mut self.sampler);
                if let Some(last) = self.decisions[first..].last_mut().filter(|_| battle.is_turn_start()) {
                    last.cost += turn_cost;
                }
            }
            if battle.outcome().is_some() || fight.is_spoiled(battle) != spoiled {
                return;
            }
            self.work += 1;
            let choices = fight.choices(battle);
            let choice = match choices.len() {
                1 => choices[0],
                count if std::mem::take(&mut at_random) => choices[self.sampler.index(count)],
                _ => self.decide(learned.rows(fight, battle), learned, battle, &choices, spoiled),
            };
            battle.choose_unchecked(fight.setting, choice);
        }
    }

    /// Draws a choice with a chance that grows exponentially with its preference.
    #[inline]
    fn decide(&mut self, rows: Rows, learned: &Learned, battle: &Battle, choices: &[Choice], spoiled: bool) -> Choice {
        learned.sum(&rows, &mut self.sums);
        self.odds.clear();
        self.odds.extend(choices.iter().map(|&choice| (learned.preference(battle, &self.sums, choice), 0.0)));
        let top = self.odds.iter().fold(f32::MIN, |top, entry| top.max(entry.0));
        let (mut total, mut mean) = (0.0, 0.0);
        for (preference, reached) in &mut self.odds {
            // `libm` gives the same bits on every platform, WebAssembly included.
            let weight = libm::expf(*preference - top);
            (total, mean) = (total + weight, mean + weight * *preference);
            *reached = total;
        }
        let point = total * self.sampler.index(1 << 24) as f32 / (1 << 24) as f32;
        let index = self.odds.iter().position(|entry| point < entry.1).unwrap_or(0);
        let (choice, surprise) = (choices[index], mean / total - self.odds[index].0);
        let cost = if matches!(choice, Choice::Item { .. }) { ITEM_COST } else { 0.0 };
        let (column, value) = (learned.menu.column(choice), self.sums[usize::from(Menu::VALUE)]);
        self.decisions.push(Decision { rows, column, spoiled, value, cost, surprise, error: 0.0, push: 0.0 });
        choice
    }

    /// Works back from the reward through the decisions from `first` on.
    fn judge(&mut self, first: usize, reward: f32, schedule: &Schedule) {
        let (mut ahead, curiosity) = (reward, schedule.curiosity());
        for decision in self.decisions[first..].iter_mut().rev() {
            decision.error = ahead - decision.cost - decision.value;
            decision.push =
                decision.error / schedule.scale[usize::from(decision.spoiled)] + curiosity * decision.surprise;
            ahead = decision.value + LOOKAHEAD * decision.error;
        }
    }
}

/// What a battle has earned. All of the foe's HP is worth `headway`.
fn reward(fight: &Fight<'_>, goal: Goal, battle: &Battle, headway: f32) -> f32 {
    let (outcome, fainted) = (battle.outcome().unwrap_or(Outcome::Unfinished), fight.fainted(battle));
    match goal {
        // Survivors count a little, which makes a plan that wins anyway win by more.
        _ if goal.is_met(outcome, fainted) => {
            1.0 + headway - 0.01 * fainted.len() as f32 / fight.starts[0].able(Side::Player).len() as f32
        }
        Goal::Catch => 0.0,
        _ => headway * fight.headway(battle) + CONSOLATION * f32::from(outcome == Outcome::Won),
    }
}
