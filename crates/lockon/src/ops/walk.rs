//! Replays a walk from the states of the game's two generators.
//!
//! ```
//! use lockon::ops::walk::Request;
//!
//! let mut request = Request::default();
//! (request.trip.area, request.trip.steps) = (Some("route-1".into()), Some(60));
//! (request.seed, request.encounter_seed) = (0x1234, 0xBEEF);
//! let answer = request.answer(&lockon::Context::new())?;
//! assert!(["pidgey", "rattata"].contains(&&*answer.encounters[0].species));
//! # Ok::<(), lockon::Error>(())
//! ```

use lockon_dex::{Dex, Keyword};
pub use lockon_field::{Flute, Method};
use lockon_field::{Generator, Stepped, Wild};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use super::trip::{Lead, Leg, Stretch, Trip};
use crate::limits::{EXPLAINED_STEPS, WALK_STEPS};
use crate::{Context, Error, Result, json};

/// A walk to replay.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Request {
    /// Where the player goes, and how.
    #[serde(flatten, deserialize_with = "json::nested::<Request, _, _>")]
    pub trip: Trip,
    /// The state of the main generator.
    #[serde(default)]
    pub seed: u32,
    /// The state of the generator that makes the rate roll.
    #[serde(default)]
    pub encounter_seed: u32,
    /// Adds every step with its draws.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub explain: bool,
}

/// What the walk met, and how things stand after its last step.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// Where it went.
    pub route: Vec<Stretch>,
    /// In order. The walk goes on after each.
    pub encounters: Vec<Encounter>,
    /// The state of the main generator.
    pub seed: u32,
    /// The state of the generator that makes the rate roll.
    pub encounter_seed: u32,
    /// What failed rate rolls have built up.
    pub buff: u16,
    /// The steps of the cooldown taken.
    pub cooldown_steps: u8,
    /// The steps that the Repel has left.
    pub repel: u16,
    /// With `explain`: every step.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub working: Vec<Step>,
}

/// A wild Pokémon.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Encounter {
    /// From 1.
    pub step: u32,
    /// Its species' id.
    pub species: String,
    /// Its species' name for people.
    pub name: String,
    /// Its level.
    pub level: u8,
    /// Its nature.
    pub nature: String,
    /// Its personality value.
    pub personality: u32,
    /// hp, atk, def, spa, spd, spe.
    pub ivs: [u8; 6],
    /// An Unown's letter.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub letter: Option<char>,
}

/// One step of the walk.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// From 1.
    pub step: u32,
    /// In the game's order.
    pub draws: Vec<Draw>,
    /// `encounter`, or what ended it: `repel-wore-off`, `cooldown`, `new-terrain`, `rate-roll`, `no-bite`, `repelled`.
    pub outcome: String,
    /// The buff after it.
    pub buff: u16,
    /// The steps of the cooldown taken, with this one.
    pub cooldown_steps: u8,
}

/// One draw of a generator.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Draw {
    /// What it is for, such as `slot`.
    pub purpose: String,
    /// `main` or `encounter`.
    pub generator: String,
    /// From 0 to 65535.
    pub value: u16,
    /// What the game takes it modulo.
    pub modulus: u32,
    /// If it is a check: what the remainder must be below for the step to go on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub below: Option<u32>,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If a field is out of range or a name is unknown.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let trip = &self.trip;
        let game = context.dex_of(trip.game).game();
        if game.is_hoenn() {
            let problem = format!(r#"a walk in {:?} cannot be replayed; use "firered" or "leafgreen""#, game.id());
            return Err(Error::new(problem).at("game"));
        }
        if let Some(index) = trip.route.iter().position(|leg| leg.rate.is_some()) {
            return Err(Error::new("a replay needs an area; give that instead").at("rate").at_index(index).at("route"));
        }
        let (route, stretches) = trip.read(None, context, if self.explain { EXPLAINED_STEPS } else { WALK_STEPS })?;
        let (mut encounters, mut working) = (Vec::new(), Vec::new());
        let end = lockon_field::walk(&route, self.seed, self.encounter_seed, |stepped| {
            encounters.extend(stepped.wild.map(|wild| Encounter::new(context.dex_of(trip.game), stepped.step, wild)));
            working.extend(self.explain.then(|| Step::new(&stepped)));
        });
        Ok(Answer {
            route: stretches,
            encounters,
            seed: end.seed,
            encounter_seed: end.encounter_seed,
            buff: end.counters.buff,
            cooldown_steps: end.counters.cooldown_steps,
            repel: end.repel,
            working,
        })
    }
}

impl Encounter {
    fn new(dex: &Dex, step: u32, wild: Wild) -> Self {
        let Wild { species, level, personality, ivs, letter } = wild;
        let (species, name) = (dex[species].id.to_string(), dex[species].name.to_string());
        Self { step, species, name, level, nature: wild.nature().id().into(), personality, ivs, letter }
    }
}

impl Step {
    fn new(stepped: &Stepped<'_>) -> Self {
        let draws = stepped.draws.iter().map(|drawn| Draw {
            purpose: drawn.why.0.into(),
            generator: if drawn.generator == Generator::Main { "main" } else { "encounter" }.into(),
            value: drawn.value,
            modulus: drawn.modulus,
            below: drawn.below,
        });
        Self {
            step: stepped.step,
            draws: draws.collect(),
            outcome: <&str>::from(stepped.outcome).into(),
            buff: stepped.counters.buff,
            cooldown_steps: stepped.counters.cooldown_steps,
        }
    }
}
