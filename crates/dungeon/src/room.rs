//! The room: who stands where, the walls and the weather.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

use strum::{IntoStaticStr, VariantArray};

use crate::{Direction, IqSkill, Item, Pokemon, Side, Status, Tile, Weather};

/// The most Pokémon that a floor holds.
pub const MAX_POKEMON: usize = 20;

/// A Pokémon's place in [`Room::pokemon`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Who(pub usize);

impl Who {
    /// The one that uses the move.
    pub const ATTACKER: Self = Self(0);
}

/// The kind of floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Floor {
    /// Laid out at random.
    Normal,
    /// One preset room, where Pass Scarf does nothing.
    Fixed,
    /// A preset boss arena, where nothing but a species' own nature crosses walls.
    Boss,
}

/// The place where a move is used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// The attacker, then everyone else.
    pub pokemon: Vec<Pokemon>,
    /// Every other tile is open.
    pub walls: BTreeSet<Tile>,
    /// The weather in force, after any ability has had its say.
    pub weather: Weather,
    /// The kind of floor.
    pub floor: Floor,
}

impl Room {
    /// An open room in clear weather with only `attacker` in it, who goes to the origin if it has no tile.
    pub fn new(mut attacker: Pokemon) -> Self {
        attacker.at.get_or_insert_default();
        Self { pokemon: vec![attacker], walls: BTreeSet::new(), weather: Weather::Clear, floor: Floor::Normal }
    }

    /// Lets another Pokémon in.
    pub fn add(&mut self, pokemon: Pokemon) -> Who {
        self.pokemon.push(pokemon);
        Who(self.pokemon.len() - 1)
    }

    /// The Pokémon that uses the move.
    pub fn attacker(&self) -> &Pokemon {
        &self[Who::ATTACKER]
    }

    /// Everyone in the order of the game's list: the team, then the rest.
    pub fn everyone(&self) -> impl Iterator<Item = Who> {
        let all = (0..self.pokemon.len()).map(Who);
        let in_team = |who: &Who| self[*who].side == Side::Team;
        all.clone().filter(in_team).chain(all.filter(move |who| !in_team(who)))
    }

    /// The Pokémon on `tile`.
    pub fn standing_on(&self, tile: Tile) -> Option<Who> {
        self.pokemon.iter().position(|pokemon| pokemon.at == Some(tile)).map(Who)
    }

    pub(crate) fn neighbour(&self, who: Who, direction: Direction) -> Option<Who> {
        self.standing_on(self[who].at?.step(direction))
    }

    pub(crate) fn weather_for(&self, who: Who) -> Weather {
        if self[who].holds(Item::WeatherBand) { Weather::Clear } else { self.weather }
    }

    /// The status that hides `who`. The attacker has come out to strike, whatever its statuses say.
    pub(crate) fn hiding(&self, who: Who) -> Option<Status> {
        self[who].hiding().filter(|_| who != Who::ATTACKER)
    }

    /// The direction in which `who` could strike `other` with a regular attack (the game's `CanAttackInDirection`).
    pub(crate) fn line_of_attack(&self, who: Who, other: Who) -> Option<Direction> {
        let (from, to) = (self[who].at?, self[other].at?);
        let direction = from.direction_of(to)?;
        let is_wall = |eighths| self.walls.contains(&from.step(direction.turned(eighths)));
        let blocked = is_wall(0) || (direction.is_diagonal() && (is_wall(1) || is_wall(-1)));
        (!blocked || self.ignores_walls(&self[who], direction)).then_some(direction)
    }

    fn ignores_walls(&self, pokemon: &Pokemon, direction: Direction) -> bool {
        let by_nature = pokemon.species.is_some_and(|species| species.data().crosses_walls);
        if self.floor == Floor::Boss {
            by_nature
        } else if pokemon.is(Status::Mobile) || pokemon.holds(Item::MobileScarf) {
            true
        } else if pokemon.knows(IqSkill::AllTerrainHiker) {
            // GLITCH: this skill and the next replace a ghost's own way through walls instead of adding to it.
            false
        } else if pokemon.knows(IqSkill::SuperMobile) {
            !direction.is_diagonal()
        } else {
            by_nature
        }
    }
}

impl Index<Who> for Room {
    type Output = Pokemon;

    fn index(&self, who: Who) -> &Pokemon {
        &self.pokemon[who.0]
    }
}

impl IndexMut<Who> for Room {
    fn index_mut(&mut self, who: Who) -> &mut Pokemon {
        &mut self.pokemon[who.0]
    }
}
