//! Every way in which a battle departs from the cartridge's own course to save work.

use bitflags::bitflags;
use lockon_chance::Chance;

use super::Setting;
use crate::hint::rarely;

bitflags! {
    /// Shortcuts, none of which changes any odds. The tests turn each off with [`Setting::without`] and compare.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Shortcut: u16 {
        /// A hidden counter ends by chance at each tick, and is not drawn as it starts.
        const LATE_COUNTERS = 1;
        /// Quick Claw is drawn only when a holder asks.
        const LATE_QUICK_CLAW = 1 << 1;
        /// An added effect that could come to nothing is not rolled for.
        const MOOT_EFFECTS = 1 << 2;
        /// The damage rolls that take all there is to take are one outcome.
        const CAPPED_DAMAGE = 1 << 3;
        /// Speed does not order the end of a turn in which the order is of no account.
        const UNORDERED_END = 1 << 4;
        /// The AI does not guess between abilities that it would treat alike.
        const AI_GUESSES = 1 << 5;
        /// It does not score moves that cannot be picked.
        const AI_UNUSABLE_MOVES = 1 << 6;
        /// It makes no draw for a switch that nobody could answer.
        const AI_SWITCH_DRAWS = 1 << 7;
        /// Its damage, verdicts, fixed scores and replacements are worked out once for each way that a pairing looks.
        const AI_PAIRINGS = 1 << 12;
        /// It does not score against a partner whom none of its moves could help.
        const AI_PARTNER = 1 << 13;
        /// Its moves are scored apart where none can read what another left. Every driver takes this and the rest.
        const AI_TRAIL = 1 << 8;
        /// Its decision is one question to the enumerator.
        const AI_SUMMED = 1 << 9;
        /// A stage of a turn is skipped unless an ability or item on the field is listed for it.
        const TRIGGERS = 1 << 10;
        /// Records that nothing can read are cleared.
        const FORGETTING = 1 << 11;
    }
}

impl Setting<'_> {
    /// The same setting, played the long way round these shortcuts.
    #[must_use]
    pub fn without(mut self, shortcuts: Shortcut) -> Self {
        self.forgone |= shortcuts;
        self
    }

    #[inline(always)]
    pub(crate) fn forgoes(&self, shortcut: Shortcut) -> bool {
        rarely(self.forgone.intersects(shortcut))
    }

    /// Whether a driver takes a shortcut that skips or moves a draw.
    #[inline(always)]
    pub(crate) fn takes<C: Chance>(&self, shortcut: Shortcut) -> bool {
        !C::IN_GAME_ORDER && !self.forgoes(shortcut)
    }
}
