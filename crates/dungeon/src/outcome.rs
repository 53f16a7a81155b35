//! The rolls of a strike, and how it can end.

use lockon_chance::{Chance, Draw, Exact, Weight, distribution};
use strum::{IntoStaticStr, VariantArray};

use crate::{Reading, Rule, Second, Strike};

const FIRST_ROLL: Draw = Draw("first-roll");
const SECOND_ROLL: Draw = Draw("second-roll");

/// Why a move misses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Miss {
    /// The defender has Protect up.
    Protect,
    /// The defender is in the sky, under water or under ground.
    OutOfReach,
    /// The move cannot pick its target, wherever the attacker faces.
    OutOfRange,
    /// The defender cannot hear it.
    Soundproof,
    /// The attacker cannot hit anything.
    Whiffer,
    /// The first roll failed.
    Roll,
}

/// How a strike ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It misses at or before the first roll.
    Miss(Miss),
    /// Lightningrod takes it.
    NoEffect,
    /// It hits, but needs a sleeper and has none.
    Fails,
    /// It hits, and then fails the second roll.
    SecondMiss,
    /// It gets through everything.
    Lands,
}

impl Outcome {
    /// Whether the move got past the first roll with its effect still to come.
    pub fn is_hit(self) -> bool {
        matches!(self, Self::Fails | Self::SecondMiss | Self::Lands)
    }
}

/// Every outcome that a strike can have, with its chance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Odds(Vec<(Outcome, Exact)>);

impl Odds {
    /// The chance of an outcome that `counts`.
    pub fn of(&self, counts: impl Fn(Outcome) -> bool) -> Exact {
        let mut sum = Exact::zero();
        self.0.iter().filter(|(outcome, _)| counts(*outcome)).for_each(|(_, chance)| sum.add(chance));
        sum
    }

    /// Why the strike can miss. It never has two reasons.
    pub fn miss(&self) -> Option<Miss> {
        self.0.iter().find_map(|(outcome, _)| if let Outcome::Miss(miss) = outcome { Some(*miss) } else { None })
    }
}

impl Strike {
    /// Makes the rolls.
    pub fn roll(&self, chance: &mut impl Chance) -> Outcome {
        let first = match &self.first {
            Ok(check) if check.passes(FIRST_ROLL, chance) => Ok(()),
            Ok(check) if check.rule == Rule::Whiffer => Err(Miss::Whiffer),
            Ok(_) => Err(Miss::Roll),
            Err(miss) => Err(*miss),
        };
        // In the game an absorbed move shows as having no effect even when it would have missed.
        if self.absorbed && (first.is_ok() || self.reading == Reading::Game) {
            return Outcome::NoEffect;
        }
        match (first, &self.second) {
            (Err(miss), _) => Outcome::Miss(miss),
            (_, Some(Second::Awake(_))) => Outcome::Fails,
            (_, Some(Second::Roll(check))) if !check.passes(SECOND_ROLL, chance) => Outcome::SecondMiss,
            _ => Outcome::Lands,
        }
    }

    /// The exact chance of each way in which [`Strike::roll`] can go.
    pub fn odds(&self) -> Odds {
        Odds(distribution(|chance| self.roll(chance)))
    }
}
