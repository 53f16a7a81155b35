//! The best mix of balls, bait and rocks in the Safari Zone.
//!
//! ```
//! use lockon::ops::safari::Request;
//!
//! let mut request = Request::default();
//! (request.species, request.balls) = ("chansey".into(), Some(10));
//! let answer = request.answer(&lockon::Context::new())?;
//! assert!(answer.chance > answer.balls_only_chance);
//! assert_eq!(answer.plan[0].throws[0], "bait");
//! # Ok::<(), lockon::Error>(())
//! ```

use lockon_battle::{Kind, Setting, Setup};
use lockon_calc::{Duel, SafariPlan, Throw};
use lockon_dex::{Item, Keyword};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::check::in_range;
use crate::error::At;
use crate::limits::SAFARI_BALLS;
use crate::wire::hoenn::Hoenn;
use crate::{Context, Game, Pokemon, Result, Working};

/// A level sets the full HP, which cancels out of the odds.
const ANY_LEVEL: u8 = 25;

/// A Pokémon that has just appeared.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// Its species. Its level does not matter.
    pub species: String,
    /// The balls in hand, up to 30; 30 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub balls: Option<u8>,
    /// `firered`, the default, or `leafgreen`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// Whether to show the working.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub explain: bool,
}

/// A plan that uses only what the player can see, and its exact chance.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// The species.
    pub species: String,
    /// The chance of a catch by the plan.
    pub chance: f64,
    /// The chance with balls alone.
    pub balls_only_chance: f64,
    /// The best chance for a player who could read how long each mood will last.
    pub ceiling: f64,
    /// Start with the first line. Whenever the Pokémon is watching again, take the line for the balls left.
    pub plan: Vec<Line>,
    /// With `explain`, the odds of a turn in each mood that the plan meets.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moods: Option<Vec<Mood>>,
    /// With `explain`, the steps for a ball on the first turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<Vec<Working>>,
}

/// What to throw at a Pokémon that is watching, until it is watching again.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(rename = "SafariLine")]
#[non_exhaustive]
pub struct Line {
    /// The balls in hand.
    pub balls: u8,
    /// From 0 to 20. Bait halves it, down to 3, for good. A rock doubles it; the end of anger restores the first.
    pub catch_factor: u8,
    /// In order: `ball`, `bait` or `rock`.
    pub throws: Vec<String>,
    /// The chance of a catch from here.
    pub chance: f64,
}

/// The odds of one turn.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Mood {
    /// `watching`, `eating` or `angry`.
    pub mood: String,
    /// From 0 to 20.
    pub catch_factor: u8,
    /// The chance that a ball holds.
    pub catch_chance: f64,
    /// The chance that it flees at the end of the turn, whatever was thrown.
    pub flee_chance: f64,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If a field is not valid.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let dex = context.dex_of(self.game);
        if let Some(game) = Hoenn::of(Some(dex.game())) {
            return Err(game.lacks("the Safari Zone").at("game"));
        }
        let wild = Pokemon::new(&self.species, ANY_LEVEL).resolve(dex)?;
        let species = dex[wild.species].id.to_string();
        let safari_balls = in_range(self.balls.unwrap_or(SAFARI_BALLS), 1..=SAFARI_BALLS).at("balls")?;
        let setup = Setup { kind: Kind::Safari, safari_balls, ..Setup::new(vec![Duel::bystander(dex)], vec![wild]) };
        let setting = Setting::new(dex, setup)?;

        let SafariPlan { lines, balls_only, ceiling, moods } = SafariPlan::best(&setting);
        let chance = lines[0].chance;
        let plan = lines.into_iter().map(|line| Line {
            balls: line.balls,
            catch_factor: line.catch_factor,
            throws: line.tosses.iter().map(|toss| toss.id().into()).collect(),
            chance: line.chance,
        });
        let moods = moods.into_iter().map(|(seen, [catch_chance, flee_chance])| {
            let mood = match (seen.eating, seen.angry) {
                (true, _) => "eating",
                (_, true) => "angry",
                _ => "watching",
            };
            Mood { mood: mood.into(), catch_factor: seen.catch_factor, catch_chance, flee_chance }
        });
        Ok(Answer {
            species,
            chance,
            balls_only_chance: balls_only,
            ceiling,
            plan: plan.collect(),
            moods: self.explain.then(|| moods.collect()),
            working: self.explain.then(|| Working::list(Throw::of(&setting, Item::SAFARI_BALL, 0).working)),
        })
    }
}
