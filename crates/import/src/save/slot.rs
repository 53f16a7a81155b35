//! The two slots of a save file, which the game writes in turn. Each is 14 sections in a rotating order.

use super::{u16_at, u32_at};
use crate::{Result, decline};

const SECTOR_BYTES: usize = 0x1000;
const DATA_BYTES: usize = 0xf80;
const SECTIONS: usize = 14;
const FULL_FILE: usize = 128 << 10;
/// Emulators that take the chip for a smaller one write half the file, with one whole slot.
const HALF_FILE: usize = 64 << 10;
/// The most that an emulator appends for its clock.
const FOOTER_BYTES: usize = 256;

// Offsets in a sector.
const ID: usize = 0xff4;
const CHECKSUM: usize = 0xff6;
const SIGNATURE: usize = 0xff8;
const COUNTER: usize = 0xffc;

/// The sections of one slot, joined.
pub struct Slot {
    pub player: Vec<u8>,
    pub world: Vec<u8>,
    pub boxes: Vec<u8>,
    /// Whether the file holds parts of a later save.
    pub newer_is_broken: bool,
}

#[derive(Clone, Copy)]
struct Section<'a> {
    id: usize,
    counter: u32,
    data: &'a [u8],
}

/// Whether this looks like a save of any Game Boy Advance Pokémon game, whole or not.
pub fn is_save(bytes: &[u8]) -> bool {
    bytes.chunks_exact(SECTOR_BYTES).take(2 * SECTIONS).any(is_signed)
}

fn is_signed(sector: &[u8]) -> bool {
    u32_at(sector, SIGNATURE) == 0x0801_2025
}

impl Slot {
    /// The later of the slots that are whole.
    pub fn newest(file: &[u8]) -> Result<Self> {
        if file.len() < FULL_FILE && !(HALF_FILE..=HALF_FILE + FOOTER_BYTES).contains(&file.len()) {
            decline!("this save is damaged: it is cut short at {} bytes, of {FULL_FILE}; copy it again", file.len());
        }
        let sectors: Vec<_> = file.chunks_exact(SECTOR_BYTES).take(2 * SECTIONS).map(Section::intact).collect();
        let later = |one: Vec<_>, other: Vec<_>| if Section::follows(other[0], one[0]) { other } else { one };
        let Some(sections) = sectors.chunks(SECTIONS).filter_map(whole).reduce(later) else {
            decline!(
                "this save is damaged: neither of its slots has 14 sections that pass their checksums; \
                 use a backup, or a paste if a ROM hack has changed the layout"
            );
        };
        let join = |part: &[Section]| part.iter().map(|section| section.data).collect::<Vec<_>>().concat();
        Ok(Self {
            player: join(&sections[..1]),
            world: join(&sections[1..5]),
            boxes: join(&sections[5..]),
            newer_is_broken: sectors.iter().flatten().any(|section| section.follows(sections[0])),
        })
    }
}

/// A slot's sections in order, if all are intact and come from the same save.
fn whole<'a>(sectors: &[Option<Section<'a>>]) -> Option<Vec<Section<'a>>> {
    let find = |id| sectors.iter().flatten().find(|section| section.id == id).copied();
    let sections: Vec<Section> = (0..SECTIONS).map(find).collect::<Option<_>>()?;
    sections.iter().all(|section| section.counter == sections[0].counter).then_some(sections)
}

impl<'a> Section<'a> {
    fn intact(sector: &'a [u8]) -> Option<Self> {
        let section =
            Self { id: u16_at(sector, ID).into(), counter: u32_at(sector, COUNTER), data: &sector[..DATA_BYTES] };
        let used = match section.id {
            0 => 0xf24,
            4 => 0xee8,
            13 => 0x7d0,
            _ => DATA_BYTES,
        };
        // The other games use other lengths, but clear the rest. Their saves must pass here to be named.
        let sums_up = [used, DATA_BYTES].iter().any(|&length| checksum(&sector[..length]) == u16_at(sector, CHECKSUM));
        (is_signed(sector) && sums_up).then_some(section)
    }

    /// Whether it was saved after `other`. The counter wraps round.
    fn follows(self, other: Self) -> bool {
        self.counter.wrapping_sub(other.counter).cast_signed() > 0
    }
}

fn checksum(data: &[u8]) -> u16 {
    let sum = data.chunks(4).fold(0u32, |sum, word| sum.wrapping_add(u32_at(word, 0)));
    (sum as u16).wrapping_add((sum >> 16) as u16)
}
