//! Battles packed small, and numbered.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use lockon_battle::Battle;

/// A battle as its differences from a base: for each pair of bytes that differs, its place and its value.
pub(super) type Key = Vec<u32>;

/// A key with its hash.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hashed<'a> {
    pub key: &'a [u32],
    pub hash: u32,
}

/// Distinct battles, numbered from 0 in the order added. Whole keys are compared, so no two are confused.
#[derive(Debug)]
pub(super) struct Keys {
    base: Battle,
    words: Vec<u32>,
    /// Where each key ends in `words`, after a leading 0.
    ends: Vec<u32>,
    /// Each key's hash and number.
    index: HashTable<(u32, u32)>,
}

/// The table takes bits from both ends of a hash.
#[inline]
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Keys {
    pub fn new(base: &Battle) -> Self {
        Self { base: *base, words: Vec::new(), ends: vec![0], index: HashTable::new() }
    }

    pub fn len(&self) -> u32 {
        self.ends.len() as u32 - 1
    }

    pub fn bytes(&self) -> u64 {
        4 * (self.words.capacity() + self.ends.capacity()) as u64 + self.index.allocation_size() as u64
    }

    /// Appends a battle's key to `out`.
    #[inline]
    pub fn pack<'k>(&self, battle: &Battle, out: &'k mut Key) -> Hashed<'k> {
        let start = out.len();
        let mut pack_pairs = |first: usize, own: u128, base: u128| {
            let mut differing = own ^ base;
            while differing != 0 {
                let pair = differing.trailing_zeros() / 16;
                out.push((first as u32 + pair) << 16 | u32::from((own >> (16 * pair)) as u16));
                differing &= !(0xFFFF << (16 * pair));
            }
        };
        // Most of a battle is as it began, so it is compared eight pairs at a time.
        let [(blocks, tail), (base_blocks, base_tail)] =
            [battle, &self.base].map(|battle| battle.as_bytes().as_chunks::<16>());
        for (index, (own, base)) in blocks.iter().zip(base_blocks).enumerate() {
            if own != base {
                pack_pairs(8 * index, u128::from_le_bytes(*own), u128::from_le_bytes(*base));
            }
        }
        let widen = |tail: &[u8]| tail.iter().rev().fold(0, |wide, &byte| wide << 8 | u128::from(byte));
        pack_pairs(8 * blocks.len(), widen(tail), widen(base_tail));
        Hashed { key: &out[start..], hash: FixedState::default().hash_one(&out[start..]) as u32 }
    }

    #[inline]
    fn key(&self, id: u32) -> &[u32] {
        &self.words[self.ends[id as usize] as usize..self.ends[id as usize + 1] as usize]
    }

    pub fn battle(&self, id: u32) -> Battle {
        let mut bytes = [0; size_of::<Battle>()];
        bytes.copy_from_slice(self.base.as_bytes());
        for &word in self.key(id) {
            bytes[2 * (word >> 16) as usize..][..2].copy_from_slice(&(word as u16).to_le_bytes());
        }
        Battle::from_bytes(&bytes).expect("a key unpacks to the battle that it was packed from")
    }

    #[inline]
    pub fn find(&self, wanted: Hashed<'_>) -> Option<u32> {
        self.index
            .find(widened(wanted.hash), |&(hash, id)| hash == wanted.hash && self.key(id) == wanted.key)
            .map(|entry| entry.1)
    }

    /// The number of a key, which is added if it is new.
    #[inline]
    pub fn number(&mut self, wanted: Hashed<'_>) -> u32 {
        self.find(wanted).unwrap_or_else(|| {
            let id = self.len();
            self.words.extend_from_slice(wanted.key);
            self.ends.push(self.words.len() as u32);
            self.index.insert_unique(widened(wanted.hash), (wanted.hash, id), |entry| widened(entry.0));
            id
        })
    }
}
