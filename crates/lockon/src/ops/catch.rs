//! The chance that each ball holds.
//!
//! ```
//! use lockon::ops::catch::Request;
//!
//! let mut request = Request::default();
//! (request.species, request.level) = ("zapdos".into(), 50);
//! (request.hp_percent, request.ball) = (Some(10.0), Some("ultra-ball".into()));
//! let answer = request.answer(&lockon::Context::new())?;
//! assert!(answer.thrown.chance < 0.03);
//! assert_eq!(answer.balls[0].ball, "master-ball");
//! # Ok::<(), lockon::Error>(())
//! ```

use lockon_battle::{Kind, Setting, Setup, Terrain};
use lockon_calc::{Duel, Throw};
use lockon_dex::{Dex, Item, Keyword, Named, Status};
use lockon_import::legal::MAX_STAT;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::check::{in_range, not_in_ruby};
use crate::error::At;
use crate::{Context, Error, Game, Pokemon, Result, Working};

/// The chances that [`Ball::needed`] counts up to.
const GOALS: [f64; 3] = [0.5, 0.9, 0.99];

/// A wild Pokémon as it stands.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// Its species.
    pub species: String,
    /// From 1 to 100.
    pub level: u8,
    /// Its full HP; by default, that of a perfect IV.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_hp: Option<u16>,
    /// What is left; full by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp: Option<u16>,
    /// In place of `hp`: what is left in percent, taken to the nearest HP and at least 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp_percent: Option<f64>,
    /// `sleep`, `poison`, `toxic`, `burn`, `freeze` or `paralysis`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    /// The ball that the answer is about; by default the Poké Ball, or the Safari Ball in the kind `safari`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ball: Option<String>,
    /// The turns that the battle has lasted, for the Timer Ball.
    #[serde(default)]
    pub turns_passed: u8,
    /// Whether the species was caught before, for the Repeat Ball.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub owned: bool,
    /// The kind of battle; `wild` by default, or `safari` for the Safari Ball. A ghost dodges every ball, and in the
    /// Safari Zone a Pokémon has full HP and no status.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    /// The ground. In Emerald the Dive Ball does better on `underwater`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Terrain>,
    /// `firered`, the default; `leafgreen` or `emerald`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// Whether to show the working.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub explain: bool,
}

/// The exact odds of the ball asked about, and of every other.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// The species.
    pub species: String,
    /// The HP that the figures are for.
    pub hp: u16,
    /// Its full HP.
    pub max_hp: u16,
    /// The status that the figures are for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<String>,
    /// The ball asked about.
    #[serde(flatten)]
    pub thrown: Ball,
    /// Every ball that can be thrown, best first.
    pub balls: Vec<Ball>,
    /// With `explain`, the steps for the ball asked about. It is empty if the formula has no say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<Vec<Working>>,
    /// What in the request has no effect, in sentences.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

/// The odds of one kind of ball.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Ball {
    /// Such as `ultra-ball`.
    pub ball: String,
    /// The chance that one throw holds.
    pub chance: f64,
    /// The chance that it fails after 0, 1, 2 and 3 shakes.
    pub shakes: [f64; 4],
    /// The throws, one a turn with nothing else changing, that reach 50%, 90% and 99%; null if none can.
    pub needed: Option<[u32; 3]>,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If a field is not valid.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let dex = context.dex_of(self.game);
        not_in_ruby(dex.game(), "catching").at("game")?;
        let kind = self.kind.map(|kind| kind.in_game(dex.game())).transpose()?;
        let (kind, ball) = self.read_throw(dex, kind).at("ball")?;
        let (mut wild, mut notes) = (self.read_pokemon(dex)?, Vec::new());
        if kind == Kind::Safari && (wild.hp, wild.status) != (wild.stats[0], Status::None) {
            (wild.hp, wild.status, wild.sleep_turns) = (wild.stats[0], Status::None, None);
            notes.push("Nothing can hurt a Pokémon in the Safari Zone, so it has full HP and no status.".into());
        }
        let status = (wild.status != Status::None).then(|| wild.status.id().into());
        let (species, hp, max_hp) = (dex[wild.species].id.to_string(), wild.hp, wild.stats[0]);
        let terrain = self.terrain.unwrap_or_default();
        let setup =
            Setup { kind, terrain, owns_species: self.owned, ..Setup::new(vec![Duel::bystander(dex)], vec![wild]) };
        let setting = Setting::new(dex, setup)?;

        let is_at_hand = |&item: &Item| (item == Item::SAFARI_BALL) == (kind == Kind::Safari);
        let at_hand = Item::all(dex).filter(|item| item.is_ball()).filter(is_at_hand);
        let mut balls: Vec<Ball> = at_hand.map(|ball| self.odds(&setting, ball)).collect();
        balls.sort_by(|one, other| other.chance.total_cmp(&one.chance).then(one.needed.cmp(&other.needed)));
        let working = self.explain.then(|| Working::list(Throw::of(&setting, ball, self.turns_passed).working));
        Ok(Answer { species, hp, max_hp, status, thrown: self.odds(&setting, ball), balls, working, notes })
    }

    fn odds(&self, setting: &Setting, ball: Item) -> Ball {
        let Throw { chance, shakes, .. } = Throw::of(setting, ball, self.turns_passed);
        // Only the Timer Ball changes from turn to turn, and only for the better.
        let chance_at = |turn| if ball == Item::TIMER_BALL { Throw::of(setting, ball, turn).chance } else { chance };
        let (mut turn, mut thrown, mut all_fail) = (self.turns_passed, 0, 1.0);
        let needed = (chance_at(u8::MAX) > 0.0).then(|| {
            GOALS.map(|goal| {
                while 1.0 - all_fail < goal {
                    all_fail *= 1.0 - chance_at(turn);
                    (turn, thrown) = (turn.saturating_add(1), thrown + 1);
                }
                thrown
            })
        });
        Ball { ball: setting.dex()[ball].id.into(), chance, shakes, needed }
    }

    /// The Safari Zone and the Safari Ball go together, so either implies the other.
    fn read_throw(&self, dex: &Dex, kind: Option<Kind>) -> Result<(Kind, Item)> {
        let find = |name: &String| dex.look_up(&format!("{name} ball")).map_or_else(|| dex.find::<Item>(name), Ok);
        let refuse = |ball: Item, problem: &str| Err(Error::new(format!("{} {problem}", dex[ball].id)));
        match (kind, self.ball.as_ref().map(find).transpose()?) {
            (_, Some(ball)) if !ball.is_ball() => refuse(ball, "is not a ball; use one such as ultra-ball"),
            (Some(Kind::Safari), None) | (Some(Kind::Safari) | None, Some(Item::SAFARI_BALL)) => {
                Ok((Kind::Safari, Item::SAFARI_BALL))
            }
            (Some(Kind::Safari), Some(ball)) => refuse(ball, "cannot be thrown in the Safari Zone; use safari-ball"),
            (_, Some(ball @ Item::SAFARI_BALL)) => refuse(ball, "is only thrown in the Safari Zone; use another"),
            (kind, ball) => Ok((kind.unwrap_or(Kind::Wild), ball.unwrap_or(Item::POKE_BALL))),
        }
    }

    fn read_pokemon(&self, dex: &Dex) -> Result<lockon_dex::Pokemon> {
        let mut wild =
            Pokemon { status: self.status.clone(), ..Pokemon::new(&self.species, self.level) }.resolve(dex)?;
        let max_hp = in_range(self.max_hp.unwrap_or(wild.stats[0]), 1..=MAX_STAT).at("max_hp")?;
        wild.stats[0] = max_hp;
        wild.hp = match (self.hp, self.hp_percent) {
            (Some(_), Some(_)) => return Err(Error::new("hp is given too; keep one").at("hp_percent")),
            (None, Some(percent)) if percent > 0.0 && percent <= 100.0 => {
                ((f64::from(max_hp) * percent / 100.0).round() as u16).max(1)
            }
            (None, Some(percent)) => {
                return Err(Error::new(format!("{percent} is out of range; use above 0, up to 100")).at("hp_percent"));
            }
            (hp, None) => in_range(hp.unwrap_or(max_hp), 1..=max_hp).at("hp")?,
        };
        Ok(wild)
    }
}
