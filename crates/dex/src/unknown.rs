//! What a player does not know of a Pokémon, and the ways that it may then be.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::sync::Arc;

use strum::VariantArray;

use crate::{Ability, Dex, Nature, Pokemon, stats};

/// The highest IV.
pub const MAX_IV: u8 = 31;
/// Each stat's label, in the order of stat lists.
pub const STAT_NAMES: [&str; 6] = ["HP", "Attack", "Defense", "Sp. Atk", "Sp. Def", "Speed"];

/// The least and the most that each IV may be.
pub type IvRanges = [[u8; 2]; 6];

/// What is not known of a Pokémon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unknown {
    /// Where its IVs lie, if they are not known.
    pub ivs: Option<IvRanges>,
    /// Whether its nature may be any.
    pub nature: bool,
    /// Whether its ability may be either of its species'.
    pub ability: bool,
}

impl Unknown {
    /// IVs of which nothing is known.
    pub const ANY_IVS: IvRanges = [[0, MAX_IV]; 6];
}

/// The ways that a Pokémon may be, all equally likely.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ways {
    /// Each nature that it may have, with the IVs that go with it.
    spreads: Vec<(Nature, IvRanges)>,
    either_ability: bool,
}

/// Stats that no IVs and nature give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}; check the stats and the level, or state its IVs too to take them as they are")]
pub struct ImpossibleStats(String);

fn count(ivs: &IvRanges) -> f64 {
    ivs.iter().map(|[least, most]| f64::from(most - least + 1)).product()
}

impl Ways {
    /// Each nature with its IVs and its chance.
    pub fn spreads(&self) -> impl Iterator<Item = (Nature, IvRanges, f64)> + Clone {
        let total: f64 = self.spreads.iter().map(|spread| count(&spread.1)).sum();
        self.spreads.iter().map(move |&(nature, ivs)| (nature, ivs, count(&ivs) / total))
    }

    /// The least that has to be called unknown to cover them all.
    pub fn unknown(&self) -> Unknown {
        let wider = |one: IvRanges, other: IvRanges| {
            from_fn(|stat| [one[stat][0].min(other[stat][0]), one[stat][1].max(other[stat][1])])
        };
        let ivs = self.spreads.iter().map(|spread| spread.1).reduce(wider).filter(|ivs| count(ivs) > 1.0);
        Unknown { ivs, nature: self.spreads.len() > 1, ability: self.either_ability }
    }
}

impl Pokemon {
    /// The typical one of those that it may be, with full HP. It has the middle IVs and the likeliest nature, which is
    /// a neutral one if nothing tells.
    ///
    /// The stats that are `shown` narrow it down. Unless its EVs `are_known`, it gets the fewest that explain them.
    ///
    /// # Errors
    /// If it cannot have those stats.
    pub fn with_unknown(
        mut self,
        dex: &Dex,
        unknown: Unknown,
        shown: Option<[u16; 6]>,
        are_known: bool,
    ) -> Result<Self, ImpossibleStats> {
        let natures = if unknown.nature { Nature::VARIANTS } else { &[self.nature] };
        let ivs = unknown.ivs.unwrap_or(self.ivs.map(|iv| [iv; 2]));
        let mut spreads: Vec<_> = natures.iter().map(|&nature| (nature, ivs)).collect();
        if let Some(shown) = shown {
            if !are_known {
                let fits = natures.iter().filter_map(|&nature| self.fewest_evs(dex, (nature, ivs), shown));
                self.evs = fits.min_by_key(|evs| evs.iter().map(|&ev| u32::from(ev)).sum::<u32>()).unwrap_or(self.evs);
            }
            let narrowed = spreads.iter().filter_map(|&spread| Some((spread.0, self.narrowed(dex, spread, shown)?)));
            spreads = match narrowed.collect::<Vec<_>>() {
                none if none.is_empty() => return Err(self.impossible(dex, &spreads, shown, are_known)),
                narrowed => narrowed,
            };
        }
        let likeliest = spreads.iter().rev().max_by(|one, other| count(&one.1).total_cmp(&count(&other.1)));
        let &(nature, ivs) = likeliest.expect("there is a nature");
        let [first, second] = dex[self.species].abilities;
        let ways = Ways { spreads, either_ability: unknown.ability && second != Ability::None && second != first };
        self.ways = (ways.unknown() != Unknown::default()).then(|| Arc::new(ways));
        (self.nature, self.ivs) = (nature, ivs.map(|[least, most]| least.midpoint(most)));
        self.stats = self.stats_with(dex, self.nature, self.ivs);
        self.hp = self.stats[0];
        Ok(self)
    }

    /// What is not known of it.
    pub fn unknown(&self) -> Unknown {
        self.ways.as_deref().map(Ways::unknown).unwrap_or_default()
    }

    /// Its stats if it had this nature and these IVs.
    pub fn stats_with(&self, dex: &Dex, nature: Nature, ivs: [u8; 6]) -> [u16; 6] {
        stats(dex, self.species, self.level, nature, ivs, self.evs)
    }

    /// The least that each stat may be, and the most.
    pub fn stat_bounds(&self, dex: &Dex) -> [[u16; 6]; 2] {
        match self.ways.as_deref().filter(|_| self.has_unknown_genes()) {
            Some(ways) => self.bounds(dex, &ways.spreads, [self.evs; 2]),
            None => [self.stats; 2],
        }
    }

    /// Each value that one stat may have, with its chance.
    pub fn stat_odds(&self, dex: &Dex, stat: usize) -> BTreeMap<u16, f64> {
        let lists = self.stat_lists(dex, from_fn(|other| other == stat), usize::MAX).unwrap_or_default();
        lists.into_iter().map(|(stats, chance)| (stats[stat], chance)).collect()
    }

    /// Each way that it may be in its ability and the `telling` stats, with its chance; unless there are more than `most`.
    pub fn each_way(&self, dex: &Dex, telling: [bool; 6], most: usize) -> Option<Vec<(Self, f64)>> {
        let abilities = if self.unknown().ability { &dex[self.species].abilities[..] } else { &[self.ability] };
        let with_each = |(stats, chance): ([u16; 6], f64)| {
            let way = move |&ability| Self { ability, ways: None, ..self.with_stats(stats) };
            abilities.iter().map(move |ability| (way(ability), chance / abilities.len() as f64))
        };
        Some(self.stat_lists(dex, telling, most)?.into_iter().flat_map(with_each).collect())
    }

    /// The chance of each list of stats, in which all but the `telling` ones are as they stand.
    fn stat_lists(&self, dex: &Dex, telling: [bool; 6], most: usize) -> Option<BTreeMap<[u16; 6], f64>> {
        let Some(ways) = self.ways.as_ref().filter(|_| self.has_unknown_genes()) else {
            return Some([(self.stats, 1.0)].into());
        };
        let mut all = BTreeMap::new();
        for (nature, ivs, chance) in ways.spreads() {
            let mut lists = vec![(self.stats, chance)];
            for stat in (0..6).filter(|&stat| telling[stat]) {
                let each = (ivs[stat][0]..=ivs[stat][1]).map(|iv| self.stats_with(dex, nature, [iv; 6])[stat]);
                let values = &Vec::from_iter(each);
                let varied = |(stats, chance): ([u16; 6], f64)| {
                    values.chunk_by(u16::eq).map(move |alike| {
                        let stats = from_fn(|at| if at == stat { alike[0] } else { stats[at] });
                        (stats, chance * alike.len() as f64 / values.len() as f64)
                    })
                };
                lists = lists.into_iter().flat_map(varied).collect();
                (lists.len() <= most).then_some(())?;
            }
            lists.into_iter().for_each(|(stats, chance)| *all.entry(stats).or_default() += chance);
        }
        Some(all)
    }

    /// The same Pokémon with other stats. Full HP stays full.
    #[must_use]
    pub fn with_stats(&self, stats: [u16; 6]) -> Self {
        Self { stats, hp: if self.hp == self.stats[0] { stats[0] } else { self.hp.min(stats[0]) }, ..self.clone() }
    }

    /// One of the ways that it may be, picked by numbers from 0 up to 1. One that is known takes none.
    #[must_use]
    pub fn drawn(&self, dex: &Dex, mut unit: impl FnMut() -> f64) -> Self {
        let Some(ways) = &self.ways else { return self.clone() };
        let (mut left, mut picked) = (unit(), ways.spreads[0]);
        for (nature, ivs, chance) in ways.spreads() {
            (picked, left) = ((nature, ivs), left - chance);
            if left < 0.0 {
                break;
            }
        }
        let ivs = picked.1.map(|[least, most]| least + (unit() * f64::from(most - least + 1)) as u8);
        let stats = if self.has_unknown_genes() { self.stats_with(dex, picked.0, ivs) } else { self.stats };
        let either = ways.either_ability.then(|| dex[self.species].abilities[usize::from(unit() >= 0.5)]);
        Self { nature: picked.0, ivs, ability: either.unwrap_or(self.ability), ways: None, ..self.with_stats(stats) }
    }

    /// Whether its IVs or its nature are unknown.
    pub fn has_unknown_genes(&self) -> bool {
        self.ways.as_ref().is_some_and(|ways| ways.spreads.len() > 1 || count(&ways.spreads[0].1) > 1.0)
    }

    fn bounds(&self, dex: &Dex, spreads: &[(Nature, IvRanges)], evs: [[u8; 6]; 2]) -> [[u16; 6]; 2] {
        [(0, u16::min as fn(u16, u16) -> u16), (1, u16::max)].map(|(end, pick)| {
            let at_end = |&(nature, ivs): &(_, IvRanges)| {
                stats(dex, self.species, self.level, nature, ivs.map(|range| range[end]), evs[end])
            };
            let picked = |one: [u16; 6], other: [u16; 6]| from_fn(|stat| pick(one[stat], other[stat]));
            spreads.iter().map(at_end).reduce(picked).unwrap_or(self.stats)
        })
    }

    /// The IVs of a spread that give the stats shown.
    fn narrowed(&self, dex: &Dex, (nature, mut ivs): (Nature, IvRanges), shown: [u16; 6]) -> Option<IvRanges> {
        for (stat, range) in ivs.iter_mut().enumerate() {
            let mut fits =
                (range[0]..=range[1]).filter(|&iv| self.stats_with(dex, nature, [iv; 6])[stat] == shown[stat]);
            let least = fits.next()?;
            *range = [least, fits.next_back().unwrap_or(least)];
        }
        Some(ivs)
    }

    /// The fewest EVs with which a spread gives the stats shown.
    fn fewest_evs(&self, dex: &Dex, (nature, ivs): (Nature, IvRanges), shown: [u16; 6]) -> Option<[u8; 6]> {
        let best = ivs.map(|range| range[1]);
        let reaches =
            |stat: usize, ev| stats(dex, self.species, self.level, nature, best, [ev; 6])[stat] >= shown[stat];
        let mut evs = [0; 6];
        for (stat, ev) in evs.iter_mut().enumerate() {
            *ev = (0..=u8::MAX).step_by(4).find(|&ev| reaches(stat, ev))?;
        }
        Self { evs, ..self.clone() }.narrowed(dex, (nature, ivs), shown).map(|_| evs)
    }

    fn impossible(
        &self,
        dex: &Dex,
        spreads: &[(Nature, IvRanges)],
        shown: [u16; 6],
        are_known: bool,
    ) -> ImpossibleStats {
        let [least, most] = self.bounds(dex, spreads, if are_known { [self.evs; 2] } else { [[0; 6], [u8::MAX; 6]] });
        let who = format!("{} at level {}", dex[self.species].name, self.level);
        ImpossibleStats(match (0..6).find(|&stat| !(least[stat]..=most[stat]).contains(&shown[stat])) {
            Some(at) => format!("{who} has {} to {} {}, not {}", least[at], most[at], STAT_NAMES[at], shown[at]),
            None => format!("no IVs and nature give {who} all of these stats"),
        })
    }
}
