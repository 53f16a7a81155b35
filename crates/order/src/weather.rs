//! Weather.

use strum::{IntoStaticStr, VariantArray};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

/// The weather of a battle.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoBytes, TryFromBytes, Immutable, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
pub enum Weather {
    #[default]
    None,
    Rain,
    Sun,
    Sandstorm,
    Hail,
}

lockon_dex::keywords!(Weather => "weather");
