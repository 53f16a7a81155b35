//! Which release an image is, and where its code points to each table.

use std::collections::BTreeMap;

use lockon_dex::Game;

use super::refusal;
use crate::bytes::{has, u32_at};
use crate::{Result, Unreadable, decline, gen3};

/// The largest image that a Game Boy Advance can address, in bytes.
pub const ROM_BYTES: usize = 32 << 20;
/// The size of each of the three cartridges.
const CARTRIDGE_BYTES: usize = 16 << 20;
/// Where an image stands in the console's memory.
const BASE: usize = 0x0800_0000;
/// The games' own code ends before this.
const CODE_END: usize = 0x20_0000;
/// Their tables of scripts and trainers end before this, and their free space begins after it.
const TABLES_END: usize = 0x40_0000;
const CODE: usize = 0xac;
const REVISION: usize = 0xbc;
/// The code points to each table of the header at least this often.
const FEWEST_POINTERS: usize = 8;

/// A constant of the code that points to a table: its place in FireRed 1.0 and 1.1, LeafGreen 1.0 and 1.1, and Emerald.
pub type Site = [usize; 5];

pub const LEARNSETS: Site = [0x3ea7c, 0x3ea90, 0x3ea7c, 0x3ea90, 0x6930c];
pub const TYPE_CHART: Site = [0x1e944, 0x1e958, 0x1e944, 0x1e958, 0x47134];
pub const TRAINERS: Site = [0xfc00, 0xfc14, 0xfc00, 0xfc14, 0x3587c];
pub const ENCOUNTERS: Site = [0x82990, 0x829a4, 0x82964, 0x82978, 0xb4d48];
pub const EVOLUTIONS: Site = [0x42f6c, 0x42f80, 0x42f6c, 0x42f80, 0x6d140];
pub const MACHINES: Site = [0x12_5a8c, 0x12_5b04, 0x12_5a64, 0x12_5adc, 0x1b_6d10];
pub const MACHINES_BY_SPECIES: Site = [0x43c68, 0x43c7c, 0x43c68, 0x43c7c, 0x6e048];
pub const DEOXYS_STATS: Site = [0x44704, 0x44718, 0x44704, 0x44718, 0x68aa0];
pub const POKEDEX_NUMBERS: Site = [0x4323c, 0x43250, 0x4323c, 0x43250, 0x6d448];
pub const POKEDEX: Site = [0x88e34, 0x88e48, 0x88e30, 0x88e1c, 0xbfa20];
pub const MOVE_SCRIPTS: Site = [0x16364, 0x16378, 0x16364, 0x16378, 0x3e854];
pub const SCRIPT_COMMANDS: Site = [0x14c1c, 0x14c30, 0x14c1c, 0x14c30, 0x3cd94];
pub const AI_SCRIPTS: Site = [0xc70b8, 0xc70cc, 0xc708c, 0xc70a0, 0x13_0fc8];

/// A whole image of a release that is known.
pub struct Image<'a> {
    pub bytes: &'a [u8],
    pub game: Game,
    /// Its place in a [`Site`].
    release: usize,
}

/// Whether a file starts as a Game Boy Advance game does.
pub fn is_rom(bytes: &[u8]) -> bool {
    has(bytes, 4, b"\x24\xff\xae\x51")
        || has(bytes, 0xb2, b"\x96") && has(bytes, 0xa0, b"POKEMON ")
        || game_of(bytes).is_some()
}

/// By the code of an English release or, since some hacks change that, by the name in the game's own header.
fn game_of(bytes: &[u8]) -> Option<Game> {
    let games =
        [(Game::FireRed, "BPRE", "red"), (Game::LeafGreen, "BPGE", "green"), (Game::Emerald, "BPEE", "emerald")];
    let is_named = |name| has(bytes, 0x104, format!("\x02\0\0\0pokemon {name} version").as_bytes());
    let found = games.iter().find(|game| has(bytes, CODE, game.1.as_bytes()));
    found.or_else(|| games.iter().find(|game| is_named(game.2))).map(|game| game.0)
}

fn foreign(bytes: &[u8]) -> Unreadable {
    const USE_GAME: &str = "give an English FireRed, LeafGreen or Emerald";
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| has(bytes, 0, mark));
    let coded = |codes: &[&[u8]]| codes.iter().any(|code| has(bytes, CODE, code));
    let lead =
        (1..bytes.len().min(0x1_0000)).find(|&at| has(bytes, at + CODE, b"BP") && game_of(&bytes[at..]).is_some());
    let (what, fix) = match lead {
        _ if starts(&[b"PK\x03\x04", b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!"]) => {
            ("an archive", "unpack it, and give the .gba file")
        }
        _ if starts(&[b"PATCH", b"UPS1", b"BPS1"]) => ("a patch", "apply it to your ROM, and give the result"),
        _ if coded(&[b"AXV", b"AXP"]) => ("Ruby or Sapphire, whose battles lockon does not cover", USE_GAME),
        _ if coded(&[b"BPR", b"BPG", b"BPE"]) => {
            ("a release in another language, whose tables lie elsewhere", USE_GAME)
        }
        _ if is_rom(bytes) => ("another Game Boy Advance game", USE_GAME),
        _ if bytes.len() < CARTRIDGE_BYTES && gen3::holds_save(bytes) => ("a save", "give the game's .gba file here"),
        Some(at) => return Unreadable(format!("this ROM is padded with {at} bytes at its start; give a clean copy")),
        None => ("no Game Boy Advance ROM", USE_GAME),
    };
    Unreadable(format!("this is {what}; {fix}"))
}

impl<'a> Image<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let game = game_of(bytes).ok_or_else(|| foreign(bytes))?;
        let (size, title) = (bytes.len(), game.title());
        let is_blank = |tail: &[u8]| tail.iter().all(|&byte| byte == tail[0]);
        if size < CARTRIDGE_BYTES {
            decline!("this ROM is cut short: it has {size} bytes, and {title} has {CARTRIDGE_BYTES}; copy it again");
        } else if size > ROM_BYTES {
            decline!("this is padded past the {ROM_BYTES} bytes that a ROM can have; give a clean copy");
        } else if size > CARTRIDGE_BYTES && size < ROM_BYTES && is_blank(&bytes[CARTRIDGE_BYTES..]) {
            decline!("this ROM is padded with {} bytes at its end; give a clean copy", size - CARTRIDGE_BYTES);
        }
        let release = match (game, usize::from(bytes[REVISION])) {
            (Game::Emerald, 0) => 4,
            (Game::FireRed, revision @ ..=1) => revision,
            (Game::LeafGreen, revision @ ..=1) => 2 + revision,
            (_, revision) => decline!("this is revision 1.{revision} of {title}, whose tables lockon cannot find"),
        };
        Ok(Self { bytes, game, release })
    }

    pub fn is_firered_1_0(&self) -> bool {
        self.release == 0
    }

    /// Where the pointer at a place leads, if that is inside the image.
    pub fn pointer(&self, at: usize) -> Option<usize> {
        self.place(u32_at(self.bytes.get(at..at + 4)?, 0))
    }

    /// Where a pointer leads, if that is inside the image.
    pub fn place(&self, word: u32) -> Option<usize> {
        (word as usize).checked_sub(BASE).filter(|&place| place < self.bytes.len())
    }

    pub fn table(&self, site: Site) -> Option<usize> {
        self.pointer(site[self.release])
    }

    /// A table without which no fight can be played.
    pub fn needed(&self, site: Site, what: &str) -> Result<usize> {
        self.table(site).ok_or_else(|| self.missing(site[self.release], what))
    }

    /// Why the pointer at a place leads to no table.
    pub fn missing(&self, at: usize, what: &str) -> Unreadable {
        match self.bytes.get(at..at + 4).map(|word| (u32_at(word, 0) as usize).wrapping_sub(BASE)) {
            Some(place) if (self.bytes.len()..ROM_BYTES).contains(&place) => {
                Unreadable(format!("this ROM is cut short: its {what} lie past its end; copy it again"))
            }
            _ => refusal::rebuilt(what),
        }
    }

    /// An entry of the table at a place, if it is inside the image.
    pub fn entry<const N: usize>(&self, table: usize, number: usize) -> Option<&'a [u8; N]> {
        self.bytes.get(table + number * N..)?.first_chunk()
    }

    /// The entries of the table at a place, as far as the image goes.
    pub fn entries<const N: usize>(&self, table: usize) -> &'a [[u8; N]] {
        self.bytes[table..].as_chunks().0
    }

    /// The table that the header points to at `at`. The game never reads its header, so a hack that moves a table may
    /// leave that as it was. The table is then the place to which the code points most often, of those that `fit`.
    pub fn headed(&self, at: usize, what: &str, fits: impl Fn(usize) -> bool) -> Result<usize> {
        let (words, listed) = (self.bytes[..CODE_END].as_chunks::<4>().0, &self.bytes[at..at + 4]);
        let uses = words.iter().filter(|&word| word == listed).count();
        let mut counts = BTreeMap::<usize, usize>::new();
        if uses < FEWEST_POINTERS {
            let places = words.iter().filter_map(|&word| self.place(u32::from_le_bytes(word)));
            places.for_each(|place| *counts.entry(place).or_default() += 1);
        }
        let rivals = counts.into_iter().filter(|&(place, count)| count > uses && fits(place));
        let likeliest = rivals.max_by_key(|rival| rival.1).map(|rival| rival.0);
        likeliest.or(self.pointer(at)).ok_or_else(|| self.missing(at, what))
    }
}

/// Whether a table of scripts or trainers has left the place that the cartridge has for it.
pub fn is_moved(place: usize) -> bool {
    place >= TABLES_END
}
