//! The kinds of battle that a request can name.

use lockon_battle::Kind;
use lockon_dex::Keyword;
use strum::{IntoStaticStr, VariantArray};

use crate::{Error, Result};

/// What sort of battle it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum BattleKind {
    /// Against one of the game's trainers, or a party that is played like one.
    #[default]
    Trainer,
    /// Against a wild Pokémon.
    Wild,
    /// Against another player.
    Link,
    /// The game's first battle.
    FirstBattle,
    /// The Old Man's lesson in catching.
    OldMan,
    /// A lesson on the Teachy TV.
    Pokedude,
    /// In Pokémon Tower, without the Silph Scope.
    Ghost,
    /// Against the Marowak there, with it.
    GhostUnveiled,
    /// In the Safari Zone.
    Safari,
    /// Against a roaming Pokémon.
    Roamer,
    /// Against a legendary Pokémon that waits in one place.
    Legendary,
    /// Against any other Pokémon that waits in one place, such as Snorlax.
    Scripted,
    /// Wally's lesson in catching, in Emerald and Ruby.
    Wally,
    /// A link battle that Emerald plays back.
    RecordedLink,
    /// In Emerald's Battle Frontier.
    Frontier,
}

lockon_dex::keywords!(BattleKind => "kind");

impl BattleKind {
    /// The same kind in FireRed and LeafGreen, which have all but Hoenn's own.
    pub(crate) fn in_kanto(self) -> Result<Kind> {
        let lacking = |_| Error::new(format!("FireRed and LeafGreen have no {:?} battles; use another", self.id()));
        Kind::find(self.id()).map_err(|unknown| lacking(unknown).at("kind"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_the_rules_can_be_named() {
        for &kind in Kind::VARIANTS {
            assert_eq!(BattleKind::find(kind.id()).unwrap().in_kanto(), Ok(kind));
        }
    }
}
