//! Files that people mistake for a save or a paste.

/// What the file is and what to give in its place, if it is of a kind that is known and cannot be read.
pub fn identify(bytes: &[u8]) -> Option<String> {
    const USE_SAVE: &str = "save in the game, and give the .sav or .srm file that your emulator writes";
    let has = |offset: usize, magic: &[u8]| bytes.get(offset..).is_some_and(|rest| rest.starts_with(magic));
    let (what, fix) = if has(4, b"\x24\xff\xae\x51") || (has(0xa0, b"POKEMON ") && has(0xb2, b"\x96")) {
        ("a ROM, which holds the game and not your progress", USE_SAVE)
    } else if has(0, b"RASTATE") || has(3, b"\x01") && has(0x10, b"POKEMON ") || has(1, b"\0\0\0POKEMON ") {
        ("an emulator's save state", USE_SAVE)
    } else if has(0, b"\x89PNG") {
        ("a picture or an mGBA save state", USE_SAVE)
    } else if has(0, b"#RZIPv") {
        ("a save state or save that RetroArch has compressed", "turn its SaveRAM compression off, and save in the game")
    } else if has(0, b"\x1f\x8b\x08") {
        (
            "a compressed file, such as a VisualBoyAdvance save state",
            "unpack it if it holds a save, or else give the .sav",
        )
    } else if has(0, b"PK\x03\x04") {
        ("a zip file, such as a document or a BizHawk save state", "give a save, or a paste as plain text")
    } else if has(4, b"SharkPortSave") {
        ("a GameShark snapshot", "import it into an emulator, and give the .sav that it writes")
    } else if has(0, b"{\\rtf") {
        ("a rich text document", "save it as plain text")
    } else if matches!(bytes.trim_ascii_start(), [b'{', b'"' | b' ' | b'\r' | b'\n', ..] | [b'[', b'{', ..]) {
        ("JSON, and not a save or a paste", "a scenario goes to `lockon run`, and a ROM hack's data to `--data`")
    } else if bytes.len() >= 1 << 13 && [0, 0xff].iter().any(|blank| bytes.iter().all(|byte| byte == blank)) {
        ("a blank file or an empty save", USE_SAVE)
    } else {
        return None;
    };
    Some(format!("{what}; {fix}"))
}
