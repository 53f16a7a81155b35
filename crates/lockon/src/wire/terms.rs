//! The fields with which a request describes a battle.

use lockon_battle::{Kind, OrderRules, Setting, Setup, SetupError, Style, Terrain, Weather};
use lockon_dex::{Ability, Ai, Dex, Game, Trainer};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::At;
use crate::wire::{player, pokemon};
use crate::{Badges, Bag, Error, Pokemon, Result, check};

/// Who fights whom, and how. In JSON its fields stand among those of the request.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    /// The player's party. The first able Pokémon lead.
    pub player: Vec<Pokemon>,
    /// `firered`, the default; `leafgreen`, which differs only in Deoxys; or `emerald`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    /// `trainer` by default, or `first-battle` against the rival in Oak's lab.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kind: Option<Kind>,
    /// One of the game's trainers, who brings a party, AI and items. Give this or `foe`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trainer: Option<String>,
    /// In Emerald, in place of `trainer`: two who fight a double battle together, each with their first three Pokémon.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trainers: Option<[String; 2]>,
    /// The foe's party, in place of `trainer`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foe: Option<Vec<Pokemon>>,
    /// How a `foe` picks moves: any of `bad-move`, `viability` and `try-to-faint`, and in Emerald `setup-first-turn`
    /// and `risky`; at random by default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ai: Option<Vec<String>>,
    /// Up to four items that a `foe` can use.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub foe_items: Option<Vec<String>>,
    /// Whether the battle against a `foe` is a double battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubles: Option<bool>,
    /// The player's; by default those that a player holds on meeting the `trainer`, or else none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub badges: Option<Badges>,
    /// If false, `badges` is none by default against a `trainer` too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assume_badges: Option<bool>,
    /// `set`, the default, or `shift`, which offers a free switch in a single battle against a trainer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    /// The lasting weather of the place: `rain`, `sun` or `sandstorm`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub weather: Option<Weather>,
    /// `grass`, the default; `long-grass`, `sand`, `underwater`, `water`, `pond`, `mountain`, `cave`,
    /// `building` or `plain`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terrain: Option<Terrain>,
    /// Who acts first: by the rules of `firered`, the default, or the `modern` ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<OrderRules>,
}

#[doc(hidden)]
impl From<SetupError> for Error {
    fn from(fault: SetupError) -> Self {
        Self::new(fault.problem).at(fault.field)
    }
}

impl Terms {
    /// The game's trainers that it names: none, one or two.
    pub(crate) fn named_trainers<'a>(&self, dex: &'a Dex) -> Result<Vec<&'a Trainer>> {
        let find = |name: &String| {
            let species = self.player.iter().filter_map(|member| Some(member.resolve(dex).ok()?.species));
            dex.find_trainer(name, dex.starter_in(species))
        };
        let refuse = |problem: &str| Err(Error::new(problem).at("trainers"));
        match (&self.trainer, &self.trainers) {
            (None, None) => Ok(Vec::new()),
            (Some(name), None) => Ok(vec![find(name).at("trainer")?]),
            (Some(_), Some(_)) => refuse("trainer is given too; keep one"),
            (None, Some(_)) if !dex.game().is_hoenn() => refuse("only in Emerald do two fight together; use trainer"),
            (None, Some(names)) => check::each(names, find).at("trainers"),
        }
    }

    /// The game's trainer that it names, or the first of two.
    pub(crate) fn trainer<'a>(&self, dex: &'a Dex) -> Result<Option<&'a Trainer>> {
        Ok(self.named_trainers(dex)?.first().copied())
    }

    /// The badges that stand in for those that were not given, if any do.
    pub(crate) fn assumed_badges(&self, dex: &Dex) -> Result<Option<Badges>> {
        let trainer = self.trainer(dex)?.filter(|_| self.badges.is_none() && self.assume_badges != Some(false));
        Ok(trainer.map(|trainer| Badges(trainer.badges)))
    }

    /// The abilities that a wild foe is equally likely to have, the setup's first. None for a trainer's.
    pub(crate) fn wild_abilities(&self, dex: &Dex) -> Result<Vec<Ability>> {
        match self.foe.as_deref() {
            Some([wild]) if !self.kind.unwrap_or_default().in_game(dex.game())?.has_trainer() => wild.abilities(dex),
            _ => Ok(Vec::new()),
        }
    }

    /// The battle, with an empty Bag, for an op to add to.
    pub(crate) fn setup(&self, dex: &Dex) -> Result<Setup> {
        check::not_in_ruby(dex.game(), "whole battles").at("game")?;
        let is_first = self.trainer(dex)?.is_some_and(|trainer| trainer.id.starts_with("rival-oaks-lab"));
        let usual = if is_first { Kind::FirstBattle } else { Kind::Trainer };
        let kind = self.kind.unwrap_or(usual).in_game(dex.game())?;
        let weather = self.weather.unwrap_or_default();
        if weather == Weather::Hail {
            return Err(Error::new("hail never lasts in these games; use rain, sun or sandstorm").at("weather"));
        }
        Ok(Setup {
            kind,
            weather,
            badges: self.badges.or(self.assumed_badges(dex)?).unwrap_or_default().in_game(dex.game()).at("badges")?,
            style: self.style.unwrap_or_default(),
            terrain: self.terrain.unwrap_or_default(),
            order: self.order.unwrap_or_default(),
            ..self.opponents(dex, kind)?
        })
    }

    /// The battle, checked, with the items of a request's field `bag`, and its field `owned`.
    pub(crate) fn setting_with_bag<'a>(&self, dex: &'a Dex, bag: &Bag, owned: bool) -> Result<Setting<'a>> {
        let bag = Some(player::battle_bag(dex, bag).at("bag")?);
        Ok(Setting::new(dex, Setup { bag, owns_species: owned, ..self.setup(dex)? })?)
    }

    fn opponents(&self, dex: &Dex, kind: Kind) -> Result<Setup> {
        let player = pokemon::party(dex, &self.player).at("player")?;
        let for_trainers = [("ai", self.ai.is_some()), ("foe_items", self.foe_items.is_some())];
        let refuse = |fields: &[(&str, bool)], reason: &str| match fields.iter().find(|field| field.1) {
            Some((field, _)) => Err(Error::new(format!("{reason}; leave this out")).at(field)),
            None => Ok(()),
        };
        if !matches!(kind, Kind::Trainer | Kind::FirstBattle) {
            let reason = "only the kind trainer and FireRed's first-battle have a trainer of the game";
            let named = [("trainer", self.trainer.is_some()), ("trainers", self.trainers.is_some())];
            refuse(&for_trainers, reason).and(refuse(&named, reason))?;
        }
        let trainers = self.named_trainers(dex)?;
        if !trainers.is_empty() || !matches!(kind, Kind::Trainer | Kind::Link) {
            check::each(&self.player, Pokemon::check_for_story).at("player")?;
        }
        if let Some(trainer) = trainers.first() {
            let setup = match trainers.get(1) {
                Some(second) => Setup::against_two(dex, player, [trainer, second]),
                None => Setup::against(dex, player, trainer),
            };
            let (reason, doubles) =
                ("the trainer settles it", self.doubles.is_some_and(|doubles| doubles != setup.doubles));
            refuse(&[("foe", self.foe.is_some()), ("doubles", doubles)], reason).and(refuse(&for_trainers, reason))?;
            return Ok(setup);
        }
        let foe =
            self.foe.as_ref().ok_or_else(|| Error::new("missing; give a party here, or name a trainer").at("foe"))?;
        let foe = check::each(foe, |one| one.met_in(dex, kind)).at("foe")?;
        let mut foe = pokemon::party(dex, &foe).at("foe")?;
        foe[0].ability = self.wild_abilities(dex)?.first().copied().unwrap_or(foe[0].ability);
        let (ai, items) = (self.ai.as_deref().unwrap_or_default(), self.foe_items.as_deref().unwrap_or_default());
        Ok(Setup {
            doubles: self.doubles.unwrap_or_default(),
            ai: check::each(ai, |name| Ai::find(name)).at("ai")?.into_iter().collect(),
            foe_items: check::each(items, |name| player::battle_item(dex, name)).at("foe_items")?,
            ..Setup::new(player, foe)
        })
    }
}
