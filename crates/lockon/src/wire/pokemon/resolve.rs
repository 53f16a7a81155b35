//! Checks a request's Pokémon and fills in its defaults.

use std::array;

use lockon_battle::TRAPPING_ABILITIES;
use lockon_dex::{Ability, Dex, Item, Keyword, MAX_LEVEL, Move, Status, names};
use lockon_import::legal::{self, MAX_IV, MAX_STAT};

use super::Pokemon;
use crate::check::{self, in_range};
use crate::error::At;
use crate::{Error, Result};

/// The longest nickname, in characters. The game allows 10 and Showdown 18.
const NICKNAME_LENGTH: usize = 500;
/// The most that the game's three bits for sleep can hold.
const MAX_SLEEP: u8 = 7;

impl Pokemon {
    /// The Pokémon that this describes.
    pub(crate) fn resolve(&self, dex: &Dex) -> Result<lockon_dex::Pokemon> {
        if self.words.is_some() {
            return self.spelt_out(dex)?.resolve(dex);
        }
        let mut pokemon = self.born(dex)?;
        self.teach(dex, &mut pokemon)?;
        pokemon = self.typical(dex, pokemon.refreshed(dex))?;
        self.wear(dex, &mut pokemon)?;
        Ok(pokemon)
    }

    /// The abilities that it is equally likely to have: the one that is given, or else each of its species'. One that
    /// traps comes first, since a plan that counts on leaving the field could not be followed against it.
    pub(crate) fn abilities(&self, dex: &Dex) -> Result<Vec<Ability>> {
        let (is_given, pokemon) = (self.spelt_out(dex)?.ability.is_some(), self.resolve(dex)?);
        let is_given = is_given && !pokemon.unknown().ability;
        let mut abilities = match dex[pokemon.species].abilities {
            [first, second] if !is_given && second != Ability::None && second != first => vec![first, second],
            _ => vec![pokemon.ability],
        };
        abilities.sort_by_key(|ability| !TRAPPING_ABILITIES.contains(ability));
        Ok(abilities)
    }

    /// What the Pokémon is, whatever has happened to it.
    fn born(&self, dex: &Dex) -> Result<lockon_dex::Pokemon> {
        let required = |field| Error::new("this field is required").at(field);
        let species = dex.find(self.species.as_deref().ok_or_else(|| required("species"))?).at("species")?;
        let level = in_range(self.level.ok_or_else(|| required("level"))?, 1..=MAX_LEVEL).at("level")?;
        let (data, mut pokemon) = (&dex[species], lockon_dex::Pokemon::new(dex, species, level));
        if self.nickname.as_ref().is_some_and(|nickname| nickname.chars().count() > NICKNAME_LENGTH) {
            return Err(
                Error::new(format!("it is longer than the limit of {NICKNAME_LENGTH} characters")).at("nickname")
            );
        }
        pokemon.nickname = self.nickname.clone().filter(|nickname| !nickname.trim().is_empty());
        pokemon.nature = check::keyword(self.nature.as_deref()).at("nature")?.unwrap_or(pokemon.nature);
        if let Some(ability) = &self.ability {
            pokemon.ability = legal::ability(data, ability).at("ability")?;
        }
        pokemon.gender = self.gender_value.map_or(pokemon.gender, |value| data.gender_of(value));
        if let Some(gender) = &self.gender {
            pokemon.gender = legal::gender(data, Keyword::find(gender).at("gender")?).at("gender")?;
        }
        if let Some(ivs) = self.ivs {
            check::each(&ivs, |&iv| in_range(iv, 0..=MAX_IV)).at("ivs")?;
            pokemon.ivs = ivs;
        }
        if let Some(evs) = self.evs {
            // An edited save can hold too many, and the game fights on with its stored stats.
            pokemon.evs = if self.stats.is_some() { evs } else { legal::evs(evs).at("evs")? };
        }
        pokemon.item = match self.item.as_deref() {
            Some(item) if !names::same(item, "none") => dex.find(item).at("item")?,
            _ => Item::NONE,
        };
        pokemon.exp = in_range(self.exp.unwrap_or(pokemon.exp), data.growth.exp_within(level)).at("exp")?;
        pokemon.friendship = self.friendship.unwrap_or(pokemon.friendship);
        pokemon.traded = self.traded.unwrap_or(false);
        pokemon.fateful_encounter = self.fateful_encounter.unwrap_or(pokemon.fateful_encounter);
        pokemon.gender_value = self.gender_value;
        Ok(pokemon)
    }

    fn teach(&self, dex: &Dex, pokemon: &mut lockon_dex::Pokemon) -> Result<()> {
        if let Some(moves) = &self.moves {
            let known = check::count(moves, 1..=4).and_then(|moves| check::each(moves, |name| dex.find::<Move>(name)));
            pokemon.moves = padded(&known.at("moves")?);
        }
        if let Some(pp_ups) = &self.pp_ups {
            pokemon.pp_ups = per_move(pokemon, pp_ups, [3; 4]).at("pp_ups")?;
        }
        Ok(())
    }

    /// What has happened to it since it was last healed.
    fn wear(&self, dex: &Dex, pokemon: &mut lockon_dex::Pokemon) -> Result<()> {
        if let Some(stats) = self.stats.filter(|_| !self.has_typical_stats()) {
            check::each(&stats, |&stat| in_range(stat, 1..=MAX_STAT)).at("stats")?;
            pokemon.stats = stats;
        }
        let left = self.hp.filter(|&hp| self.stats.is_none_or(|stats| hp != stats[0])).unwrap_or(pokemon.stats[0]);
        pokemon.hp =
            in_range(left, 0..=pokemon.stat_bounds(dex)[1][0].max(pokemon.stats[0])).at("hp")?.min(pokemon.stats[0]);
        if let Some(pp) = &self.pp {
            pokemon.pp = per_move(pokemon, pp, pokemon.pp).at("pp")?;
        }
        pokemon.status = check::keyword(self.status.as_deref()).at("status")?.unwrap_or_default();
        if let Some(turns) = self.sleep_turns {
            if pokemon.status != Status::Sleep {
                return Err(Error::new(format!("{turns} is given, but the status is not \"sleep\"")).at("sleep_turns"));
            }
            pokemon.sleep_turns = Some(in_range(turns, 1..=MAX_SLEEP).at("sleep_turns")?);
        }
        Ok(())
    }
}

/// One figure for each move that is known, none above its `most`.
fn per_move(pokemon: &lockon_dex::Pokemon, figures: &[u8], most: [u8; 4]) -> Result<[u8; 4]> {
    let known = pokemon.moves.iter().filter(|&&known| known != Move::NONE).count();
    if figures.len() != known {
        return Err(Error::new(format!("the list has {}; give {known}, one for each move", figures.len())));
    }
    for (slot, &figure) in figures.iter().enumerate() {
        in_range(figure, 0..=most[slot]).map_err(|error| error.at_index(slot))?;
    }
    Ok(padded(figures))
}

fn padded<T: Copy + Default>(list: &[T]) -> [T; 4] {
    array::from_fn(|slot| list.get(slot).copied().unwrap_or_default())
}
