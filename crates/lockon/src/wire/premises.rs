//! What an answer about a fight took as given.

use lockon_battle::{Setting, Style};
use lockon_dex::{Dex, Keyword, Status};
use schemars::JsonSchema;
use serde::Serialize;

use super::player::written_bag;
use crate::{Badges, Bag, Result, Terms};

/// What an answer about a fight took as given. In JSON its fields stand among those of the answer.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Premises {
    /// Such as `Leader Misty`, if the foe is one of the game's trainers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trainer_name: Option<String>,
    /// The battle style.
    pub style: Style,
    /// The badges counted.
    pub badges: Badges,
    /// Whether those are the ones that a player holds by this trainer, since none were given.
    pub badges_assumed: bool,
    /// The items that the player could use.
    pub bag: Bag,
    /// The player's Pokémon that come to the fight in need of a Pokémon Center.
    pub hurt: Vec<Hurt>,
    /// The two abilities that a wild foe may have, if neither was given. `matchup` weighs both; the rest take the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wild_abilities: Vec<String>,
}

/// A party member that lacks HP or PP, or has a status.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Hurt {
    /// Its party slot, from 1.
    pub slot: u8,
    /// Its nickname or species.
    pub name: String,
    /// What is left.
    pub hp: u16,
    /// Its full HP.
    pub max_hp: u16,
    /// Its status, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<Status>,
    /// The PP that its moves lack, in all.
    pub pp_used: u16,
}

impl Premises {
    /// Those of the setting that `terms` came to.
    pub(crate) fn of(terms: &Terms, setting: &Setting) -> Result<Self> {
        let (dex, setup) = (setting.dex(), setting.setup());
        let bag: Vec<_> = setup.bag.iter().flatten().map(|&(item, count)| (item, count.into())).collect();
        let wild = terms.wild_abilities(dex)?;
        Ok(Self {
            wild_abilities: wild.iter().filter(|_| wild.len() > 1).map(|ability| ability.id().into()).collect(),
            trainer_name: terms.trainer(dex)?.map(|trainer| trainer.name.to_string()),
            style: terms.style.unwrap_or_default(),
            badges: Badges(setup.badges),
            badges_assumed: terms.assumed_badges(dex)?.is_some(),
            bag: written_bag(dex, &bag),
            hurt: (1..).zip(&setup.player).filter_map(|(slot, pokemon)| Hurt::of(dex, slot, pokemon)).collect(),
        })
    }
}

impl Hurt {
    fn of(dex: &Dex, slot: u8, pokemon: &lockon_dex::Pokemon) -> Option<Self> {
        let (hp, max_hp) = (pokemon.hp, pokemon.stats[0]);
        let status = Some(pokemon.status).filter(|&status| status != Status::None);
        let used = pokemon.max_pp(dex).into_iter().zip(pokemon.pp).map(|(full, left)| full.saturating_sub(left));
        let pp_used = used.map(u16::from).sum();
        let is_hurt = hp < max_hp || status.is_some() || pp_used > 0;
        is_hurt.then(|| Self { slot, name: pokemon.name(dex).into(), hp, max_hp, status, pp_used })
    }
}
