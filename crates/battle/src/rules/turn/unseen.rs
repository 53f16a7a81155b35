//! Finding out what the foe had picked, in a battle that was taken up in mid-turn.

use std::cmp::Reverse;

use lockon_chance::Chance;
use lockon_dex::Target;

use crate::draws;
use crate::event::Log;
use crate::rules::Turn;
use crate::state::{Guess, Side, Spot};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline]
    pub(super) fn has_guesses(&self) -> bool {
        !self.guesses.iter().all(Guess::is_blank)
    }

    /// It follows the player's answer, which must not go by it, and comes before anything that reads a pick.
    #[cold]
    pub(super) fn draw_guessed_picks(&mut self) {
        for spot in self.spots().on(Side::Foe) {
            let guess = std::mem::take(&mut self.guesses[spot.flank()]);
            if !guess.is_blank() {
                let (slot, aim) = Guess::pick_at(self.chance.weighted(draws::UNSEEN_PICK, &guess.0.map(u32::from)));
                let on_itself = self.dex[self[spot].move_in(slot)].target == Target::User;
                let targets = [Spot::PlayerLeft, Spot::PlayerRight, spot.ally()];
                self.battle.pick_move(spot, slot, if on_itself { spot } else { targets[usize::from(aim)] });
            }
        }
        self.reorder_the_waiting();
    }

    /// They were listed as if the foe's picks had no priority, and with ties broken anyhow.
    fn reorder_the_waiting(&mut self) {
        let (mut order, first) = (self.cursor.order, usize::from(self.cursor.acting) + 1);
        let waiting = &mut order[first..self.spots().len()];
        waiting.sort_by_key(|&spot| Reverse(self.priority(spot)));
        for place in 1..waiting.len() {
            let pace = |spot| (self.priority(spot), self.speed(self.setting, spot));
            if pace(waiting[place - 1]) == pace(waiting[place]) && self.chance.one_in(draws::UNSEEN_PICK, 2) {
                waiting.swap(place - 1, place);
            }
        }
        self.cursor.order = order;
    }
}
