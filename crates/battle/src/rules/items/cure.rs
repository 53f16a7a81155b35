//! Cures, which berries, medicine and abilities share.

use lockon_chance::Chance;

use crate::event::{Condition, Event, Log};
use crate::rules::Turn;
use crate::setting::Cure;
use crate::state::{Countdown, Side, Spots};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(crate) fn apply_cure(&mut self, side: Side, slot: u8, cure: Cure) {
        if cure.covers(self.parties[side][usize::from(slot)].status) {
            self.cure_member(side, slot);
        }
        let Some(spot) = self.spot_of(self.setting, side, slot) else { return };
        if cure.contains(Cure::CONFUSION) && self[spot].confusion.is_running() {
            self[spot].confusion = Countdown::OFF;
            self.say(Event::Ended { spot, condition: Condition::Confusion });
        }
        if cure.contains(Cure::INFATUATION) && !self[spot].infatuated_with.is_empty() {
            self[spot].infatuated_with = Spots::NONE;
            self.say(Event::Ended { spot, condition: Condition::Infatuation });
        }
    }
}
