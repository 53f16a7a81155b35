//! What there is to show of a running game.

use schemars::JsonSchema;
use serde::Serialize;

use crate::ops::{advise, fight, turn};
use crate::{Game, Outcome};

/// All that there is to show. Each report stands alone, and takes the place of the last.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "LiveReport")]
#[non_exhaustive]
pub struct Report {
    /// What is going on.
    pub stage: Stage,
    /// The same in a line, for people.
    pub message: String,
    /// The game that is running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// With `no-battle`, how the last one ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// The battle, as a request to `fight`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fight: Option<fight::Request>,
    /// What `fight` answers, without a card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<fight::Answer>,
    /// With `asked`, the advice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Turn>,
}

/// What is going on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "LiveStage")]
#[non_exhaustive]
pub enum Stage {
    /// No emulator is connected.
    #[default]
    NoEmulator,
    /// The game is not in a battle.
    NoBattle,
    /// A plan is being made.
    Planning,
    /// A battle is on, and nothing is asked.
    Playing,
    /// The game is waiting for a choice.
    Asked,
    /// There is no advice, and the message says why.
    Stuck,
}

/// The advice at one of the game's questions.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "LiveTurn")]
#[non_exhaustive]
pub struct Turn {
    /// How the fight stands, and what may be chosen. The foe's HP is only as close as its bar shows.
    pub now: turn::Next,
    /// What to press, which is the first of its choices, with the odds and what the turn may bring.
    pub advice: advise::Answer,
    /// The chance that each of the player's able Pokémon faints from here on, highest first, from a few hundred battles.
    pub danger: Vec<fight::Risk>,
    /// False at first, when `advice` has only the plan's own choice and rough odds. True once every choice is measured.
    pub weighed: bool,
}

impl Report {
    pub(super) fn new(stage: Stage, message: impl Into<String>) -> Self {
        Self { stage, message: message.into(), ..Self::default() }
    }

    /// As one line of JSON.
    pub fn to_json(&self) -> String {
        crate::text::inert(serde_json::to_string(self).expect("a report is an object with text for keys"))
    }
}
