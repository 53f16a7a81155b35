//! What a plan is made of.

use std::collections::BTreeMap;

use lockon_battle::{Choice, Reaction, Safari};
use lockon_dex::Item;
use strum::{IntoStaticStr, VariantArray};

/// A gain too small to change a choice for.
pub const NEGLIGIBLE: f64 = 1e-13;

/// What the player can do. Bait and rocks are FireRed's, and the last two Emerald's.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Toss {
    Ball,
    Bait,
    Rock,
    GoNear,
    Pokeblock,
}

lockon_dex::keywords!(Toss => "throw");

impl Toss {
    /// As the battle takes it, for a Pokémon with this `reaction` to Pokéblocks.
    pub fn choice(self, reaction: Reaction) -> Choice {
        match self {
            Self::Ball => BALL,
            Self::Bait => Choice::Bait,
            Self::Rock => Choice::Rock,
            Self::GoNear => Choice::GoNear,
            Self::Pokeblock => Choice::Pokeblock(reaction),
        }
    }

    pub(super) fn balls(self) -> usize {
        usize::from(self == Self::Ball)
    }
}

pub const BALL: Choice = Choice::Item { item: Item::SAFARI_BALL, patient: None, move_slot: None };

/// What the player can tell of the Pokémon.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mood {
    /// Whether it is eating.
    pub eating: bool,
    /// Whether it is angry.
    pub angry: bool,
    /// Its catch rate, on a scale of 0 to 20.
    pub catch_factor: u8,
    /// In Emerald, its chance to flee, on the same scale.
    pub escape_factor: u8,
}

impl Mood {
    pub(super) fn of(Safari { eating, angry, catch_factor, escape_factor, .. }: Safari) -> Self {
        Self { eating: eating > 0, angry: angry > 0, catch_factor, escape_factor }
    }

    pub(super) fn is_watching(self) -> bool {
        !self.eating && !self.angry
    }
}

/// What to do until the Pokémon is watching again, or in Emerald until it shows how it takes a Pokéblock.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The balls in hand at its start.
    pub balls: u8,
    /// The Pokémon's catch factor then.
    pub catch_factor: u8,
    /// How it takes a Pokéblock, once that is known.
    pub reaction: Option<Reaction>,
    /// In order.
    pub tosses: Vec<Toss>,
    /// The exact chance of a catch from here, by the plan.
    pub chance: f64,
}

/// A plan for one Pokémon.
#[derive(Clone, Debug, PartialEq)]
pub struct SafariPlan {
    /// Every line that the plan can come to: the opening one, then the rest by the balls left, most first.
    pub lines: Vec<Line>,
    /// The chance with balls alone.
    pub balls_only: f64,
    /// The best chance for a player who could read what the game hides.
    pub ceiling: f64,
    /// Each mood that the plan meets, with the chance that a ball holds and that the Pokémon flees if it does not.
    pub moods: BTreeMap<Mood, [f64; 2]>,
}
