//! Finds trainers by name or place.
//!
//! ```
//! use lockon::ops::trainers::Request;
//!
//! let mut request = Request::default();
//! request.query = Some("brock".into());
//! let answer = request.answer(&lockon::Context::new())?;
//! assert_eq!(answer.trainers[0].party.len(), 2);
//! # Ok::<(), lockon::Error>(())
//! ```

use lockon_dex::{Dex, names};
use lockon_import::paste;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::At;
use crate::{Badges, Context, Game, Pokemon, Result, Rival};

/// Which trainers to find.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// Words of a name or a place. Without it, every trainer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub query: Option<String>,
    /// `firered`, the default; `leafgreen` or `emerald`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// Adds each party to the answer as a Showdown paste.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paste: bool,
}

/// The trainers found.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// In story order, with rematches last.
    pub trainers: Vec<Trainer>,
}

/// A trainer.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Trainer {
    /// What requests call the trainer, such as `leader-misty`.
    pub id: String,
    /// Such as `Leader Misty`.
    pub name: String,
    /// Such as `cerulean-city-gym`.
    pub place: String,
    /// Such as `Cerulean City Gym`.
    pub place_name: String,
    /// What a player holds by then, taking the Gyms in the order of their badges.
    pub badges: Badges,
    /// Whether this is an optional return match, by the Vs. Seeker, by Match Call or at the League.
    pub rematch: bool,
    /// For the rival, the starter of the player who meets this team.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub for_starter: Option<String>,
    /// For Emerald's rival, `may` or `brendan`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
    /// Whether it is a double battle.
    pub doubles: bool,
    /// The passes in which the trainer scores moves: `bad-move`, `viability`, `try-to-faint`, `setup-first-turn`, `risky`.
    pub ai: Vec<String>,
    /// What the trainer can use in battle.
    pub items: Vec<String>,
    /// The party, lead first.
    pub party: Vec<Pokemon>,
    /// The party in Showdown's format, if that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paste: Option<String>,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If no trainer matches.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let dex = context.dex_of(self.game);
        let found = dex.search_trainers(self.query.as_deref().unwrap_or_default()).at("query")?;
        let listed = |trainer: &lockon_dex::Trainer| Trainer {
            paste: self.paste.then(|| paste::write(dex, &trainer.pokemon(dex))),
            ..Trainer::of(dex, trainer)
        };
        Ok(Answer { trainers: found.into_iter().map(listed).collect() })
    }
}

impl Trainer {
    pub(crate) fn of(dex: &Dex, trainer: &lockon_dex::Trainer) -> Self {
        Self {
            id: trainer.id.to_string(),
            name: trainer.name.to_string(),
            place: trainer.place.to_string(),
            place_name: names::place(&trainer.place),
            badges: Badges(trainer.badges),
            rematch: trainer.rematch,
            for_starter: trainer.for_starter().map(|starter| dex[starter].id.to_string()),
            rival: trainer.rival(),
            doubles: trainer.doubles,
            ai: trainer.ai.ids().map(String::from).collect(),
            items: trainer.items.iter().map(|&item| dex[item].id.into()).collect(),
            party: trainer.pokemon(dex).iter().map(|pokemon| Pokemon::full(dex, pokemon)).collect(),
            paste: None,
        }
    }
}
