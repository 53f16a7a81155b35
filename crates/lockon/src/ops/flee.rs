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

use lockon_battle::{Kind, Setting, Setup, Side};
use lockon_calc::{Duel, Escape};
use lockon_dex::{Ability, Dex, Keyword};
use lockon_import::legal::MAX_STAT;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::check::{in_range, keyword};
use crate::error::At;
use crate::limits::FLEE_ATTEMPTS;
use crate::wire::hoenn::Hoenn;
use crate::{Context, Error, Game, Pokemon, Result, Working};

const USUAL_ATTEMPTS: u8 = 5;
/// Speed's place in a list of stats.
const SPEED: usize = 5;

/// Two Speed stats, or the Pokémon that have them. No stage, badge or paralysis counts. A Pokémon whose ability is not
/// given is as likely to have either of its species'.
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
    pub kind: Option<Kind>,
    /// `firered`, the default; `leafgreen`, `emerald` or `ruby`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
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
    /// `trapped` or `trainer`, which forbid it; or `ability`, where it hangs on one that is not given.
    pub reason: String,
    /// The Speed stat of the player's Pokémon.
    pub speed: u16,
    /// The wild Pokémon's.
    pub foe_speed: u16,
    /// This attempt and the next, up to the first that is certain. It is empty if none can be made.
    pub attempts: Vec<Attempt>,
    /// For the reason `ability`, which one, in sentences.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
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
        let cases = self.cases(context.dex_of(self.game))?;
        let count = in_range(self.attempts.unwrap_or(USUAL_ATTEMPTS), 1..=FLEE_ATTEMPTS).at("attempts")?;
        let share = |fate| cases.iter().filter(|case| case.fate == fate).count() as f64 / cases.len() as f64;
        // An ability either settles the matter or has no say, so all the open cases go alike.
        let main = cases.iter().min_by_key(|case| case.fate).expect("a Pokémon has an ability");
        let settled = if main.fate == Fate::Open { share(Fate::Assured) } else { 0.0 };

        let escape = |later| Escape::of(&main.setting, self.failed_attempts.wrapping_add(later), self.trapped);
        let (mut attempts, mut still_there) = (Vec::new(), 1.0);
        for (later, Escape { chance, working, .. }) in (0..count).map_while(|later| Some((later, escape(later)?))) {
            still_there *= 1.0 - chance;
            let away = settled + share(main.fate) * (1.0 - still_there);
            attempts.push(Attempt {
                attempt: u16::from(self.failed_attempts) + u16::from(later) + 1,
                chance: if later == 0 { settled + share(main.fate) * chance } else { chance },
                away_chance: if chance < 1.0 { away.min(1.0_f64.next_down()) } else { away },
                working: self.explain.then(|| Working::list(working)),
            });
            if chance >= 1.0 {
                break;
            }
        }
        let Setup { kind, player, foe, .. } = main.setting.setup();
        let chance = attempts.first().map_or(0.0, |attempt| attempt.chance);
        let hangs_on_ability = share(main.fate) < 1.0 && chance < 1.0;
        let reason = match (escape(0), kind) {
            _ if hangs_on_ability => "ability",
            (None, _) if kind.has_trainer() => "trainer",
            (None, _) => "trapped",
            (_, Kind::Safari) => "safari",
            (Some(escape), _) if !escape.working.is_empty() => "roll",
            (Some(escape), _) if escape.is_assured && player[0].ability == Ability::RunAway => "run-away",
            (Some(escape), _) if escape.is_assured => "smoke-ball",
            (_, Kind::Ghost) => "ghost",
            _ => "speed",
        };
        Ok(Answer {
            chance,
            reason: reason.into(),
            speed: player[0].stats[SPEED],
            foe_speed: foe[0].stats[SPEED],
            attempts,
            notes: if hangs_on_ability { notes(context.dex_of(self.game), &cases) } else { Vec::new() },
        })
    }

    /// One for each pair of abilities that the two can have. They are equally likely.
    fn cases<'a>(&self, dex: &'a Dex) -> Result<Vec<Case<'a>>> {
        let kind = self.kind.unwrap_or(Kind::Wild).check()?;
        if let Some(game) = Hoenn::of(self.game).filter(|_| kind != Kind::Wild) {
            return Err(game.lacks(&format!("the kind {:?}", kind.id())).at("kind"));
        } else if kind == Kind::Link {
            return Err(Error::new(r#"running forfeits a "link" battle; use another kind"#).at("kind"));
        }
        self.runner.as_ref().map(Pokemon::check_for_story).transpose().at("runner")?;
        let mut runner = racer(dex, ("runner", self.runner.as_ref()), ("speed", self.speed))?;
        let wild = racer(dex, ("wild", self.wild.as_ref()), ("foe_speed", self.foe_speed))?;
        runner.item = self.item.as_deref().map_or(Ok(runner.item), |name| dex.find(name)).at("item")?;
        let runners = with_each_ability(dex, runner, self.runner.as_ref(), self.ability.as_deref()).at("ability")?;
        let wilds = with_each_ability(dex, wild, self.wild.as_ref(), self.foe_ability.as_deref()).at("foe_ability")?;

        let mut cases = Vec::new();
        for (runner, wild) in runners.iter().flat_map(|runner| wilds.iter().map(move |wild| (runner, wild))) {
            let setting = Setting::new(dex, Setup { kind, ..Setup::new(vec![runner.clone()], vec![wild.clone()]) })?;
            cases.push(Case { fate: Fate::of(&setting, self.trapped), setting });
        }
        // An attempt that has failed shows that no ability forbids or assures one.
        let can_fail = |case: &Case| Fate::of(&case.setting, false) == Fate::Open;
        if self.failed_attempts > 0 && cases.iter().any(can_fail) {
            cases.retain(can_fail);
        }
        Ok(cases)
    }
}

struct Case<'a> {
    setting: Setting<'a>,
    fate: Fate,
}

/// What becomes of an attempt before Speed has its say.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Open,
    Assured,
    Forbidden,
}

impl Fate {
    fn of(setting: &Setting, held: bool) -> Self {
        Escape::of(setting, 0, held)
            .map_or(Self::Forbidden, |it| if it.is_assured { Self::Assured } else { Self::Open })
    }
}

/// Names each ability that would settle the attempt, and that its Pokémon may or may not have.
fn notes(dex: &Dex, cases: &[Case]) -> Vec<String> {
    let note = |side, fate, effect| {
        let pokemon = |case: &Case<'_>| case.setting.setup().party(side)[0].clone();
        let holder = pokemon(cases.iter().find(|case| case.fate == fate)?);
        let is_in_doubt = |case: &Case| case.fate == Fate::Open || side == Side::Player;
        cases.iter().any(|case| is_in_doubt(case) && pokemon(case).ability != holder.ability).then(|| {
            let (name, ability) = (&dex[holder.species].name, holder.ability.name());
            format!("One {name} in two has {ability}, which {effect}. Give its ability if you know it.")
        })
    };
    let notes = [note(Side::Player, Fate::Assured, "always gets away"), note(Side::Foe, Fate::Forbidden, "stops you")];
    notes.into_iter().flatten().collect()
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

/// The Pokémon with the ability that is `named` or `given`, or else with each of its species'.
fn with_each_ability(
    dex: &Dex,
    pokemon: lockon_dex::Pokemon,
    given: Option<&Pokemon>,
    named: Option<&str>,
) -> Result<Vec<lockon_dex::Pokemon>> {
    let is_unknown = given.map(|given| given.spelt_out(dex)).transpose()?.is_some_and(|it| it.ability.is_none());
    let abilities = match (keyword(named)?, dex[pokemon.species].abilities) {
        (Some(named), _) => vec![named],
        (None, both @ [_, second]) if is_unknown && second != Ability::None => both.into(),
        _ => vec![pokemon.ability],
    };
    Ok(abilities.into_iter().map(|ability| lockon_dex::Pokemon { ability, ..pokemon.clone() }).collect())
}
