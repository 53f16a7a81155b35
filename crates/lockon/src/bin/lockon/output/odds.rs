//! A plan's odds, by what its goal counts.

use lockon::ops::fight::{Goal, Odds};

use super::{Text, percent};

/// How to print the odds of the ways to play one fight.
#[derive(Clone, Copy)]
pub struct Scale {
    pub goal: Goal,
    pub is_sampled: bool,
}

impl Scale {
    /// Samples cannot show that a chance is 0 or 1.
    pub fn chance(self, chance: f64) -> String {
        match chance {
            ..=0.0 if self.is_sampled => "about 0%".into(),
            1.0.. if self.is_sampled => "about 100%".into(),
            _ => percent(chance),
        }
    }

    /// The Pokémon lost on average.
    pub fn cost(self, cost: f64) -> String {
        format!("{cost:.3}")
    }

    /// What `success` is the chance of.
    pub fn success_label(self) -> &'static str {
        match self.goal {
            Goal::Flawless => "Flawless win",
            Goal::Protect => "Protected survive",
            Goal::Catch => "Catch",
            _ => "Win",
        }
    }

    /// The headings of [`Scale::cells`].
    pub fn headings(self) -> Vec<&'static str> {
        self.columns(&Odds::default()).into_iter().map(|column| column.0).collect()
    }

    /// The figures of one way to play, with the one that ranks it first.
    pub fn cells(self, odds: &Odds) -> Vec<Text> {
        self.columns(odds).into_iter().map(|column| column.1.into()).collect()
    }

    fn columns(self, odds: &Odds) -> Vec<(&'static str, String)> {
        let success = (self.success_label(), self.chance(odds.success));
        let (cost, loss) = (("Average loss", self.cost(odds.toll.cost)), ("Defeat", self.chance(odds.toll.loss)));
        match self.goal {
            Goal::Safest => vec![cost, ("Nobody faints", self.chance(odds.toll.no_faint)), loss],
            Goal::Fastest => vec![("Turns", format!("{:.1}", odds.turns)), success, cost],
            Goal::Win => vec![success, cost],
            _ => vec![success, cost, loss],
        }
    }

    /// Whether one way to play looks better than another in the column that ranks them.
    pub fn prefers(self, one: &Odds, other: &Odds) -> bool {
        match self.goal {
            Goal::Safest => one.toll.cost < other.toll.cost,
            Goal::Fastest => one.turns < other.turns && one.success >= other.success,
            _ => one.success > other.success,
        }
    }
}
