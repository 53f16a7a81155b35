//! What happens in a battle, for those who listen.

use lockon_dex::{Ability, Item, Move, Stat, Status, Type};
use lockon_order::Weather;
use strum::{IntoStaticStr, VariantArray};

use crate::state::{Reaction, Side, Spot};

/// A listener to a battle.
pub trait Log {
    /// Whether it pays attention. If not, events that change no odds may come in any order.
    const LISTENS: bool = true;

    /// Hears one event.
    fn event(&mut self, event: Event);
}

/// A listener that compiles to nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Quiet;

impl Log for Quiet {
    const LISTENS: bool = false;

    #[inline(always)]
    fn event(&mut self, _: Event) {}
}

impl<F: FnMut(Event)> Log for F {
    fn event(&mut self, event: Event) {
        self(event);
    }
}

/// One thing that happened. A `slot` is a party slot.
#[expect(missing_docs, reason = "each variant's note covers its fields")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A Pokémon came onto the field.
    SentOut { spot: Spot, slot: u8 },
    /// A move was announced.
    Used { user: Spot, used: Move },
    /// A move spent this turn getting ready.
    Charging { user: Spot, used: Move },
    /// A Pokémon lost its turn.
    Hindered { spot: Spot, by: Hindrance },
    /// A move missed.
    Missed { target: Spot },
    /// Protect or Detect stopped a move.
    Protected { target: Spot },
    /// A move does not affect its target.
    NoEffect { target: Spot },
    /// A move failed.
    Failed,
    /// A hit was critical.
    Critical,
    /// A hit was super effective, or else not very effective.
    Effective { very: bool },
    /// A Pokémon hung on with 1 HP.
    Endured { spot: Spot },
    /// A Pokémon's HP changed.
    Hp { side: Side, slot: u8, from: u16, to: u16, cause: Cause },
    /// A substitute took a hit.
    SubstituteHit { spot: Spot, damage: u16 },
    /// A Pokémon got a status, or lost one if this is [`Status::None`].
    Status { side: Side, slot: u8, status: Status },
    /// A stage changed; by 0 if it could go no further.
    Stage { spot: Spot, stat: Stat, by: i8 },
    /// A condition began on a Pokémon or its side.
    Began { spot: Spot, condition: Condition },
    /// A condition ended.
    Ended { spot: Spot, condition: Condition },
    /// The perish count fell to this.
    PerishCount { spot: Spot, count: u8 },
    /// A Pokémon changed type.
    Type { spot: Spot, kind: Type },
    /// An ability acted.
    Ability { spot: Spot, ability: Ability },
    /// A held item acted.
    HeldItem { spot: Spot, item: Item },
    /// A Pokémon now holds another item, or none.
    ItemChanged { spot: Spot, item: Item },
    /// A trainer used an item.
    BagItem { side: Side, item: Item },
    /// The weather changed.
    Weather { weather: Weather },
    /// A Pokémon fainted.
    Fainted { spot: Spot },
    /// One of the player's Pokémon gained experience.
    Experience { slot: u8, gained: u32 },
    /// One of the player's Pokémon grew to this level.
    LevelUp { slot: u8, level: u8 },
    /// One of the player's Pokémon learned a move.
    Learned { slot: u8, learned: Move },
    /// A ball shook this often; 4 is a catch.
    Shakes { count: u8 },
    /// An attempt to run away.
    Ran { side: Side, escaped: bool },
    /// A rock was thrown in the Safari Zone, or else bait.
    Thrown { rock: bool },
    /// The player goes nearer, in Emerald's Safari Zone.
    WentNear,
    /// A Pokéblock is thrown.
    Pokeblock { reaction: Reaction },
    /// A figure on the way to a result: what applied, and the running value after it.
    Working { step: &'static str, value: u32 },
    /// What the next [`Event::Working`] multiplies by.
    Factor { times: u32, over: u32 },
}

/// Why HP changed.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// The move that is being used, on its target or as its cost.
    Move,
    Ability,
    Binding,
    Burn,
    Confusion,
    Curse,
    DestinyBond,
    Drain,
    FutureSight,
    Hail,
    Ingrain,
    Item,
    LeechSeed,
    LevelUp,
    Nightmare,
    PerishSong,
    Poison,
    Recoil,
    Sandstorm,
    Spikes,
    Wish,
}

/// Why a Pokémon lost its turn.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Hindrance {
    Confusion,
    Disable,
    Disobedience,
    Flinch,
    Freeze,
    Ghost,
    Imprison,
    Infatuation,
    LostFocus,
    NoPp,
    Paralysis,
    Recharge,
    Sleep,
    Taunt,
    Truant,
}

/// A lasting condition other than a status.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Condition {
    Binding,
    Confusion,
    Disable,
    Encore,
    Infatuation,
    LeechSeed,
    LightScreen,
    Mist,
    Reflect,
    Safeguard,
    Spikes,
    Substitute,
    Uproar,
}

lockon_dex::keywords!(Cause => "cause", Hindrance => "hindrance", Condition => "condition");
