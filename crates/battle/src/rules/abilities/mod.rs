//! Abilities that act, grouped by what sets them off. Those that only alter a formula stand in that formula.

mod end_of_turn;
mod entry;
mod on_hit;

use lockon_chance::Chance;
use lockon_dex::Ability;

use super::{Triggers, Turn};
use crate::event::{Event, Log};
use crate::rules::steps::{warded_by, wards_off};
use crate::setting::Cure;
use crate::state::Spot;

/// The stages that an ability takes part in.
pub(super) const fn triggers(ability: Ability) -> Triggers {
    let cures = matches!(ability, Ability::OwnTempo | Ability::Oblivious) || warded_by(ability).is_some();
    (Triggers::CURING_ABILITY.only_if(cures))
        .union(Triggers::PRESSURE.only_if(matches!(ability, Ability::Pressure)))
        .union(entry::triggers(ability))
        .union(on_hit::triggers(ability))
        .union(end_of_turn::triggers(ability))
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Shows that the ability in a spot has acted. The foe's AI remembers it.
    pub(crate) fn reveal(&mut self, spot: Spot) {
        let ability = self[spot].ability;
        self.say(Event::Ability { spot, ability });
        self.show_to_ai(spot, ability);
    }

    fn show_to_ai(&mut self, spot: Spot, ability: Ability) {
        if let Some(noted_at) = self.setting.rules.ai.noted_at[spot] {
            self.ai.abilities[noted_at] = ability;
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
