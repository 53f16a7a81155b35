//! Species in a data file.

use lockon_dex::{Ability, Dex, Evolution, Item, Keyword, MAX_LEVEL, Move, Named, Species, SpeciesData, names};
use lockon_import::legal;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{change, machine, name, new_id, pair, unmarked};
use crate::check::{self, in_range};
use crate::error::At;
use crate::{Error, Result};

/// The most moves in a learnset.
const MAX_LEARNSET: usize = 100;
/// The number of the cartridge's last species.
const LAST: u16 = Species::DEOXYS.number();

/// Changes to a species. Stat lists run hp, atk, def, spa, spd, spe.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SpeciesChange {
    /// Makes this a new species, starting as a copy of that one.
    #[serde(skip_serializing_if = "Option::is_none")]
    like: Option<String>,
    name: Option<String>,
    /// Its number in a save. It takes the number from any species that had it.
    save_index: Option<u16>,
    /// One or two.
    types: Option<Vec<String>>,
    base_stats: Option<[u8; 6]>,
    /// One or two.
    abilities: Option<Vec<String>>,
    /// How many in 256 are female, or -1 if it has no gender.
    females: Option<i16>,
    /// From 1 to 255.
    catch_rate: Option<u8>,
    safari_flee_rate: Option<u8>,
    exp_yield: Option<u8>,
    /// From 0 to 3 each.
    ev_yield: Option<[u8; 6]>,
    /// `erratic`, `fast`, `medium-fast`, `medium-slow`, `slow` or `fluctuating`.
    growth: Option<String>,
    friendship: Option<u8>,
    /// In tenths of a kilogram.
    weight_hg: Option<u16>,
    /// Levels, each with the move learnt then. At least one is at level 1.
    learnset: Option<Vec<(u8, String)>>,
    /// What it becomes by levelling up.
    evolution: Option<EvolutionChange>,
    /// The TMs and HMs that it can be taught from.
    machines: Option<Vec<String>>,
}

/// An evolution that a level alone decides.
#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
struct EvolutionChange {
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    /// One species; three, for less Attack than Defense, as much and more; or none, if no level evolves it.
    into: Vec<String>,
}

impl SpeciesChange {
    pub fn apply(&self, dex: &mut Dex, id: &str) -> Result<()> {
        let species = match &self.like {
            None => dex.find(id).map_err(unmarked)?,
            Some(model) => {
                let model = dex[dex.find::<Species>(model).at("like")?].clone();
                let id = new_id(id, Species::all(dex).map(|species| species.id(dex)))?;
                dex.add_species(SpeciesData { name: names::title(&id).into(), id, save_index: 0, ..model })
            }
        };
        let changed = self.changed(dex, dex[species].clone())?;
        let former = Species::all(dex).find(|&other| Some(dex[other].save_index) == self.save_index);
        if let Some(former) = former {
            dex[former].save_index = 0;
        }
        refit_trainers(dex, species, &changed);
        dex[species] = changed;
        Ok(())
    }

    /// Applies what may name a species that another entry adds.
    pub fn apply_evolution(&self, dex: &mut Dex, id: &str) -> Result<()> {
        let Some(EvolutionChange { level, into }) = &self.evolution else { return Ok(()) };
        let into = match check::each(into, |name| dex.find(name)).at("into").at("evolution")?[..] {
            [] => None,
            [only] => Some([only; 3]),
            [less, same, more] => Some([less, same, more]),
            _ => return Err(Error::new("give one species, three or none").at("into").at("evolution")),
        };
        let evolution = |into| in_range(level.unwrap_or(0), 1..=MAX_LEVEL).map(|level| Evolution { level, into });
        let species: Species = dex.find(id)?;
        dex[species].evolution = into.map(evolution).transpose().at("level").at("evolution")?;
        Ok(())
    }

    fn changed(&self, dex: &Dex, mut data: SpeciesData) -> Result<SpeciesData> {
        let each_in = |list: [u8; 6], least, most| check::each(&list, |&one| in_range(one, least..=most)).map(|_| list);
        let females = |count| in_range(count, -1..=256).map(|count| u16::try_from(count).ok());
        change(&mut data.name, self.name.as_deref(), name).at("name")?;
        change(&mut data.types, self.types.as_deref(), |types| pair(types, |only| only)).at("types")?;
        change(&mut data.base_stats, self.base_stats, |stats| each_in(stats, 1, u8::MAX)).at("base_stats")?;
        change(&mut data.abilities, self.abilities.as_deref(), |ids| pair(ids, |_| Ability::None)).at("abilities")?;
        change(&mut data.female_below, self.females, females).at("females")?;
        change(&mut data.catch_rate, self.catch_rate, |rate| in_range(rate, 1..=u8::MAX)).at("catch_rate")?;
        change(&mut data.ev_yield, self.ev_yield, |evs| each_in(evs, 0, 3)).at("ev_yield")?;
        change(&mut data.growth, self.growth.as_deref(), Keyword::find).at("growth")?;
        change(&mut data.learnset, self.learnset.as_deref(), |list| learnset(dex, list).map(Into::into))
            .at("learnset")?;
        let bits = |names| check::each(names, |name: &String| machine(dex, name));
        let bits = |names| bits(names).map(|each| each.iter().fold(0, |bits, at| bits | 1 << at));
        change(&mut data.machines, self.machines.as_deref(), bits).at("machines")?;
        Ok(SpeciesData {
            save_index: self.save_index.unwrap_or(data.save_index),
            safari_flee_rate: self.safari_flee_rate.unwrap_or(data.safari_flee_rate),
            exp_yield: self.exp_yield.unwrap_or(data.exp_yield),
            friendship: self.friendship.unwrap_or(data.friendship),
            weight_hg: self.weight_hg.unwrap_or(data.weight_hg),
            ..data
        })
    }
}

fn learnset(dex: &Dex, entries: &[(u8, String)]) -> Result<Vec<(u8, Move)>> {
    let entry = |(level, name): &(u8, String)| Ok::<_, Error>((in_range(*level, 1..=MAX_LEVEL)?, dex.find(name)?));
    let mut learnset = check::each(check::count(entries, 1..=MAX_LEARNSET)?, entry)?;
    learnset.sort_by_key(|entry| entry.0);
    match learnset[0].0 {
        1 => Ok(learnset),
        first => Err(Error::new(format!("the first move comes at level {first}; give one at level 1"))),
    }
}

/// The game stores which of its species' abilities a trainer's Pokémon has, so that follows a change of abilities.
fn refit_trainers(dex: &mut Dex, species: Species, changed: &SpeciesData) {
    let [first, _] = dex[species].abilities;
    let owners = dex.trainers.to_mut().iter_mut().filter(|owner| owner.party.iter().any(|one| one.species == species));
    for member in owners.flat_map(|owner| owner.party.to_mut()).filter(|member| member.species == species) {
        let is_second = member.ability != first && changed.abilities[1] != Ability::None;
        member.ability = changed.abilities[usize::from(is_second)];
        member.gender = legal::gender(changed, member.gender).unwrap_or(changed.likelier_gender());
    }
}

pub fn entry(dex: &Dex, species: Species) -> (String, SpeciesChange) {
    let data = &dex[species];
    let types = &data.types[..if data.types[0] == data.types[1] { 1 } else { 2 }];
    let abilities = &data.abilities[..if data.abilities[1] == Ability::None { 1 } else { 2 }];
    let change = SpeciesChange {
        like: (species.number() > LAST).then(|| dex[Species::BULBASAUR].id.to_string()),
        name: Some(data.name.to_string()),
        save_index: Some(data.save_index),
        types: Some(types.iter().map(|kind| kind.id().into()).collect()),
        base_stats: Some(data.base_stats),
        abilities: Some(abilities.iter().map(|ability| ability.id().into()).collect()),
        females: Some(data.female_below.map_or(-1, u16::cast_signed)),
        catch_rate: Some(data.catch_rate),
        safari_flee_rate: Some(data.safari_flee_rate),
        exp_yield: Some(data.exp_yield),
        ev_yield: Some(data.ev_yield),
        growth: Some(data.growth.id().into()),
        friendship: Some(data.friendship),
        weight_hg: Some(data.weight_hg),
        learnset: Some(data.learnset.iter().map(|&(level, known)| (level, dex[known].id.to_string())).collect()),
        evolution: Some(data.evolution.map_or_else(EvolutionChange::default, |Evolution { level, into }| {
            let into = &into[..if into == [into[0]; 3] { 1 } else { 3 }];
            EvolutionChange { level: Some(level), into: into.iter().map(|&one| dex[one].id.to_string()).collect() }
        })),
        machines: Some(Item::machines().filter(|&item| data.takes(item)).map(|item| dex[item].id.into()).collect()),
    };
    (data.id.to_string(), change)
}
