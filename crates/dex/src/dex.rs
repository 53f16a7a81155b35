//! One game's tables.

use std::borrow::Cow;
use std::ops::{Index, IndexMut};

use crate::names::{self, Named, UnknownName};
use crate::{Game, Item, ItemData, Move, MoveData, Species, SpeciesData, Trainer, TypeChart, tables};

/// The species, moves, items, trainers and type chart of a game. Index it by [`Species`], [`Move`] or [`Item`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dex {
    pub(crate) game: Game,
    pub(crate) species: Cow<'static, [SpeciesData]>,
    pub(crate) moves: Cow<'static, [MoveData]>,
    pub(crate) items: Cow<'static, [ItemData]>,
    /// Every trainer, in story order; rematches come last.
    pub trainers: Cow<'static, [Trainer]>,
    /// The type chart.
    pub type_chart: TypeChart,
    /// The move of each TM and then of each HM.
    pub machines: [Move; tables::MACHINES.len()],
}

impl Dex {
    /// A cartridge's tables. Clone them to make a ROM hack's.
    pub fn of(game: Game) -> &'static Self {
        tables::of(game)
    }

    /// The game whose tables these are, or were before a hack changed them. It settles the rules.
    #[inline]
    pub const fn game(&self) -> Game {
        self.game
    }

    /// Tables for what no game or data file changes: the items, and the cartridges' names of species and moves.
    pub fn common() -> &'static Self {
        Self::of(Game::default())
    }

    /// [`Self::of`] FireRed.
    pub fn firered() -> &'static Self {
        &tables::FIRERED
    }

    /// Looks a name up, ignoring case, spaces and punctuation.
    ///
    /// # Errors
    /// If nothing of that kind has the name.
    pub fn find<T: Named>(&self, name: &str) -> Result<T, UnknownName> {
        self.look_up(name).ok_or_else(|| UnknownName::new(T::KIND, name, T::all(self).map(|entry| entry.id(self))))
    }

    /// As [`Self::find`], without the slow search for a suggestion.
    pub fn look_up<T: Named>(&self, name: &str) -> Option<T> {
        T::look_up(self, name)
    }

    /// Adds a species, for a ROM hack.
    pub fn add_species(&mut self, data: SpeciesData) -> Species {
        self.species.to_mut().push(data);
        Species(self.species.len() as u16 - 1)
    }

    /// Adds a move, for a ROM hack.
    pub fn add_move(&mut self, data: MoveData) -> Move {
        self.moves.to_mut().push(data);
        Move(self.moves.len() as u16 - 1)
    }
}

/// Ties an id to its table, whose row 0 is a blank.
macro_rules! table {
    ($id:ident, $data:ident, $field:ident, $kind:literal, $spelling:ident) => {
        impl Index<$id> for Dex {
            type Output = $data;

            #[inline]
            fn index(&self, id: $id) -> &$data {
                &self.$field[usize::from(id.0)]
            }
        }

        impl Named for $id {
            const KIND: &str = $kind;

            fn all(dex: &Dex) -> impl Iterator<Item = Self> + Clone {
                (1..dex.$field.len() as u16).map($id)
            }

            fn id(self, dex: &Dex) -> &str {
                &dex[self].id
            }

            fn look_up(dex: &Dex, name: &str) -> Option<Self> {
                let folded: String = names::fold(name).collect();
                (Self::all(dex).find(|&entry| dex[entry].id == name))
                    .or_else(|| Self::all(dex).find(|&entry| names::same(&dex[entry].id, &folded)))
                    .or_else(|| Self::all(dex).find(|&entry| names::same(&dex[entry].$spelling, &folded)))
            }
        }

        impl $id {
            /// Its row in the table, from 1.
            pub const fn number(self) -> u16 {
                self.0
            }

            /// `None` in place of [`Self::NONE`].
            #[inline]
            pub const fn some(self) -> Option<Self> {
                if self.0 == 0 { None } else { Some(self) }
            }
        }
    };
}

table!(Species, SpeciesData, species, "species", name);
table!(Move, MoveData, moves, "move", cartridge_name);
table!(Item, ItemData, items, "item", cartridge_name);

impl IndexMut<Species> for Dex {
    fn index_mut(&mut self, id: Species) -> &mut SpeciesData {
        &mut self.species.to_mut()[usize::from(id.0)]
    }
}

impl IndexMut<Move> for Dex {
    fn index_mut(&mut self, id: Move) -> &mut MoveData {
        &mut self.moves.to_mut()[usize::from(id.0)]
    }
}
