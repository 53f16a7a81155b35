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

use std::cmp::Reverse;
use std::collections::BTreeMap;

use lockon_battle::{Kind, Setting, Setup, Side};
use lockon_calc::{Duel, Escape};
use lockon_dex::{Ability, Dex, Keyword};
use lockon_import::legal::MAX_STAT;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::check::{in_range, keyword, not_in_ruby};
use crate::error::At;
use crate::limits::FLEE_ATTEMPTS;
use crate::{Context, Error, Game, Pokemon, Result, Working};

const USUAL_ATTEMPTS: u8 = 5;
/// Speed's place in a list of stats.
const SPEED: usize = 5;

/// Two Speed stats, or the Pokémon that have them. No stage, badge or paralysis counts. A Pokémon whose ability is not
/// given is as likely to have either of its species', and the wild one any IVs and nature that are not given.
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
    /// `trapped`, `trainer` or `story`, which forbid it; or `ability`, where it hangs on one that is not given.
    pub reason: String,
    /// The Speed stat of the player's Pokémon.
    pub speed: u16,
    /// The wild Pokémon's, or the most that it can be. The working is for this one.
    pub foe_speed: u16,
    /// The least that it can be, if it is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub least_foe_speed: Option<u16>,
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
        // An ability either settles the matter or has no say, so the open cases differ only in Speed.
        let main = cases.iter().min_by_key(|case| (case.fate, Reverse(case.foe_speed()))).expect("there is a case");
        let escape = |later| self.escape(main, later);
        let attempts = self.follow(&cases, main, count);
        let Setup { kind, player, .. } = main.setting.setup();
        let chance = attempts.first().map_or(0.0, |attempt| attempt.chance);
        let hangs_on_ability = cases.iter().any(|case| case.fate != main.fate) && chance < 1.0;
        let reason = match (escape(0), kind) {
            _ if hangs_on_ability => "ability",
            (None, _) if kind.has_trainer() => "trainer",
            (None, Kind::Rescue | Kind::Wally) => "story",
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
            foe_speed: main.foe_speed(),
            least_foe_speed: cases.iter().map(Case::foe_speed).min().filter(|&least| least < main.foe_speed()),
            attempts,
            notes: if hangs_on_ability { notes(context.dex_of(self.game), &cases) } else { Vec::new() },
        })
    }

    fn escape(&self, case: &Case, later: u8) -> Option<Escape> {
        Escape::of(&case.setting, self.failed_attempts.wrapping_add(later), self.trapped)
    }

    /// The next attempts, over all the cases, with the working of the `main` one.
    fn follow(&self, cases: &[Case], main: &Case, count: u8) -> Vec<Attempt> {
        let total: f64 = cases.iter().map(|case| case.weight).sum();
        let held: f64 = cases.iter().filter(|case| case.fate == Fate::Forbidden).map(|case| case.weight).sum();
        let mut trying: Vec<_> =
            cases.iter().filter(|case| case.fate != Fate::Forbidden).map(|case| (case, case.weight)).collect();
        let (mut attempts, mut still_there) = (Vec::new(), total);
        for later in 0..count {
            let Some(Escape { working, .. }) = self.escape(main, later) else { break };
            for (case, weight) in &mut trying {
                *weight *= 1.0 - self.escape(case, later).map_or(0.0, |escape| escape.chance);
            }
            let failing: f64 = trying.iter().map(|(_, weight)| weight).sum();
            // One who is held learns it at once, and makes no second attempt.
            let chance = 1.0 - (failing + if later == 0 { held } else { 0.0 }) / still_there;
            let away = 1.0 - (failing + held) / total;
            attempts.push(Attempt {
                attempt: u16::from(self.failed_attempts) + u16::from(later) + 1,
                chance,
                away_chance: if failing > 0.0 { away.min(1.0_f64.next_down()) } else { away },
                working: self.explain.then(|| Working::list(working)),
            });
            if failing == 0.0 {
                break;
            }
            still_there = failing;
        }
        attempts
    }

    /// Each Speed that the wild Pokémon can have, with its chance.
    fn wild_speeds(&self, dex: &Dex, kind: Kind, wild: &lockon_dex::Pokemon) -> Result<BTreeMap<u16, f64>> {
        let given = self.wild.as_ref().map(|given| given.spelt_out(dex)).transpose()?;
        let is_drawn = self.foe_speed.is_none() && !kind.has_trainer();
        match given.filter(|given| is_drawn && (given.stats.is_none() || given.has_typical_stats())) {
            Some(given) => Ok(given.as_wild(dex)?.met_in(dex, kind)?.resolve(dex)?.stat_odds(dex, SPEED)),
            None => Ok([(wild.stats[SPEED], 1.0)].into()),
        }
    }

    /// One for each pair of abilities that the two can have, and each Speed of the wild one's.
    fn cases<'a>(&self, dex: &'a Dex) -> Result<Vec<Case<'a>>> {
        let kind = self.kind.unwrap_or(Kind::Wild).in_game(dex.game())?;
        if kind != Kind::Wild {
            not_in_ruby(dex.game(), &format!("the kind {:?}", kind.id())).at("kind")?;
        }
        if kind == Kind::Link {
            return Err(Error::new(r#"running forfeits a "link" battle; use another kind"#).at("kind"));
        }
        self.runner.as_ref().map(Pokemon::check_for_story).transpose().at("runner")?;
        let mut runner = racer(dex, ("runner", self.runner.as_ref()), ("speed", self.speed))?;
        let wild = racer(dex, ("wild", self.wild.as_ref()), ("foe_speed", self.foe_speed))?;
        runner.item = self.item.as_deref().map_or(Ok(runner.item), |name| dex.find(name)).at("item")?;
        let speeds = self.wild_speeds(dex, kind, &wild)?;
        let runners = with_each_ability(dex, runner, self.runner.as_ref(), self.ability.as_deref()).at("ability")?;
        let wilds = with_each_ability(dex, wild, self.wild.as_ref(), self.foe_ability.as_deref()).at("foe_ability")?;

        let mut cases = Vec::new();
        for (runner, wild) in runners.iter().flat_map(|runner| wilds.iter().map(move |wild| (runner, wild))) {
            for (&speed, &weight) in &speeds {
                let mut wild = wild.clone();
                wild.stats[SPEED] = speed;
                let setting = Setting::new(dex, Setup { kind, ..Setup::new(vec![runner.clone()], vec![wild]) })?;
                cases.push(Case { fate: Fate::of(&setting, self.trapped), setting, weight });
            }
        }
        // An attempt that has failed shows that no ability forbids or assures one.
        let can_fail = |case: &Case| Fate::of(&case.setting, false) == Fate::Open;
        if self.failed_attempts > 0 && cases.iter().any(can_fail) {
            cases.retain(can_fail);
        }
        // It also tells of the wild one's Speed.
        let failing = |case: &Case| -> f64 {
            let fails = |failed| Escape::of(&case.setting, failed, false).map_or(0.0, |escape| 1.0 - escape.chance);
            (0..self.failed_attempts).map(fails).product()
        };
        if speeds.len() > 1 && cases.iter().any(|case| failing(case) > 0.0) {
            cases.iter_mut().for_each(|case| case.weight *= failing(case));
            cases.retain(|case| case.weight > 0.0);
        }
        Ok(cases)
    }
}

struct Case<'a> {
    setting: Setting<'a>,
    fate: Fate,
    /// How likely it is, beside the others.
    weight: f64,
}

impl Case<'_> {
    fn foe_speed(&self) -> u16 {
        self.setting.setup().foe[0].stats[SPEED]
    }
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
    let abilities = match (keyword(named)?, given) {
        (None, Some(given)) => given.abilities(dex)?,
        (named, _) => vec![named.unwrap_or(pokemon.ability)],
    };
    Ok(abilities.into_iter().map(|ability| lockon_dex::Pokemon { ability, ..pokemon.clone() }).collect())
}
