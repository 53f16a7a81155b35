//! FireRed and LeafGreen saves.

mod letters;
mod pokemon;
mod slot;

use lockon_dex::{Badge, Dex, Item, Named, PARTY_SIZE, Species};
pub(crate) use slot::is_save;
use strum::VariantArray;

use self::pokemon::{BOXED_BYTES, Owner, PARTY_BYTES, Stored};
use self::slot::Slot;
use crate::legal::MAX_COUNT;
use crate::{Result, Team, decline};

// Offsets in the player's section.
const TRAINER_ID: usize = 0x0a;
const GAME_CODE: usize = 0xac;
const RUBY_END: usize = 0x890;
const BAG_KEY: usize = 0xf20;

// Offsets in the world's sections.
const PARTY_COUNT: usize = 0x34;
const PARTY: usize = 0x38;
/// The five pockets lie together.
const BAG: std::ops::Range<usize> = 0x310..0x5f8;
const BADGE_FLAGS: usize = 0xfe4;
const STARTER: usize = 0x1062;

// The boxes' sections.
const BOXES: usize = 4;
const BOX_PLACES: usize = 14 * 30;

/// Reads a save.
///
/// # Errors
/// If it is damaged, or is another game's.
pub fn read(dex: &Dex, bytes: &[u8]) -> Result<Team> {
    let Slot { player, world, boxes, newer_is_broken } = Slot::newest(bytes)?;
    if u32_at(&player, GAME_CODE) != 1 {
        let game = if player[RUBY_END..].iter().all(|&byte| byte == 0) { "a Ruby or Sapphire" } else { "an Emerald" };
        decline!("this is {game} save; only FireRed and LeafGreen saves can be read, so give this team as a paste");
    }
    let mut team = Team {
        is_save: true,
        badges: Some(Badge::VARIANTS.iter().copied().filter(|&b| world[BADGE_FLAGS] >> b as u8 & 1 == 1).collect()),
        bag: bag(dex, &world[BAG], u16_at(&player, BAG_KEY)),
        starter: [Species::BULBASAUR, Species::SQUIRTLE, Species::CHARMANDER].get(usize::from(world[STARTER])).copied(),
        ..Team::default()
    };
    if newer_is_broken {
        team.warnings
            .push("the latest save in this file is incomplete or damaged, so the one before it was read".into());
    }
    let owner = Owner { id: u32_at(&player, TRAINER_ID), name: &player[..7] };
    read_party(dex, &world, owner, &mut team)?;
    read_boxes(dex, &boxes, owner, &mut team);
    Ok(team)
}

fn read_party(dex: &Dex, world: &[u8], owner: Owner, team: &mut Team) -> Result<()> {
    let count = usize::from(world[PARTY_COUNT]);
    if count > PARTY_SIZE {
        decline!("this save is damaged: it claims a party of {count}");
    }
    for (record, slot) in world[PARTY..].chunks(PARTY_BYTES).take(count).zip(1..) {
        match pokemon::read(dex, record, owner) {
            Ok(Stored::Pokemon(pokemon)) => team.party.push(pokemon),
            Ok(Stored::BadEgg) => {
                team.warnings.push(format!("party slot {slot} is damaged (a Bad Egg), and was left out"))
            }
            Ok(Stored::Nothing | Stored::Egg) => {}
            Err(fault) => {
                decline!("party slot {slot} has {fault}; the save is damaged, or is a ROM hack's and needs its data")
            }
        }
    }
    if team.party.is_empty() {
        decline!("this save has no Pokémon in its party; choose a starter and save again");
    }
    Ok(())
}

fn read_boxes(dex: &Dex, boxes: &[u8], owner: Owner, team: &mut Team) {
    let mut unreadable = 0;
    for record in boxes[BOXES..].chunks(BOXED_BYTES).take(BOX_PLACES) {
        match pokemon::read(dex, record, owner) {
            Ok(Stored::Nothing) => continue,
            Ok(Stored::Egg) => {}
            Ok(Stored::Pokemon(pokemon)) => team.boxed.push(pokemon),
            Ok(Stored::BadEgg) | Err(_) => unreadable += 1,
        }
        team.box_count += 1;
    }
    if unreadable > 0 {
        team.warnings.push(format!("left out {unreadable} boxed Pokémon that are damaged or not in the game's data"));
    }
}

fn bag(dex: &Dex, pockets: &[u8], key: u16) -> Vec<(Item, u16)> {
    let mut bag: Vec<(Item, u16)> = Vec::new();
    for entry in pockets.chunks(4) {
        let count = (u16_at(entry, 2) ^ key).min(MAX_COUNT);
        // The Berry Pouch only leads to the berries.
        let is_usable = |&item: &Item| dex[item].battle_use && item != Item::BERRY_POUCH && count > 0;
        let Some(item) = item(dex, u16_at(entry, 0)).filter(is_usable) else { continue };
        match bag.iter_mut().find(|held| held.0 == item) {
            Some(held) => held.1 = (held.1 + count).min(MAX_COUNT),
            None => bag.push((item, count)),
        }
    }
    bag
}

fn item(dex: &Dex, index: u16) -> Option<Item> {
    Item::all(dex).find(|&item| dex[item].save_index == index)
}

fn u16_at(bytes: &[u8], offset: usize) -> u16 {
    u16::from_le_bytes([bytes[offset], bytes[offset + 1]])
}

fn u32_at(bytes: &[u8], offset: usize) -> u32 {
    u32::from(u16_at(bytes, offset)) | u32::from(u16_at(bytes, offset + 2)) << 16
}
