//! What comes of one way to play. Every chance here is of all battles.

use lockon_solve::{self as solve, Basis};
use schemars::JsonSchema;
use serde::Serialize;

/// What a way to play costs the party. Its four chances are of all battles, and sum to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Toll {
    /// The chance that the battle is not lost, and nobody faints.
    pub no_faint: f64,
    /// The chance that it is not lost, and one Pokémon faints.
    pub one_faint: f64,
    /// The chance that it is not lost, and two or more faint.
    pub more_faints: f64,
    /// The chance that it is lost. A draw is a loss, and so is a battle that never ends.
    pub loss: f64,
    /// The Pokémon lost on average, each counting as `risk` says. A lost battle costs the whole party and as much
    /// again.
    pub cost: f64,
}

/// What comes of one way to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "FightOdds")]
#[non_exhaustive]
pub struct Odds {
    /// The chance of reaching the goal. For `safest` and `fastest`, that of winning.
    pub success: f64,
    /// How far that may be off.
    pub margin: f64,
    /// The chance of winning.
    pub win: f64,
    /// The chance of winning with nobody fainting.
    pub flawless: f64,
    /// The turns played, on average.
    pub turns: f64,
    /// What it costs the party.
    #[serde(flatten)]
    pub toll: Toll,
}

impl Toll {
    pub(crate) fn of(odds: &solve::Odds) -> Self {
        let [no_faint, one_faint, more_faints] = odds.survived;
        Self { no_faint, one_faint, more_faints, loss: odds.loss, cost: odds.cost }
    }
}

impl Odds {
    pub(crate) fn of(odds: &solve::Odds) -> Self {
        let solve::Odds { success, win, flawless, turns, .. } = *odds;
        Self { success, margin: odds.margin_of(success), win, flawless, turns, toll: Toll::of(odds) }
    }
}

/// How many battles they rest on, if they are sampled.
pub(crate) fn battles(odds: &solve::Odds) -> Option<u64> {
    if let Basis::Sampled { battles } = odds.basis { Some(battles) } else { None }
}
