//! Scenario files: a request saved to be run again.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::data::DataFile;
use crate::error::At;
use crate::json::{self, Format};
use crate::{Badges, BattleKind, Request, Result, Terms};

pub const FORMAT: Format = Format { name: "lockon-scenario", version: 2 };

/// A request with all that it needs.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
#[non_exhaustive]
pub struct Scenario {
    /// The question.
    pub request: Request,
    /// The data file that it was asked under, whole.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<DataFile>")]
    pub data: Option<Value>,
}

/// A scenario whose request is yet to be read.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    request: Value,
    data: Option<Value>,
}

impl Scenario {
    /// A request, and the data file that it is asked under.
    pub fn new(request: Request, data: Option<Value>) -> Self {
        Self { request, data }
    }

    /// Reads a scenario file's content, or a bare request.
    ///
    /// # Errors
    /// If it is neither.
    pub fn from_json(file: Value) -> Result<Self> {
        if file.get("op").is_some() {
            return Ok(Self::new(Request::from_value(file)?, None));
        }
        let (version, content) = FORMAT.open(file)?;
        let Stored { request, data } = json::read(&content)?;
        let mut request = Request::from_value(request).at("request")?;
        if version == 1 {
            state_first_defaults(&mut request);
        }
        Ok(Self::new(request, data))
    }

    /// Whether a file says that it is a scenario, of any version.
    pub fn is_format_of(file: &Value) -> bool {
        file["format"] == FORMAT.name
    }

    /// The content of its file.
    pub fn to_json(&self) -> Value {
        FORMAT.wrap(self)
    }
}

/// In version 1 naming a trainer implied nothing: no badges, no kind of battle, and no side for its Pokémon.
fn state_first_defaults(request: &mut Request) {
    let state = |terms: &mut Terms| {
        if terms.trainer.is_some() {
            terms.assume_badges.get_or_insert(false);
            terms.kind.get_or_insert(BattleKind::Trainer);
        }
    };
    match request {
        Request::Fight(request) => state(&mut request.terms),
        Request::FoeMoves(request) => state(&mut request.terms),
        Request::Matchup(request) => state(&mut request.terms),
        Request::Replay(request) => state(&mut request.terms),
        Request::Turn(request) => state(&mut request.terms),
        Request::Damage(request) => {
            request.badges.get_or_insert(Badges::default());
            if request.defender.side.is_none() {
                request.attacker.side.get_or_insert_with(|| "player".into());
            }
        }
        _ => {}
    }
}
