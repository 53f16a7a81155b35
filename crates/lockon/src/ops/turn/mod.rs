//! What can follow one turn of a fight, given what the player saw. Advisors keep a fight's state with it.
//!
//! ```
//! use lockon::ops::turn::Request;
//!
//! let mut request = Request::default();
//! (request.terms.player, request.terms.trainer) = (vec!["wartortle 21 bite".into()], Some("misty".into()));
//! request.choices = Some(vec!["move 1".into()]);
//! let answer = request.answer(&lockon::Context::new())?;
//!
//! // The next request goes on from the outcome that came about.
//! request.situation = Some(answer.outcomes[0].situation.clone());
//! assert!(!request.answer(&lockon::Context::new())?.outcomes.is_empty());
//! # Ok::<(), lockon::Error>(())
//! ```

mod answer;
mod seen;

use lockon_battle::{Battle, Choice, Kind, Setting, Side};
use lockon_calc::search::{Path, Search};
use lockon_chance::Sampler;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use answer::{Answer, Legal, Next, Standing};
pub use lockon_calc::search::BarColour;
pub use seen::{Seen, Sight};

use crate::error::At;
use crate::json::shortened;
use crate::limits::TURN_OUTCOMES;
use crate::wire::situation::is_unset;
use crate::{Bag, Context, Error, Premises, Result, Situation, Terms, check, json};

/// How many outcomes are listed, unless the request says.
const USUAL_LIMIT: u32 = 20;
/// The most HP by which a foe's may be in doubt.
const MOST_LEEWAY: u16 = 50;

/// A fight, what the player chose, and what was seen to follow.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Request {
    /// Who fights whom, and how.
    #[serde(flatten, deserialize_with = "json::nested::<Request, _, _>")]
    pub terms: Terms,
    /// The player's items.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub bag: Bag,
    /// Whether the foe's species was caught before, for the Repeat Ball.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub owned: bool,
    /// How the fight stands. Without it the fight starts, and the leads' abilities act.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub situation: Option<Situation>,
    /// One for each question, such as `move 2`: two in doubles, and none for a Pokémon that is locked into a move.
    /// The fight plays on to the next question or turn. Without this field it stays where it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<Vec<String>>,
    /// What was seen. Only the outcomes that agree with it are kept.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub seen: Seen,
    /// The HP, up to 50, by which each foe that is out may be off in `situation`, as it is after reading a bar.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub leeway: u16,
    /// Whether outcomes that differ only in damage rolls are one, told by the roll nearest the mean.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub grouped: bool,
    /// The most outcomes to list, from 1 to 1,000; 20 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
    /// Rolls one outcome from this seed, in place of listing them. Give each turn a new one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If the setting or the situation is not valid, or a choice is not allowed.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let setting = &self.terms.setting_with_bag(context.dex_of(self.terms.game), &self.bag, self.owned)?;
        Ok(Answer { premises: Premises::of(&self.terms, setting)?, ..self.outcomes(setting, context)? })
    }

    fn outcomes(&self, setting: &Setting, context: &Context) -> Result<Answer> {
        if setting.setup().kind == Kind::Safari {
            return Err(Error::new("a Pokémon's mood there is hidden; use the op safari").at("kind"));
        }
        let limit = check::in_range(self.limit.unwrap_or(USUAL_LIMIT), 1..=TURN_OUTCOMES).at("limit")?;
        let start = Situation::start(self.situation.as_ref(), setting)?;
        let evidence = self.seen.read(setting).at("seen")?;
        if let Some(seed) = self.seed {
            return self.roll(setting, start, seed);
        }
        let is_cancelled = || context.unless_cancelled().is_err();
        let is_played = self.choices.is_some() || self.situation.is_none();
        let ways = if is_played { start.some_truths(setting) } else { Vec::new() };
        let mut search = Search::new(setting, &evidence, &is_cancelled);
        let (mut paths, mut weights) = (self.paths(&mut search, setting, &start)?, 1.0);
        paths.retain(|path| path.agrees(&evidence));
        for (truth, weight) in &ways {
            if !search.move_to(truth) {
                break;
            }
            let found = self.paths(&mut search, truth, &start.recast(setting, truth))?.into_iter();
            let supposed =
                |path: Path| Path { battle: path.battle.recast(truth, setting), chance: weight * path.chance, ..path };
            paths.extend(found.filter(|path| path.agrees(&evidence)).map(supposed));
            weights += weight;
        }
        paths.iter_mut().for_each(|path| path.chance /= weights);
        let answer = Answer::of(setting, &start, paths, self.grouped, limit as usize).found_by(&search);
        let margin = answer.margin + if ways.is_empty() { 0.0 } else { lockon_chance::margin(1.0 / weights) };
        Ok(Answer { exact: margin == 0.0, margin: margin.min(1.0), ..answer })
    }

    /// Where the choices can lead from a battle.
    fn paths(&self, search: &mut Search, setting: &Setting, start: &Battle) -> Result<Vec<Path>> {
        let mut paths = self.starts(setting, start)?;
        if self.situation.is_none() {
            paths = search.follow(paths, self.choices.is_none()).ok_or_else(Error::cancelled)?;
        }
        for path in &mut paths {
            self.choose(setting, &mut path.battle)?;
        }
        if self.choices.is_some() {
            paths = search.follow(paths, true).ok_or_else(Error::cancelled)?;
        }
        Ok(paths)
    }

    /// The battle with each HP that the foes could have, all equally likely.
    fn starts(&self, setting: &Setting, start: &Battle) -> Result<Vec<Path>> {
        let leeway = check::in_range(self.leeway, 0..=MOST_LEEWAY).at("leeway")?;
        let mut battles = vec![*start];
        for foe in setting.spots().on(Side::Foe).filter(|&foe| start.hp(foe) > 0) {
            let range = start.hp(foe).saturating_sub(leeway).max(1)..=(start.hp(foe) + leeway).min(start[foe].max_hp);
            let with = |mut battle: Battle, hp| {
                battle.state_member(Side::Foe, start[foe].slot).hp = hp;
                battle
            };
            battles = battles.iter().flat_map(|&battle| range.clone().map(move |hp| with(battle, hp))).collect();
        }
        Ok(battles.iter().map(|&battle| Path::start(battle, 1.0 / battles.len() as f64)).collect())
    }

    fn choose(&self, setting: &Setting, battle: &mut Battle) -> Result<()> {
        let choose = |text: &String| {
            let chosen = Choice::parse(setting.dex(), text)
                .and_then(|choice| battle.choose(setting, choice).map_err(|illegal| format!("not allowed: {illegal}")));
            chosen.map_err(|fault| Error::new(format!("{:?} is {fault}", shortened(text))))
        };
        check::each(self.choices.as_deref().unwrap_or_default(), choose).at("choices").map(drop)
    }

    fn roll(&self, setting: &Setting, start: Battle, seed: u64) -> Result<Answer> {
        let unwanted = [("seen", !is_unset(&self.seen)), ("leeway", self.leeway > 0)];
        if let Some((field, _)) = unwanted.into_iter().find(|field| field.1) {
            return Err(Error::new("a seed decides what happens; leave out one or the other").at(field));
        }
        let (mut path, mut sampler) = (Path::start(start, 1.0), Sampler::new(seed));
        if self.situation.is_none() {
            path.roll(setting, &mut sampler);
        }
        self.choose(setting, &mut path.battle)?;
        if self.choices.is_some() {
            path.roll(setting, &mut sampler);
        }
        Ok(Answer::of(setting, &start, vec![path], false, 1))
    }
}
