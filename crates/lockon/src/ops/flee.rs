//! The chance of getting away from a wild Pokémon.
//!
//! ```
//! use lockon::ops::flee::Request;
//!
//! let mut request = Request::default();
//! (request.speed, request.foe_speed) = (Some(32), Some(64));
//! let answer = request.answer(&lockon::Context::new())?;
//! assert_eq!(answer.chance, 64.0 / 256.0);
//! assert_eq!(answer.attempts[1].chance, 94.0 / 256.0);
//! # Ok::<(), lockon::Error>(())
//! ```

use lockon_battle::calc::{Duel, Escape};
use lockon_battle::{Kind, Setting, Setup};
use lockon_dex::{Ability, Dex, Keyword};
use lockon_import::legal::MAX_STAT;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::hoenn::Hoenn;
use crate::check::{in_range, keyword};
use crate::error::At;
use crate::limits::FLEE_ATTEMPTS;
use crate::{Context, Error, Pokemon, Result, Working};

const USUAL_ATTEMPTS: u8 = 5;
/// Speed's place in a list of stats.
const SPEED: usize = 5;

/// Two Speed stats, or the Pokémon that have them. No stage, badge or paralysis counts.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The Speed stat of the player's Pokémon. Required, unless `runner` gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<u16>,
    /// The wild Pokémon's. Required, unless `wild` gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foe_speed: Option<u16>,
    /// The player's Pokémon. Without it, one that is on the ground and is not Steel.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runner: Option<Pokemon>,
    /// The wild Pokémon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wild: Option<Pokemon>,
    /// The ability of the player's Pokémon, such as `run-away`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ability: Option<String>,
    /// What it holds, such as `smoke-ball`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<String>,
    /// The wild Pokémon's ability, such as `arena-trap`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foe_ability: Option<String>,
    /// Whether Mean Look, Wrap, Ingrain or the like holds the player's Pokémon.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub trapped: bool,
    /// The attempts that have failed in this battle.
    #[serde(default)]
    pub failed_attempts: u8,
    /// How many attempts to follow, up to 50; 5 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempts: Option<u8>,
    /// The kind of battle; `wild` by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// `firered`, the default; `leafgreen`, `emerald` or `ruby`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// Whether to show the working.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub explain: bool,
}

/// The exact odds of this attempt and the next few.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// The chance that this attempt succeeds.
    pub chance: f64,
    /// What settles it: a `roll`; `speed`, `run-away`, `smoke-ball`, `ghost` or `safari`, which make it certain; or
    /// `trapped` or `trainer`, which forbid it.
    pub reason: String,
    /// The Speed stat of the player's Pokémon.
    pub speed: u16,
    /// The wild Pokémon's.
    pub foe_speed: u16,
    /// This attempt and the next, up to the first that is certain. It is empty if none can be made.
    pub attempts: Vec<Attempt>,
}

/// One attempt to run.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Attempt {
    /// Its number in the battle, from 1.
    pub attempt: u16,
    /// Its chance, if it comes to it.
    pub chance: f64,
    /// The chance of being away after it.
    pub away_chance: f64,
    /// With `explain`, the steps to the threshold that a draw mod 256 must be below. It is empty without a roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<Vec<Working>>,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If a field is not valid.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let setting = self.setting(context.dex())?;
        let count = in_range(self.attempts.unwrap_or(USUAL_ATTEMPTS), 1..=FLEE_ATTEMPTS).at("attempts")?;
        let escape = |later| Escape::of(&setting, self.failed_attempts.wrapping_add(later), self.trapped);
        let (mut attempts, mut still_there) = (Vec::new(), 1.0);
        for (later, Escape { chance, working, .. }) in (0..count).map_while(|later| Some((later, escape(later)?))) {
            still_there *= 1.0 - chance;
            attempts.push(Attempt {
                attempt: u16::from(self.failed_attempts) + u16::from(later) + 1,
                chance,
                away_chance: if chance < 1.0 { (1.0 - still_there).min(1.0_f64.next_down()) } else { 1.0 },
                working: self.explain.then(|| Working::list(working)),
            });
            if chance >= 1.0 {
                break;
            }
        }
        let Setup { kind, player, foe, .. } = setting.setup();
        let reason = match (escape(0), kind) {
            (None, _) if kind.has_trainer() => "trainer",
            (None, _) => "trapped",
            (_, Kind::Safari) => "safari",
            (Some(escape), _) if !escape.working.is_empty() => "roll",
            (Some(escape), _) if escape.is_assured && player[0].ability == Ability::RunAway => "run-away",
            (Some(escape), _) if escape.is_assured => "smoke-ball",
            (_, Kind::Ghost) => "ghost",
            _ => "speed",
        };
        let chance = attempts.first().map_or(0.0, |attempt| attempt.chance);
        Ok(Answer {
            chance,
            reason: reason.into(),
            speed: player[0].stats[SPEED],
            foe_speed: foe[0].stats[SPEED],
            attempts,
        })
    }

    fn setting<'a>(&self, dex: &'a Dex) -> Result<Setting<'a>> {
        let kind = keyword(self.kind.as_deref()).at("kind")?.unwrap_or(Kind::Wild);
        if let Some(game) = Hoenn::read(self.game.as_deref())?.filter(|_| kind != Kind::Wild) {
            return Err(game.lacks(&format!("the kind {:?}", kind.id())).at("kind"));
        } else if kind == Kind::Link {
            return Err(Error::new(r#"running forfeits a "link" battle; use another kind"#).at("kind"));
        }
        let mut runner = racer(dex, ("runner", self.runner.as_ref()), ("speed", self.speed))?;
        let mut wild = racer(dex, ("wild", self.wild.as_ref()), ("foe_speed", self.foe_speed))?;
        runner.ability = keyword(self.ability.as_deref()).at("ability")?.unwrap_or(runner.ability);
        wild.ability = keyword(self.foe_ability.as_deref()).at("foe_ability")?.unwrap_or(wild.ability);
        runner.item = self.item.as_deref().map_or(Ok(runner.item), |name| dex.find(name)).at("item")?;
        Ok(Setting::new(dex, Setup { kind, ..Setup::new(vec![runner], vec![wild]) })?)
    }
}

/// A Pokémon from its field, or a blank one; with the Speed from that field, if it is given.
fn racer(dex: &Dex, given: (&str, Option<&Pokemon>), speed: (&str, Option<u16>)) -> Result<lockon_dex::Pokemon> {
    let mut pokemon = match (given.1, speed.1) {
        (Some(pokemon), _) => pokemon.resolve(dex).at(given.0)?,
        (None, Some(_)) => Duel::bystander(dex),
        (None, None) => return Err(Error::new(format!("missing; give a Speed stat here, or {}", given.0)).at(speed.0)),
    };
    in_range(pokemon.hp, 1..=pokemon.stats[0]).at("hp").at(given.0)?;
    pokemon.stats[SPEED] = in_range(speed.1.unwrap_or(pokemon.stats[SPEED]), 1..=MAX_STAT).at(speed.0)?;
    Ok(pokemon)
}
