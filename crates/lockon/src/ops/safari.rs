//! The best mix of balls, bait and rocks in the Safari Zone, or in Emerald's of balls, Pokéblocks and going near.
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
use lockon_calc::{Duel, Pokeblocks, SafariPlan, Throw};
use lockon_dex::{Item, Keyword};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::check::{in_range, keyword, not_in_ruby};
use crate::error::At;
use crate::limits::{POKEBLOCKS, SAFARI_BALLS};
use crate::{Context, Error, Game, Pokemon, Result, Working};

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
    /// In Emerald, the Pokéblocks in hand, up to 40 and all alike; none by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pokeblocks: Option<u8>,
    /// How it takes them: `curious`, `enthralled` or `ignored`. By default they have one flavor, and it has any nature.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<String>,
    /// `firered`, the default; `leafgreen` or `emerald`.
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
    /// The best chance for a player who could read how long each mood will last, or in Emerald its nature.
    pub ceiling: f64,
    /// Start with the first line. Whenever the Pokémon is watching again, take the line for the balls left. In
    /// Emerald, go on with the line for its `reaction`.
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
    /// In Emerald, how it takes a Pokéblock, once that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<String>,
    /// In order: `ball`, `bait` or `rock`; in Emerald `ball`, `pokeblock` or `go-near`.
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
        not_in_ruby(dex.game(), "the Safari Zone").at("game")?;
        let given = [("pokeblocks", self.pokeblocks.is_some()), ("reaction", self.reaction.is_some())];
        if let Some((field, _)) = given.into_iter().find(|field| field.1 && !dex.game().is_hoenn()) {
            return Err(
                Error::new(r#"only Emerald has Pokéblocks; leave this out, or use the game "emerald""#).at(field)
            );
        }
        let blocks = Pokeblocks {
            count: in_range(self.pokeblocks.unwrap_or(0), 0..=POKEBLOCKS).at("pokeblocks")?,
            reaction: keyword(self.reaction.as_deref()).at("reaction")?,
        };
        let wild = Pokemon::new(&self.species, ANY_LEVEL).resolve(dex)?;
        let species = dex[wild.species].id.to_string();
        let safari_balls = in_range(self.balls.unwrap_or(SAFARI_BALLS), 1..=SAFARI_BALLS).at("balls")?;
        let setup = Setup { kind: Kind::Safari, safari_balls, ..Setup::new(vec![Duel::bystander(dex)], vec![wild]) };
        let setting = Setting::new(dex, setup)?;

        let SafariPlan { lines, balls_only, ceiling, moods } = SafariPlan::best(&setting, blocks);
        let chance = lines[0].chance;
        let plan = lines.into_iter().map(|line| Line {
            balls: line.balls,
            catch_factor: line.catch_factor,
            reaction: line.reaction.map(|reaction| reaction.id().into()),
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
