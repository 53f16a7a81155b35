//! Hacks that change the rules. Their tables might be read, but odds by the cartridge's rules would be wrong for them.

use lockon_dex::{Dex, Held, Item, Named};

use super::image::{AI_SCRIPTS, Image, MOVE_SCRIPTS, SCRIPT_COMMANDS, is_moved};
use super::refusal::{because, changed};
use crate::Result;
use crate::bytes::{has, u16_at};

const ITEMS: usize = 0x1c8;
/// The jumps that the Complete FireRed Upgrade writes over the start of the turn order, the end of a turn and the AI.
const UPGRADE_HOOKS: [(usize, &[u8]); 3] =
    [(0x14cd8, b"\x00\x4b\x18\x47"), (0x18258, b"\x00\x48\x00\x47"), (0xc7038, b"\x00\x48\x00\x47")];

/// Refuses an image whose marks or code show rules of its own.
pub fn check(image: &Image) -> Result<()> {
    let bytes = image.bytes;
    if bytes[..0x400].windows(6).any(|mark| mark == b"RHHEXP") {
        let base = if image.game.is_hoenn() { "pokeemerald" } else { "pokefirered" };
        return Err(because(&format!("this hack is built on {base}-expansion, which has an engine of its own")));
    } else if image.is_firered_1_0() && UPGRADE_HOOKS.iter().any(|&(at, jump)| has(bytes, at, jump)) {
        return Err(because("this hack has the Complete FireRed Upgrade, the engine of Radical Red and Unbound"));
    }
    let scripts = [(MOVE_SCRIPTS, "move effects"), (SCRIPT_COMMANDS, "battle commands"), (AI_SCRIPTS, "trainer AI")];
    if let Some((_, what)) = scripts.iter().find(|script| image.table(script.0).is_some_and(is_moved)) {
        return Err(changed(&format!("its own {what}")));
    }
    let dex = Dex::of(image.game);
    let is_changed = |&item: &Item| {
        let (data, number) = (&dex[item], dex[item].save_index);
        let entry = image.pointer(ITEMS).and_then(|table| image.entry::<44>(table, number.into()));
        let entry = entry.filter(|&entry| u16_at(entry, 14) == number && data.held != Held::None);
        entry.is_some_and(|entry| entry[18] == 0 || entry[19] != data.held_value)
    };
    Item::all(dex)
        .find(is_changed)
        .map_or(Ok(()), |item| Err(changed(&format!("a {} that acts otherwise", dex[item].name))))
}
