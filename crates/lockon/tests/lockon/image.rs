//! A ROM image that holds lockon's own tables where a cartridge has them, and nothing else. The fuzzer uses it too.

use lockon_dex::{Ai, Dex, Game, Gender, Item, Keyword, Move, Named, Species, Target, Trainer};
use lockon_field::{Encounters, Method};
use lockon_import::gen3::numbers;
use lockon_import::rom;

const SIZE: usize = 16 << 20;
const BASE: usize = 0x0800_0000;
const MAPS: &str = include_str!("../../../import/data/map-numbers.csv");
const TRAINERS: [&str; 2] = [
    include_str!("../../../import/data/firered-trainer-numbers.csv"),
    include_str!("../../../import/data/emerald-trainer-numbers.csv"),
];
/// The header's pointers to the species, their names, the moves and theirs.
pub const HEADER: [usize; 4] = [0x1bc, 0x144, 0x1cc, 0x148];
pub const RELEASES: [(Game, u8); 5] =
    [(Game::FireRed, 0), (Game::FireRed, 1), (Game::LeafGreen, 0), (Game::LeafGreen, 1), (Game::Emerald, 0)];

/// The code's pointers to the tables.
#[derive(Clone, Copy)]
pub struct Sites {
    pub learnsets: usize,
    pub type_chart: usize,
    pub trainers: usize,
    pub encounters: usize,
    pub evolutions: usize,
    pub machines: usize,
    pub machines_by_species: usize,
}

impl Sites {
    fn of(game: Game, revision: u8) -> Self {
        let later = 0x14 * usize::from(revision);
        let [learnsets, type_chart, trainers, encounters, evolutions, machines_by_species] = match game {
            Game::Emerald => [0x6930c, 0x47134, 0x3587c, 0xb4d48, 0x6d140, 0x6e048],
            Game::LeafGreen => [0x3ea7c, 0x1e944, 0xfc00, 0x82964, 0x42f6c, 0x43c68].map(|at| at + later),
            _ => [0x3ea7c, 0x1e944, 0xfc00, 0x82990, 0x42f6c, 0x43c68].map(|at| at + later),
        };
        let machines = match game {
            Game::Emerald => 0x1b_6d10,
            Game::LeafGreen => 0x12_5a64 + 0x78 * usize::from(revision),
            _ => 0x12_5a8c + 0x78 * usize::from(revision),
        };
        Self { learnsets, type_chart, trainers, encounters, evolutions, machines, machines_by_species }
    }
}

#[derive(Clone)]
pub struct Image {
    pub bytes: Vec<u8>,
    pub sites: Sites,
    /// Where the next table goes.
    pub free: usize,
}

/// A name in the cartridge's capitals, with its end mark.
pub fn letters(name: &str, width: usize) -> Vec<u8> {
    let letter = |letter: char| match letter.to_ascii_uppercase() {
        capital @ 'A'..='Z' => 0xbb + (capital as u8 - b'A'),
        digit @ '0'..='9' => 0xa1 + (digit as u8 - b'0'),
        '.' => 0xad,
        '-' => 0xae,
        '’' | '\'' => 0xb4,
        '♂' => 0xb5,
        '♀' => 0xb6,
        _ => 0,
    };
    let mut field: Vec<u8> = name.chars().take(width - 1).map(letter).chain([0xff]).collect();
    field.resize(width, 0);
    field
}

fn words(words: impl IntoIterator<Item = u16>) -> Vec<u8> {
    words.into_iter().flat_map(u16::to_le_bytes).collect()
}

pub fn pointer(place: usize) -> [u8; 4] {
    ((BASE + place) as u32).to_le_bytes()
}

fn species_name(dex: &Dex, species: Species) -> Vec<u8> {
    letters(&dex[species].name.replace("-F", "♀").replace("-M", "♂"), 11)
}

impl Image {
    pub fn new(game: Game, revision: u8) -> Self {
        let (dex, sites) = (Dex::of(game), Sites::of(game, revision));
        let mut image = Self { bytes: vec![0xff; SIZE], sites, free: 0x20_0000 };
        let code = match game {
            Game::Emerald => "POKEMON EMERBPEE01",
            Game::LeafGreen => "POKEMON LEAFBPGE01",
            _ => "POKEMON FIREBPRE01",
        };
        image.write(0xa0, code.as_bytes());
        (image.bytes[0xb2], image.bytes[0xbc]) = (0x96, revision);
        image.add_species(dex);
        image.add_moves(dex);
        image.add_trainers(dex);
        image.add_encounters(dex);
        image
    }

    pub fn write(&mut self, at: usize, bytes: &[u8]) {
        self.bytes[at..at + bytes.len()].copy_from_slice(bytes);
    }

    /// Where the pointer at a place leads.
    pub fn follow(&self, at: usize) -> usize {
        u32::from_le_bytes(*self.bytes[at..].first_chunk().unwrap()) as usize - BASE
    }

    /// Puts bytes in free space, and gives a pointer to them.
    pub fn add(&mut self, bytes: &[u8]) -> [u8; 4] {
        let place = self.free;
        self.write(place, bytes);
        self.free = (place + bytes.len()).next_multiple_of(4);
        pointer(place)
    }

    /// Puts a table in free space, and points to it from a site.
    pub fn set(&mut self, site: usize, table: &[u8]) {
        let pointer = self.add(table);
        self.write(site, &pointer);
    }

    fn add_species(&mut self, dex: &Dex) {
        let (mut figures, mut names) = (vec![0; 412 * 28], letters("?", 11).repeat(412));
        let (mut learnsets, mut evolutions, mut machines) =
            (self.add(&[0xff; 2]).repeat(412), vec![0; 412 * 40], vec![0; 412 * 8]);
        for species in Species::all(dex) {
            let (data, at) = (&dex[species], usize::from(dex[species].save_index));
            let ability =
                |slot: usize| (0..).find(|&number| numbers::ability(number) == Some(data.abilities[slot])).unwrap();
            let [hp, atk, def, spa, spd, spe] = data.base_stats;
            let yields = [4, 3, 5, 2, 1, 0].iter().fold(0, |bits, &stat| bits << 2 | u16::from(data.ev_yield[stat]));
            let entry = &mut figures[at * 28..][..28];
            entry[..10].copy_from_slice(&[
                hp,
                atk,
                def,
                spe,
                spa,
                spd,
                data.types[0] as u8,
                data.types[1] as u8,
                data.catch_rate,
                data.exp_yield,
            ]);
            entry[10..12].copy_from_slice(&yields.to_le_bytes());
            entry[16] = data.female_below.map_or(255, |below| below.min(254) as u8);
            (entry[18], entry[19], entry[24]) = (data.friendship, data.growth as u8, data.safari_flee_rate);
            (entry[22], entry[23]) = (ability(0), ability(1));
            names[at * 11..][..11].copy_from_slice(&species_name(dex, species));
            let learned = data.learnset.iter().map(|&(level, known)| u16::from(level) << 9 | known.number());
            learnsets[at * 4..][..4].copy_from_slice(&self.add(&words(learned.chain([0xffff]))));
            machines[at * 8..][..8].copy_from_slice(&data.machines.to_le_bytes());
            if let Some(evolution) = data.evolution {
                let methods: &[u16] = if evolution.into[0] == evolution.into[2] { &[4] } else { &[10, 9, 8] };
                let ways = methods.iter().zip(evolution.into);
                let ways =
                    words(ways.flat_map(|(&method, into)| [method, evolution.level.into(), dex[into].save_index, 0]));
                evolutions[at * 40..][..ways.len()].copy_from_slice(&ways);
            }
        }
        let Sites { learnsets: by_level, evolutions: by_species, machines_by_species, .. } = self.sites;
        let tables = [
            (HEADER[0], figures),
            (HEADER[1], names),
            (by_level, learnsets),
            (by_species, evolutions),
            (machines_by_species, machines),
        ];
        tables.iter().for_each(|(site, table)| self.set(*site, table));
    }

    fn add_moves(&mut self, dex: &Dex) {
        let (mut figures, mut names) = (vec![0; 12], letters("-", 13));
        for data in Move::all(dex).map(|known| &dex[known]) {
            let effect = (0..).find(|&number| rom::effect(number) == Some(data.effect)).unwrap();
            let target = match data.target {
                Target::Selected => 0,
                Target::Depends => 1,
                later => 1 << later as u8,
            };
            let priority = data.priority.cast_unsigned();
            figures.extend([
                effect,
                data.power,
                data.kind as u8,
                data.accuracy,
                data.pp,
                data.effect_chance,
                target,
                priority,
            ]);
            figures.extend([data.flags.bits(), 0, 0, 0]);
            names.extend(letters(&data.cartridge_name, 13));
        }
        let rows = dex.type_chart.rows();
        let rows = |lifted| {
            rows.iter()
                .filter(move |row| row.2.lifted_by_foresight == lifted)
                .map(|row| [row.0 as u8, row.1 as u8, row.2.tenths])
        };
        let chart: Vec<u8> =
            rows(false).chain([[0xfe, 0xfe, 0]]).chain(rows(true)).chain([[0xff, 0xff, 0]]).flatten().collect();
        let machines = words(dex.machines.map(Move::number));
        let tables =
            [(HEADER[2], figures), (HEADER[3], names), (self.sites.type_chart, chart), (self.sites.machines, machines)];
        tables.iter().for_each(|(site, table)| self.set(*site, table));
    }

    fn add_trainers(&mut self, dex: &Dex) {
        let is_hoenn = dex.game().is_hoenn();
        let mut table = vec![0; 40 * if is_hoenn { 855 } else { 743 }];
        for (number, id) in TRAINERS[usize::from(is_hoenn)].lines().skip(1).filter_map(|row| row.split_once(',')) {
            let entry = self.trainer(dex, dex.trainers.iter().find(|trainer| trainer.id == id).unwrap());
            table[40 * number.parse::<usize>().unwrap()..][..40].copy_from_slice(&entry);
        }
        self.set(self.sites.trainers, &table);
    }

    /// The entry of a trainer, whose party is put in free space.
    pub fn trainer(&mut self, dex: &Dex, trainer: &Trainer) -> [u8; 40] {
        let has_moves = trainer.party.iter().any(|member| member.moves != dex[member.species].moves_at(member.level));
        let has_items = trainer.party.iter().any(|member| member.item != Item::NONE);
        let mut party = Vec::new();
        for member in trainer.party.iter() {
            let iv = (u16::from(member.ivs[0]) * 255).div_ceil(31);
            let start = [iv, member.level.into(), dex[member.species].save_index];
            let rest = has_items.then_some(dex[member.item].save_index).into_iter();
            let rest = rest.chain(member.moves.map(Move::number).into_iter().filter(|_| has_moves)).chain([0]);
            party.extend(words(start.into_iter().chain(rest).take(if has_moves { 8 } else { 4 })));
        }
        // lockon keeps no trainer's name as it is stored. One mark serves in its place, if it gives the same natures.
        let gives = |&(first, mark): &(u8, u8)| {
            let mut sum = 0;
            trainer.party.iter().all(|member| {
                let name = species_name(dex, member.species).into_iter().take_while(|&letter| letter != 0xff);
                sum += usize::from(mark) + name.map(usize::from).sum::<usize>();
                let is_alike =
                    member.gender == Gender::Genderless || dex[member.species].gender_of(first) == member.gender;
                (usize::from(first) + (sum << 8)) % 25 == member.nature as usize
                    && is_alike
                    && member.gender_value.is_none_or(|it| it == first)
            })
        };
        let firsts: &[u8] = if trainer.doubles { &[0x80] } else { &[0x88, 0x78] };
        let mut ways = firsts.iter().flat_map(|&first| (0x30..0x30 + 25).map(move |mark| (first, mark)));
        let (first, mark) = ways.find(gives).unwrap_or_else(|| panic!("no name gives {} its natures", trainer.id));
        let passes = ["bad-move", "viability", "try-to-faint", "setup-first-turn", "risky"];
        let order = if dex.game().is_hoenn() { [0, 2, 1, 3, 4] } else { [0, 1, 2, 3, 4] };
        let mut entry = [0; 40];
        entry[..6].copy_from_slice(&[
            u8::from(has_moves) | u8::from(has_items) << 1,
            0,
            u8::from(first == 0x78) << 7,
            0,
            mark,
            0xff,
        ]);
        let items = words(trainer.items.iter().map(|&item| dex[item].save_index));
        entry[0x10..][..items.len()].copy_from_slice(&items);
        entry[0x1c] =
            (0..5).map(|bit| u8::from(trainer.ai.contains(Ai::find(passes[order[bit]]).unwrap())) << bit).sum();
        (entry[0x18], entry[0x20]) = (trainer.doubles.into(), trainer.party.len() as u8);
        entry[0x24..].copy_from_slice(&self.add(&party));
        entry
    }

    fn add_encounters(&mut self, dex: &Dex) {
        let (game, mut table) = (dex.game(), Vec::new());
        for area in Encounters::cartridge().areas(game) {
            let map = if area.starts_with("six-island-altering-cave") { "six-island-altering-cave" } else { area };
            let region = if game.is_hoenn() { "hoenn" } else { "kanto" };
            let numbers = MAPS.lines().find_map(|row| row.strip_prefix(&format!("{region},{map},"))).unwrap();
            table.extend(numbers.split(',').map(|number| number.parse::<u8>().unwrap()).chain([0, 0]));
            for methods in ["land", "surf", "rock-smash", "old-rod good-rod super-rod"] {
                let found = methods
                    .split(' ')
                    .filter_map(|id| Encounters::cartridge().table(game, area, Method::find(id).unwrap()));
                let slots = found.clone().flat_map(|table| table.slots.iter());
                let slots = words(slots.flat_map(|slot| {
                    [u16::from_le_bytes([slot.min_level, slot.max_level]), dex[slot.species].save_index]
                }));
                let head = found.clone().next().map(|table| [[table.rate, 0, 0, 0], self.add(&slots)].concat());
                table.extend(head.map_or([0; 4], |head| self.add(&head)));
            }
        }
        table.extend([0xff; 20]);
        self.set(self.sites.encounters, &table);
    }
}
