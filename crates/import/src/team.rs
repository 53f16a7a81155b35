//! What a team file holds.

use std::sync::Arc;

use lockon_dex::{
    Badges, Dex, Game, Item, PARTY_SIZE, Playthrough, Pokemon, Rival, Species, Status, Style, UnknownName, names,
};

use crate::memory::Memory;
use crate::{Result, decline};

/// A player's Pokémon, and whatever else the file tells of the player.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Team {
    /// Whether the file was a save.
    pub is_save: bool,
    /// A save's game. FireRed and LeafGreen are told apart by the player's own Pokémon, if there are any.
    pub version: Option<Game>,
    /// One to six.
    pub party: Vec<Pokemon>,
    /// A save's boxed Pokémon as they would be withdrawn, or a paste's sets beyond its first team.
    pub boxed: Vec<Pokemon>,
    /// The places taken in a save's boxes, eggs included.
    pub box_count: usize,
    /// A save's boxes, in order.
    pub boxes: Vec<PcBox>,
    /// `None` if the file does not say.
    pub badges: Option<Badges>,
    /// The items that can be used in battle, each with its count.
    pub bag: Vec<(Item, u16)>,
    /// The TMs and HMs in the Bag and the PC, each with its count.
    pub machines: Vec<(Item, u16)>,
    /// The items in the Bag and the PC that do something when held, each with its count.
    pub held_items: Vec<(Item, u16)>,
    /// The ids of the trainers that a save marks as beaten.
    pub beaten: Vec<&'static str>,
    /// A save's battle style.
    pub style: Option<Style>,
    /// As a save records it, or else the one starter's family in the team.
    pub starter: Option<Species>,
    /// An Emerald save's rival.
    pub rival: Option<Rival>,
    /// Whether a save's player has entered the Hall of Fame.
    pub is_champion: bool,
    /// Why a save cannot come from the game that the data describes, and what to do. It is among the warnings too.
    pub misfit: Option<String>,
    /// The numbers of the sets that state no level, which Showdown takes for 100.
    pub no_level: Vec<usize>,
    /// A save state's RAM, which may hold a battle.
    pub memory: Option<Arc<Memory>>,
    /// What was doubtful.
    pub warnings: Vec<String>,
}

/// A box of the PC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PcBox {
    /// As the player named it.
    pub name: String,
    /// The numbers of the Pokémon that the save has in it.
    pub members: Vec<usize>,
}

impl Team {
    /// What it tells of the rival's teams.
    pub fn playthrough(&self) -> Playthrough {
        Playthrough { starter: self.starter, rival: self.rival }
    }

    /// The party and then the boxed Pokémon. Numbers count through these from 1.
    pub fn all(&self) -> impl Iterator<Item = &Pokemon> + Clone {
        self.party.iter().chain(&self.boxed)
    }

    /// The Pokémon with this nickname, species or number. One in the party comes before one in a box.
    ///
    /// # Errors
    /// If none or several match.
    pub fn find(&self, dex: &Dex, name: &str) -> Result<&Pokemon> {
        self.position(dex, name).map(|index| self.all().nth(index).expect("the position is in the team"))
    }

    /// The names of the party's sets that state no level.
    pub fn party_without_level<'a>(&'a self, dex: &'a Dex) -> Vec<&'a str> {
        self.no_level.iter().filter_map(|number| self.party.get(number - 1)).map(|pokemon| pokemon.name(dex)).collect()
    }

    /// Makes these Pokémon the party, in this order, and boxes the rest.
    ///
    /// # Errors
    /// If the names are not one to six different Pokémon.
    pub fn pick(&mut self, dex: &Dex, names: &[String]) -> Result<()> {
        if !(1..=PARTY_SIZE).contains(&names.len()) {
            decline!("{} Pokémon are picked; pick 1 to {PARTY_SIZE}", names.len());
        }
        let mut picked = Vec::new();
        for name in names {
            let index = self.position(dex, name)?;
            if picked.contains(&index) {
                decline!("{name:?} is picked twice; name each Pokémon once");
            }
            picked.push(index);
        }
        let all: Vec<Pokemon> = self.all().cloned().collect();
        let order: Vec<usize> = picked.iter().copied().chain((0..all.len()).filter(|i| !picked.contains(i))).collect();
        self.party = order.iter().map(|&index| all[index].clone()).collect();
        self.boxed = self.party.split_off(picked.len());
        for numbers in self.boxes.iter_mut().map(|pc_box| &mut pc_box.members).chain([&mut self.no_level]) {
            *numbers = (1..=order.len()).filter(|number| numbers.contains(&(order[number - 1] + 1))).collect();
        }
        Ok(())
    }

    /// Restores the party, as a Pokémon Center does.
    pub fn heal(&mut self, dex: &Dex) {
        for pokemon in &mut self.party {
            (pokemon.hp, pokemon.pp) = (pokemon.stats[0], pokemon.max_pp(dex));
            (pokemon.status, pokemon.sleep_turns) = (Status::None, None);
        }
    }

    fn position(&self, dex: &Dex, name: &str) -> Result<usize> {
        let count = self.all().count();
        match name.trim().parse::<usize>() {
            Ok(number) if (1..=count).contains(&number) => return Ok(number - 1),
            Ok(number) => decline!("there is no Pokémon number {number}; use 1 to {count}"),
            Err(_) => {}
        }
        let known_as = |pokemon| [Pokemon::name(pokemon, dex), &dex[pokemon.species].id];
        let is_named = |pokemon| known_as(pokemon).iter().any(|known| names::same(known, name));
        let mut found: Vec<(usize, &Pokemon)> = self.all().enumerate().filter(|entry| is_named(entry.1)).collect();
        if found.first().is_some_and(|entry| entry.0 < self.party.len()) {
            found.retain(|entry| entry.0 < self.party.len());
        }
        match found[..] {
            [] => Err(UnknownName::new("team member", name, self.all().map(|pokemon| pokemon.name(dex))).into()),
            [(index, _)] => Ok(index),
            _ => {
                let choices = found.iter().take(12).map(|(index, one)| format!("{} (level {})", index + 1, one.level));
                decline!(
                    "there are {} of {name:?}; use a number: {}",
                    found.len(),
                    choices.collect::<Vec<_>>().join(", ")
                )
            }
        }
    }
}
