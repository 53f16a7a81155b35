//! What goes into a turn's order, and what comes out.

use strum::{IntoStaticStr, VariantArray};

/// Indexes into a turn's entrants, first to act first. Places past the last entrant keep their own index.
pub type Order = [u8; 4];

/// Player 1, foe 1, player 2, foe 2.
pub const FIELD_ORDER: Order = [0, 1, 2, 3];

/// What a Pokémon does with its turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Action {
    /// A move, or anything else that waits for its Speed, such as a wild Pokémon's escape.
    #[default]
    Move,
    /// It is switched out.
    Switch,
    /// Its trainer uses an item from the Bag.
    Item,
    /// The player's first Pokémon runs, or anyone forfeits a link battle.
    Run,
}

/// A Pokémon and its action, reduced to what decides its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entrant {
    /// What it does.
    pub action: Action,
    /// Its move's priority, or 0 without a move.
    pub priority: i8,
    /// After every modifier but Quick Claw.
    pub speed: u32,
    /// Whether its Quick Claw or Custap Berry is active.
    pub quick: bool,
    /// Whether it has Stall, a Lagging Tail or Full Incense, which only the modern order knows.
    pub lags: bool,
}

impl Entrant {
    /// One that uses a move, with nothing to hurry or delay it.
    #[inline]
    pub const fn moving(priority: i8, speed: u32) -> Self {
        Self { action: Action::Move, priority, speed, quick: false, lags: false }
    }
}

/// The rule that separates two entrants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rule {
    /// One's kind of action comes earlier.
    Action,
    /// One stands earlier on the field.
    FieldOrder,
    /// One's move has the higher priority.
    Priority,
    /// One has an active Quick Claw or Custap Berry.
    Quick,
    /// The other lags.
    Lag,
    /// One is faster.
    Speed,
    /// One is slower, under Trick Room.
    TrickRoom,
    /// Nothing does, so chance decides.
    Tie,
}

lockon_dex::keywords!(Rule => "rule");
