//! A battle as bytes, to send to another process.

use lockon_battle::Battle as State;

use super::Battle;
use crate::json::shortened;
use crate::{Context, Error, Result};

/// Every version of lockon starts with this and then its version, so that each can name another's.
const MAGIC: &str = "lockon-battle ";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// FNV-1a, which is the same on every machine.
fn digest<'a>(bytes: impl IntoIterator<Item = &'a u8>) -> u64 {
    bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

impl Battle {
    /// Differs between builds that lay the state out differently, even of one version.
    fn fingerprint(&self) -> u64 {
        *self.shared.fingerprint.get_or_init(|| {
            let fresh = State::new(self.setting());
            digest(format!("{fresh:?}").as_bytes().iter().chain(fresh.as_bytes()))
        })
    }

    /// The battle with its setup, for [`Battle::from_bytes`] in the same version of lockon. To keep one for longer,
    /// use [`Battle::seen_by`].
    pub fn to_bytes(&self) -> Vec<u8> {
        let setup = serde_json::to_string(&self.shared.setup).expect("a setup is an object with text for keys");
        let mut bytes = format!("{MAGIC}{VERSION}\n{setup}\n").into_bytes();
        bytes.extend(self.fingerprint().to_le_bytes());
        bytes.extend(self.turns.to_le_bytes());
        bytes.extend(self.state.as_bytes());
        bytes.extend(digest(&bytes).to_le_bytes());
        bytes
    }

    /// The battle that [`Battle::to_bytes`] wrote, under a context with the same data. The checks are against accidents
    /// only: forged bytes can make a battle that panics.
    ///
    /// # Errors
    /// If the bytes are damaged, or from another version of lockon.
    pub fn from_bytes(bytes: &[u8], context: &Context) -> Result<Self> {
        let damaged = || Error::new("these bytes are not a whole saved battle; save it again");
        let mut lines = bytes.splitn(3, |&byte| byte == b'\n');
        let mut text = || lines.next().and_then(|line| std::str::from_utf8(line).ok()).ok_or_else(damaged);
        let version = text()?.strip_prefix(MAGIC).ok_or_else(damaged)?;
        if version != VERSION {
            let version = shortened(version);
            return Err(Error::new(format!(
                "lockon {version:?} saved this battle, and this is {VERSION:?}; use that one"
            )));
        }
        let (setup, rest) = (text()?, lines.next().ok_or_else(damaged)?);
        let (rest, checksum) = rest.split_last_chunk().ok_or_else(damaged)?;
        if digest(&bytes[..bytes.len() - checksum.len()]) != u64::from_le_bytes(*checksum) {
            return Err(damaged());
        }
        let (fingerprint, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
        let (turns, state) = rest.split_first_chunk().ok_or_else(damaged)?;
        let battle = Self::new(&setup.parse()?, context)?;
        if battle.fingerprint() != u64::from_le_bytes(*fingerprint) {
            return Err(Error::new("another build of lockon, or other data, saved this battle; use the same"));
        }
        Ok(Self { state: State::from_bytes(state).ok_or_else(damaged)?, turns: u32::from_le_bytes(*turns), ..battle })
    }
}
