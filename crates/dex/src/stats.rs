//! Stats and natures.

use strum::{IntoStaticStr, VariantArray};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use crate::{Dex, Species};

/// A stat that has stages in battle.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoBytes, TryFromBytes, Immutable, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
pub enum Stat {
    Attack,
    Defense,
    SpAttack,
    SpDefense,
    Speed,
    Accuracy,
    Evasion,
}

impl Stat {
    /// The five that have a value, in the order in which the cartridge counts them.
    pub const CARTRIDGE_ORDER: [Self; 5] = [Self::Attack, Self::Defense, Self::Speed, Self::SpAttack, Self::SpDefense];
}

/// A nature, in the cartridge's order.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Nature {
    #[default]
    Hardy,
    Lonely,
    Brave,
    Adamant,
    Naughty,
    Bold,
    Docile,
    Relaxed,
    Impish,
    Lax,
    Timid,
    Hasty,
    Serious,
    Jolly,
    Naive,
    Modest,
    Mild,
    Quiet,
    Bashful,
    Rash,
    Calm,
    Gentle,
    Sassy,
    Careful,
    Quirky,
}

impl Nature {
    /// Its multiplier for a stat, in tenths: 9, 10 or 11.
    pub fn tenths(self, stat: Stat) -> u32 {
        let (raised, lowered) = (Stat::CARTRIDGE_ORDER[self as usize / 5], Stat::CARTRIDGE_ORDER[self as usize % 5]);
        10 + u32::from(stat == raised) - u32::from(stat == lowered)
    }

    /// A stat other than HP, for a Pokémon of this nature.
    pub fn stat(self, stat: Stat, base: u8, level: u8, iv: u8, ev: u8) -> u16 {
        ((grown(base, level, iv, ev) + 5) * self.tenths(stat) / 10) as u16
    }
}

fn grown(base: u8, level: u8, iv: u8, ev: u8) -> u32 {
    (2 * u32::from(base) + u32::from(iv) + u32::from(ev) / 4) * u32::from(level) / 100
}

/// A Pokémon's stats by the formula: hp, atk, def, spa, spd, spe.
pub fn stats(dex: &Dex, species: Species, level: u8, nature: Nature, ivs: [u8; 6], evs: [u8; 6]) -> [u16; 6] {
    let base = dex[species].base_stats;
    std::array::from_fn(|i| match i {
        0 if species == Species::SHEDINJA => 1,
        0 => grown(base[0], level, ivs[0], evs[0]) as u16 + u16::from(level) + 10,
        _ => nature.stat(Stat::VARIANTS[i - 1], base[i], level, ivs[i], evs[i]),
    })
}
