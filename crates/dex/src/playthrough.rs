//! The player's early choices, which decide the rival's teams.

use strum::{IntoStaticStr, VariantArray};

use crate::{Dex, Region, Species, Trainer};

/// By [`Region`]: each starter, and the one that the rival takes against it.
const RIVAL_PICKS: [[(Species, &str); 3]; 2] = [
    [(Species::BULBASAUR, "charmander"), (Species::CHARMANDER, "squirtle"), (Species::SQUIRTLE, "bulbasaur")],
    [(Species::TREECKO, "torchic"), (Species::TORCHIC, "mudkip"), (Species::MUDKIP, "treecko")],
];

/// Emerald's rival, who is whichever of the two the player is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rival {
    /// The rival of a boy.
    May,
    /// The rival of a girl.
    Brendan,
}

/// What is known of a player's early choices.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playthrough {
    /// The first form of the player's starter.
    pub starter: Option<Species>,
    /// In Emerald, the rival.
    pub rival: Option<Rival>,
}

/// One of which only the starter may be known.
impl From<Option<Species>> for Playthrough {
    fn from(starter: Option<Species>) -> Self {
        Self { starter, rival: None }
    }
}

impl Region {
    /// The first forms of its three starters.
    pub fn starters(self) -> [Species; 3] {
        RIVAL_PICKS[self as usize].map(|pick| pick.0)
    }
}

impl Dex {
    /// The starter of a player who owns these species, if they hold just one family of this game's starters.
    pub fn starter_in(&self, owned: impl IntoIterator<Item = Species>) -> Option<Species> {
        let firsts = self.game.region().starters();
        let family = |species: Species| firsts.into_iter().find(|first| (first.0..first.0 + 3).contains(&species.0));
        let mut starters = owned.into_iter().filter_map(family);
        let first = starters.next()?;
        starters.all(|other| other == first).then_some(first)
    }
}

impl Trainer {
    /// For the rival, the starter of the player who meets this one of the three teams.
    pub fn for_starter(&self) -> Option<Species> {
        let is_rival = self.id.starts_with("rival-") || self.id.starts_with("champion-");
        RIVAL_PICKS.as_flattened().iter().find(|(_, pick)| is_rival && self.id.ends_with(pick)).map(|pick| pick.0)
    }

    /// For Emerald's rival, which of the two it is.
    pub fn rival(&self) -> Option<Rival> {
        let name = self.id.strip_prefix("rival-")?.split('-').next()?;
        Rival::VARIANTS.iter().copied().find(|&rival| <&str>::from(rival) == name)
    }

    /// Whether a player could meet this trainer, as far as their choices are known.
    pub fn is_met_in(&self, playthrough: Playthrough) -> bool {
        self.for_starter().zip(playthrough.starter).is_none_or(|(meets, chosen)| meets == chosen)
            && self.rival().zip(playthrough.rival).is_none_or(|(is, wanted)| is == wanted)
    }
}
