//! Wally's catching lesson, which plays itself.

use lockon_chance::Chance;
use lockon_dex::Item;

use crate::event::Log;
use crate::rules::Turn;
use crate::setting::Kind;
use crate::state::{ActionKind, Spot};

const WALLY: Spot = Spot::PlayerLeft;

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// If this is his lesson, he uses his first move twice, gets ready, and throws a Poké Ball.
    #[cold]
    pub(crate) fn settle_wally(&mut self) {
        match self.field.turns_passed {
            _ if self.kind() != Kind::Wally => {}
            0 | 1 => self.pick_move(WALLY, 0, WALLY.across()),
            2 => self.actions[WALLY].kind = ActionKind::Watch,
            _ => (self.actions[WALLY].kind, self.actions[WALLY].item) = (ActionKind::Item, Item::POKE_BALL),
        }
    }

    /// Nobody acts after this.
    #[cold]
    pub(crate) fn get_ready(&mut self) {
        self.cursor.cancelled = self.spots();
        self.finish_action();
    }
}
