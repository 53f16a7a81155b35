//! The answer. Pokémon are called `attacker`, `target`, `other-0` and so on, or by their letters in a drawn room.

use schemars::JsonSchema;
use serde::Serialize;

use crate::Fraction;

/// What a move does to each of its targets in turn.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// The strike at the first target. In JSON its fields are the answer's own.
    #[serde(flatten)]
    pub strike: Strike,
    /// The strikes at any further targets, each in the room as the one before left it.
    pub next_strikes: Vec<Strike>,
    /// The chance that every strike lands, on whomever it ends up.
    pub lands_on_all: Fraction,
    /// The chance that at least one does.
    pub lands_on_any: Fraction,
    /// The name of the move, or of the one that it calls.
    pub move_name: String,
    /// The tiles that it covers, such as `front` or `room`.
    pub range: String,
    /// Whom it picks on them, such as `foes`.
    pub aim: String,
    /// Everyone as the last strike leaves them, the attacker first.
    pub pokemon: Vec<Occupant>,
    /// The wall tiles.
    pub walls: Vec<[i32; 2]>,
}

impl Answer {
    /// Every strike, in order.
    pub fn strikes(&self) -> impl Iterator<Item = &Strike> + Clone {
        std::iter::once(&self.strike).chain(&self.next_strikes)
    }
}

/// The move against one target.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "DungeonStrike")]
#[non_exhaustive]
pub struct Strike {
    /// Whom it was aimed at.
    pub target: String,
    /// Whom it ends up aimed at.
    pub defender: String,
    /// How it got there, in order.
    pub redirects: Vec<Redirect>,
    /// What happens whether it hits or not, in order.
    pub effects: Vec<Effect>,
    /// The chance to get past the first roll. With `miss` and `no_effect` it sums to 1.
    pub hit: Fraction,
    /// The chance to be stopped at or before the first roll.
    pub miss: Fraction,
    /// The chance that Lightningrod takes it.
    pub no_effect: Fraction,
    /// `out-of-range`, `protect`, `out-of-reach`, `soundproof`, `whiffer` or `roll`, unless `miss` is 0.
    pub miss_reason: Option<String>,
    /// The first roll, if it is reached.
    pub first_roll: Option<Roll>,
    /// The second roll, if it is reached. Most damaging moves make one.
    pub second_roll: Option<Roll>,
    /// The chance to get through everything.
    pub lands: Fraction,
    /// Whatever is out of the ordinary, in sentences for people.
    pub notes: Vec<String>,
    /// How it went with the request's `seed`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// Each step, if the request has `explain`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<Vec<Step>>,
}

/// A change of defender.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Redirect {
    /// `snatch`, `lightningrod`, `pass-scarf`, `magic-coat` or `mirror-move`.
    pub by: String,
    /// The defender before.
    pub from: String,
    /// The defender after, which may be the same.
    pub to: String,
}

/// A side effect.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Effect {
    /// `belly-spent`, `unpetrified` or `woke`.
    pub kind: String,
    /// Whom it happens to.
    pub who: String,
    /// The Belly spent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<Fraction>,
}

/// An accuracy check.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Roll {
    /// What decides it: `self`, `sure-hit-attacker`, `sure-shot`, `whiffer`, `never-misses`, `thunder-in-rain` or `roll`.
    pub rule: String,
    /// The chance to pass, with the rolls 0 to 99 taken as equally likely.
    pub chance: Fraction,
    /// The chance to pass as the game draws it, by scaling down a 16-bit number.
    pub chance_16bit: Fraction,
}

/// How one strike went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "DungeonOutcome")]
#[non_exhaustive]
pub enum Outcome {
    /// It got through everything.
    Lands,
    /// It was stopped at or before the first roll, for the strike's `miss_reason`.
    Miss,
    /// It hit, and then failed the second roll.
    SecondMiss,
    /// Lightningrod took it.
    NoEffect,
    /// It hit, but it needs a sleeper and had none.
    Fails,
}

/// One line of the working.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "DungeonStep")]
#[non_exhaustive]
pub struct Step {
    /// `target`, `redirect`, `waking`, `reflection`, `defences`, `first-roll`, `second-roll` or `result`. A step may
    /// take several lines.
    pub step: String,
    /// What happens, for people.
    pub text: String,
}

/// A Pokémon after the move. Only the side effects of the accuracy check show: damage and the move's own effects do not.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Occupant {
    /// What the rest of the answer calls it.
    pub who: String,
    /// What the notes and the working call it.
    pub name: String,
    /// `team`, `wild` or `neutral`.
    pub side: String,
    /// Its tile, if it has one.
    pub at: Option<[i32; 2]>,
    /// The way it faces. Reflecting a move turns it to the attacker.
    pub facing: String,
    /// Its statuses.
    pub statuses: Vec<String>,
    /// Its Belly.
    pub belly: Fraction,
}
