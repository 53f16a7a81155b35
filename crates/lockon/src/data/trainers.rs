//! Trainers in a data file.

use std::borrow::Cow;
use std::collections::BTreeMap;

use lockon_dex::{Ai, Dex, Item, PARTY_SIZE, Trainer, TrainerPokemon, names};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{change, name, new_id, unmarked};
use crate::error::At;
use crate::wire::player;
use crate::{Badges, Error, Pokemon, Result, check};

/// The most items that a trainer carries.
const MAX_ITEMS: usize = 4;

/// Changes to a trainer.
#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TrainerChange {
    /// Makes this a new trainer, starting as a copy of that one and following that one in the story.
    #[serde(skip_serializing_if = "Option::is_none")]
    like: Option<String>,
    /// Says that the game lacks this trainer. The other fields then count for nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    absent: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    /// An id, such as `route-3`.
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<String>,
    /// What a player holds by then.
    #[serde(skip_serializing_if = "Option::is_none")]
    badges: Option<Badges>,
    #[serde(skip_serializing_if = "Option::is_none")]
    doubles: Option<bool>,
    /// Any of `bad-move`, `viability` and `try-to-faint`; in Emerald also `setup-first-turn` and `risky`.
    #[serde(skip_serializing_if = "Option::is_none")]
    ai: Option<Vec<String>>,
    /// Up to four, for use in battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    items: Option<Vec<String>>,
    /// The whole party, fresh and healthy.
    #[serde(skip_serializing_if = "Option::is_none")]
    party: Option<Vec<Pokemon>>,
}

impl TrainerChange {
    pub fn apply(&self, dex: &mut Dex, id: &str) -> Result<()> {
        let ids = || dex.trainers.iter().map(|trainer| &*trainer.id);
        let position = |name| names::find("trainer", name, ids().enumerate());
        match &self.like {
            _ if self.absent => {
                let index = position(id)?;
                dex.trainers.to_mut().remove(index);
            }
            None => {
                let index = position(id).map_err(unmarked)?;
                dex.trainers.to_mut()[index] = self.changed(dex, dex.trainers[index].clone())?;
            }
            Some(model) => {
                let (index, id) = (position(model).at("like")?, new_id(id, ids())?);
                let copy = Trainer { name: names::title(&id).into(), id, ..dex.trainers[index].clone() };
                let trainer = self.changed(dex, copy)?;
                dex.trainers.to_mut().insert(index + 1, trainer);
            }
        }
        Ok(())
    }

    fn changed(&self, dex: &Dex, mut trainer: Trainer) -> Result<Trainer> {
        let ai = |passes| check::each(passes, |pass: &String| Ai::find(pass)).map(Ai::from_iter);
        change(&mut trainer.name, self.name.as_deref(), name).at("name")?;
        change(&mut trainer.place, self.place.as_deref(), |place| new_id(place, std::iter::empty())).at("place")?;
        change(&mut trainer.ai, self.ai.as_deref(), ai).at("ai")?;
        change(&mut trainer.items, self.items.as_deref(), |names| items(dex, names)).at("items")?;
        change(&mut trainer.party, self.party.as_deref(), |members| party(dex, members)).at("party")?;
        change(&mut trainer.badges, self.badges, |badges| badges.in_game(dex.game())).at("badges")?;
        trainer.doubles = self.doubles.unwrap_or(trainer.doubles);
        if trainer.doubles && trainer.party.len() < 2 {
            return Err(Error::new("a double battle needs two Pokémon, and there is one").at("party"));
        }
        Ok(trainer)
    }
}

fn items(dex: &Dex, names: &[String]) -> Result<Cow<'static, [Item]>> {
    check::each(check::count(names, 0..=MAX_ITEMS)?, |name| player::battle_item(dex, name)).map(Cow::from)
}

fn party(dex: &Dex, members: &[Pokemon]) -> Result<Cow<'static, [TrainerPokemon]>> {
    let member = |written: &Pokemon| {
        let pokemon = written.resolve(dex)?;
        let lockon_dex::Pokemon {
            species, level, nature, ability, gender, ivs, evs, item, moves, gender_value, ..
        } = pokemon;
        let member = TrainerPokemon { species, level, nature, ability, gender, ivs, evs, item, moves, gender_value };
        if member.pokemon(dex) != pokemon {
            let kept = "species, level, nature, ability, gender, gender_value, ivs, evs, item and moves";
            return Err(Error::new(format!("a trainer's Pokémon has only {kept}; remove the rest")));
        }
        Ok(member)
    };
    check::each(check::count(members, 1..=PARTY_SIZE)?, member).map(Cow::from)
}

/// Each of the game's trainers, and each of the cartridge's that it lacks.
pub fn entries(dex: &Dex) -> BTreeMap<String, TrainerChange> {
    let absent = |trainer: &Trainer| (trainer.id.to_string(), TrainerChange { absent: true, ..Default::default() });
    let mut entries: BTreeMap<_, _> = Dex::of(dex.game()).trainers.iter().map(absent).collect();
    let mut model = dex.trainers.iter().find(|trainer| entries.contains_key(&*trainer.id));
    for trainer in dex.trainers.iter() {
        let is_new = !entries.contains_key(&*trainer.id);
        model = if is_new { model } else { Some(trainer) };
        let like = model.filter(|_| is_new).map(|model| model.id.to_string());
        entries.insert(trainer.id.to_string(), TrainerChange { like, ..entry(dex, trainer) });
    }
    entries
}

fn entry(dex: &Dex, trainer: &Trainer) -> TrainerChange {
    let member = |pokemon: &lockon_dex::Pokemon| {
        let brief = Pokemon::brief(dex, pokemon);
        Pokemon { friendship: None, evs: brief.evs.filter(|&evs| evs != [0; 6]), ..brief }
    };
    TrainerChange {
        like: None,
        absent: false,
        name: Some(trainer.name.to_string()),
        place: Some(trainer.place.to_string()),
        badges: Some(Badges(trainer.badges)),
        doubles: Some(trainer.doubles),
        ai: Some(trainer.ai.ids().map(String::from).collect()),
        items: Some(trainer.items.iter().map(|&item| dex[item].id.into()).collect()),
        party: Some(trainer.pokemon(dex).iter().map(member).collect()),
    }
}
