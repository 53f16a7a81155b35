//! The story fights still to come, with the level cap and the party's odds against the nearest.
//!
//! ```
//! use lockon::ops::next::Request;
//!
//! let mut request = Request::default();
//! (request.player, request.badges, request.count) = (vec!["wartortle 22".into()], Some(lockon::Badges::first(1)), Some(0));
//! let answer = request.answer(&lockon::Context::new())?;
//! assert_eq!(answer.fights[0].trainer.as_deref(), Some("rival-cerulean-bulbasaur"));
//! assert_eq!((answer.level_cap, &answer.over_cap[..]), (Some(21), &["Wartortle".to_owned()][..]));
//! # Ok::<(), lockon::Error>(())
//! ```

mod story;

use lockon_dex::{Dex, Playthrough, Species, Trainer, names};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::story::{Progress, badge_of, is_principal, level_cap, top_level};
use super::fight::{self, Effort, Goal, Odds, Plan};
use crate::check::{each, in_range};
use crate::error::At;
use crate::limits::NEXT_FIGHTS;
use crate::wire::situation::is_unset;
use crate::wire::{pokemon, premises};
use crate::{Badges, Context, Error, Game, Pokemon, Result, Rival, Style, Terms};

const USUAL_COUNT: u8 = 3;
/// A fight stands out if it costs at least this many Pokémon on average.
const NOTABLE_COST: f64 = 0.05;

/// A party, and how far its player has come. The op `team` gives each of these from a save.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The party. It is taken as healed before each fight.
    pub player: Vec<Pokemon>,
    /// `firered`, the default; `leafgreen` or `emerald`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// The player's. They are required.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub badges: Option<Badges>,
    /// The ids of the trainers that were beaten. Without them, every fight before the last badge counts as past.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beaten: Option<Vec<String>>,
    /// Whether the player has entered the Hall of Fame.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub champion: bool,
    /// It decides the rival's team; by default the one starter's family in the party.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starter: Option<String>,
    /// In Emerald, `may` or `brendan`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
    /// `set`, the default, or `shift`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    /// Whether to list every trainer, and not only the Leaders, the rival, the villains' bosses and the League.
    #[serde(default, skip_serializing_if = "is_unset")]
    pub all: bool,
    /// How many of the nearest get odds, up to 20; 3 by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u8>,
}

/// The way ahead.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Answer {
    /// The badges that are held.
    pub badges: Badges,
    /// The highest level of the next Gym Leader; after the last, that of the Elite Four and then of the Champion.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_cap: Option<u8>,
    /// The names of those in the party who are above it.
    pub over_cap: Vec<String>,
    /// The names of those who have 31 for every IV, as one has that states none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub perfect_ivs: Vec<String>,
    /// In story order.
    pub fights: Vec<Coming>,
}

/// A fight that is still to come.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Coming {
    /// The trainer's id, unless the team hangs on a `starter` or a `rival` that is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trainer: Option<String>,
    /// Such as `Leader Misty`.
    pub name: String,
    /// Such as `Cerulean City Gym`.
    pub place_name: String,
    /// The highest level of its Pokémon.
    pub top_level: u8,
    /// The level cap by then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level_cap: Option<u8>,
    /// For the nearest: those of `fight` for the goal `safest` at the effort `quick`, with no Bag, and with the badges of
    /// the Leaders listed before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub odds: Option<Odds>,
    /// Whether those come from every outcome, and no plan does better.
    #[serde(skip_serializing_if = "is_unset")]
    pub exact: bool,
    /// Whether it costs the most of those with odds, and enough to matter.
    #[serde(skip_serializing_if = "is_unset")]
    pub dangerous: bool,
}

impl Request {
    /// Answers it.
    ///
    /// # Errors
    /// If a field is not valid, or `badges` is missing.
    pub fn answer(&self, context: &Context) -> Result<Answer> {
        let dex = context.dex_of(self.game);
        let party = pokemon::party(dex, &self.player).at("player")?;
        let count = in_range(self.count.unwrap_or(USUAL_COUNT), 0..=NEXT_FIGHTS).at("count")?;
        let progress = self.progress(dex, &party)?;
        let (mut ahead, mut badges) = (progress.ahead(dex), progress.badges);
        ahead.retain(|teams| self.all || is_principal(teams[0]));

        let heal = |one: &lockon_dex::Pokemon, given: &Pokemon| Pokemon {
            hp: None,
            pp: None,
            status: None,
            sleep_turns: None,
            doubt: given.doubt,
            ..Pokemon::brief(dex, one)
        };
        let player = Vec::from_iter(party.iter().zip(&self.player).map(|(one, given)| heal(one, given)));
        let mut fights = Vec::new();
        for (at, teams) in ahead.iter().enumerate() {
            let known = if let [only] = teams[..] { Some(only) } else { None };
            // The game starts no double battle against one Pokémon.
            let planned = known.filter(|trainer| at < count.into() && (party.len() > 1 || !trainer.doubles));
            let answer = planned.map(|trainer| self.plan(context, &player, trainer, badges)).transpose()?;
            let name = &teams[0].name;
            fights.push(Coming {
                trainer: known.map(|trainer| trainer.id.to_string()),
                name: if known.is_some() { name } else { name.split(' ').next().unwrap_or(name) }.into(),
                place_name: names::place(&teams[0].place),
                top_level: top_level(teams[0]),
                level_cap: level_cap(&ahead[at..]),
                odds: answer.as_ref().map(fight::Answer::odds),
                exact: answer.is_some_and(|answer| answer.exact),
                dangerous: false,
            });
            badges = badges.iter().chain(badge_of(teams[0])).collect();
        }
        let cost = |fight: &Coming| fight.odds.map_or(0.0, |odds| odds.toll.cost);
        if let Some(worst) = fights.iter_mut().rev().max_by(|one, other| cost(one).total_cmp(&cost(other))) {
            worst.dangerous = cost(worst) >= NOTABLE_COST;
        }
        let level_cap = level_cap(&ahead);
        let over = party.iter().filter(|one| level_cap.is_some_and(|cap| one.level > cap));
        let (over_cap, perfect_ivs) =
            (over.map(|one| one.name(dex).into()).collect(), premises::perfect_ivs(dex, &party));
        Ok(Answer { badges: Badges(progress.badges), level_cap, over_cap, perfect_ivs, fights })
    }

    fn progress<'a>(&self, dex: &'a Dex, party: &[lockon_dex::Pokemon]) -> Result<Progress<'a>> {
        if dex.trainers.is_empty() {
            return Err(Error::new(format!("lockon does not cover the battles of {}", dex.game().title())).at("game"));
        }
        let missing = || Error::new("how far have you come? Only a save tells, so give those that you hold");
        let badges = self.badges.ok_or_else(missing).and_then(|badges| badges.in_game(dex.game())).at("badges")?;
        let starters = dex.game().region().starters().map(|starter: Species| (starter, &*dex[starter].id));
        let starter = self.starter.as_deref().map(|name| names::find("starter", name, starters.into_iter()));
        let starter =
            starter.transpose().at("starter")?.or_else(|| dex.starter_in(party.iter().map(|one| one.species)));
        // A hack may lack a trainer whose flag its save has.
        let known =
            |id: &String| match dex.trainers.iter().chain(&*Dex::of(dex.game()).trainers).find(|one| one.id == *id) {
                Some(trainer) => Ok(trainer),
                None => dex.find_trainer(id, starter),
            };
        let beaten = self.beaten.as_deref().map(|ids| each(ids, known)).transpose().at("beaten")?;
        Ok(Progress {
            playthrough: Playthrough { starter, rival: self.rival },
            badges,
            beaten,
            is_champion: self.champion,
        })
    }

    fn plan(
        &self,
        context: &Context,
        player: &[Pokemon],
        trainer: &Trainer,
        badges: lockon_dex::Badges,
    ) -> Result<fight::Answer> {
        let (trainer, badges, game, style) =
            (Some(trainer.id.to_string()), Some(Badges(badges)), self.game, self.style);
        let terms = Terms { player: player.into(), trainer, badges, game, style, ..Terms::default() };
        let request =
            fight::Request { terms, goal: Some(Goal::Safest), effort: Some(Effort::Quick), ..Default::default() };
        let plan = Plan::new(&request, context)?;
        context.unless_cancelled().map(|()| plan.answer())
    }
}
