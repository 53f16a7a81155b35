//! Wild Pokémon. Each map keeps the id of the area that it is on the cartridge.

use std::ops::Range;

use lockon_dex::Species;
use lockon_field::{Encounters, Method, Slot, Table};

use super::image::ENCOUNTERS;
use super::{Reader, left_out, refusal};
use crate::Result;
use crate::bytes::{u16_at, u32_at};
use crate::gen3::numbers;

/// Each map's region, area, group and number. A map with no area is never entered.
const MAPS: &str = include_str!("../../data/map-numbers.csv");
const END: u8 = 0xff;
const MOST_MAPS: usize = 300;
/// For each method: which of a map's four pointers leads to it, and its slots there.
const METHODS: [(Method, usize, Range<usize>); 6] = [
    (Method::Land, 0, 0..12),
    (Method::Surf, 1, 0..5),
    (Method::RockSmash, 2, 0..5),
    (Method::OldRod, 3, 0..2),
    (Method::GoodRod, 3, 2..5),
    (Method::SuperRod, 3, 5..10),
];

impl Reader<'_> {
    pub(super) fn read_encounters(&self, warnings: &mut Vec<String>) -> Result<Encounters> {
        let (game, cartridge) = (self.image.game, Encounters::cartridge());
        let maps = self.image.entries::<20>(self.image.needed(ENCOUNTERS, "wild Pokémon")?);
        let count = maps.iter().take(MOST_MAPS + 1).position(|map| map[0] == END);
        let maps = &maps[..count.ok_or_else(|| refusal::rebuilt("wild Pokémon"))?];
        let (mut encounters, mut reasons) = (cartridge.clone(), Vec::new());
        encounters.retain(|table| table.game != game);
        for (place, map) in maps.iter().enumerate() {
            // A map that is listed again has several sets of tables, as the Altering Cave does.
            let earlier = maps[..place].iter().filter(|other| other[..2] == map[..2]).count();
            let area = self.area(map[0], map[1]);
            let area = if earlier == 0 { area } else { format!("{area}-{}", earlier + 1) };
            if area.is_empty() || earlier > 0 && cartridge.find_area(game, &area).is_err() {
                continue;
            }
            for (method, pointer, slots) in METHODS.into_iter().filter(|way| u32_at(map, 4 + 4 * way.1) != 0) {
                let read = self.slots(u32_at(map, 4 + 4 * pointer), slots, cartridge.table(game, &area, method));
                let table = read.map(|(rate, slots)| Table {
                    game,
                    area: area.clone().into(),
                    method,
                    rate,
                    slots: slots.into(),
                });
                if table.is_none_or(|table| encounters.set(table).is_err()) {
                    reasons.push(format!("{area} has an unknown species or level"));
                }
            }
        }
        warnings.extend(left_out("wild Pokémon", &reasons));
        Ok(encounters)
    }

    fn area(&self, group: u8, number: u8) -> String {
        let (region, end) =
            (if self.image.game.is_hoenn() { "hoenn," } else { "kanto," }, format!(",{group},{number}"));
        let listed = MAPS.lines().find_map(|row| row.strip_prefix(region)?.strip_suffix(&end));
        listed.map_or_else(|| format!("map-{group}-{number}"), String::from)
    }

    /// The rate and some slots of the table that a pointer leads to. An Unown's letter is not kept there.
    fn slots(&self, pointer: u32, slots: Range<usize>, old: Option<&Table>) -> Option<(u8, Vec<Slot>)> {
        let head = self.image.place(pointer)?;
        let list = self.image.entries::<4>(self.image.pointer(head + 4)?).get(slots)?;
        let slot = |(at, entry): (usize, &[u8; 4])| {
            let species = numbers::species(&self.dex, u16_at(entry, 2))?;
            let letter = old.and_then(|old| old.slots[at].letter).filter(|_| species == Species::UNOWN);
            Some(Slot { species, min_level: entry[0].min(entry[1]), max_level: entry[0].max(entry[1]), letter })
        };
        Some((self.image.bytes[head], list.iter().enumerate().map(slot).collect::<Option<_>>()?))
    }
}
