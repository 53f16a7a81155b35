//! ROM images. Random bytes are never one, so the input is a list of edits to an image of lockon's own tables.

#![no_main]

#[path = "../../crates/lockon/tests/lockon/image.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod image;

use std::sync::LazyLock;

use image::{HEADER, Image, RELEASES};

/// Where the image's tables begin.
const TABLES: usize = 0x20_0000;

static IMAGES: LazyLock<[Image; 2]> =
    LazyLock::new(|| [RELEASES[0], RELEASES[4]].map(|(game, revision)| Image::new(game, revision)));

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (edits, rest) = input.as_chunks::<5>();
    let image = &IMAGES[rest.len() % 2];
    let (mut bytes, sites) = (image.bytes.clone(), image.sites);
    let pointers =
        [sites.learnsets, sites.type_chart, sites.trainers, sites.encounters, sites.evolutions, sites.machines];
    let pointers = [&HEADER[..], &pointers].concat();
    for &[kind, high, middle, low, value] in edits {
        let number = u32::from_be_bytes([0, high, middle, low]) as usize;
        match kind % 8 {
            0 => bytes[number % 0x400] = value,
            // The last byte of the image is as likely a place to point to as any in the tables.
            1 => {
                let place = if value % 2 == 0 {
                    bytes.len() - 1 - number % 0x4000
                } else {
                    TABLES + number % (image.free - TABLES)
                };
                bytes[pointers[usize::from(value / 2) % pointers.len()]..][..4].copy_from_slice(&image::pointer(place));
            }
            _ => bytes[TABLES + number % (image.free - TABLES)] = value,
        }
    }
    if let &[high, middle, low] = rest {
        bytes.truncate(u32::from_be_bytes([0, high, middle, low]) as usize);
    }
    // Making and loading the data file takes far longer than reading the image.
    if rest.len() != 4 {
        let _ = lockon_import::rom::read(&bytes);
    } else if let Ok(rom) = lockon::rom_data(&bytes) {
        let _ = lockon::Context::new().with_parsed_data(rom.file);
    }
});
