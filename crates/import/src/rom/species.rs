//! Species, with their learnsets and evolutions.

use std::collections::BTreeMap;

use lockon_dex::{Evolution, Growth, MAX_LEVEL, Move, Named, Species, SpeciesData, names};
use strum::VariantArray;

use super::image::{DEOXYS_STATS, EVOLUTIONS, Image, LEARNSETS, MACHINES_BY_SPECIES, POKEDEX, POKEDEX_NUMBERS};
use super::moves::kind;
use super::{Reader, name, new_id, refusal};
use crate::Result;
use crate::bytes::{has, u16_at};
use crate::gen3::{letters, numbers};

const COUNT: usize = 412;
const FIGURES: usize = 0x1bc;
const NAMES: usize = 0x144;
type Entry = [u8; 28];
const NAME_BYTES: usize = 11;
/// The most numbers in a row that hold no species: those of the egg and Unown's letters, after the cartridge's.
const LONGEST_GAP: usize = 28;
const MOST_NUMBERS: usize = 2000;
/// Where the cartridge keeps each of hp, atk, def, spa, spd and spe.
const STAT_ORDER: [usize; 6] = [0, 1, 2, 4, 5, 3];
const LONGEST_LEARNSET: usize = 100;
/// The mark of a common patch that gives each move of a learnset three bytes, and the pointer to its routine.
const WIDE_LEARNSETS: (usize, &[u8]) = (0x3eb20, b"\x18\x49\x08\x47");
const WIDE_ROUTINE: usize = 0x3eb84;
/// The ways to evolve that a level decides: alone, and with less Attack than Defense, as much and more.
const BY_LEVEL: [u16; 2] = [4, 13];
const BY_STATS: [u16; 3] = [10, 9, 8];

/// Each species' learnset in the image's own order, by which the game gives a trainer's Pokémon its moves.
pub type Learnsets = BTreeMap<Species, Vec<(u8, Move)>>;

/// Where the species' figures, names and learnsets lie.
pub struct Table {
    figures: usize,
    names: usize,
    learnsets: usize,
    is_wide: bool,
}

fn is_species(entry: &Entry) -> bool {
    !entry[..6].contains(&0) && usize::from(entry[19]) < Growth::VARIANTS.len()
}

impl Table {
    pub fn find(image: &Image) -> Result<Self> {
        let are_species = |at| {
            let all = image.entries::<28>(at).get(..COUNT);
            all.is_some_and(|all| !is_species(&all[0]) && all[1..252].iter().chain(&all[277..]).all(is_species))
        };
        let are_names = |at| {
            image.entries::<NAME_BYTES>(at).get(277..COUNT).is_some_and(|all| all.iter().all(|it| name(it).is_some()))
        };
        let is_wide = image.is_firered_1_0() && has(image.bytes, WIDE_LEARNSETS.0, WIDE_LEARNSETS.1);
        let wide = || image.pointer(image.pointer(WIDE_ROUTINE)? + 75);
        Ok(Self {
            figures: image.headed(FIGURES, "species", are_species)?,
            names: image.headed(NAMES, "species' names", are_names)?,
            learnsets: if is_wide {
                wide().ok_or_else(|| refusal::rebuilt("learnsets"))
            } else {
                image.needed(LEARNSETS, "learnsets")
            }?,
            is_wide,
        })
    }
}

impl<'a> Reader<'a> {
    /// A species' name as it is stored.
    pub(super) fn stored_name(&self, species: Species) -> &'a [u8] {
        let field = self.image.entry::<NAME_BYTES>(self.species.names, self.dex[species].save_index.into());
        field.map_or(&[], |field| letters::trimmed(field))
    }

    fn name_at(&self, number: usize) -> Option<String> {
        name(self.image.entry::<NAME_BYTES>(self.species.names, number)?)
    }

    pub(super) fn read_species(&mut self) -> Result<Learnsets> {
        self.add_new_species();
        let mut learnsets = Learnsets::new();
        for species in Vec::from_iter(Species::all(&self.dex)) {
            let stored = self.learnset(self.dex[species].save_index.into())?;
            let mut learnset = Vec::from_iter(stored.iter().map(|&(level, known)| (level.max(1), known)));
            learnset.retain(|entry| entry.0 <= MAX_LEVEL);
            learnset.sort_by_key(|entry| entry.0);
            // One that knows no move could only struggle.
            learnset.first_mut().map(|first| first.0 = 1).unwrap_or_else(|| learnset.push((1, Move::STRUGGLE)));
            self.dex[species] = SpeciesData { learnset: learnset.into(), ..self.figures(species)? };
            learnsets.insert(species, stored);
        }
        Ok(learnsets)
    }

    /// Those in the numbers that the cartridge leaves blank, and after its last.
    fn add_new_species(&mut self) {
        let mut last = COUNT;
        for number in (252..277).chain(COUNT..MOST_NUMBERS) {
            let has_figures = self.image.entry(self.species.figures, number).is_some_and(is_species);
            let has_moves = self.image.pointer(self.species.learnsets + 4 * number).is_some();
            if number > last + LONGEST_GAP + 1 {
                break;
            } else if let Some(name) = self.name_at(number).filter(|_| has_figures && has_moves) {
                let id = new_id(&name, ("species", number), |id| self.dex.look_up::<Species>(id).is_some()).into();
                self.dex.add_species(SpeciesData {
                    id,
                    name: name.into(),
                    save_index: number as u16,
                    ..SpeciesData::BLANK
                });
                last = last.max(number);
            }
        }
    }

    fn figures(&self, species: Species) -> Result<SpeciesData> {
        let (old, image) = (&self.dex[species], &self.image);
        let number = old.save_index.into();
        let entry = image.entry(self.species.figures, number).filter(|entry| is_species(entry));
        let entry = entry.ok_or_else(|| refusal::rebuilt("species"))?;
        let ability = |at: usize| numbers::ability(entry[at]).ok_or_else(|| refusal::changed("abilities of its own"));
        let machines = image.table(MACHINES_BY_SPECIES).and_then(|table| image.entry(table, number));
        let weight = || {
            let place =
                image.entry(image.table(POKEDEX_NUMBERS)?, number - 1).map(|&it| u16::from_le_bytes(it).into())?;
            let table = image.table(POKEDEX)?;
            let entry = if image.game.is_hoenn() {
                &image.entry::<32>(table, place)?[..]
            } else {
                image.entry::<36>(table, place)?
            };
            Some(u16_at(entry, 14))
        };
        Ok(SpeciesData {
            name: self
                .name_at(number)
                .filter(|name| !names::same(name, &old.name))
                .map_or(old.name.clone(), Into::into),
            base_stats: self.form(species, STAT_ORDER.map(|at| entry[at])),
            types: [kind(entry[6])?, kind(entry[7])?],
            catch_rate: entry[8].max(1),
            exp_yield: entry[9],
            ev_yield: STAT_ORDER.map(|at| (u16_at(entry, 10) >> (2 * at) & 3) as u8),
            female_below: match entry[16] {
                255 => None,
                254 => Some(256),
                below => Some(below.into()),
            },
            friendship: entry[18],
            growth: Growth::VARIANTS[usize::from(entry[19])],
            abilities: [ability(22)?, ability(23)?],
            safari_flee_rate: entry[24],
            weight_hg: weight().unwrap_or(old.weight_hg),
            evolution: image
                .table(EVOLUTIONS)
                .map_or(old.evolution, |table| self.evolution(image.entry(table, number)?)),
            machines: machines
                .map_or(old.machines, |&bits| u64::from_le_bytes(bits) & ((1 << self.dex.machines.len()) - 1)),
            ..old.clone()
        })
    }

    /// The base stats that a species fights with. The table has Deoxys's Normal form, and the game keeps its own apart.
    fn form(&self, species: Species, listed: [u8; 6]) -> [u8; 6] {
        if species != Species::DEOXYS {
            return listed;
        }
        let own = self.image.table(DEOXYS_STATS).and_then(|table| self.image.entry::<12>(table, 0));
        let mut stats = own.map_or(self.dex[species].base_stats, |own| STAT_ORDER.map(|at| own[2 * at]));
        stats[0] = listed[0];
        stats
    }

    fn evolution(&self, entry: &[u8; 40]) -> Option<Evolution> {
        let first_by = |methods: &[u16]| {
            let ways = entry.as_chunks::<8>().0.iter().filter(|&way| methods.contains(&u16_at(way, 0)));
            let due = ways.filter_map(|way| Some((u16_at(way, 2), numbers::species(&self.dex, u16_at(way, 4))?)));
            due.filter(|way| way.0 <= MAX_LEVEL.into()).min()
        };
        let alone = first_by(&BY_LEVEL);
        let [less, same, more] = BY_STATS.map(|method| alone.or(first_by(&[method])));
        let ways = [less?, same?, more?];
        let level = (ways[0].0 as u8).max(1);
        ways.iter().all(|way| way.0 == ways[0].0).then(|| Evolution { level, into: ways.map(|way| way.1) })
    }

    fn learnset(&mut self, number: usize) -> Result<Vec<(u8, Move)>> {
        let at = self.species.learnsets + 4 * number;
        let list = self.image.pointer(at).ok_or_else(|| self.image.missing(at, "learnsets"))?;
        let entry = |place| match self.species.is_wide {
            true => self.image.entry(list, place).map(|&[low, high, level]| (level, u16::from_le_bytes([low, high]))),
            false => self.image.entry(list, place).map(|&word| (word[1] >> 1, u16::from_le_bytes(word) & 0x1ff)),
        };
        let end = if self.species.is_wide { (0xff, 0) } else { (0x7f, 0x1ff) };
        let entries = Vec::from_iter((0..=LONGEST_LEARNSET).map_while(entry));
        let length = entries.iter().position(|&entry| entry == end).ok_or_else(|| refusal::rebuilt("learnsets"))?;
        let learned = |&(level, number)| self.known_move(number).map(|known| Some((level, known?))).transpose();
        entries[..length].iter().filter_map(learned).collect()
    }
}
