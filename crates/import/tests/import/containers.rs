//! The files that emulators and cheat devices keep a save in.

use std::io::Write;

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use lockon_import::TEAM_BYTES;

use crate::cartridge::{Record, SECTOR, Save, file};
use crate::{assert_declined, read};

fn chip() -> Vec<u8> {
    Save::new(&[Record::wartortle()], &[Record::wartortle()]).file()
}

fn sized(bytes: &[u8]) -> Vec<u8> {
    [&(bytes.len() as u32).to_le_bytes(), bytes].concat()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn rzip(bytes: &[u8]) -> Vec<u8> {
    let mut file = [&b"#RZIPv\x01#\0\0\x01\0"[..], &(bytes.len() as u64).to_le_bytes()].concat();
    for chunk in bytes.chunks(1 << 16) {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
        encoder.write_all(chunk).unwrap();
        file.extend(sized(&encoder.finish().unwrap()));
    }
    file
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = rawzip::ZipArchiveWriter::new(&mut bytes);
    for &(name, content) in files {
        let (mut entry, config) = archive.new_file(name).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(content).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

fn nocash(method: u8, body: &[u8]) -> Vec<u8> {
    [&b"NocashGbaBackupMediaSavDataFile\x1a"[..], &[0; 32], b"SRAM", &[method, 0, 0, 0], body, b"STOP"].concat()
}

fn runs(bytes: &[u8]) -> Vec<u8> {
    let run = |run: &[u8]| match run.len() {
        1 => vec![1, run[0]],
        count @ ..0x80 => vec![0x80 + count as u8, run[0]],
        count => vec![0x80, run[0], count as u8, (count >> 8) as u8],
    };
    [vec![0; 8], bytes.chunk_by(|one, next| one == next).flat_map(run).collect(), vec![0]].concat()
}

#[test]
fn the_container_makes_no_difference() {
    let chip = chip();
    let payload = sized(&[&b"POKEMON FIREBPRE"[..], &[0; 12], &chip].concat());
    let shark_port = [sized(b"SharkPortSave"), vec![0, 0, 15, 0], sized(b"Red"), sized(b""), sized(b""), payload];
    let files = [
        ("gzip", gzip(&chip)),
        ("RetroArch", rzip(&chip)),
        ("zip", zip(&[("notes.txt", b"Onix"), ("red.sav", &chip)])),
        ("zip of RetroArch", zip(&[("notes.txt", b"Onix"), ("red.srm", &rzip(&chip))])),
        ("NO$GBA", nocash(0, &sized(&chip))),
        ("NO$GBA compressed", nocash(1, &runs(&chip))),
        ("SharkPort", shark_port.concat()),
        ("GameShark SP", [&b"ADVSAVEG\0\0\0\0POKEMON FIRE"[..], &[0; 1044], b"xV4\x12", &chip].concat()),
        ("padded", [&chip[..], &vec![0xff; 3 << 17]].concat()),
        ("one slot", chip[14 * SECTOR..28 * SECTOR].into()),
    ];
    for (name, bytes) in files {
        assert_eq!(read(bytes), read(&chip), "{name}");
    }
    assert_eq!(read(zip(&[("team.txt", b"Onix 14")])), read("Onix 14"));
}

#[test]
fn the_newer_slot_wraps_round_in_64_kib() {
    let save = |friendship| Save::new(&[Record::wartortle().with(41, &[friendship])], &[]);
    let whole = file(&save(1).slot(2), &save(2).slot(3));
    let half = [&whole[16 * SECTOR..28 * SECTOR], &whole[12 * SECTOR..16 * SECTOR]].concat();
    assert_eq!(read(&half), read(&whole));
    assert_eq!(read([&half[..], &[0xff; 16 * SECTOR]].concat()).party[0].friendship, 2);
}

#[test]
fn what_cannot_be_read_is_named() {
    let chip = chip();
    assert_declined(gzip(&[&b"\x0a\0\0\0POKEMON FIRE"[..], &chip].concat()), "save state");
    assert_declined([&[1; 300_001][..], &chip].concat(), "save state");
    assert_declined(rzip(b"RASTATE\x01"), "save state");
    assert_declined(&rzip(&chip)[..99], "RetroArch compressed that cannot be unpacked");
    assert_declined(&nocash(1, &runs(&chip))[..99], "NO$GBA");
    assert_declined(zip(&[("a.sav", &chip), ("b.sav", &chip)]), r#"2 saves ("a.sav", "b.sav")"#);
    assert_declined(zip(&[("a.xml", b"a"), ("b.xml", b"b")]), "no save in it");
    assert_declined(gzip(&vec![b'x'; 2 * TEAM_BYTES]), "limit");
    assert_declined(gzip(&gzip(&gzip(&gzip(b"Onix")))), "packed more than");
    assert_declined([1, 0].repeat(1 << 14), "Game Boy game's");

    let mut hack = chip.clone();
    hack.chunks_mut(SECTOR).for_each(|sector| sector[0xff8] ^= 1);
    assert_declined(hack, "ROM hack");
}
