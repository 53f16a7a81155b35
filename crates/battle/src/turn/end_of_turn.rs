//! The end of a turn, in the cartridge's order.

use lockon_chance::Chance;
use lockon_dex::Status;

use super::{Flow, Halt, Triggers, Turn};
use crate::state::{Step, TurnFlags};
use crate::{Battler, Cause, Countdown, Kind, Log, Outcome, Spot, Spots, Volatile, Weather};

/// Bad poison grows no worse after this many turns.
pub(crate) const WORST_POISON: u8 = 15;

/// The conditions without a counter that the end of a turn acts on.
const TICKING: Volatile = Volatile::ROOTED
    .union(Volatile::NIGHTMARE)
    .union(Volatile::CURSED)
    .union(Volatile::PERISHING)
    .union(Volatile::LOCKED);

impl Battler {
    /// Whether it is seeded, or has a counter that the end of a turn lowers.
    #[inline(always)]
    fn has_ticking_counter(&self) -> bool {
        Countdown::any_runs([self.binding, self.disable, self.encore, self.rampage, self.uproar])
            || self.taunt | self.yawn | self.charge | self.lock_on != 0
            || !self.seeded_by.is_empty()
    }
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline]
    pub(super) fn end_turn(&mut self) {
        if self.kind() == Kind::Safari {
            return self.pass_turn();
        }
        self.sides.iter_mut().for_each(|side| side.follow_me = Spots::NONE);
        if C::IN_GAME_ORDER || L::LISTENS || self.is_eventful() {
            // An early stop means that the battle is decided.
            _ = self.run_effects();
        } else {
            self.run_quiet_effects();
        }
        self.strike.user = self.present().first().unwrap_or_default();
        self.cursor.step = Step::Faints;
    }

    /// Whether anything but [`Self::run_quiet_effects`] could happen, now or among the delayed effects.
    #[inline(always)]
    fn is_eventful(&self) -> bool {
        let is_ailing = |spot| matches!(self.status(spot), Status::Poison | Status::Toxic | Status::Burn);
        let is_awaited = |spot: Spot| self.lingering[spot].wish | self.lingering[spot].future_turns != 0;
        self.anyone_has(TICKING)
            || matches!(self.field.weather, Weather::Sandstorm | Weather::Hail)
            || self.spots().any(|spot| is_ailing(spot) | is_awaited(spot) | self[spot].has_ticking_counter())
    }

    /// Most turns end with nothing that hurts anyone or reaches across the field, so Speed need not order them.
    #[inline(always)]
    fn run_quiet_effects(&mut self) {
        self.tick_sides();
        self.count_weather_down();
        if self.has(Triggers::ABILITY_AT_END_OF_TURN | Triggers::ITEM_AT_END_OF_TURN) {
            for spot in self.present() {
                self.ability_at_end_of_turn(spot);
                self.item_at_end_of_turn(spot);
            }
        }
    }

    #[inline(never)]
    fn run_effects(&mut self) -> Flow {
        self.spots().for_each(|spot| {
            self[spot].this_turn.flags.remove(TurnFlags::PROTECTED | TurnFlags::ENDURING);
            if self[spot].has(Volatile::LOCKED) && self.status(spot) == Status::Sleep {
                self[spot].unlock();
            }
        });
        self.order_effects();
        self.tick_sides();
        self.in_order().for_each(|spot| self.tick_wish(spot));
        self.count_weather_down();
        self.buffet_everyone()?;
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
        if self[spot].has(TICKING) || self[spot].has_ticking_counter() {
            self.tick_conditions(spot)?;
        }
        self.cure_by_item(spot);
        Ok(())
    }

    #[inline(never)]
    fn tick_conditions(&mut self, spot: Spot) -> Flow {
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
        if self.anyone_has(Volatile::PERISHING) || self.lingering.iter().any(|waiting| waiting.future_turns > 0) {
            self.run_delayed_effect();
        } else {
            self.pass_turn();
        }
    }

    #[cold]
    fn run_delayed_effect(&mut self) {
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
