//! The end of a turn, in the cartridge's order.

use lockon_chance::Chance;
use lockon_dex::Status;

use super::{Flow, Halt, Turn};
use crate::state::{Step, TurnFlags};
use crate::{Cause, Kind, Log, Outcome, Spot, Spots, Volatile};

/// Bad poison grows no worse after this many turns.
pub(crate) const WORST_POISON: u8 = 15;

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline]
    pub(super) fn end_turn(&mut self) {
        if self.kind() == Kind::Safari {
            return self.pass_turn();
        }
        for spot in self.spots() {
            self[spot].this_turn.flags.remove(TurnFlags::PROTECTED | TurnFlags::ENDURING);
            self.sides[spot.side()].follow_me = Spots::NONE;
            if self[spot].has(Volatile::LOCKED) && self.status(spot) == Status::Sleep {
                self[spot].unlock();
            }
        }
        self.order_effects();
        // An early stop means that the battle is decided.
        _ = self.run_effects();
        self.strike.user = self.present().first().unwrap_or_default();
        self.cursor.step = Step::Faints;
    }

    #[inline]
    fn run_effects(&mut self) -> Flow {
        self.tick_sides();
        self.in_order().for_each(|spot| self.tick_wish(spot));
        self.tick_weather()?;
        for spot in self.in_order() {
            if !self.field.empty.has(spot) {
                self.strike.user = spot;
                self.effects_on(spot)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn effects_on(&mut self, spot: Spot) -> Flow {
        self.draw_on_roots(spot);
        self.ability_at_end_of_turn(spot);
        self.item_at_end_of_turn(spot);
        self.drain_seed(spot);
        self.suffer_status(spot)?;
        self.suffer_nightmare(spot)?;
        self.suffer_curse(spot)?;
        self.tick_binding(spot)?;
        self.tick_uproar(spot);
        self.tick_rampage(spot);
        self.tick_disable(spot);
        self.tick_encore(spot);
        self.tick_lock_on(spot);
        self[spot].charge = self[spot].charge.saturating_sub(1);
        self[spot].taunt = self[spot].taunt.saturating_sub(1);
        self.tick_yawn(spot);
        self.cure_by_item(spot);
        Ok(())
    }

    #[inline]
    fn suffer_status(&mut self, spot: Spot) -> Flow {
        match self.status(spot) {
            Status::Poison => self.wear_down(spot, self[spot].share_of_hp(8), Cause::Poison),
            Status::Burn => self.wear_down(spot, self[spot].share_of_hp(8), Cause::Burn),
            Status::Toxic => {
                let turns = (self[spot].status_turns + 1).min(WORST_POISON);
                self[spot].status_turns = turns;
                self.wear_down(spot, self[spot].share_of_hp(16) * u32::from(turns), Cause::Poison)
            }
            _ => Ok(()),
        }
    }

    /// Damage at the end of a turn. It stops the rest of the effects if it decides the battle.
    pub(crate) fn wear_down(&mut self, spot: Spot, damage: u32, cause: Cause) -> Flow {
        if !self.is_up(spot) {
            return Ok(());
        }
        self.hurt(spot, damage, cause);
        self.check_faint(spot);
        if self.check_defeat() { Err(Halt::Ended) } else { Ok(()) }
    }

    /// Future Sight in field order, then Perish Song by Speed. Faints are dealt with after each one.
    #[inline]
    pub(super) fn next_delayed_effect(&mut self) {
        let count = self.spots().len() as u8;
        while self.cursor.delayed < 2 * count {
            let index = self.cursor.delayed;
            self.cursor.delayed += 1;
            let acted = match index.checked_sub(count) {
                None => self.tick_future_attack(Spot::at(index)),
                Some(place) => self.tick_perish_count(self.cursor.order[Spot::at(place)]),
            };
            if acted {
                self.strike.user = self.present().first().unwrap_or_default();
                self.cursor.step = Step::Faints;
                return;
            }
        }
        self.pass_turn();
    }

    #[inline]
    fn pass_turn(&mut self) {
        if self.field.outcome == Outcome::Unfinished {
            self.field.turns_passed = self.field.turns_passed.saturating_add(1);
            self.begin_turn();
        } else {
            self.cursor.step = Step::Over;
        }
    }
}
