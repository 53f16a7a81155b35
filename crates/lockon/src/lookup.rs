//! Finding things in a context's data, for front ends that build requests from what people type.

use lockon_dex::{Item, Move, Named, Species, names};

use crate::ops::trainers::Trainer;
use crate::{Context, Pokemon, Result};

impl Context {
    /// A Pokémon in a few words, such as `onix 14` or `misty:starmie`, as fields. What they leave out stays unset.
    ///
    /// # Errors
    /// If a word is unknown, or the species or the level is missing.
    pub fn pokemon(&self, words: &str) -> Result<Pokemon> {
        Pokemon::from(words).spelt_out(self.dex())
    }

    /// The same Pokémon with every default filled in.
    ///
    /// # Errors
    /// If it is not valid.
    pub fn filled_in(&self, pokemon: &Pokemon) -> Result<Pokemon> {
        Ok(Pokemon::full(self.dex(), &pokemon.resolve(self.dex())?))
    }

    /// The one trainer that a name means.
    ///
    /// # Errors
    /// If none or several fit.
    pub fn trainer(&self, name: &str) -> Result<Trainer> {
        Ok(Trainer::of(self.dex(), self.dex().find_trainer(name, None)?))
    }

    /// The name for people of the species, move or item with this id. Any other id is put in title case.
    pub fn name_of(&self, id: &str) -> String {
        let dex = self.dex();
        let species = Species::all(dex).map(|species| (&*dex[species].id, &*dex[species].name));
        let moves = Move::all(dex).map(|known| (&*dex[known].id, &*dex[known].name));
        let items = Item::all(dex).map(|item| (dex[item].id, dex[item].name));
        let found = species.chain(moves).chain(items).find(|row| row.0 == id);
        found.map_or_else(|| names::title(id), |row| row.1.into())
    }
}
