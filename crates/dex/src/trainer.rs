//! Trainers and badges.

use std::borrow::Cow;

use bitflags::bitflags;

use crate::{Ability, Badges, Dex, Gender, Item, Move, Nature, Pokemon, Species, UnknownName, names};

/// A trainer of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trainer {
    /// Such as `leader-misty`.
    pub id: Cow<'static, str>,
    /// Such as `Leader Misty`.
    pub name: Cow<'static, str>,
    /// Such as `cerulean-city-gym`.
    pub place: Cow<'static, str>,
    /// What a player holds by then, taking the Gyms in the order of their badges.
    pub badges: Badges,
    /// Whether this is an optional return match, by the Vs. Seeker, by Match Call or at the League.
    pub rematch: bool,
    /// Whether the battle is a double battle.
    pub doubles: bool,
    /// How the trainer picks moves.
    pub ai: Ai,
    /// Up to four items to use in battle.
    pub items: Cow<'static, [Item]>,
    /// The party, lead first.
    pub party: Cow<'static, [TrainerPokemon]>,
}

/// A member of a trainer's party.
#[expect(missing_docs, reason = "the fields are those of `Pokemon`")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrainerPokemon {
    pub species: Species,
    pub level: u8,
    pub nature: Nature,
    pub ability: Ability,
    pub gender: Gender,
    pub ivs: [u8; 6],
    /// None on the cartridge.
    pub evs: [u8; 6],
    pub item: Item,
    pub moves: [Move; 4],
    /// Listed only for those that could transform.
    pub gender_value: Option<u8>,
}

impl Trainer {
    /// The party as it enters battle.
    pub fn pokemon(&self, dex: &Dex) -> Vec<Pokemon> {
        self.party.iter().map(|member| member.pokemon(dex)).collect()
    }
}

impl TrainerPokemon {
    /// The Pokémon as it enters battle.
    pub fn pokemon(self, dex: &Dex) -> Pokemon {
        let Self { species, level, nature, ability, gender, ivs, evs, item, moves, gender_value } = self;
        Pokemon { nature, ability, gender, ivs, evs, item, moves, gender_value, ..Pokemon::new(dex, species, level) }
            .refreshed(dex)
    }
}

impl Ai {
    /// Each pass with its id.
    pub const PASSES: [(Self, &str); 5] = [
        (Self::BAD_MOVE, "bad-move"),
        (Self::VIABILITY, "viability"),
        (Self::TRY_TO_FAINT, "try-to-faint"),
        (Self::SETUP_FIRST_TURN, "setup-first-turn"),
        (Self::RISKY, "risky"),
    ];
    /// The three passes of a Gym Leader, which every game has.
    pub const LEADER: Self = Self::BAD_MOVE.union(Self::VIABILITY).union(Self::TRY_TO_FAINT);

    /// Looks one pass up by name.
    ///
    /// # Errors
    /// If no pass has the name.
    pub fn find(name: &str) -> Result<Self, UnknownName> {
        names::find("AI pass", name, Self::PASSES.into_iter())
    }

    /// The ids of its passes.
    pub fn ids(self) -> impl Iterator<Item = &'static str> {
        Self::PASSES.into_iter().filter(move |&(pass, _)| self.contains(pass)).map(|(_, id)| id)
    }
}

bitflags! {
    /// The passes in which a trainer scores moves.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Ai: u8 {
        /// Marks down moves that would fail.
        const BAD_MOVE = 1;
        /// Weighs each effect against the situation.
        const VIABILITY = 1 << 1;
        /// Prefers a knock-out, or else the strongest move.
        const TRY_TO_FAINT = 1 << 2;
        /// In Emerald, prefers setting up on the battle's first turn.
        const SETUP_FIRST_TURN = 1 << 3;
        /// In Emerald, prefers a gamble.
        const RISKY = 1 << 4;
        /// Minds the partners. No trainer lists it: Emerald adds it in every double battle.
        const DOUBLES = 1 << 5;
    }
}
