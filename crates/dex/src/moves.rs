//! Moves.

use std::borrow::Cow;

use bitflags::bitflags;
use strum::{IntoStaticStr, VariantArray};
use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::{Effect, Type};

/// A move: a row of the [`Dex`](crate::Dex).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub struct Move(pub(crate) u16);

impl Move {
    /// An empty move slot. As on the cartridge it has a row, of a Normal move with no power.
    pub const NONE: Self = Self(0);

    /// The cartridge's move of this number.
    pub const fn from_number(number: u16) -> Option<Self> {
        if number >= 1 && number <= Self::PSYCHO_BOOST.0 { Some(Self(number)) } else { None }
    }
}

/// The figures of a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveData {
    /// Such as `double-slap`.
    pub id: Cow<'static, str>,
    /// Such as `Double Slap`.
    pub name: Cow<'static, str>,
    /// As the game spells it.
    pub cartridge_name: Cow<'static, str>,
    /// Its number in a save.
    pub save_index: u16,
    /// Its type.
    pub kind: Type,
    /// 0 for a status move, 1 where the effect works the damage out.
    pub power: u8,
    /// In percent; 0 where the effect makes no roll.
    pub accuracy: u8,
    /// Without PP Ups.
    pub pp: u8,
    /// Higher goes first.
    pub priority: i8,
    /// Whom it aims at.
    pub target: Target,
    /// What it does.
    pub effect: Effect,
    /// The listed chance of its added effect, in percent.
    pub effect_chance: u8,
    /// How other rules treat it.
    pub flags: MoveFlags,
}

impl MoveData {
    /// The row of [`Move::NONE`].
    pub const BLANK: Self = Self {
        id: Cow::Borrowed(""),
        name: Cow::Borrowed(""),
        cartridge_name: Cow::Borrowed(""),
        save_index: 0,
        kind: Type::Normal,
        power: 0,
        accuracy: 0,
        pp: 0,
        priority: 0,
        target: Target::Selected,
        effect: Effect::Hit,
        effect_chance: 0,
        flags: MoveFlags::empty(),
    };

    /// Its full PP after this many PP Ups.
    pub fn max_pp(&self, pp_ups: u8) -> u8 {
        let pp = u16::from(self.pp);
        u8::try_from(pp + pp * u16::from(pp_ups) / 5).unwrap_or(u8::MAX)
    }
}

/// Whom a move aims at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Target {
    /// One other Pokémon, which the user picks.
    Selected,
    /// Whomever its effect decides.
    Depends,
    /// One foe, at random.
    RandomFoe,
    /// Both foes.
    BothFoes,
    /// The user, its side or the field.
    User,
    /// Both foes and the ally.
    AllOthers,
    /// The foes' side of the field.
    FoeSide,
}

bitflags! {
    /// How other rules treat a move.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct MoveFlags: u8 {
        /// It sets off Static and the like.
        const CONTACT = 1;
        /// Protect stops it.
        const PROTECTABLE = 1 << 1;
        /// Magic Coat bounces it.
        const REFLECTABLE = 1 << 2;
        /// Snatch steals it.
        const SNATCHABLE = 1 << 3;
        /// Mirror Move copies it.
        const MIRRORABLE = 1 << 4;
        /// King's Rock can add a flinch.
        const KINGS_ROCK = 1 << 5;
    }
}

/// The type and power of Hidden Power for these IVs.
pub fn hidden_power(ivs: [u8; 6]) -> (Type, u8) {
    use Type::*;
    const TYPES: [Type; 16] = [
        Fighting, Flying, Poison, Ground, Rock, Bug, Ghost, Steel, Fire, Water, Grass, Electric, Psychic, Ice, Dragon,
        Dark,
    ];
    let [hp, atk, def, spa, spd, spe] = ivs;
    let bits = |bit: u8| [spd, spa, spe, def, atk, hp].iter().fold(0, |sum, iv| sum * 2 + usize::from(iv >> bit & 1));
    (TYPES[bits(0) * 15 / 63], (bits(1) * 40 / 63 + 30) as u8)
}
