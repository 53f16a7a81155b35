//! The settings of learning, which change as the budget is spent.

use lockon_chance::Sampler;

use super::SESSIONS;
use super::practice::Session;
use crate::Fight;
use crate::greedy::first_best;

/// How far a cell moves: `rate` times the sum of its lessons, over their count plus `doubt`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub rate: f32,
    pub doubt: f32,
}

#[derive(Debug)]
pub(super) struct Schedule {
    pub done: u64,
    budget: u64,
    /// The typical size of an advantage, before the goal is out of reach and after.
    pub scale: [f32; 2],
    /// A running mean of the reward from each start.
    starts: Vec<f32>,
}

impl Schedule {
    pub const CRITIC: Pace = Pace { rate: 0.05, doubt: 2.0 };

    pub fn new(fight: &Fight<'_>, budget: u64) -> Self {
        Self { done: 0, budget, scale: [0.2; 2], starts: vec![1.0; fight.starts.len()] }
    }

    /// The decisions that a session plays in a round. A larger budget buys both more rounds and longer ones.
    pub fn quota(&self) -> u64 {
        (1.8 * (self.budget as f32).sqrt()) as u64 / SESSIONS as u64
    }

    /// Goes from `first` to `last` over the budget, by equal ratios.
    fn fading(&self, first: f32, last: f32) -> f32 {
        first * libm::powf(last / first, (self.done as f32 / self.budget as f32).min(1.0))
    }

    pub fn actor(&self) -> Pace {
        Pace { rate: self.fading(0.1, 0.03), doubt: 20.0 }
    }

    /// The reward for variety, which keeps other choices tried.
    pub fn curiosity(&self) -> f32 {
        self.fading(0.5, 0.03)
    }

    /// What all of the foe's HP is worth in a battle that fails. It shows the way while success is rare.
    pub fn headway(&self) -> f32 {
        self.fading(1.0, 0.02)
    }

    /// Takes stock after a round.
    pub fn review(&mut self, sessions: &[Session]) {
        self.done += sessions.iter().map(|session| session.work).sum::<u64>();
        for (spoiled, scale) in [false, true].into_iter().zip(&mut self.scale) {
            let errors = sessions.iter().flat_map(|session| session.errors(spoiled));
            let (sum, count) = errors.fold((0.0, 0.0), |(sum, count), error| (sum + error * error, count + 1.0));
            if count > 0.0 {
                *scale += 0.2 * (f32::sqrt(sum / count).max(0.01) - *scale);
            }
        }
        for &(start, reward) in sessions.iter().flat_map(|session| &session.rewards) {
            self.starts[start] += 0.002 * (reward - self.starts[start]);
        }
    }

    /// The best of a few starts drawn at random, and of more as time goes on.
    pub fn pick_start(&self, sampler: &mut Sampler) -> usize {
        let tries = 1 + self.done * 2 * self.starts.len() as u64 / self.budget;
        let drawn = (0..tries).map(|_| sampler.index(self.starts.len()));
        first_best(drawn.map(|start| (start, self.starts[start]))).unwrap_or(0)
    }
}
