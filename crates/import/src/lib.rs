//! Reads players' saves and pastes, told apart by their content.
//!
//! This crate is a part of `lockon`, and may change in any release. Depend on that one.
//!
//! ```
//! use lockon_dex::{Dex, Species};
//!
//! let team = lockon_import::read_team(Dex::firered(), b"Onix\nLevel: 14\n- Tackle\n")?;
//! assert_eq!((team.party[0].species, team.party[0].level), (Species::ONIX, 14));
//! # Ok::<(), lockon_import::Unreadable>(())
//! ```

mod bytes;
mod container;
mod foreign;
pub mod gen3;
pub mod legal;
pub mod memory;
pub mod paste;
pub mod rom;
mod team;
pub mod text;
pub mod words;

use lockon_dex::{Dex, Game, UnknownName};
pub use team::{PcBox, Team};

/// The largest team file, packed or unpacked, in bytes. A save is an eighth of this.
pub const TEAM_BYTES: usize = 1 << 20;

/// Why input was declined, in words for its owner.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(String);

impl From<UnknownName> for Unreadable {
    fn from(unknown: UnknownName) -> Self {
        Self(unknown.to_string())
    }
}

type Result<T> = std::result::Result<T, Unreadable>;

/// Declines the input with a formatted message.
macro_rules! decline {
    ($($message:tt)+) => {
        return Err($crate::Unreadable(format!($($message)+)))
    };
}
use decline;

/// Reads a save, an mGBA save state or a paste. The start of a larger file, one byte past [`TEAM_BYTES`], is enough to say what it is.
///
/// # Errors
/// If it is neither, or is faulty.
pub fn read_team(dex: &Dex, bytes: &[u8]) -> Result<Team> {
    read_team_of(|_| dex, bytes)
}

/// [`read_team`] under the tables that `dex_of` picks: for a save by its game, with FireRed for LeafGreen too.
///
/// # Errors
/// As for [`read_team`].
pub fn read_team_of<'a>(dex_of: impl FnOnce(Option<Game>) -> &'a Dex, bytes: &[u8]) -> Result<Team> {
    let bytes = container::unpacked(bytes)?;
    if memory::is_state(&bytes) {
        return memory::team_in_state(&bytes, |game| dex_of(Some(game)));
    } else if let Some(slot) = gen3::Slot::newest(&bytes)? {
        return gen3::read(|game| dex_of(Some(game)), &slot);
    }
    match text::decode(&bytes) {
        Ok(text) => paste::read(dex_of(None), &text),
        Err(fault) => Err(foreign::by_size(&bytes).unwrap_or(fault)),
    }
}
