//! Saves. Random bytes never pass the checksums, so the input is a list of edits made under each layer of them.

#![no_main]

#[path = "../../crates/import/tests/import/cartridge.rs"]
mod cartridge;

use cartridge::{Record, Save, file};
use lockon_dex::Dex;
use lockon_import::{paste, read_team};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (edits, rest) = input.as_chunks::<4>();
    let edit = |layer: u8, bytes: &mut [u8]| {
        for &[kind, high, low, value] in edits.iter().filter(|edit| edit[0] % 4 == layer) {
            bytes[usize::from_be_bytes([0, 0, 0, 0, 0, kind / 4, high, low]) % bytes.len()] = value;
        }
    };
    let (mut lead, mut boxed) = (Record::wartortle(), Record::wartortle());
    edit(0, &mut lead.0);
    edit(1, &mut boxed.0);
    let mut save = Save::new(&[lead, Record::wartortle()], &[boxed]);
    edit(2, &mut save.0);
    let mut bytes = if rest.len() == 1 { save.file() } else { file(&save.slot(2), &save.slot(3)) };
    edit(3, &mut bytes);
    if let &[sectors, extra, _] = rest {
        bytes.truncate(usize::from(sectors) * cartridge::SECTOR + usize::from(extra));
    }
    if let Ok(team) = read_team(Dex::firered(), &bytes) {
        paste::write(Dex::firered(), &team.party);
    }
});
