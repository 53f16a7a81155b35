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

mod foreign;
pub mod legal;
pub mod paste;
pub mod save;
mod team;
pub mod text;

use lockon_dex::{Dex, UnknownName};
pub use team::Team;

/// The largest team file, in bytes. A save is an eighth of this.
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

/// Reads a save or a paste. The start of a larger file, one byte past [`TEAM_BYTES`], is enough to say what it is.
///
/// # Errors
/// If it is neither, or is faulty.
pub fn read_team(dex: &Dex, bytes: &[u8]) -> Result<Team> {
    if let Some(what) = foreign::identify(bytes) {
        decline!("this is {what}");
    }
    if bytes.len() > TEAM_BYTES {
        decline!("this is larger than the limit of {TEAM_BYTES} bytes for a team; give a save or a paste");
    }
    if save::is_save(bytes) {
        return save::read(dex, bytes);
    }
    match text::decode(bytes) {
        Some(text) => paste::read(dex, &text),
        None => decline!("this is neither text nor a FireRed or LeafGreen save, or is a save damaged throughout"),
    }
}
