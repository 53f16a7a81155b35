//! A game's RAM from the recorded cases, to edit and to hand to lockon. The fuzz targets use it too.
//!
//! Those cases hold the parties of real saves, so they are not in the repository. `LOCKON_CASES` names their folder.

use std::io::{Read, Write};
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use lockon::ops::memory::{Range, Request};
use serde_json::Value;

const BANKS: [(u32, usize); 2] = [(0x0200_0000, 256 << 10), (0x0300_0000, 32 << 10)];

// FireRed's variables.
pub const FIGHTERS: u32 = 0x0202_3be4;
pub const PARTY: u32 = 0x0202_4284;
pub const FOES: u32 = 0x0202_402c;

pub static CASES: LazyLock<Vec<Value>> = LazyLock::new(|| {
    let mut text = String::new();
    let folder = std::env::var("LOCKON_CASES").expect("LOCKON_CASES must name the folder of the recorded cases");
    let packed = std::fs::File::open(format!("{folder}/conformance/emulator/memory.jsonl.xz")).unwrap();
    liblzma::read::XzDecoder::new(packed).read_to_string(&mut text).unwrap();
    text.lines().map(|line| line.parse().unwrap()).collect()
});

/// Both banks, with 0 for what a case does not have.
#[derive(Clone)]
pub struct Ram {
    pub code: &'static str,
    banks: [Vec<u8>; 2],
}

impl Ram {
    pub fn blank(code: &'static str) -> Self {
        Self { code, banks: BANKS.map(|bank| vec![0; bank.1]) }
    }

    pub fn of(case: &Value) -> Self {
        let mut ram = Self::blank("BPRE");
        for range in case["request"]["ranges"].as_array().unwrap() {
            ram.set(
                range["address"].as_u64().unwrap() as u32,
                &STANDARD.decode(range["base64"].as_str().unwrap()).unwrap(),
            );
        }
        ram
    }

    pub fn case(id: &str) -> Self {
        Self::of(CASES.iter().find(|case| case["id"] == id).unwrap())
    }

    /// A case with some of its variables changed. The first two bytes pick it, and each four after them a byte and its value.
    #[allow(dead_code, reason = "it is for the fuzz targets")]
    pub fn edited(input: &[u8]) -> Option<Self> {
        let (number, edits) = input.split_first_chunk()?;
        let case = &CASES[usize::from(u16::from_le_bytes(*number)) % CASES.len()];
        let (mut ram, ranges) = (Self::of(case), case["request"]["ranges"].as_array()?);
        for &[range, high, low, value] in edits.as_chunks().0 {
            let range = &ranges[usize::from(range) % ranges.len()];
            let length = range["base64"].as_str()?.len() * 3 / 4;
            let offset = usize::from(u16::from_be_bytes([high, low])) % length;
            ram.set(range["address"].as_u64()? as u32 + offset as u32, &[value]);
        }
        Some(ram)
    }

    pub fn get(&self, address: u32, length: usize) -> &[u8] {
        &self.banks[address as usize >> 24 & 1][address as usize & 0xff_ffff..][..length]
    }

    pub fn word(&self, address: u32) -> u32 {
        u32::from_le_bytes(self.get(address, 4).try_into().unwrap())
    }

    pub fn set(&mut self, address: u32, bytes: &[u8]) {
        self.banks[address as usize >> 24 & 1][address as usize & 0xff_ffff..][..bytes.len()].copy_from_slice(bytes);
    }

    pub fn with(mut self, address: u32, bytes: &[u8]) -> Self {
        self.set(address, bytes);
        self
    }

    /// Only the parts in which these games keep what is read, since both banks whole are slow to encode in a debug build.
    pub fn request(&self) -> Request {
        let parts = [(0x0200_0000, 0x800), (0x0202_2b00, 0x5600), (0x0203_8600, 0x600), (0x0203_b000, 0x2000)];
        let parts = parts.into_iter().chain([(0x0300_2000, 0x4000)]);
        let ranges = parts.map(|(address, length)| Range::new(address, self.get(address, length))).collect();
        Request { code: self.code.into(), revision: None, ranges }
    }

    /// As mGBA writes a state without a picture.
    pub fn state(&self) -> Vec<u8> {
        let mut head = [b"\x07\0\0\x01", &[0; 12][..], b"POKEMON FIRE", self.code.as_bytes()].concat();
        head.resize(0x1_9000, 0);
        [&head[..], &self.banks[1], &self.banks[0]].concat()
    }

    /// As it writes one in a picture, but for that picture and the chunks' checksums.
    pub fn pictured_state(&self) -> Vec<u8> {
        let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
        packer.write_all(&self.state()).unwrap();
        let chunk = |name: &[u8], data: &[u8]| [&(data.len() as u32).to_be_bytes(), name, data, &[0; 4]].concat();
        let chunks = [chunk(b"IHDR", &[0; 13]), chunk(b"gbAs", &packer.finish().unwrap()), chunk(b"IEND", &[])];
        [b"\x89PNG\r\n\x1a\n".to_vec(), chunks.concat()].concat()
    }
}
