//! Files that people mistake for a save or a paste.

use crate::bytes::has;
use crate::gen3::record::{BOXED_BYTES, PARTY_BYTES};
use crate::{Result, Unreadable, decline};

const USE_SAVE: &str = "save in the game, and give the .sav or .srm file that your emulator writes";
const USE_PASTE: &str = "only FireRed, LeafGreen and Emerald saves can be read, so give this team as a paste";

/// Declines a file whose marks show it to be of a kind that cannot be read.
pub fn check(bytes: &[u8]) -> Result<()> {
    let has = |offset: usize, mark: &[u8]| has(bytes, offset, mark);
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| has(0, mark));
    let (what, fix) = if has(4, b"\x24\xff\xae\x51") || (has(0xa0, b"POKEMON ") && has(0xb2, b"\x96")) {
        ("a ROM, which holds the game and not your progress (--rom takes one)", USE_SAVE)
    } else if has(0, b"RASTATE") || has(3, b"\x01") && has(0x10, b"POKEMON ") || has(1, b"\0\0\0POKEMON ") {
        ("a save state that is not mGBA's", USE_SAVE)
    } else if has(0, b"\x89PNG") {
        ("a picture with no mGBA save state in it", USE_SAVE)
    } else if has(0, b"\xff\xd8\xff") {
        ("a picture", USE_SAVE)
    } else if starts(&[b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"]) {
        ("a 7z, RAR, xz or Zstandard archive", "unpack it, and give the save")
    } else if has(0, b"ARDS000000000001") || bytes.ends_with(b"|-DESMUME SAVE-|") && !crate::gen3::holds_save(bytes) {
        ("a Nintendo DS game's save", USE_PASTE)
    } else if starts(&[b"{\\rtf", b"%PDF-", b"\xd0\xcf\x11\xe0"]) {
        ("a rich text, PDF or Word document", "save it as plain text")
    } else if bytes.len() >= 1 << 13 && [0, 0xff].iter().any(|blank| bytes.iter().all(|byte| byte == blank)) {
        ("a blank file or an empty save", USE_SAVE)
    } else {
        return Ok(());
    };
    decline!("this is {what}; {fix}")
}

/// What a file that is neither a save nor text is likely to be, if it is not text in another encoding.
pub fn by_size(bytes: &[u8]) -> Option<Unreadable> {
    // No text has these, whatever its encoding.
    bytes.iter().find(|byte| matches!(byte, 1..=8)).or_else(|| bytes.windows(3).find(|run| run == &[0; 3])?.first())?;
    let (what, fix) = match bytes.len() {
        BOXED_BYTES | PARTY_BYTES => ("has the size of a single Pokémon's .pk3 file", "export it from PKHeX as text"),
        0x8000..0x8100 => ("has the size of a Game Boy game's save", USE_PASTE),
        0x8_0000..0x8_0200 => ("has the size of a Nintendo DS game's save", USE_PASTE),
        _ => ("is neither text nor the save of a Game Boy Advance Pokémon game", USE_SAVE),
    };
    Some(Unreadable(format!("this {what}; {fix}")))
}
