//! What comes of a plan.

use lockon_battle::{Outcome, Slots};

use crate::Goal;

/// The normal quantile for a 95% interval.
const Z: f64 = 1.96;

/// What a set of odds rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// Every outcome. The odds ignore that plentiful PP can run out, and are off by at most this for it.
    Exact {
        /// A bound on the chance that it does.
        pp_error: f64,
    },
    /// Sampled battles.
    Sampled {
        /// How many.
        battles: u64,
    },
}

/// The chances and averages of a plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// What they rest on.
    pub basis: Basis,
    /// Of reaching the goal.
    pub success: f64,
    /// Of winning.
    pub win: f64,
    /// Of winning with nobody fainting.
    pub flawless: f64,
    /// Of fainting, for each party slot.
    pub faints: [f64; 6],
    /// The turns played, on average.
    pub turns: f64,
    /// The items used up, on average.
    pub items: f64,
}

impl Odds {
    /// Nothing yet, to add endings to.
    pub(crate) const BLANK: Self = Self {
        basis: Basis::Exact { pp_error: 0.0 },
        success: 0.0,
        win: 0.0,
        flawless: 0.0,
        faints: [0.0; 6],
        turns: 0.0,
        items: 0.0,
    };

    /// Those of a battle that has ended so.
    pub(crate) fn of_ending(goal: Goal, outcome: Outcome, fainted: Slots) -> Self {
        let [success, win, flawless] =
            [goal, Goal::Win, Goal::FLAWLESS].map(|goal| f64::from(goal.is_met(outcome, fainted)));
        Self {
            success,
            win,
            flawless,
            faints: std::array::from_fn(|slot| f64::from(fainted.has(slot as u8))),
            ..Self::BLANK
        }
    }

    /// Adds `weight` times each figure of another.
    #[inline]
    pub(crate) fn add(&mut self, other: &Self, weight: f64) {
        self.success += weight * other.success;
        self.win += weight * other.win;
        self.flawless += weight * other.flawless;
        self.turns += weight * other.turns;
        self.items += weight * other.items;
        self.faints.iter_mut().zip(other.faints).for_each(|(sum, faint)| *sum += weight * faint);
    }

    /// The same with each figure passed through `change`.
    pub(crate) fn map(self, change: impl Fn(f64) -> f64) -> Self {
        let [success, win, flawless, turns, items] =
            [self.success, self.win, self.flawless, self.turns, self.items].map(&change);
        Self { success, win, flawless, turns, items, faints: self.faints.map(change), ..self }
    }

    /// Whether they come from every outcome and not from samples.
    pub fn is_exact(&self) -> bool {
        matches!(self.basis, Basis::Exact { .. })
    }

    /// How far one of these chances may be off. For samples it is the far end of Wilson's 95% interval, which is
    /// not 0 even if every battle went one way.
    pub fn margin_of(&self, chance: f64) -> f64 {
        match self.basis {
            Basis::Exact { pp_error } => pp_error,
            Basis::Sampled { battles } => {
                let (count, pull) = (battles as f64, Z * Z / battles as f64);
                let spread = Z * (chance * (1.0 - chance) / count + pull / count / 4.0).sqrt();
                (spread + pull * (chance - 0.5).abs()) / (1.0 + pull)
            }
        }
    }

    /// The widest margin of any of its chances.
    pub fn margin(&self) -> f64 {
        let chances = [self.success, self.win, self.flawless].into_iter().chain(self.faints);
        chances.map(|chance| self.margin_of(chance)).fold(0.0, f64::max)
    }

    /// What a plan maximises: the goal, and far below it a win of any kind, then few items, then few turns.
    pub fn merit(&self, goal: Goal) -> f64 {
        self.success + 1e-5 * self.win - 1e-7 * self.items - (goal.turn_cost() + 1e-10) * self.turns
    }
}
