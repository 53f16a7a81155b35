//! Finds trainers by name or place.

use lockon_dex::{UnknownName, names};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::At;
use crate::{Context, Result};

/// Which trainers to find.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Request {
    /// Words of a name or a place. Without it, every trainer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub query: Option<String>,
}

/// The trainers found.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// In story order.
    pub trainers: Vec<Trainer>,
}

/// A trainer.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Trainer {
    /// What requests call the trainer.
    pub id: String,
    /// Where the battle is.
    pub place: String,
    /// The party's species, lead first.
    pub party: Vec<String>,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If no trainer matches.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let dex = context.dex();
        let query = self.query.as_deref().unwrap_or_default();
        let typed: String = names::fold(query).collect();
        let matches = |id: &str| names::fold(id).collect::<String>().contains(&typed);
        let found = dex.trainers.iter().filter(|trainer| matches(&trainer.id) || matches(&trainer.place));
        let trainers: Vec<Trainer> = found
            .map(|trainer| Trainer {
                id: trainer.id.to_string(),
                place: trainer.place.to_string(),
                party: trainer.party.iter().map(|member| dex[member.species].id.to_string()).collect(),
            })
            .collect();
        if trainers.is_empty() {
            return Err(UnknownName::new("trainer", query, dex.trainers.iter().map(|trainer| &*trainer.id)))
                .at("query");
        }
        Ok(Answer { trainers })
    }
}
