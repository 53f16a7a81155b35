//! Spending PP.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move, Target};

use crate::event::Log;
use crate::rules::{Triggers, Turn};
use crate::state::{Progress, Spot, Spots};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// One PP for the move under way, and one more for each Pressure that it is aimed at.
    #[inline]
    pub(crate) fn pay_pp(&mut self) {
        self.pay(1 + if self.has(Triggers::PRESSURE) { self.pressure() } else { 0 });
    }

    /// One PP, for a move that has come to be aimed at nobody.
    pub(crate) fn pay_pp_unpressured(&mut self) {
        self.pay(1);
    }

    #[inline(always)]
    fn pay(&mut self, price: u8) {
        if !self.strike.is(Progress::FREE | Progress::SECOND_TARGET) {
            self.drain_pp(self.user(), self.strike.slot, price);
        }
        self.strike.progress.remove(Progress::FREE);
    }

    #[cold]
    fn pressure(&self) -> u8 {
        self.pressure_from(match self.data().target {
            Target::AllOthers => self.spots(),
            Target::BothFoes | Target::FoeSide => self.spots().facing(self.user()),
            _ => Spots::only(self.target()),
        })
    }

    /// How many of these, the user aside, have Pressure.
    #[inline]
    pub(crate) fn pressure_from(&self, spots: Spots) -> u8 {
        spots.without(self.user()).matching(|spot| self[spot].ability == Ability::Pressure).len() as u8
    }

    #[inline]
    pub(crate) fn drain_pp(&mut self, spot: Spot, slot: u8, amount: u8) {
        let (left, index) = (self[spot].pp_in(slot).saturating_sub(amount), usize::from(slot & 3));
        self[spot].pp[index] = left;
        if self[spot].owns_move(slot) {
            self.member_mut(spot).pp[index] = left;
        }
    }

    /// Drains a move by its name, if the Pokémon knows it.
    pub(crate) fn drain_pp_of(&mut self, spot: Spot, drained: Move, amount: u8) {
        if let Some(slot) = self[spot].slot_of(drained) {
            self.drain_pp(spot, slot, amount);
        }
    }
}
