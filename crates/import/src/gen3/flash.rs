//! The two slots of the flash chip, which the game writes in turn. Each is 14 sections in a rotating order.
//!
//! Sections are found by their own marks and not by their places, so a file may have a header (GameShark's, NO$GBA's),
//! a clock's footer or padding, may hold one slot alone, or may be 64 KiB with the second slot wrapped round.

use std::array;

use crate::bytes::{u16_at, u32_at};
use crate::{Result, decline};

const SECTOR_BYTES: usize = 0x1000;
const DATA_BYTES: usize = 0xf80;
const SECTIONS: usize = 14;
const CHIP_BYTES: usize = 128 << 10;
/// More than any header. With more round it, the chip is a part of a save state, and older than the game in there.
const HEADER_BYTES: usize = 32 << 10;

// Offsets in a sector.
const ID: usize = 0xff4;
const CHECKSUM: usize = 0xff6;
const SIGNATURE: usize = 0xff8;
const COUNTER: usize = 0xffc;
const SIGNED: [u8; 4] = 0x0801_2025u32.to_le_bytes();

/// The sections of one slot, joined.
pub struct Slot {
    pub player: Vec<u8>,
    pub world: Vec<u8>,
    pub boxes: Vec<u8>,
    /// Whether the file holds parts of a later save.
    pub newer_is_broken: bool,
}

#[derive(Clone, Copy)]
struct Sector<'a>(&'a [u8]);

/// Whether this has a whole slot, of any game or hack.
pub fn holds_save(file: &[u8]) -> bool {
    (newest(sectors(file), Sector::is_intact).is_some() || is_hack(file)) && !is_in_state(file)
}

/// Whether a slot is whole by other rules than the cartridge's.
fn is_hack(file: &[u8]) -> bool {
    newest(sectors(file), |sector| sector.lengths().next().is_some())
        .is_some_and(|sections| sections.into_iter().any(Sector::is_hacked))
}

impl Slot {
    /// The later of the slots that are whole, or `None` if the file is no save.
    pub fn newest(file: &[u8]) -> Result<Option<Self>> {
        if is_in_state(file) {
            decline!(
                "this has parts of a save amid other data, as an emulator's save state does; save in the game, and \
                 give the .sav or .srm file that your emulator writes"
            );
        }
        let Some(sections) = newest(sectors(file), Sector::is_intact) else { return without_slot(file) };
        let join = |part: &[Sector]| part.iter().map(|sector| &sector.0[..DATA_BYTES]).collect::<Vec<_>>().concat();
        Ok(Some(Self {
            player: join(&sections[..1]),
            world: join(&sections[1..5]),
            boxes: join(&sections[5..]),
            newer_is_broken: sectors(file).any(|sector| sector.follows(sections[0]) && sector.is_intact()),
        }))
    }
}

/// Says why a file has no slot that can be read, if it is a save at all.
fn without_slot(file: &[u8]) -> Result<Option<Slot>> {
    if is_hack(file) {
        decline!(
            "this is the save of a ROM hack with a layout of its own, as Radical Red and Unbound have; only hacks \
             that keep FireRed's or Emerald's layout can be read, so give this team as a paste"
        );
    } else if start(file).is_none() {
        return Ok(None);
    } else if file.len() < CHIP_BYTES && file.len() / SECTOR_BYTES != CHIP_BYTES / 2 / SECTOR_BYTES {
        decline!("this save is cut short at {} bytes, of {CHIP_BYTES}; copy it again", file.len());
    } else if file.len() < CHIP_BYTES {
        decline!(
            "this save has only half of the game's 128 KiB, and no whole slot; set the emulator's save type to \
             Flash 128K and save again"
        );
    }
    decline!("this save is damaged: neither of its slots has 14 sections that pass their checksums; use a backup")
}

/// Where the first signed sector starts.
fn start(file: &[u8]) -> Option<usize> {
    file.get(SIGNATURE..)?.windows(SIGNED.len()).position(|word| word == SIGNED)
}

fn is_in_state(file: &[u8]) -> bool {
    file.len() > CHIP_BYTES + HEADER_BYTES && start(file).is_some_and(|at| at % SECTOR_BYTES != 0 || at > CHIP_BYTES)
}

fn sectors(file: &[u8]) -> impl Iterator<Item = Sector<'_>> + Clone {
    file[start(file).unwrap_or(0)..].chunks_exact(SECTOR_BYTES).take(2 * SECTIONS).map(Sector)
}

/// The sections, in order, of the latest save that has all of them good.
fn newest<'a>(
    sectors: impl Iterator<Item = Sector<'a>>,
    is_good: fn(Sector<'a>) -> bool,
) -> Option<[Sector<'a>; SECTIONS]> {
    let good: Vec<Sector> = sectors.filter(|&sector| sector.id() < SECTIONS && is_good(sector)).collect();
    let whole = |first: &Sector| {
        let find = |id| good.iter().find(|other| other.id() == id && other.counter() == first.counter()).copied();
        let sections: Vec<Sector> = (0..SECTIONS).map(find).collect::<Option<_>>()?;
        Some(array::from_fn(|id| sections[id]))
    };
    let slots = good.iter().filter(|sector| sector.id() == 0).filter_map(whole);
    slots.reduce(|one: [Sector; SECTIONS], other| if other[0].follows(one[0]) { other } else { one })
}

impl Sector<'_> {
    fn id(self) -> usize {
        u16_at(self.0, ID).into()
    }

    fn counter(self) -> u32 {
        u32_at(self.0, COUNTER)
    }

    /// Whether it was saved after `other`. The counter wraps round.
    fn follows(self, other: Self) -> bool {
        self.counter().wrapping_sub(other.counter()).cast_signed() > 0
    }

    fn is_intact(self) -> bool {
        // FireRed's, then Emerald's.
        let used = match self.id() {
            0 => [0xf24, 0xf2c],
            4 => [0xee8, 0xf08],
            13 => [0x7d0; 2],
            _ => [DATA_BYTES; 2],
        };
        // Ruby sums other lengths, but every game clears the rest. Save editors may not, hence all.
        self.0[SIGNATURE..].starts_with(&SIGNED)
            && self.lengths().any(|length| used.contains(&length) || length == DATA_BYTES)
    }

    /// Hacks change the signature, or fill the sector further than the cartridge does.
    fn is_hacked(self) -> bool {
        let is_longer = self.0[DATA_BYTES..ID].iter().any(|&byte| byte != 0) && self.lengths().any(|n| n > DATA_BYTES);
        is_longer || !self.0[SIGNATURE..].starts_with(&SIGNED)
    }

    /// The lengths of data that give its checksum.
    fn lengths(self) -> impl Iterator<Item = usize> {
        let sums = self.0[..ID].chunks(4).scan(0u32, |sum, word| {
            *sum = sum.wrapping_add(u32_at(word, 0));
            Some((*sum as u16).wrapping_add((*sum >> 16) as u16))
        });
        sums.zip((4..).step_by(4)).filter(move |&(sum, _)| sum == u16_at(self.0, CHECKSUM)).map(|(_, length)| length)
    }
}
