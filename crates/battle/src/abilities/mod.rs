//! Abilities that act, grouped by what sets them off. Those that only alter a formula stand in that formula.

mod end_of_turn;
mod entry;
mod on_hit;

use lockon_chance::Chance;
use lockon_dex::Ability;

use crate::steps::wards_off;
use crate::turn::{Triggers, Turn};
use crate::{Cure, Event, Log, Side, Spot};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Shows that the ability in a spot has acted. The foe's AI remembers the player's.
    pub(crate) fn reveal(&mut self, spot: Spot) {
        let ability = self[spot].ability;
        self.say(Event::Ability { spot, ability });
        if spot.side() == Side::Player {
            self.ai.ability = ability;
        }
    }

    /// An ability that prevents a condition also cures it, as after Trace or Skill Swap.
    #[inline(always)]
    pub(crate) fn cure_by_abilities(&mut self) {
        if self.has(Triggers::CURING_ABILITY) {
            self.let_abilities_cure();
        }
    }

    #[inline(never)]
    fn let_abilities_cure(&mut self) {
        for spot in self.spots() {
            let ability = self[spot].ability;
            let cures = match ability {
                Ability::OwnTempo => Cure::CONFUSION,
                Ability::Oblivious => Cure::INFATUATION,
                _ if wards_off(ability, self.status(spot)) => Cure::STATUS,
                _ => continue,
            };
            if self.needs_cure_at(spot, cures) {
                self.say(Event::Ability { spot, ability });
                self.apply_cure(spot.side(), self[spot].slot, cures);
                self.save_status(spot);
            }
        }
    }
}
