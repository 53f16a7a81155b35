//! Compressed files: gzip, zip, RetroArch's and NO$GBA's. Those that only add a header need no unpacking.

use std::borrow::Cow;
use std::io::Read;

use flate2::read::{DeflateDecoder, MultiGzDecoder, ZlibDecoder};
use rawzip::{CompressionMethod, ZipArchive};

use crate::bytes::{has, u32_at};
use crate::text::shortened;
use crate::{Result, TEAM_BYTES, Unreadable, decline, foreign, gen3, memory};

/// The most containers round one file, as in a zip of a save that RetroArch compressed.
const MAX_LAYERS: usize = 3;
/// The most files in a zip.
const MAX_ENTRIES: usize = 64;

/// What is inside the file's containers, if it has any.
///
/// # Errors
/// If a container is broken, or any layer is too large or is known to be neither a save nor a paste.
pub fn unpacked(file: &[u8]) -> Result<Cow<'_, [u8]>> {
    let mut bytes = Cow::Borrowed(file);
    for _ in 0..=MAX_LAYERS {
        if memory::is_state(&bytes) {
            return Ok(bytes);
        }
        foreign::check(&bytes)?;
        let is_zip = has(&bytes, 0, b"PK\x03\x04");
        if bytes.len() > TEAM_BYTES {
            let fix = if is_zip { "unpack this zip, and give the save" } else { "give a save or a paste" };
            decline!("this is larger than the limit of {TEAM_BYTES} bytes for a team; {fix}");
        }
        match if is_zip { Some(unzipped(&bytes)?) } else { decompressed(&bytes)? } {
            Some(inner) => bytes = inner.into(),
            None => return Ok(bytes),
        }
    }
    decline!("this is packed more than {MAX_LAYERS} times over; unpack it, and give the save")
}

/// The one file that a compressed one stands for; `None` if this is not compressed.
fn decompressed(bytes: &[u8]) -> Result<Option<Vec<u8>>> {
    let (kind, inner) = if has(bytes, 0, b"\x1f\x8b\x08") {
        ("a gzip file, such as a VisualBoyAdvance save state,", inflated(MultiGzDecoder::new(bytes), Vec::new()))
    } else if has(bytes, 0, b"#RZIPv\x01#") {
        ("a file that RetroArch compressed", rzip(bytes))
    } else if has(bytes, 0, b"#RZIPv") {
        decline!("RetroArch compressed this in a newer way; turn its SaveRAM compression off, and save in the game");
    } else if has(bytes, 0, b"NocashGbaBackupMediaSavDataFile\x1a") {
        ("a NO$GBA save", nocash(bytes))
    } else {
        return Ok(None);
    };
    inner.map(Some).ok_or_else(|| broken(kind))
}

fn broken(kind: &str) -> Unreadable {
    Unreadable(format!("this is {kind} that cannot be unpacked: it is cut short or corrupt; copy it again"))
}

/// `start` and then the stream, up to one byte past the limit.
fn inflated(stream: impl Read, mut start: Vec<u8>) -> Option<Vec<u8>> {
    stream.take((TEAM_BYTES + 1 - start.len()) as u64).read_to_end(&mut start).ok().map(|_| start)
}

/// A header of 20 bytes that ends with the whole size, and then zlib streams, each after its length.
fn rzip(bytes: &[u8]) -> Option<Vec<u8>> {
    let (header, mut rest) = bytes.split_at_checked(20)?;
    let size = (u32_at(header, 12) as usize).min(TEAM_BYTES + 1);
    let mut inner = Vec::new();
    while inner.len() < size {
        let (length, after) = rest.split_first_chunk()?;
        let chunk;
        (chunk, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        inner = inflated(ZlibDecoder::new(chunk), inner)?;
    }
    Some(inner)
}

/// After a header, the method: 0 for a size and the chip as it is, 1 for two sizes and runs.
fn nocash(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut rest = match bytes.get(0x40..0x48)? {
        b"SRAM\0\0\0\0" => return Some(bytes.get(0x4c..)?.into()),
        b"SRAM\x01\0\0\0" => bytes.get(0x50..)?,
        _ => return None,
    };
    let mut inner = Vec::new();
    while inner.len() <= TEAM_BYTES {
        let (value, count, after) = match *rest {
            [0, ..] => break,
            [count @ 1..=0x7f, ref after @ ..] => {
                let plain;
                (plain, rest) = after.split_at_checked(count.into())?;
                inner.extend(plain);
                continue;
            }
            [0x80, value, low, high, ref after @ ..] => (value, u16::from_le_bytes([low, high]), after),
            [code @ 0x81..=0xff, value, ref after @ ..] => (value, u16::from(code - 0x80), after),
            _ => return None,
        };
        inner.resize(inner.len() + usize::from(count), value);
        rest = after;
    }
    Some(inner)
}

/// The only save in a zip, or else its only file.
fn unzipped(bytes: &[u8]) -> Result<Vec<u8>> {
    let broken = || broken("a zip file");
    let archive = ZipArchive::from_slice(bytes).map_err(|_| broken())?;
    let mut files = Vec::new();
    for (index, entry) in archive.entries().enumerate() {
        if index == MAX_ENTRIES {
            decline!("this zip has more than the limit of {MAX_ENTRIES} files; unpack it, and give the save");
        }
        let entry = entry.map_err(|_| broken())?;
        let name = String::from_utf8_lossy(entry.file_path().as_ref()).into_owned();
        if entry.is_dir() || name.starts_with("__MACOSX/") {
            continue;
        }
        let stored = archive.get_entry(entry.wayfinder()).map_err(|_| broken())?;
        let stream: Box<dyn Read> = match (entry.compression_method(), entry.flags().is_encrypted()) {
            (CompressionMethod::STORE, false) => Box::new(stored.data()),
            (CompressionMethod::DEFLATE, false) => Box::new(DeflateDecoder::new(stored.data())),
            _ => decline!("this zip has a password, or an unusual compression; unpack it, and give the save"),
        };
        files.push((name, inflated(stored.verifying_reader(stream), Vec::new()).ok_or_else(broken)?));
    }
    if files.len() > 1 {
        files.retain(|(_, file)| gen3::holds_save(decompressed(file).ok().flatten().as_ref().unwrap_or(file)));
    }
    match &mut files[..] {
        [(_, only)] => Ok(std::mem::take(only)),
        [] => decline!(
            "this is a zip file with no save in it, such as a document or a BizHawk save state; give a save, or a \
             paste as plain text"
        ),
        saves => {
            let names: Vec<String> = saves.iter().take(4).map(|(name, _)| format!("{:?}", shortened(name))).collect();
            decline!("this zip holds {} saves ({}); unpack it, and give one", saves.len(), names.join(", "))
        }
    }
}
