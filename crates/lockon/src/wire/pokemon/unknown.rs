//! What a request says is not known of a Pokémon.

use lockon_battle::{Kind, TRAPPING_ABILITIES};
use lockon_dex::{Dex, MAX_IV};
use strum::{IntoStaticStr, VariantArray};

use super::Pokemon;
use crate::check::{each, in_range};
use crate::error::At;
use crate::{Error, Result};

/// Something that the game does not show, or that a player may not have seen yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Unknown {
    /// Each IV is as likely to be any from 0 to 31, or any within `iv_ranges`.
    Ivs,
    /// The nature is as likely to be any of the 25.
    Nature,
    /// The ability is as likely to be either of the species'.
    Ability,
}

lockon_dex::keywords!(Unknown => "unknown field");

impl Pokemon {
    /// Whether it says that this is not known.
    pub fn lacks(&self, what: Unknown) -> bool {
        self.unknown.contains(&what) || what == Unknown::Ivs && self.iv_ranges.is_some()
    }

    pub(super) fn gives(&self, what: Unknown) -> bool {
        match what {
            Unknown::Ivs => self.ivs.is_some(),
            Unknown::Nature => self.nature.is_some(),
            Unknown::Ability => self.ability.is_some(),
        }
    }

    /// The same Pokémon as it is met in the wild: whatever is left out is unknown.
    pub(crate) fn as_wild(&self, dex: &Dex) -> Result<Self> {
        let wild = self.spelt_out(dex)?;
        let unknown = Unknown::VARIANTS.iter().copied().filter(|&what| wild.lacks(what) || !wild.gives(what));
        Ok(Self { unknown: unknown.collect(), ..wild.clone() })
    }

    /// The same foe with what the kind of battle tells of its unknown IVs and nature.
    pub(crate) fn met_in(&self, dex: &Dex, kind: Kind) -> Result<Self> {
        let mut foe = self.spelt_out(dex)?;
        if foe.stats.is_none() && kind == Kind::GhostUnveiled {
            // The Marowak is always Serious, with IVs of 31.
            foe.unknown.retain(|&what| what == Unknown::Ability);
        } else if kind == Kind::Roamer && !dex.game().is_hoenn() && foe.lacks(Unknown::Ivs) {
            // GLITCH: a roamer keeps only the low byte of its IVs.
            foe.iv_ranges.get_or_insert([[0, MAX_IV], [0, 7], [0; 2], [0; 2], [0; 2], [0; 2]]);
        }
        Ok(foe)
    }

    /// The fields that say this much is unknown, and no others.
    pub(super) fn lacking(unknown: lockon_dex::Unknown) -> Self {
        let lacks = Unknown::VARIANTS.iter().zip([unknown.ivs.is_some(), unknown.nature, unknown.ability]);
        Self {
            unknown: lacks.filter(|entry| entry.1).map(|entry| *entry.0).collect(),
            iv_ranges: unknown.ivs.filter(|&ranges| ranges != lockon_dex::Unknown::ANY_IVS),
            ..Self::default()
        }
    }

    /// The same without the values that are only a typical one's, by what `other` says is unknown.
    pub(super) fn without_what(mut self, other: &Self) -> Self {
        self.ivs.take_if(|_| other.lacks(Unknown::Ivs));
        self.nature.take_if(|_| other.lacks(Unknown::Nature));
        self.ability.take_if(|_| other.lacks(Unknown::Ability));
        self
    }

    /// Whether its `stats` are only a typical one's, as they are beside IVs or a nature that are unknown.
    pub(crate) fn has_typical_stats(&self) -> bool {
        [Unknown::Ivs, Unknown::Nature].into_iter().any(|what| self.lacks(what) && self.gives(what))
    }

    /// The typical one of the ways that a healthy Pokémon may be.
    pub(super) fn typical(&self, dex: &Dex, pokemon: lockon_dex::Pokemon) -> Result<lockon_dex::Pokemon> {
        let ranges = self.iv_ranges.unwrap_or(lockon_dex::Unknown::ANY_IVS);
        each(&ranges, |&[least, most]| in_range(most, in_range(least, 0..=MAX_IV)?..=MAX_IV)).at("iv_ranges")?;
        let [has_ivs, nature, ability] = [Unknown::Ivs, Unknown::Nature, Unknown::Ability].map(|what| self.lacks(what));
        let unknown = lockon_dex::Unknown { ivs: has_ivs.then_some(ranges), nature, ability };
        if unknown == lockon_dex::Unknown::default() {
            return Ok(pokemon);
        }
        let shown = self.stats.filter(|_| (has_ivs || nature) && !self.has_typical_stats());
        let typical = pokemon.with_unknown(dex, unknown, shown, self.evs.is_some());
        let mut typical = typical.map_err(|fault| Error::new(fault.to_string()).at("stats"))?;
        if ability {
            // A plan that counts on leaving the field could not be followed against one that traps.
            let own = dex[typical.species].abilities;
            typical.ability = own.into_iter().find(|ability| TRAPPING_ABILITIES.contains(ability)).unwrap_or(own[0]);
        }
        Ok(typical)
    }
}
