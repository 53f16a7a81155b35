//! What comes of a plan.

/// The normal quantile for a 95% interval.
const Z: f64 = 1.96;

/// What a set of odds rests on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    /// Every outcome, and no plan does better. The odds ignore that plentiful PP can run out.
    Exact {
        /// A bound on how far that puts them off, and on what any plan could gain by it.
        pp_error: f64,
    },
    /// Every outcome of this plan, but one that outlasts some PP may do better.
    Worked {
        /// A bound on the chance that PP runs out under this plan.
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
    /// Of not losing the battle, with no faint, with one, and with more.
    pub survived: [f64; 3],
    /// Of losing the battle.
    pub loss: f64,
    /// The Pokémon lost on average, as the [`Stakes`](crate::Stakes) count them.
    pub cost: f64,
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
        survived: [0.0; 3],
        loss: 0.0,
        cost: 0.0,
        turns: 0.0,
        items: 0.0,
    };

    /// Adds `weight` times each figure of another.
    #[inline]
    pub(crate) fn add(&mut self, other: &Self, weight: f64) {
        self.success += weight * other.success;
        self.win += weight * other.win;
        self.flawless += weight * other.flawless;
        self.turns += weight * other.turns;
        self.items += weight * other.items;
        self.loss += weight * other.loss;
        self.cost += weight * other.cost;
        self.faints.iter_mut().zip(other.faints).for_each(|(sum, chance)| *sum += weight * chance);
        self.survived.iter_mut().zip(other.survived).for_each(|(sum, chance)| *sum += weight * chance);
    }

    /// The same with each figure passed through `change`.
    pub(crate) fn map(self, change: impl Fn(f64) -> f64) -> Self {
        let [success, win, flawless, loss, cost, turns, items] =
            [self.success, self.win, self.flawless, self.loss, self.cost, self.turns, self.items].map(&change);
        let (faints, survived) = (self.faints.map(&change), self.survived.map(&change));
        Self { success, win, flawless, faints, survived, loss, cost, turns, items, ..self }
    }

    /// The same with no chance outside 0 to 1, and no average below 0.
    pub(crate) fn within_bounds(self) -> Self {
        let [cost, turns, items] = [self.cost, self.turns, self.items].map(|average| average.max(0.0));
        Self { cost, turns, items, ..self.map(|chance| chance.clamp(0.0, 1.0)) }
    }

    /// Whether they are proved to be those of the best play.
    pub fn is_exact(&self) -> bool {
        matches!(self.basis, Basis::Exact { .. })
    }

    /// How far one of these chances may be off. For samples it is the far end of Wilson's 95% interval, which is
    /// not 0 even if every battle went one way.
    pub fn margin_of(&self, chance: f64) -> f64 {
        match self.basis {
            Basis::Exact { pp_error } | Basis::Worked { pp_error } => pp_error,
            Basis::Sampled { battles } => {
                let (count, pull) = (battles as f64, Z * Z / battles as f64);
                let spread = Z * (chance * (1.0 - chance) / count + pull / count / 4.0).sqrt();
                (spread + pull * (chance - 0.5).abs()) / (1.0 + pull)
            }
        }
    }

    /// The widest margin of any of its chances.
    pub fn margin(&self) -> f64 {
        let chances =
            [self.success, self.win, self.flawless, self.loss].into_iter().chain(self.faints).chain(self.survived);
        chances.map(|chance| self.margin_of(chance)).fold(0.0, f64::max)
    }
}
