//! What the player wants from a fight.

use lockon_battle::{Outcome, Slots};

/// For [`Goal::Fastest`], a battle that is not won counts as this many more turns.
pub(crate) const TURNS_FOR_A_LOSS: f64 = 100.0;

/// What a plan aims for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// To lose the fewest Pokémon on average, as the [`Stakes`] count them.
    Safest,
    /// To win.
    Win,
    /// To win with none of these party slots fainting.
    Protect(Slots),
    /// To win in the fewest turns on average.
    Fastest,
    /// To catch the wild Pokémon.
    Catch,
}

impl Goal {
    /// To win with nobody fainting.
    pub const FLAWLESS: Self = Self::Protect(Slots::PARTY);

    /// The share of wins that a goal may cost before the player should be told.
    pub const NOTABLE_COST: f64 = 0.02;

    /// Whether its best plan can be one that often loses the battle for it.
    pub(crate) fn may_cost_wins(self) -> bool {
        matches!(self, Self::Protect(_) | Self::Fastest)
    }

    /// Whether a plan maximises the chance of meeting it, and not an average.
    pub(crate) fn is_a_chance(self) -> bool {
        !matches!(self, Self::Safest | Self::Fastest)
    }

    /// Whether these faints have put it out of reach.
    #[inline]
    pub fn is_spoiled(self, fainted: Slots) -> bool {
        matches!(self, Self::Protect(protected) if !(protected & fainted).is_empty())
    }

    /// Whether a battle that ended so has reached it. For the goals that count faints or turns, any win has.
    #[inline]
    pub fn is_met(self, outcome: Outcome, fainted: Slots) -> bool {
        outcome == if self == Self::Catch { Outcome::Caught } else { Outcome::Won } && !self.is_spoiled(fainted)
    }
}

/// Whether a battle that ended so is lost. One that never ends cannot be left, so it is.
#[inline]
pub(crate) fn is_lost(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Lost | Outcome::Draw | Outcome::Unfinished)
}

/// How much each party member would be missed. A lost battle costs the whole party, and as much again.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stakes(pub [f64; 6]);

impl Default for Stakes {
    fn default() -> Self {
        Self([1.0; 6])
    }
}

impl Stakes {
    /// What it costs to lose these.
    #[inline]
    pub(crate) fn of(&self, fainted: Slots) -> f64 {
        fainted.fold(0.0, |sum, slot| sum + self.0[usize::from(slot)])
    }

    /// What it costs to lose a battle with this party.
    pub(crate) fn of_a_loss(&self, party: Slots) -> f64 {
        2.0 * self.of(party)
    }
}
