//! The parts of the console's two banks of RAM that were read.

use std::ops::Range;

use crate::{Result, decline};

/// The large bank, which holds the heap and the blocks that a save is made of.
pub const OUTER: Range<u32> = 0x0200_0000..0x0204_0000;
/// The small, fast bank.
pub const INNER: Range<u32> = 0x0300_0000..0x0300_8000;

/// Runs of bytes by their addresses, in order. None touches the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ram(Vec<(u32, Vec<u8>)>);

impl Ram {
    pub fn new(mut ranges: Vec<(u32, Vec<u8>)>) -> Result<Self> {
        ranges.sort_by_key(|range| range.0);
        let mut runs: Vec<(u32, Vec<u8>)> = Vec::new();
        for (address, bytes) in ranges {
            let holds = |bank: &Range<u32>| bank.contains(&address) && bytes.len() <= (bank.end - address) as usize;
            if !holds(&OUTER) && !holds(&INNER) {
                decline!(
                    "the {} bytes at {address:#010x} are not all RAM; give only 256 KiB from {:#010x} and 32 KiB from \
                     {:#010x}",
                    bytes.len(),
                    OUTER.start,
                    INNER.start
                );
            }
            match runs.last_mut() {
                Some((start, run)) if let Some(shared) = run.get((address - *start) as usize..) => {
                    if shared.iter().zip(&bytes).any(|(one, other)| one != other) {
                        decline!("two ranges differ where they overlap at {address:#010x}; read them in one frame");
                    }
                    run.extend(bytes.get(shared.len()..).unwrap_or_default());
                }
                _ => runs.push((address, bytes)),
            }
        }
        Ok(Self(runs))
    }

    pub fn get(&self, address: u32, length: usize) -> Result<&[u8]> {
        let run = self.0.iter().rev().find(|run| run.0 <= address);
        match run.and_then(|(start, bytes)| bytes.get((address - start) as usize..)?.get(..length)) {
            Some(bytes) => Ok(bytes),
            None => decline!("the {length} bytes at {address:#010x} are missing; add them, or give both banks whole"),
        }
    }

    /// The bytes from an address on, with 0 for those that were not read.
    pub fn or_zeros(&self, address: u32, length: usize) -> Vec<u8> {
        let mut filled = vec![0; length];
        for (start, bytes) in &self.0 {
            let from = bytes.iter().skip(address.saturating_sub(*start) as usize);
            let to = filled.iter_mut().skip(start.saturating_sub(address) as usize);
            to.zip(from).for_each(|(to, from)| *to = *from);
        }
        filled
    }
}
