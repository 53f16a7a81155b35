//! A Pokémon as it stands in a party.

use std::sync::Arc;

use strum::{IntoStaticStr, VariantArray};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use crate::{Ability, Dex, Item, Move, Nature, Species, Ways, stats};

/// The highest level.
pub const MAX_LEVEL: u8 = 100;
/// The most Pokémon in a party.
pub const PARTY_SIZE: usize = 6;

/// A Pokémon's gender.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Gender {
    Male,
    Female,
    Genderless,
}

/// A condition that outlasts switching.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoBytes, TryFromBytes, Immutable, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
pub enum Status {
    #[default]
    None,
    Sleep,
    Poison,
    Toxic,
    Burn,
    Freeze,
    Paralysis,
}

impl Status {
    /// Whether it is poison, bad or not.
    #[inline]
    pub fn is_poison(self) -> bool {
        matches!(self, Self::Poison | Self::Toxic)
    }
}

/// A Pokémon outside battle, with every default filled in. Stat lists run hp, atk, def, spa, spd, spe.
#[expect(missing_docs, reason = "fields without a note are what their names say")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pokemon {
    pub species: Species,
    pub nickname: Option<String>,
    pub level: u8,
    pub nature: Nature,
    pub ability: Ability,
    pub gender: Gender,
    /// The low byte of its personality value, if that is known. See [`Pokemon::gender_as`].
    pub gender_value: Option<u8>,
    pub ivs: [u8; 6],
    pub evs: [u8; 6],
    /// What it fights with until it levels up. A save's can trail the formula.
    pub stats: [u16; 6],
    /// Empty slots come last.
    pub moves: [Move; 4],
    /// What is left.
    pub pp: [u8; 4],
    pub pp_ups: [u8; 4],
    pub item: Item,
    pub friendship: u8,
    pub hp: u16,
    pub status: Status,
    /// The game's sleep counter, if it is known.
    pub sleep_turns: Option<u8>,
    pub exp: u32,
    /// A traded Pokémon gains more experience and may disobey.
    pub traded: bool,
    /// Whether it came from an event. A Mew or Deoxys that did not never obeys.
    pub fateful_encounter: bool,
    /// The ways that it may be, if something is unknown. The other fields are then those of a typical one.
    pub ways: Option<Arc<Ways>>,
}

impl Pokemon {
    /// A healthy one with perfect IVs, no EVs, a neutral nature, its first ability and the moves of its level.
    pub fn new(dex: &Dex, species: Species, level: u8) -> Self {
        let data = &dex[species];
        Self {
            species,
            nickname: None,
            level,
            nature: Nature::Hardy,
            ability: data.abilities[0],
            gender: data.likelier_gender(),
            gender_value: None,
            ivs: [31; 6],
            evs: [0; 6],
            stats: [0; 6],
            moves: data.moves_at(level),
            pp: [0; 4],
            pp_ups: [0; 4],
            item: Item::NONE,
            friendship: data.friendship,
            hp: 0,
            status: Status::None,
            sleep_turns: None,
            exp: data.growth.exp_at(level),
            traded: false,
            fateful_encounter: species.is_event_only(),
            ways: None,
        }
        .refreshed(dex)
    }

    /// The same Pokémon with its stats worked out anew, and full HP and PP.
    #[must_use]
    pub fn refreshed(mut self, dex: &Dex) -> Self {
        self.stats = stats(dex, self.species, self.level, self.nature, self.ivs, self.evs);
        self.hp = self.stats[0];
        self.pp = self.max_pp(dex);
        self
    }

    /// The stats that it fights with, given those that a save stores.
    ///
    /// A Deoxys is stored in its Normal form, and the game works all but its HP out anew whenever it reads them.
    pub fn stats_from_stored(&self, dex: &Dex, stored: [u16; 6]) -> [u16; 6] {
        if !self.species.takes_form_of_game(dex.game()) {
            return stored;
        }
        let mut stats = stats(dex, self.species, self.level, self.nature, self.ivs, self.evs);
        stats[0] = stored[0];
        stats
    }

    /// The gender that it would have as one of this species, which is what the AI sees after Transform.
    pub fn gender_as(&self, dex: &Dex, species: Species) -> Gender {
        dex[species].gender_of(self.gender_value.unwrap_or(if self.gender == Gender::Female { 0 } else { u8::MAX }))
    }

    /// Whether the game takes it for a cheat's, so that it obeys no order.
    #[inline]
    pub fn never_obeys(&self) -> bool {
        self.species.is_event_only() && !self.fateful_encounter
    }

    /// The full PP of each move slot.
    pub fn max_pp(&self, dex: &Dex) -> [u8; 4] {
        std::array::from_fn(|slot| dex[self.moves[slot]].max_pp(self.pp_ups[slot]))
    }

    /// Its nickname, or else its species' name.
    pub fn name<'a>(&'a self, dex: &'a Dex) -> &'a str {
        self.nickname.as_deref().unwrap_or(&dex[self.species].name)
    }
}
