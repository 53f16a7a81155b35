//! The closed sets that a battle's terms choose from.

use lockon_dex::{Game, Keyword};
use strum::{IntoStaticStr, VariantArray};

use super::SetupError;

/// A kind of battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    /// Against a trainer of the game.
    #[default]
    Trainer,
    /// Against a wild Pokémon.
    Wild,
    /// Between two players: no badges, Bag or experience.
    Link,
    /// Against the rival in the lab. In Emerald it stands for `rescue`.
    FirstBattle,
    /// The Old Man's catching lesson.
    OldMan,
    /// A Teachy TV lesson, in which both sides are chosen for.
    Pokedude,
    /// In Pokémon Tower without the Silph Scope.
    Ghost,
    /// Against the Marowak, with the Silph Scope.
    GhostUnveiled,
    /// In the Safari Zone.
    Safari,
    /// Against a roaming Pokémon.
    Roamer,
    /// Against a legendary Pokémon.
    Legendary,
    /// Against Snorlax and the like.
    Scripted,
    /// Wally's catching lesson, in Emerald and Ruby.
    Wally,
    /// A link battle that Emerald plays back.
    RecordedLink,
    /// In Emerald's Battle Frontier.
    Frontier,
    /// The first battle of Emerald and Ruby, against the wild Pokémon that chases Birch.
    Rescue,
}

impl Kind {
    /// What a game plays for it.
    ///
    /// # Errors
    /// If the game has no such battles, or they are not covered.
    pub fn in_game(self, game: Game) -> Result<Self, SetupError> {
        use Kind::*;
        let lacks = |fix| format!("{} has no {:?} battles; use {fix}", game.title(), self.id());
        let problem = match (self, game.is_hoenn()) {
            (FirstBattle, true) => return Ok(Rescue),
            (Wally | RecordedLink | Frontier | Rescue, false) => lacks(r#"another kind, or the game "emerald""#),
            (Scripted, true) => lacks(r#"the kind "wild""#),
            (OldMan | Pokedude | Ghost | GhostUnveiled, true) => lacks("another kind"),
            (Frontier, true) => r#"lockon does not cover the Battle Frontier ("frontier"); use another kind"#.into(),
            (RecordedLink, true) => r#"lockon does not cover "recorded-link" battles; use the kind "link""#.into(),
            _ => return Ok(self),
        };
        Err(SetupError { field: "kind", problem })
    }

    /// Whether the foe has a trainer.
    #[inline]
    pub fn has_trainer(self) -> bool {
        matches!(self, Self::Trainer | Self::Link | Self::FirstBattle)
    }

    /// Whether the foe's choices are asked for, and not made by the game.
    #[inline]
    pub fn asks_foe(self) -> bool {
        matches!(self, Self::Link | Self::Pokedude)
    }
}

/// The ground, which Nature Power, Secret Power and Camouflage read.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Terrain {
    #[default]
    Grass,
    LongGrass,
    Sand,
    Underwater,
    Water,
    Pond,
    Mountain,
    Cave,
    Building,
    Plain,
}

/// The rules that settle who acts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum OrderRules {
    /// The cartridge's.
    #[default]
    Firered,
    /// The fan game's.
    Modern,
}

/// Its name in the schema, where many things have a kind.
type BattleKind = Kind;

lockon_dex::keywords!(BattleKind => "kind", Terrain => "terrain", OrderRules => "order");
