//! What belongs to a side, a spot or the whole field, and outlasts the Pokémon there.

use bitflags::bitflags;
use lockon_dex::{Item, Move};
use lockon_order::Weather;
use strum::{IntoStaticStr, VariantArray};
use zerocopy::{FromBytes, Immutable, IntoBytes, TryFromBytes};

use super::{Slots, Spot, Spots};

/// How a battle ended, for the player.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoBytes, TryFromBytes, Immutable, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[repr(u8)]
pub enum Outcome {
    /// It has not.
    #[default]
    Unfinished,
    /// The foe has no Pokémon left.
    Won,
    /// The player has none left.
    Lost,
    /// Neither has.
    Draw,
    /// The player got away.
    Ran,
    /// The wild Pokémon was caught.
    Caught,
    /// The wild Pokémon got away.
    FoeFled,
    /// The last Safari Ball failed.
    OutOfBalls,
    /// Roar, Whirlwind or Teleport ended a wild battle.
    PlayerLeft,
}

lockon_dex::keywords!(Outcome => "outcome");

/// One side of the field. Counters are the turns left.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct SideState {
    pub reflect: u8,
    pub light_screen: u8,
    pub mist: u8,
    pub safeguard: u8,
    /// The layers of Spikes that lie on it.
    pub spikes: u8,
    /// Whether its Mist came from Guard Spec., which the AI overlooks.
    pub guard_spec: bool,
    /// Who has used Follow Me this turn.
    pub follow_me: Spots,
    /// The party slots whose items are gone for this battle.
    pub knocked_off: Slots,
}

/// What waits at a spot, whoever stands there.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct Lingering {
    /// For Recycle.
    pub used_item: Item,
    /// The Future Sight that is coming.
    pub future: FutureAttack,
    /// Who sent it.
    pub future_user: Spot,
    /// The turns until it strikes.
    pub future_turns: u8,
    /// The turns until a Wish comes true.
    pub wish: u8,
    /// For a foe's spot: the player's Pokémon that share the experience for it.
    pub faced: Slots,
}

/// A Future Sight or Doom Desire.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct FutureAttack {
    /// The move.
    pub used: Move,
    /// Its damage, before the random factor.
    pub damage: u16,
}

/// The turn's one Quick Claw draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoBytes, TryFromBytes, Immutable)]
#[repr(u8)]
pub enum QuickClaw {
    /// Nobody has asked yet.
    #[default]
    Undrawn,
    /// Every Quick Claw works.
    Active,
    /// None does.
    Idle,
}

/// What Oak has explained in the first battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub struct Tutorial(u8);

bitflags! {
    impl Tutorial: u8 {
        /// The foe's HP has moved, which allows critical hits.
        const DAMAGE = 1;
        /// The player has lowered a stat, which allows the player's moves to miss.
        const STATS = 1 << 1;
    }
}

/// The mood of a Pokémon in the Safari Zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct Safari {
    /// The Safari Balls that the player has left.
    pub balls: u8,
    /// Its catch rate, in units of 12.75.
    pub catch_factor: u8,
    /// The turns for which it stays angry.
    pub angry: u8,
    /// The turns for which it keeps eating.
    pub eating: u8,
    /// In Emerald, its chance to flee, in twentieths.
    pub escape_factor: u8,
    /// How often the player has gone near, up to 3.
    pub nears: u8,
    /// The Pokéblocks thrown, up to 2.
    pub pokeblocks: u8,
}

/// How a Pokémon takes a Pokéblock, which its nature and the flavor decide.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Reaction {
    Curious,
    Enthralled,
    Ignored,
}

lockon_dex::keywords!(Reaction => "reaction");

/// What belongs to no side.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct Field {
    /// How the battle has been decided.
    pub outcome: Outcome,
    /// The weather.
    pub weather: Weather,
    /// 0 if it lasts.
    pub weather_turns: u8,
    /// The turn's Quick Claw draw.
    pub quick_claw: QuickClaw,
    /// The spots of a double battle that nobody could fill.
    pub empty: Spots,
    /// Up to 255.
    pub turns_passed: u8,
    /// The attempts to run.
    pub run_attempts: u8,
    /// What Oak has explained.
    pub tutorial: Tutorial,
    /// The foe's party slots whose experience has been given.
    pub rewarded: Slots,
    /// Whether the player has lost a Pokémon this turn, which forfeits the Shift offer.
    pub player_fainted: bool,
    /// The player's party slots that have been revived.
    pub revived: Slots,
    /// The mood in the Safari Zone.
    pub safari: Safari,
    /// Whether it was taken up with a move or an item that the setting did not foresee, so that any record may be read.
    pub is_unforeseen: bool,
}
