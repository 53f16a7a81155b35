//! The end of a turn, in the cartridge's order.

use lockon_chance::Chance;
use lockon_dex::Status;
use lockon_order::Weather;

use crate::event::{Cause, Log};
use crate::rules::{Flow, Halt, Triggers, Turn};
use crate::setting::{Kind, Shortcut};
use crate::state::{Countdown, Outcome, Spot, Spots, Step, TurnFlags, Volatile, WORST_POISON};

/// Declares a run of effects on one spot, each with the test of whether it is due. None acts unless its test passes,
/// and the same tests make `$any`, by which a turn knows that it can skip the run.
macro_rules! effects {
    ($run:ident if $any:ident, |$turn:ident, $spot:ident| { $($is_due:expr => $effect:expr,)+ }) => {
        #[inline(always)]
        fn $any(&self, $spot: Spot) -> bool {
            let $turn = self;
            $($is_due)|+
        }

        #[inline(never)]
        fn $run(&mut self, $spot: Spot) -> Flow {
            let $turn = self;
            $(if $is_due {
                $effect;
            })+
            Ok(())
        }
    };
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline]
    pub(super) fn end_turn(&mut self) {
        if self.kind() == Kind::Safari {
            return self.pass_turn();
        }
        self.sides.iter_mut().for_each(|side| side.follow_me = Spots::NONE);
        let is_quiet = !L::LISTENS && self.takes(Shortcut::UNORDERED_END) && !self.is_eventful();
        // An early stop means that the battle is decided.
        _ = if is_quiet { self.run_effects(false) } else { self.run_eventful_effects() };
        self.strike.user = self.present().first().unwrap_or_default();
        self.cursor.step = Step::Faints;
    }

    /// Most turns end with nothing that hurts anyone or reaches across the field, so Speed need not order them.
    #[inline(always)]
    fn is_eventful(&self) -> bool {
        let is_due = |spot| self.is_locked(spot) | self.has_wish(spot) | self.is_rooted(spot) | self.has_ailment(spot);
        self.is_weather_harsh() || self.has_delayed_effect() || self.spots().any(is_due)
    }

    #[inline(never)]
    fn run_eventful_effects(&mut self) -> Flow {
        self.run_effects(true)
    }

    #[inline(always)]
    fn run_effects(&mut self, is_eventful: bool) -> Flow {
        if is_eventful {
            for spot in self.spots() {
                self[spot].this_turn.flags.remove(TurnFlags::PROTECTED | TurnFlags::ENDURING);
                if self.is_locked(spot) && self.status(spot) == Status::Sleep {
                    self[spot].unlock();
                }
            }
            self.order_effects();
        }
        self.tick_sides();
        for spot in self.in_order().filter(|_| is_eventful) {
            if self.has_wish(spot) {
                self.tick_wish(spot);
            }
        }
        self.count_weather_down();
        if is_eventful && self.is_weather_harsh() {
            self.in_order().try_for_each(|spot| self.buffet(spot))?;
        }
        if !is_eventful && !self.has(Triggers::ABILITY_AT_END_OF_TURN | Triggers::ITEM_AT_END_OF_TURN) {
            return Ok(());
        }
        for place in self.spots() {
            let spot = if is_eventful { self.cursor.order[place] } else { place };
            if self.field.empty.has(spot) {
                continue;
            }
            self.strike.user = spot;
            if is_eventful && self.is_rooted(spot) {
                self.heal_if_hurt(spot, 16, Cause::Ingrain);
            }
            self.ability_at_end_of_turn(spot);
            self.item_at_end_of_turn(spot);
            if is_eventful {
                if self.has_ailment(spot) {
                    self.suffer_ailments(spot)?;
                }
                self.cure_by_item(spot);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn is_weather_harsh(&self) -> bool {
        matches!(self.field.weather, Weather::Sandstorm | Weather::Hail)
    }

    #[inline(always)]
    fn is_locked(&self, spot: Spot) -> bool {
        self[spot].volatile.contains(Volatile::LOCKED)
    }

    #[inline(always)]
    fn has_wish(&self, spot: Spot) -> bool {
        self.lingering[spot].wish > 0
    }

    #[inline(always)]
    fn is_rooted(&self, spot: Spot) -> bool {
        self[spot].volatile.contains(Volatile::ROOTED)
    }

    effects!(suffer_ailments if has_ailment, |turn, spot| {
        !turn[spot].seeded_by.is_empty() => turn.drain_seed(spot),
        turn.status(spot) == Status::Poison => turn.wear_down(spot, turn[spot].share_of_hp(8), Cause::Poison)?,
        turn.status(spot) == Status::Toxic => turn.suffer_bad_poison(spot)?,
        turn.status(spot) == Status::Burn => turn.wear_down(spot, turn[spot].share_of_hp(8), Cause::Burn)?,
        turn[spot].volatile.contains(Volatile::NIGHTMARE) => turn.lose_a_quarter(spot, Cause::Nightmare)?,
        turn[spot].volatile.contains(Volatile::CURSED) => turn.lose_a_quarter(spot, Cause::Curse)?,
        turn[spot].binding != Countdown::OFF => turn.tick_binding(spot)?,
        turn[spot].uproar != Countdown::OFF => turn.tick_uproar(spot),
        turn[spot].rampage != Countdown::OFF => turn.tick_rampage(spot),
        turn[spot].disable != Countdown::OFF => turn.tick_disable(spot),
        turn[spot].encore != Countdown::OFF => turn.tick_encore(spot),
        turn[spot].lock_on > 0 => turn.tick_lock_on(spot),
        turn[spot].charge > 0 => turn[spot].charge -= 1,
        turn[spot].taunt > 0 => turn[spot].taunt -= 1,
        turn[spot].yawn > 0 => turn.tick_yawn(spot),
    });

    fn lose_a_quarter(&mut self, spot: Spot, cause: Cause) -> Flow {
        self.wear_down(spot, self[spot].share_of_hp(4), cause)
    }

    fn suffer_bad_poison(&mut self, spot: Spot) -> Flow {
        let turns = (self[spot].status_turns + 1).min(WORST_POISON);
        self[spot].status_turns = turns;
        self.wear_down(spot, self[spot].share_of_hp(16) * u32::from(turns), Cause::Poison)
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

    #[inline(always)]
    fn has_delayed_effect(&self) -> bool {
        self.anyone_has(Volatile::PERISHING) || self.lingering.iter().any(|waiting| waiting.future_turns > 0)
    }

    /// Future Sight in field order, then Perish Song by Speed. Faints are dealt with after each one.
    #[inline]
    pub(super) fn next_delayed_effect(&mut self) {
        if self.has_delayed_effect() {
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
