//! Moves that last for the turn on which they are used.

use lockon_chance::{Chance, DRAWS};

use crate::draws;
use crate::event::Log;
use crate::rules::{Flow, Turn};
use crate::state::{Spots, TurnFlags, Volatile};

/// The highest draw that succeeds, after each number of successes in a row.
///
/// GLITCH: the game's table has four entries. A longer streak reads the list of moves that follows it, in which
/// only Mimic's end marker is large.
const SUCCEEDS_UP_TO: [u32; 9] = [0xFFFF, 0x7FFF, 0x3FFF, 0x1FFF, 118, 165, 166, 102, 0xFFFE];

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Protect, Detect and Endure.
    pub(super) fn guard(&mut self, guard: TurnFlags) -> Flow {
        self.begin()?;
        let user = self.user();
        let streak = std::mem::take(&mut self[user].protect_streak) * u8::from(self[user].has(Volatile::GUARDED_LAST));
        let limit = SUCCEEDS_UP_TO.get(usize::from(streak)).copied().unwrap_or_default();
        let holds = self.chance.below(draws::PROTECT, DRAWS, if self.is_last_to_act() { 0 } else { limit + 1 });
        self.require(holds)?;
        self[user].protect_streak = streak + 1;
        self[user].this_turn.flags |= guard;
        Ok(())
    }

    /// Magic Coat and Snatch.
    pub(super) fn lie_in_wait(&mut self, trap: TurnFlags) -> Flow {
        self.attempt()?;
        let user = self.user();
        if trap == TurnFlags::MAGIC_COAT {
            self.strike.target = user;
        }
        self.announce();
        self.pay_pp_unpressured();
        self.require(!self.is_last_to_act())?;
        self[user].this_turn.flags |= trap;
        Ok(())
    }

    pub(super) fn follow_me(&mut self) -> Flow {
        self.begin()?;
        let user = self.user();
        self.sides[user.side()].follow_me = Spots::only(user);
        Ok(())
    }

    pub(super) fn helping_hand(&mut self) -> Flow {
        self.begin()?;
        let (user, ally) = (self.user(), self.user().ally());
        if self.doubles() {
            self.strike.target = ally;
        }
        self.require(
            self.present().has(ally) && !self[user].did(TurnFlags::HELPED) && !self[ally].did(TurnFlags::HELPED),
        )?;
        self[ally].this_turn.flags |= TurnFlags::HELPED;
        Ok(())
    }
}
