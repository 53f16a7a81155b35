//! Species.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use strum::{IntoStaticStr, VariantArray};
use zerocopy::{FromBytes, Immutable, IntoBytes};

use crate::tables::EXPERIENCE;
use crate::{Ability, Game, Gender, MAX_LEVEL, Move, Type};

/// A species: a row of the [`Dex`](crate::Dex). The cartridge's are numbered as in the National Pokédex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub struct Species(pub(crate) u16);

impl Species {
    /// No species.
    pub const NONE: Self = Self(0);

    /// Whether it is Mew or Deoxys, which only events gave out.
    #[inline]
    pub const fn is_event_only(self) -> bool {
        matches!(self, Self::MEW | Self::DEOXYS)
    }

    /// Whether this game works its stats out whenever it reads them, by a form of the game's own.
    #[inline]
    pub fn takes_form_of_game(self, game: Game) -> bool {
        self == Self::DEOXYS && game != Game::Ruby
    }
}

/// The figures of a species. Stat lists run hp, atk, def, spa, spd, spe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpeciesData {
    /// Such as `mr-mime`.
    pub id: Cow<'static, str>,
    /// Such as `Mr. Mime`.
    pub name: Cow<'static, str>,
    /// Its number in a save.
    pub save_index: u16,
    /// A single type stands twice.
    pub types: [Type; 2],
    /// Its base stats.
    pub base_stats: [u8; 6],
    /// The second may be [`Ability::None`].
    pub abilities: [Ability; 2],
    /// How many in 256 are female; `None` if it has no gender.
    pub female_below: Option<u16>,
    /// Out of 255.
    pub catch_rate: u8,
    /// How readily it leaves in the Safari Zone.
    pub safari_flee_rate: u8,
    /// Its base experience.
    pub exp_yield: u8,
    /// The EVs for defeating it.
    pub ev_yield: [u8; 6],
    /// Its experience curve.
    pub growth: Growth,
    /// Its friendship when caught.
    pub friendship: u8,
    /// In tenths of a kilogram.
    pub weight_hg: u16,
    /// The moves that it learns, each with its level, in order.
    pub learnset: Cow<'static, [(u8, Move)]>,
    /// What it becomes by levelling up, if a level alone decides that.
    pub evolution: Option<Evolution>,
    /// A bit for each machine that it can be taught from, TM01's lowest.
    pub machines: u64,
}

/// An evolution by level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Evolution {
    /// It comes with the first level gained from this one on.
    pub level: u8,
    /// With less Attack than Defense, with as much, and with more. Only Tyrogue's differ.
    pub into: [Species; 3],
}

impl SpeciesData {
    /// The row of [`Species::NONE`].
    pub const BLANK: Self = Self {
        id: Cow::Borrowed(""),
        name: Cow::Borrowed(""),
        save_index: 0,
        types: [Type::Normal; 2],
        base_stats: [0; 6],
        abilities: [Ability::None; 2],
        female_below: None,
        catch_rate: 0,
        safari_flee_rate: 0,
        exp_yield: 0,
        ev_yield: [0; 6],
        growth: Growth::MediumFast,
        friendship: 0,
        weight_hg: 0,
        learnset: Cow::Borrowed(&[]),
        evolution: None,
        machines: 0,
    };

    /// The moves of a wild one: it learns each that it does not know, forgetting the oldest.
    pub fn moves_at(&self, level: u8) -> [Move; 4] {
        let mut known = ArrayVec::<Move, 4>::new();
        for &(_, learned) in self.learnset.iter().take_while(|entry| entry.0 <= level) {
            if !known.contains(&learned) {
                if known.is_full() {
                    known.remove(0);
                }
                known.push(learned);
            }
        }
        std::array::from_fn(|slot| known.get(slot).copied().unwrap_or_default())
    }

    /// The gender of one whose personality value ends in this byte.
    pub fn gender_of(&self, gender_value: u8) -> Gender {
        match self.female_below {
            None => Gender::Genderless,
            Some(below) if u16::from(gender_value) < below => Gender::Female,
            Some(_) => Gender::Male,
        }
    }

    /// Its likelier gender; male if they are even.
    pub fn likelier_gender(&self) -> Gender {
        match self.female_below {
            None => Gender::Genderless,
            Some(129..) => Gender::Female,
            Some(_) => Gender::Male,
        }
    }
}

/// An experience curve.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Growth {
    MediumFast,
    Erratic,
    Fluctuating,
    MediumSlow,
    Fast,
    Slow,
}

impl Growth {
    /// The least experience of a level, which is clamped to 1-100.
    pub fn exp_at(self, level: u8) -> u32 {
        EXPERIENCE[self as usize][usize::from(level.clamp(1, MAX_LEVEL)) - 1]
    }

    /// The experience that a Pokémon of this level can have.
    pub fn exp_within(self, level: u8) -> RangeInclusive<u32> {
        let most = if level < MAX_LEVEL { self.exp_at(level + 1) - 1 } else { self.exp_at(level) };
        self.exp_at(level)..=most
    }

    /// The level that this much experience gives.
    pub fn level_at(self, exp: u32) -> u8 {
        EXPERIENCE[self as usize].partition_point(|&least| least <= exp).max(1) as u8
    }
}
