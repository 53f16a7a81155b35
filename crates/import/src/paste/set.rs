//! One Pokémon of a paste, gathered line by line.

use lockon_dex::{Dex, Item, Keyword, MAX_LEVEL, Move, Nature, Pokemon, Type, hidden_power, names};

use super::hidden_power::{ivs_for, named_type, suffix};
use super::line::{Field, Heading, bracketed, gender_named};
use super::spread;
use crate::legal::{self, MAX_IV};
use crate::{Result, decline};

pub struct Set {
    pokemon: Pokemon,
    moves: Vec<Move>,
    hidden_power: Option<Type>,
    given: Vec<Field>,
}

impl Set {
    /// A set with Showdown's defaults.
    pub fn new(dex: &Dex, heading: &Heading) -> Result<Self> {
        let pokemon = Pokemon {
            nickname: heading.nickname.map(String::from),
            nature: Nature::Serious,
            friendship: u8::MAX,
            ..Pokemon::new(dex, heading.species, MAX_LEVEL)
        };
        let mut set = Self { pokemon, moves: Vec::new(), hidden_power: None, given: Vec::new() };
        heading.details.iter().try_for_each(|&(field, value)| set.take(dex, field, value))?;
        Ok(set)
    }

    pub fn take(&mut self, dex: &Dex, field: Field, value: &str) -> Result<()> {
        let species = &dex[self.pokemon.species];
        if field != Field::Move {
            if self.given.contains(&field) {
                let label: &str = field.into();
                decline!(
                    "{} already has its {label}; remove one, or put the next species above this line",
                    species.name
                );
            }
            self.given.push(field);
        }
        match field {
            Field::Ability => self.pokemon.ability = legal::ability(species, value)?,
            Field::Evs => {
                // Showdown's newer export puts the nature here.
                let (evs, nature) = bracketed(value).map_or((value, None), |(evs, nature)| (evs, Some(nature)));
                self.pokemon.evs = legal::evs(spread::read(evs, 0, u8::MAX)?)?;
                nature.map(|nature| self.take(dex, Field::Nature, nature)).transpose()?;
            }
            Field::Gender => {
                let gender = gender_named(value).map_or_else(|| Keyword::find(value), Ok)?;
                self.pokemon.gender = legal::gender(species, gender)?;
            }
            Field::Happiness => self.pokemon.friendship = spread::number(value, 0..=u8::MAX)?,
            Field::HiddenPower => self.hidden_power = Some(named_type(value)?),
            Field::Item => self.pokemon.item = item(dex, value)?,
            Field::Ivs => self.pokemon.ivs = spread::read(value, MAX_IV, MAX_IV)?,
            Field::Level => self.pokemon.level = spread::number(value, 1..=MAX_LEVEL)?,
            Field::Move => self.learn(dex, value)?,
            Field::Moves => value.split([',', '/']).try_for_each(|name| self.learn(dex, name.trim()))?,
            Field::Nature => self.pokemon.nature = Nature::find(value)?,
        }
        Ok(())
    }

    fn learn(&mut self, dex: &Dex, name: &str) -> Result<()> {
        let known = match suffix(name).as_deref() {
            _ if ["", "no move", "none"].iter().any(|blank| names::same(blank, name)) => return Ok(()),
            None | Some("") => dex.find(name)?,
            Some(kind) => {
                self.hidden_power = Some(named_type(kind)?);
                Move::HIDDEN_POWER
            }
        };
        if self.moves.len() == 4 {
            let species = &dex[self.pokemon.species].name;
            decline!("{species} already has four moves; remove one, or put the next species above its moves");
        }
        self.moves.push(known);
        Ok(())
    }

    pub fn finish(self, dex: &Dex, warnings: &mut Vec<String>) -> Pokemon {
        let Self { mut pokemon, moves, hidden_power: named, given } = self;
        let species = &dex[pokemon.species];
        if !given.contains(&Field::Level) {
            warnings.push(format!("{} has no \"Level:\" line, so it is level {MAX_LEVEL}", species.name));
        }
        let (actual, _) = hidden_power(pokemon.ivs);
        match named {
            Some(named) if !given.contains(&Field::Ivs) => pokemon.ivs = ivs_for(named),
            Some(named) if named != actual => warnings.push(format!(
                "{}'s IVs make its Hidden Power {}, not {}; the IVs were kept",
                species.name,
                actual.name(),
                named.name()
            )),
            _ => {}
        }
        pokemon.moves = match moves[..] {
            [] => species.moves_at(pokemon.level),
            _ => std::array::from_fn(|slot| moves.get(slot).copied().unwrap_or_default()),
        };
        pokemon.exp = species.growth.exp_at(pokemon.level);
        pokemon.refreshed(dex)
    }
}

fn item(dex: &Dex, name: &str) -> Result<Item> {
    Ok(match &*names::fold(name).collect::<String>() {
        "" | "none" | "noitem" | "nothing" => Item::NONE,
        // Its name in later games.
        "leek" => Item::STICK,
        _ => dex.find(name)?,
    })
}
