//! Trainers. Each keeps the id, the place and the badges that its number has on the cartridge.

use lockon_dex::{
    Ai, Badges, Item, MAX_IV, MAX_LEVEL, Move, Nature, PARTY_SIZE, SpeciesData, Trainer, TrainerPokemon, names,
};
use strum::VariantArray;

use super::image::{TRAINERS, is_moved};
use super::species::Learnsets;
use super::{Reader, left_out, name, refusal};
use crate::bytes::{u16_at, u32_at};
use crate::gen3::layout::Layout;
use crate::gen3::{letters, numbers};
use crate::{Result, decline};

type Entry = [u8; 40];
/// The numbers that FireRed and Emerald have.
const COUNTS: [usize; 2] = [743, 855];
const MOST_NUMBERS: usize = 2000;
const OWN_MOVES: u8 = 1;
const OWN_ITEMS: u8 = 2;
/// The passes that lockon knows, by their bits from the lowest.
const KANTO_PASSES: &[Ai] = &[Ai::BAD_MOVE, Ai::VIABILITY, Ai::TRY_TO_FAINT];
const HOENN_PASSES: &[Ai] = &[Ai::BAD_MOVE, Ai::TRY_TO_FAINT, Ai::VIABILITY, Ai::SETUP_FIRST_TURN, Ai::RISKY];

impl Reader<'_> {
    /// Warns of those that are left out.
    pub(super) fn read_trainers(&mut self, learnsets: &Learnsets) -> Result<Option<String>> {
        let (table, is_hoenn) = (self.image.needed(TRAINERS, "trainers")?, self.image.game.is_hoenn());
        let entries = self.image.entries::<40>(table);
        let numbered = Vec::from_iter(Layout::of(self.image.game).trainers());
        let (mut trainers, mut reasons) = (Vec::new(), Vec::new());
        for old in self.dex.trainers.to_vec() {
            let Some(&(number, id)) = numbered.iter().find(|row| row.1 == old.id) else {
                trainers.push(old);
                continue;
            };
            match self.trainer(entries.get(number).ok_or_else(|| refusal::rebuilt("trainers"))?, old, learnsets) {
                Ok(trainer) => trainers.push(trainer),
                Err(reason) => reasons.push(format!("{id} has {reason}")),
            }
        }
        let last = trainers.last().ok_or_else(|| refusal::rebuilt("trainers"))?.clone();

        // The cartridge has unused trainers, and its table is followed by others. A hack's own have left that place.
        let count = COUNTS[usize::from(is_hoenn)];
        for (number, entry) in entries.iter().enumerate().take(if is_moved(table) { MOST_NUMBERS } else { count }) {
            let is_new = match self.party_of(entry) {
                None if number >= count => break,
                party => party.is_some_and(|party| number >= count || is_moved(party)),
            };
            let Some(name) = name(&entry[4..16]).filter(|_| is_new && numbered.iter().all(|row| row.0 != number))
            else {
                continue;
            };
            let (id, badges) =
                (format!("trainer-{number}").into(), Badges::default().named_in(self.dex.game().region()));
            let blank = Trainer { id, name: name.into(), place: "unknown".into(), badges, ..last.clone() };
            trainers.extend(self.trainer(entry, blank, learnsets).ok());
        }
        self.dex.trainers = trainers.into();
        Ok(left_out("trainers", &reasons))
    }

    /// Where an entry's party lies, if it is that of a trainer.
    fn party_of(&self, entry: &Entry) -> Option<usize> {
        let is_sound = entry[0] <= OWN_MOVES | OWN_ITEMS && (1..=PARTY_SIZE).contains(&entry[0x20].into());
        self.image.place(u32_at(entry, 0x24)).filter(|_| is_sound)
    }

    /// The error says what the trainer has that cannot be played.
    fn trainer(&mut self, entry: &Entry, old: Trainer, learnsets: &Learnsets) -> Result<Trainer> {
        let Some(party) = self.party_of(entry) else { decline!("no party") };
        let (bits, doubles) = (u32_at(entry, 0x1c), entry[0x18] == 1);
        let passes = if self.image.game.is_hoenn() { HOENN_PASSES } else { KANTO_PASSES };
        if bits >> passes.len() != 0 {
            decline!("a pass of the AI that no trainer of the cartridge has");
        } else if doubles && entry[0x20] < 2 {
            decline!("one Pokémon for a double battle");
        }
        // Nature is not stored. It comes of a running sum over the trainer's name and each species'.
        let first_byte = if doubles {
            0x80
        } else if entry[2] >> 7 == 1 {
            0x78
        } else {
            0x88
        };
        let (mut members, mut sum) = (Vec::new(), 0);
        for slot in 0..entry[0x20].into() {
            let width = if entry[0] & OWN_MOVES == 0 { 8 } else { 16 };
            let Some(stored) = self.image.bytes.get(party + slot * width..party + (slot + 1) * width) else {
                decline!("no party")
            };
            let member = self.member(stored, entry[0], learnsets)?;
            let letters = letters::trimmed(&entry[4..16]).iter().chain(self.stored_name(member.species));
            sum += letters.map(|&letter| usize::from(letter)).sum::<usize>();
            members.push(TrainerPokemon {
                nature: Nature::VARIANTS[(usize::from(first_byte) + (sum << 8)) % Nature::VARIANTS.len()],
                gender: self.dex[member.species].gender_of(first_byte),
                gender_value: member
                    .moves
                    .iter()
                    .any(|&known| self.dex[known].effect.copies_moves())
                    .then_some(first_byte),
                ..member
            });
        }
        let items = (0..4).filter_map(|slot| numbers::item(&self.dex, u16_at(entry, 0x10 + 2 * slot)));
        let is_known_as =
            |name: &String| names::fold(&old.name).collect::<String>().contains(&String::from_iter(names::fold(name)));
        // The player names the rival.
        let renamed = name(&entry[4..16])
            .filter(|name| old.for_starter().is_none() && !name.split(' ').any(|word| is_known_as(&word.into())));
        Ok(Trainer {
            name: renamed.map_or(old.name.clone(), |name| format!("{} ({name})", old.name).into()),
            ai: (0..).zip(passes).filter(|(bit, _)| bits >> bit & 1 == 1).map(|entry| *entry.1).collect(),
            items: items.filter(|&item| self.dex[item].battle_use).collect(),
            party: members.into(),
            doubles,
            ..old
        })
    }

    /// All of a party member but what comes of its personality value.
    fn member(&mut self, stored: &[u8], flags: u8, learnsets: &Learnsets) -> Result<TrainerPokemon> {
        let (iv, level, has_item) =
            (u32::from(u16_at(stored, 0)) * u32::from(MAX_IV) / 255, stored[2], flags & OWN_ITEMS != 0);
        let Some(species) = numbers::species(&self.dex, u16_at(stored, 4)) else { decline!("an unknown species") };
        let item = match u16_at(stored, 6) {
            number @ 1.. if has_item => numbers::item(&self.dex, number),
            _ => Some(Item::NONE),
        };
        let mut moves = Vec::new();
        for at in (if has_item { 8 } else { 6 }..stored.len()).step_by(2).take(4).filter(|_| flags & OWN_MOVES != 0) {
            moves.extend(self.known_move(u16_at(stored, at)).or_else(|_| decline!("an unknown move"))?);
        }
        let moves = match flags & OWN_MOVES {
            0 => SpeciesData { learnset: learnsets[&species].clone().into(), ..SpeciesData::BLANK }.moves_at(level),
            _ => std::array::from_fn(|slot| moves.get(slot).copied().unwrap_or_default()),
        };
        let Some(item) = item else { decline!("an item of its own") };
        if iv > MAX_IV.into() || !(1..=MAX_LEVEL).contains(&level) || moves[0] == Move::NONE {
            decline!("a Pokémon with random IVs, no level or no move");
        }
        let data = &self.dex[species];
        Ok(TrainerPokemon {
            species,
            level,
            item,
            moves,
            ivs: [iv as u8; 6],
            evs: [0; 6],
            // The lowest bit of the personality value is always 0.
            ability: data.abilities[0],
            gender: data.likelier_gender(),
            nature: Nature::default(),
            gender_value: None,
        })
    }
}
