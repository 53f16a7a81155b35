//! Whose rules a request names.

use strum::{IntoStaticStr, VariantArray};

use crate::{Error, Game};

/// Whose rules decide the order: a game's, or those of the later ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names are the games'")]
pub enum RuleSet {
    #[default]
    FireRed,
    LeafGreen,
    Emerald,
    Ruby,
    Modern,
}

lockon_dex::keywords!(RuleSet => "rules");

impl From<Game> for RuleSet {
    fn from(game: Game) -> Self {
        Self::VARIANTS[game as usize]
    }
}

impl RuleSet {
    /// The game whose rules these are, unless they are the modern ones.
    pub fn game(self) -> Option<Game> {
        Game::VARIANTS.get(self as usize).copied()
    }

    /// Its name for people.
    pub fn title(self) -> &'static str {
        ["FireRed", "LeafGreen", "Emerald", "Ruby", "Modern"][self as usize]
    }

    /// The refusal of something that only the modern rules have.
    pub(super) fn lacks(self, what: &str) -> Error {
        Error::new(format!(r#"{} has no {what}; use the rules "modern""#, self.title()))
    }
}
