//! Turns a running game's RAM into the fight that `fight` and `advise` take.
//!
//! ```
//! use lockon::ops::memory::{Range, Request};
//!
//! // Both banks whole will always do. These are those of a game that has only just been switched on.
//! let ranges = vec![Range::new(0x0200_0000, &[0; 256 << 10]), Range::new(0x0300_0000, &[0; 32 << 10])];
//! let request = Request { code: "BPRE".into(), ranges, ..Default::default() };
//! assert!(request.answer(&lockon::Context::new()).unwrap_err().to_string().contains("switched on"));
//! ```

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lockon_battle::Kind;
use lockon_import::memory::Memory;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::fight;
use crate::error::At;
use crate::limits::MEMORY_RANGES;
use crate::wire::memory::{Ages, Scene, asked, written};
use crate::wire::player::written_bag;
use crate::{Badges, Bag, Context, Error, Result, Situation, Terms, check};

/// What was read of a game in one frame.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// From the ROM's header at 0x080000AC: `BPRE` for FireRed, `BPGE` for LeafGreen or `BPEE` for Emerald.
    pub code: String,
    /// From 0x080000BC: 0 or 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<u8>,
    /// Parts of the RAM, in any order. The two banks whole will do: 256 KiB from 0x02000000 and 32 KiB from 0x03000000.
    pub ranges: Vec<Range>,
}

/// Some bytes of RAM.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "MemoryRange")]
pub struct Range {
    /// That of the first.
    pub address: u32,
    /// The bytes.
    pub base64: String,
}

/// What the game is doing. The terms, `owned` and `situation` are valid in a request to `fight`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// Whether a battle is on.
    pub in_battle: bool,
    /// Whether the game is waiting for one of the player's decisions in it.
    pub waiting: bool,
    /// The player's party, badges and style; in a battle also its kind and the foe. With a `situation`, the parties
    /// here are without their wear.
    #[serde(flatten)]
    pub terms: Terms,
    /// All of the player's items that can be used in battle.
    pub bag: Bag,
    /// Whether a wild foe's species was caught before.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub owned: bool,
    /// How the fight stands, if the game is `waiting`. It has no hidden counter, and nothing that the foe has picked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub situation: Option<Situation>,
    /// Why no advice on this battle would hold, for people.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub obstacle: Option<String>,
}

impl Range {
    /// These bytes, from an address on.
    pub fn new(address: u32, bytes: &[u8]) -> Self {
        Self { address, base64: STANDARD.encode(bytes) }
    }
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If the game is not one that can be read, a range is missing or not in RAM, or the game was writing a Pokémon.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        Answer::of(&self.read()?, context)
    }

    pub(crate) fn read(&self) -> Result<Memory> {
        let game = Memory::game_of(&self.code).at("code")?;
        self.revision.map(|revision| check::in_range(revision, 0..=1)).transpose().at("revision")?;
        let decode = |range: &Range| match STANDARD.decode(&range.base64) {
            Ok(bytes) => Ok((range.address, bytes)),
            Err(fault) => Err(Error::new(format!("this is not base64: {fault}")).at("base64")),
        };
        let ranges = check::count(&self.ranges, 1..=MEMORY_RANGES).and_then(|ranges| check::each(ranges, decode));
        Memory::new(game, ranges.at("ranges")?).at("ranges")
    }
}

impl Answer {
    pub(crate) fn of(memory: &Memory, context: &Context) -> Result<Self> {
        let dex = context.dex_of_running(memory.game())?;
        let Some(vars) = &memory.battle()? else {
            let team = memory.team(dex)?;
            let player = team.party.iter().map(|pokemon| written(dex, pokemon)).collect();
            let (game, badges) = (Some(memory.game()), team.badges.map(Badges));
            let terms = Terms { player, game, badges, style: team.style, ..Terms::default() };
            let (bag, obstacle) = (written_bag(dex, &team.bag), team.misfit);
            return Ok(Self { in_battle: false, waiting: false, terms, bag, owned: false, situation: None, obstacle });
        };
        let (scene, question) = (Scene::read(dex, memory, vars)?, asked(vars));
        let terms = scene.terms(question.is_none());
        let mut obstacle = scene.check().err();
        let mut situation = None;
        if let Some(question) = question.filter(|_| terms.kind != Some(Kind::Safari)) {
            let stated = terms.setting_with_bag(dex, &Bag::new(), false).and_then(|setting| {
                let snapshot = scene.snapshot(&setting, question, &Ages::of(vars))?;
                situation.insert(scene.spelt_out(&setting, &snapshot)).battle(&setting).at("situation")
            });
            obstacle = obstacle.or(stated.err());
        }
        Ok(Self {
            in_battle: true,
            waiting: question.is_some(),
            terms,
            bag: written_bag(dex, &scene.team.bag),
            owned: scene.is_owned(),
            situation,
            obstacle: obstacle.map(|obstacle| obstacle.to_string()),
        })
    }
}

/// The fight that a save state was taken in, if it was taken in one.
///
/// # Errors
/// If no advice can be given from there.
pub(crate) fn fight_in(state: &Memory, context: &Context) -> Result<Option<fight::Request>> {
    match Answer::of(state, context)? {
        Answer { in_battle: false, .. } => Ok(None),
        Answer { obstacle: Some(obstacle), .. } => Err(Error::new(obstacle)),
        Answer { situation: None, .. } => {
            Err(Error::new("the game was asking nothing when this state was taken; take one when a menu is up"))
        }
        Answer { terms, owned, situation, .. } => {
            Ok(Some(fight::Request { terms, owned, situation, ..Default::default() }))
        }
    }
}
