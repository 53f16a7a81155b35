//! Whose rules a request names.

use crate::check::one_of;
use crate::{Error, Result};

/// Whose rules a request names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Game {
    FireRed,
    LeafGreen,
    Emerald,
    Ruby,
    Modern,
}

impl Game {
    const ALL: [(Self, &str); 5] = [
        (Self::FireRed, "firered"),
        (Self::LeafGreen, "leafgreen"),
        (Self::Emerald, "emerald"),
        (Self::Ruby, "ruby"),
        (Self::Modern, "modern"),
    ];

    pub fn read(name: Option<&str>) -> Result<Self> {
        Ok(one_of("rules", name, &Self::ALL)?.unwrap_or(Self::FireRed))
    }

    pub fn id(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    pub fn name(self) -> &'static str {
        ["FireRed", "LeafGreen", "Emerald", "Ruby", "Modern"][self as usize]
    }

    /// The refusal of something that only the modern rules have.
    pub fn lacks(self, what: &str) -> Error {
        Error::new(format!(r#"{} has no {what}; use the rules "modern""#, self.name()))
    }
}
