//! What an answer about a fight took as given.

use lockon_battle::{Setting, Side, Style};
use lockon_dex::{Dex, Keyword, MAX_IV, Nature, Status, Unknown};
use schemars::JsonSchema;
use serde::Serialize;
use strum::VariantArray;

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
    /// The two abilities that a wild foe may have, if neither was given. Unless it is `unknown`, only `matchup`
    /// weighs both, and the rest take the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wild_abilities: Vec<String>,
    /// The Pokémon of which something is unknown.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unknown: Vec<Unsure>,
    /// The names of the player's Pokémon that have 31 for every IV, as one has that states none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub perfect_ivs: Vec<String>,
}

/// A Pokémon of which something is unknown.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Unsure {
    /// `player` or `foe`.
    pub side: String,
    /// Its party slot, from 1.
    pub slot: u8,
    /// Its nickname or species.
    pub name: String,
    /// The least and the most that each IV may be, once its stats have narrowed them down.
    pub iv_ranges: [[u8; 2]; 6],
    /// The natures that it may have.
    pub natures: Vec<String>,
    /// The abilities that it may have.
    pub abilities: Vec<String>,
    /// What is unknown, for people.
    pub label: String,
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
        let names: Vec<_> = terms.named_trainers(dex)?.iter().map(|trainer| &*trainer.name).collect();
        Ok(Self {
            wild_abilities: wild.iter().filter(|_| wild.len() > 1).map(|ability| ability.id().into()).collect(),
            unknown: Side::BOTH.into_iter().flat_map(|side| Unsure::among(dex, side, setup.party(side))).collect(),
            perfect_ivs: perfect_ivs(dex, &setup.player),
            trainer_name: (!names.is_empty()).then(|| names.join(" and ")),
            style: terms.style.unwrap_or_default(),
            badges: Badges(setup.badges),
            badges_assumed: terms.assumed_badges(dex)?.is_some(),
            bag: written_bag(dex, &bag),
            hurt: (1..).zip(&setup.player).filter_map(|(slot, pokemon)| Hurt::of(dex, slot, pokemon)).collect(),
        })
    }
}

/// The names of those that have 31 for every IV.
pub(crate) fn perfect_ivs<'a>(dex: &Dex, party: impl IntoIterator<Item = &'a lockon_dex::Pokemon>) -> Vec<String> {
    let perfect = party.into_iter().filter(|pokemon| pokemon.ivs == [MAX_IV; 6] && pokemon.unknown().ivs.is_none());
    perfect.map(|pokemon| pokemon.name(dex).into()).collect()
}

impl Unsure {
    pub(crate) fn among(dex: &Dex, side: Side, party: &[lockon_dex::Pokemon]) -> Vec<Self> {
        (1..).zip(party).filter_map(|(slot, pokemon)| Self::of(dex, side, slot, pokemon)).collect()
    }

    fn of(dex: &Dex, side: Side, slot: u8, pokemon: &lockon_dex::Pokemon) -> Option<Self> {
        let (ways, unknown) = (pokemon.ways.as_ref()?, pokemon.unknown());
        let natures: Vec<Nature> = ways.spreads().map(|spread| spread.0).collect();
        let abilities = if unknown.ability { &dex[pokemon.species].abilities[..] } else { &[pokemon.ability] };
        let span = |[least, most]: [u8; 2]| if least == most { least.to_string() } else { format!("{least}-{most}") };
        let ivs = unknown.ivs.map(|ranges| match ranges {
            Unknown::ANY_IVS => "any IVs".into(),
            _ if ranges == [ranges[0]; 6] => format!("IVs of {}", span(ranges[0])),
            _ => format!("IVs of {}", ranges.map(span).join("/")),
        });
        let nature = unknown.nature.then(|| match natures.len() {
            count if count == Nature::VARIANTS.len() => "any nature".into(),
            count => format!("one of {count} natures"),
        });
        let ability = unknown.ability.then(|| format!("{} or {}", abilities[0].name(), abilities[1].name()));
        Some(Self {
            side: side.id().into(),
            slot,
            name: pokemon.name(dex).into(),
            iv_ranges: unknown.ivs.unwrap_or(pokemon.ivs.map(|iv| [iv; 2])),
            natures: natures.iter().map(|nature| nature.id().into()).collect(),
            abilities: abilities.iter().map(|ability| ability.id().into()).collect(),
            label: [ivs, nature, ability].into_iter().flatten().collect::<Vec<_>>().join(", "),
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
