//! Writes saves as the cartridge does. The fuzz target uses it too.

pub const SECTOR: usize = 0x1000;
pub const SECTION: usize = 0xf80;
pub const PLAYER_ID: u32 = 0x1234_5678;
/// `RED` in the cartridge's letters.
const PLAYER_NAME: [u8; 4] = [0xcc, 0xbf, 0xbe, 0xff];
const BAG_KEY: u16 = 0xbeef;
/// The order of growth, attacks, effort and origin for each personality.
const ORDERS: &str = "GAEM GAME GEAM GEMA GMAE GMEA AGEM AGME AEGM AEMG AMGE AMEG \
                      EGAM EGMA EAGM EAMG EMGA EMAG MGAE MGEA MAGE MAEG MEGA MEAG";

/// A party Pokémon, with its four blocks in the order GAEM and not yet encrypted.
#[derive(Clone, Copy)]
pub struct Record(pub [u8; 100]);

impl Record {
    /// A hurt level 16 Wartortle called `Al♂`, with Tackle and Bite.
    pub fn wartortle() -> Self {
        Self([0; 100])
            .with(0, &(25 * 64 + 15u32).to_le_bytes())
            .with(4, &PLAYER_ID.to_le_bytes())
            .with(8, &[0xbb, 0xe0, 0xb5, 0xff])
            .with(18, &[2, 2])
            .with(20, &PLAYER_NAME)
            .with(32, &[8, 0, 139, 0, 0x28, 0x0a, 0, 0, 0b1100, 99])
            .with(44, &[33, 0, 44, 0, 0, 0, 0, 0, 7, 40])
            .with(56, &[10, 20, 30, 40, 50, 60])
            .with(72, &(1u32 | 2 << 5 | 3 << 10 | 4 << 15 | 5 << 20 | 6 << 25).to_le_bytes())
            .with(80, &[3, 0, 0, 0, 16, 0, 20, 0, 45, 0, 23, 0, 32, 0, 25, 0, 30, 0, 33, 0])
    }

    pub fn with(mut self, offset: usize, bytes: &[u8]) -> Self {
        self.0[offset..][..bytes.len()].copy_from_slice(bytes);
        self
    }

    pub fn sealed(self) -> [u8; 100] {
        let word = |at: usize| u32::from_le_bytes(self.0[at..at + 4].try_into().unwrap());
        let order = ORDERS.split(' ').nth(word(0) as usize % 24).unwrap();
        let starts = order.chars().map(|block| 32 + 12 * "GAEM".find(block).unwrap());
        let words: Vec<u32> = starts.flat_map(|at| [word(at), word(at + 4), word(at + 8)]).collect();
        let sum = words.iter().fold(0u16, |sum, word| sum.wrapping_add(*word as u16).wrapping_add((word >> 16) as u16));
        let hidden: Vec<u8> = words.iter().flat_map(|plain| (plain ^ word(0) ^ word(4)).to_le_bytes()).collect();
        self.with(28, &sum.to_le_bytes()).with(32, &hidden).0
    }
}

/// The data of one slot's 14 sections, end to end.
#[derive(Clone)]
pub struct Save(pub Vec<u8>);

impl Save {
    /// A FireRed save with Squirtle as the starter, the first and third badges, two Potions and a Nugget.
    pub fn new(party: &[Record], boxed: &[Record]) -> Self {
        let party_bytes: Vec<u8> = party.iter().flat_map(|record| record.sealed()).collect();
        let boxed_bytes: Vec<u8> = boxed.iter().flat_map(|record| record.sealed().into_iter().take(80)).collect();
        Self(vec![0; 14 * SECTION])
            .with(0, &PLAYER_NAME)
            .with(0x0a, &PLAYER_ID.to_le_bytes())
            .with(0xac, &[1])
            .with(0xf20, &BAG_KEY.to_le_bytes())
            .with(SECTION + 0x34, &[party.len() as u8])
            .with(SECTION + 0x38, &party_bytes)
            .with(SECTION + 0x310, [13, 2 ^ BAG_KEY, 110, 1 ^ BAG_KEY].map(u16::to_le_bytes).as_flattened())
            .with(SECTION + 0xfe4, &[0b101])
            .with(SECTION + 0x1062, &[1])
            .with(5 * SECTION + 4, &boxed_bytes)
    }

    pub fn with(mut self, offset: usize, bytes: &[u8]) -> Self {
        self.0[offset..][..bytes.len()].copy_from_slice(bytes);
        self
    }

    /// The 14 sectors, rotated as they would be after this many saves.
    pub fn slot(&self, counter: u32) -> Vec<u8> {
        let sector = |(data, id): (&[u8], u16)| {
            let sum = data.as_chunks().0.iter().fold(0u32, |sum, word| sum.wrapping_add(u32::from_le_bytes(*word)));
            let checksum = (sum as u16).wrapping_add((sum >> 16) as u16);
            let footer = [u32::from(id) | u32::from(checksum) << 16, 0x0801_2025, counter].map(u32::to_le_bytes);
            [data, &[0; SECTOR - SECTION - 12], footer.as_flattened()].concat()
        };
        let mut sectors: Vec<Vec<u8>> = self.0.chunks(SECTION).zip(0..).map(sector).collect();
        sectors.rotate_right(counter as usize % 14);
        sectors.concat()
    }

    /// A file that has been saved to once.
    pub fn file(&self) -> Vec<u8> {
        file(&[], &self.slot(1))
    }
}

/// A whole file with these slots. What is not written stays as erased flash.
pub fn file(first: &[u8], second: &[u8]) -> Vec<u8> {
    let mut file = vec![0xff; 32 * SECTOR];
    file[..first.len()].copy_from_slice(first);
    file[14 * SECTOR..][..second.len()].copy_from_slice(second);
    file
}
