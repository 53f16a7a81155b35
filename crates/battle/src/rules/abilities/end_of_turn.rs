//! Abilities that act at the end of a turn.

use lockon_chance::Chance;
use lockon_dex::{Ability, Stat, Status};
use lockon_order::Weather;

use crate::draws;
use crate::event::{Cause, Log};
use crate::rules::{Triggers, Turn};
use crate::state::{Battler, Spot, Volatile};

pub(super) const fn triggers(ability: Ability) -> Triggers {
    use Ability::*;
    Triggers::ABILITY_AT_END_OF_TURN.only_if(matches!(ability, RainDish | ShedSkin | SpeedBoost | Truant))
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline(always)]
    pub(crate) fn ability_at_end_of_turn(&mut self, spot: Spot) {
        if self.has(Triggers::ABILITY_AT_END_OF_TURN) {
            self.try_ability(spot);
        }
    }

    #[inline(never)]
    fn try_ability(&mut self, spot: Spot) {
        let ability = self[spot].ability;
        match ability {
            _ if !self.is_up(spot) => {}
            Ability::RainDish if self.weather() == Weather::Rain && !self.has_full_hp(spot) => {
                self.reveal(spot);
                self.heal(spot, self[spot].share_of_hp(16), Cause::Ability);
            }
            Ability::ShedSkin if self.status(spot) != Status::None && self.chance.one_in(draws::SHED_SKIN, 3) => {
                self.reveal(spot);
                self.cure(spot);
            }
            Ability::SpeedBoost if self[spot].stage(Stat::Speed) < Battler::MAX_STAGE && self[spot].newness < 2 => {
                self.reveal(spot);
                self.shift_stage(spot, Stat::Speed, 1);
            }
            Ability::Truant => self[spot].volatile.toggle(Volatile::LOAFING),
            _ => {}
        }
    }
}
