//! One Pokémon of a paste, gathered field by field.

use lockon_dex::{Dex, Keyword, MAX_LEVEL, Move, Nature, Pokemon, Species, Status, Unknown, hidden_power, names};

use super::spread::Spread;
use crate::legal::{self, MAX_IV, MAX_STAT};
use crate::words::hidden_power::named_type;
use crate::words::vocabulary::{self, Name};
use crate::words::{self, Description, UNKNOWN, agreeing, once};
use crate::{Result, Unreadable, decline};

/// What a value is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Ability,
    /// `[Ability] @ Item`.
    AbilityAndItem,
    Evs,
    Fateful,
    Gender,
    Happiness,
    HiddenPower,
    Item,
    Ivs,
    Level,
    /// After a bullet, where a slash offers a choice of moves.
    Move,
    Moves,
    Nature,
    Nickname,
    Species,
    Stats,
    Words,
    /// Something that the cartridge's battles do not have.
    Other,
}

/// What exports write where nothing is chosen.
const BLANKS: [&str; 7] = ["", "none", "undefined", "no ability", "select ability", "no move", "no item"];

pub struct Set {
    pub species: Species,
    pub said: Description,
    /// The lines that may mark a nature with + and -.
    spreads: Vec<Spread>,
}

impl Set {
    pub fn new(dex: &Dex, said: Description) -> Result<Self> {
        let Some(species) = said.species else { decline!("a set must start with its species") };
        let set = Self { species, said, spreads: Vec::new() };
        set.check(dex).map(|()| set)
    }

    /// A set of a packed or JSON team, where a species stands alone.
    pub fn named(dex: &Dex, name: &str) -> Result<Self> {
        let (species, form) =
            vocabulary::species(dex, name).map_or_else(|| dex.find(name).map(|one| (one, None)), Ok)?;
        Self::new(dex, Description { species: Some(species), form, ..Description::default() })
    }

    /// Ends a set of a packed or JSON team. These write 31s for IVs left alone, and leave out only full friendship.
    pub fn closed(mut self) -> Self {
        self.said.ivs.take_if(|ivs| *ivs == [MAX_IV; 6]);
        self.said.friendship.get_or_insert(u8::MAX);
        self
    }

    pub fn take(&mut self, dex: &Dex, field: Field, value: &str) -> Result<()> {
        match (field, value) {
            (Field::Ivs, UNKNOWN) => return self.said.set(dex, "ivs", value),
            (Field::Nature, UNKNOWN) => return self.said.set(dex, "nature", value),
            (Field::Ability, UNKNOWN) => return self.said.set(dex, "ability", value),
            _ => {}
        }
        if field != Field::Nickname && BLANKS.iter().any(|blank| names::same(blank, value)) {
            return Ok(());
        }
        let said = &mut self.said;
        match field {
            Field::Ability => said.name(Name::Ability(legal::ability(&dex[self.species], value)?))?,
            Field::AbilityAndItem => {
                let (ability, item) = value.split_once('@').unwrap_or((value, ""));
                self.take(dex, Field::Ability, ability.trim_matches(['[', ']', ' ']))?;
                self.take(dex, Field::Item, item.trim())?;
            }
            Field::Evs => {
                // Showdown's newer export puts the nature here.
                let (evs, nature) =
                    value.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')).unwrap_or((value, ""));
                let spread = Spread::read(evs, 0..=u8::MAX.into())?;
                once("list of EVs", &mut said.evs, spread.or(0))?;
                self.spreads.push(spread);
                self.take(dex, Field::Nature, nature)?;
            }
            Field::Fateful => said.set(dex, "fateful_encounter", value)?,
            // Showdown's letter for no gender, or for any.
            Field::Gender if value == "N" => {}
            Field::Gender => {
                said.name(Name::Gender(vocabulary::gender(value).map_or_else(|| Keyword::find(value), Ok)?))?
            }
            Field::Happiness => said.set(dex, "friendship", value)?,
            Field::HiddenPower => agreeing("type of Hidden Power", &mut said.hidden_power, named_type(value)?)?,
            Field::Item => said.set(dex, "item", value)?,
            Field::Ivs => {
                let (spread, ranges) = Spread::read_ivs(value)?;
                said.set_ivs(ranges)?;
                self.spreads.push(spread);
            }
            Field::Level => said.set(dex, "level", value)?,
            Field::Move if value.contains('/') => decline!("this offers a choice of moves; keep one"),
            Field::Move | Field::Moves if value.contains([',', '/']) => {
                value.split([',', '/']).try_for_each(|name| self.take(dex, Field::Move, name.trim()))?;
            }
            Field::Move | Field::Moves => said.set(dex, "move", value)?,
            Field::Nature => {
                let name = value.split([' ', '(']).next().filter(|_| value.contains(['(']) || value.ends_with("ature"));
                said.name(Name::Nature(Nature::find(name.unwrap_or(value))?))?;
            }
            // Packed teams repeat the species where there is no nickname.
            Field::Nickname
                if value.is_empty() || vocabulary::species(dex, value).is_some_and(|s| s.0 == self.species) => {}
            Field::Nickname => once("nickname", &mut said.nickname, value.into())?,
            Field::Stats => {
                let spread = Spread::read(value, 1..=MAX_STAT)?;
                if spread.values.contains(&None) {
                    decline!("give all six stats: HP, Atk, Def, SpA, SpD and Spe");
                }
                once("list of stats", &mut said.stats, spread.values.map(Option::unwrap_or_default))?;
                self.spreads.push(spread);
            }
            Field::Words => said.read(dex, &words::split(value)?)?,
            Field::Species | Field::Other => {}
        }
        self.check(dex)
    }

    /// Checks what has been said so far, so that a fault is shown at its line.
    fn check(&self, dex: &Dex) -> Result<()> {
        let (species, said) = (&dex[self.species], &self.said);
        said.ability.map(|ability| legal::ability(species, ability.id())).transpose()?;
        said.gender.map(|gender| legal::gender(species, gender)).transpose()?;
        said.evs.map(legal::evs).transpose()?;
        if said.moves.len() > 4 {
            decline!("{} already has four moves; remove one, or put the next species above its moves", species.name);
        }
        match said.moves.iter().enumerate().find(|(slot, known)| said.moves[..*slot].contains(known)) {
            Some((_, &known)) => decline!(
                "{} already knows {}; remove one, or put the next species above its moves",
                species.name,
                dex[known].name
            ),
            None => Ok(()),
        }
    }

    /// The Pokémon, with Showdown's defaults.
    pub fn finish(self, dex: &Dex, warnings: &mut Vec<String>) -> Result<Pokemon> {
        let (said, name) = (&self.said, &dex[self.species].name);
        let plain = Pokemon::new(dex, self.species, said.level.unwrap_or(MAX_LEVEL));
        let named = |fault| Unreadable(format!("{name}: {fault}"));
        let nature = self.nature().map_err(named)?;
        let unknown = said.implied_unknown(nature).map_err(named)?;
        let mut pokemon = Pokemon {
            nickname: said.nickname.clone(),
            nature: nature.unwrap_or(Nature::Serious),
            ability: said.ability.unwrap_or(plain.ability),
            gender: said.gender.unwrap_or(plain.gender),
            ivs: said.implied_ivs().unwrap_or(plain.ivs),
            evs: said.evs.unwrap_or(plain.evs),
            item: said.item.unwrap_or(plain.item),
            friendship: said.friendship.unwrap_or(default_friendship(&said.moves)),
            status: said.status.unwrap_or(Status::None),
            traded: said.traded.unwrap_or(plain.traded),
            fateful_encounter: said.fateful_encounter.unwrap_or(plain.fateful_encounter),
            ..plain
        };
        if !said.moves.is_empty() {
            pokemon.moves = std::array::from_fn(|slot| said.moves.get(slot).copied().unwrap_or_default());
        }
        pokemon = pokemon.refreshed(dex);
        let stats = said.stats.or(said.stats_of_form(dex, &pokemon));
        let shown = stats.filter(|_| unknown.ivs.is_some() || unknown.nature);
        if unknown != Unknown::default() {
            let typical = pokemon.with_unknown(dex, unknown, shown, said.evs.is_some());
            pokemon = typical.map_err(|fault| Unreadable(fault.to_string()))?;
        }
        pokemon.stats = stats.unwrap_or(pokemon.stats);
        pokemon.hp = said.hp.map_or(pokemon.stats[0], |hp| hp.of(pokemon.stats[0]));
        if pokemon.hp > pokemon.stats[0] {
            decline!("{name} has {} HP at most, not {}", pokemon.stats[0], pokemon.hp);
        }
        if said.level.is_none() {
            warnings.push(format!("{name} has no \"Level:\" line, so it is level {MAX_LEVEL}"));
        }
        let (actual, _) = hidden_power(pokemon.ivs);
        if let Some(named) = said.hidden_power.filter(|&named| named != actual) {
            let (actual, named) = (actual.name(), named.name());
            warnings.push(format!("{name}'s IVs make its Hidden Power {actual}, not {named}; the IVs were kept"));
        }
        Ok(pokemon)
    }

    /// The one that is named or marked.
    fn nature(&self) -> Result<Option<Nature>> {
        let marked = || self.spreads.iter().find_map(|spread| spread.nature().transpose()).transpose();
        let nature = self.said.nature.map_or_else(marked, |named| Ok(Some(named)))?;
        if let Some(nature) = nature.filter(|&nature| !self.spreads.iter().all(|spread| spread.allows(nature))) {
            decline!("its + and - marks are not those of a {} nature; keep the marks or the name", nature.name());
        }
        Ok(nature)
    }
}

/// What Showdown takes a set's friendship to be: the best for its moves.
pub fn default_friendship(moves: &[Move]) -> u8 {
    if moves.contains(&Move::FRUSTRATION) { 0 } else { u8::MAX }
}
