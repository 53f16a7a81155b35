//! The games.

use strum::{IntoStaticStr, VariantArray};

/// A game of Generation 3.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Game {
    /// FireRed, where Deoxys takes its Attack form.
    #[default]
    FireRed,
    /// LeafGreen, where Deoxys takes its Defense form.
    LeafGreen,
    /// Emerald, where Deoxys takes its Speed form.
    Emerald,
    /// Ruby and Sapphire, where Deoxys keeps its Normal form.
    Ruby,
}

impl Game {
    /// Its name for people, such as `FireRed`.
    pub const fn title(self) -> &'static str {
        match self {
            Self::FireRed => "FireRed",
            Self::LeafGreen => "LeafGreen",
            Self::Emerald => "Emerald",
            Self::Ruby => "Ruby",
        }
    }

    /// Where it takes place.
    pub const fn region(self) -> Region {
        if self.is_hoenn() { Region::Hoenn } else { Region::Kanto }
    }

    /// Whether it is Emerald or Ruby.
    #[inline]
    pub const fn is_hoenn(self) -> bool {
        matches!(self, Self::Emerald | Self::Ruby)
    }
}

/// Where a game takes place, which settles its badges and starters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Region {
    /// FireRed and LeafGreen.
    Kanto,
    /// Emerald, Ruby and Sapphire.
    Hoenn,
}

/// The battle style in the game's options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Style {
    /// No free switch.
    #[default]
    Set,
    /// A free switch is offered when a trainer sends out the next Pokémon.
    Shift,
}
