//! Where each game keeps a thing. The heap and the blocks of the save move, so they are found through pointers.

use lockon_dex::Game;

use super::ram::{OUTER, Ram};
use crate::bytes::u32_at;
use crate::{Result, decline};

/// What an offset counts from.
#[derive(Clone, Copy, Debug)]
pub enum Root {
    /// Address 0.
    Fixed,
    /// `gBattleStruct`.
    Battle,
    /// The `flags` of `gBattleResources`.
    Flags,
    /// Its `battleHistory`.
    History,
    /// `gSaveBlock2Ptr`.
    Player,
    /// `gSaveBlock1Ptr`.
    World,
    /// `gPokemonStoragePtr`.
    Boxes,
}

/// Some bytes that may lie behind pointers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    /// An address. While more follows, read the pointer there and add the next offset to it.
    pub path: Vec<u32>,
    /// How many bytes lie at the end of that.
    pub length: usize,
}

/// One of a pair that has FireRed's and LeafGreen's figure, and then Emerald's.
pub fn in_game<T>(game: Game, [kanto, hoenn]: [T; 2]) -> T {
    if game.is_hoenn() { hoenn } else { kanto }
}

impl Root {
    pub fn span(self, game: Game, offset: u32, length: usize) -> Span {
        let resources = in_game(game, [0x0202_3ff4, 0x0202_44a8]);
        let mut path = match self {
            Self::Fixed => vec![],
            Self::Battle => vec![in_game(game, [0x0202_3fe8, 0x0202_449c])],
            Self::Flags => vec![resources, 0x04],
            Self::History => vec![resources, 0x18],
            Self::World => vec![in_game(game, [0x0300_5008, 0x0300_5d8c])],
            Self::Player => vec![in_game(game, [0x0300_500c, 0x0300_5d90])],
            Self::Boxes => vec![in_game(game, [0x0300_5010, 0x0300_5d94])],
        };
        path.push(offset);
        Span { path, length }
    }
}

impl Span {
    /// Where it starts, unless a pointer on the way is null.
    pub(super) fn address(&self, ram: &Ram) -> Result<Option<u32>> {
        let mut address = self.path[0];
        for offset in &self.path[1..] {
            match u32_at(ram.get(address, 4)?, 0) {
                0 => return Ok(None),
                pointer if OUTER.contains(&pointer) => address = pointer + offset,
                _ => decline!(
                    "the game's memory is not laid out as the English cartridge's: {address:#010x} holds no pointer; a \
                     hack that changes the engine cannot be followed"
                ),
            }
        }
        Ok(Some(address))
    }

    pub(super) fn read<'a>(&self, ram: &'a Ram) -> Result<Option<&'a [u8]>> {
        self.address(ram)?.map(|address| ram.get(address, self.length)).transpose()
    }

    /// The pointers that lead to it, and then itself.
    pub(super) fn with_pointers(self) -> Vec<Self> {
        let pointers = (1..self.path.len()).map(|steps| Self { path: self.path[..steps].into(), length: 4 });
        pointers.chain([self.clone()]).collect()
    }
}
