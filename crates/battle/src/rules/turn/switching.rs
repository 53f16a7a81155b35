//! Leaving the field and coming onto it.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move, Status};

use crate::event::{Cause, Event, Log};
use crate::rules::{Flow, Halt, Turn};
use crate::state::{ActionKind, Blow, Progress, Side, Spot, Spots, Step, TWO_TURNS, TurnFlags, Verdict, Volatile};

/// The conditions that Baton Pass hands on, beside those with counters.
const PASSED: Volatile = Volatile::FOCUS_ENERGY
    .union(Volatile::SUBSTITUTE)
    .union(Volatile::CURSED)
    .union(Volatile::PERISHING)
    .union(Volatile::ROOTED)
    .union(Volatile::MUD_SPORT)
    .union(Volatile::WATER_SPORT);

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// A switch chosen as the turn's action.
    pub(super) fn switch_out(&mut self, spot: Spot) {
        let foes = spot.side().other();
        if self.doubles() {
            self.pursue(foes.right(), spot);
        }
        self.pursue(foes.left(), spot);
        (self.strike.user, self.strike.target) = (spot, foes.left());
        self.cursor.step = Step::Faints;
        let Some(slot) = self.actions[spot].incoming.take() else { return };
        if self.replace(spot, slot, false).is_ok() {
            self.cure_by_abilities();
        }
    }

    /// Pursuit strikes a Pokémon on its way out, for double damage and without an accuracy check.
    #[inline(always)]
    fn pursue(&mut self, hunter: Spot, prey: Spot) {
        let action = &self.actions[hunter];
        if action.chosen == Move::PURSUIT && action.kind == ActionKind::Move && action.target == prey {
            self.strike_in_pursuit(hunter, prey);
        }
    }

    #[cold]
    fn strike_in_pursuit(&mut self, hunter: Spot, prey: Spot) {
        let slot = self.actions[hunter].move_slot;
        if matches!(self.status(hunter), Status::Sleep | Status::Freeze)
            || self[hunter].has(Volatile::LOAFING)
            || !self.is_up(prey)
        {
            return;
        }
        self.cursor.cancelled.insert(hunter);
        (self.strike.user, self.strike.target, self.strike.slot) = (hunter, prey, slot);
        self.take_up(Move::PURSUIT);
        (self.strike.progress, self.leftovers.bonded) = (Progress::empty(), false);
        self.take_bond();
        self.commit();
        let hit = self.work_out(Blow::doubled_if(true));
        let damage = self.vary(hit.damage);
        self.deal(damage);
        self.check_target_faint();
        self.ability_on_hit();
        self.cure_by_abilities();
        self.synchronize(hunter, prey);
        if !self.is_up(prey) {
            self.reward(prey);
        }
    }

    /// Swaps the Pokémon in a spot for a party member. It fails if Spikes knock that one out.
    pub(crate) fn replace(&mut self, spot: Spot, slot: u8, is_passed_to: bool) -> Flow {
        self.withdraw(spot);
        self.enter(spot, slot, is_passed_to);
        self.arrive(spot)
    }

    #[inline(always)]
    pub(crate) fn withdraw(&mut self, spot: Spot) {
        if self[spot].ability == Ability::NaturalCure && self.status(spot) != Status::None {
            self.say(Event::Ability { spot, ability: Ability::NaturalCure });
            self.cure(spot);
        }
        if self.status(spot) == Status::Sleep {
            self.member_mut(spot).sleep = self.member(spot).sleep.extended(self[spot].status_turns);
        }
    }

    /// Puts a party member in a spot, by Baton Pass or not.
    #[inline(always)]
    pub(crate) fn enter(&mut self, spot: Spot, slot: u8, is_passed_to: bool) {
        if is_passed_to {
            self.take_over(spot, slot);
        } else {
            self.take_place(spot, slot);
            self.spots().for_each(|other| {
                let battler = &mut self[other];
                battler.trapped_by.remove(spot);
                if battler.locked_on_by.remove(spot) {
                    battler.lock_on = 0;
                }
            });
        }
        self.let_go_of(spot);
        self.field.empty.remove(spot);
        self.strike.verdict = Verdict::empty();
        self.take_up(Move::NONE);
        self.say(Event::SentOut { spot, slot });
    }

    #[inline(always)]
    fn take_place(&mut self, spot: Spot, slot: u8) {
        let this_turn = self[spot].this_turn;
        self.battle.place(self.setting, spot, slot);
        self[spot].this_turn = this_turn;
        self[spot].this_turn.flags.remove(TurnFlags::FLINCHED);
        self.note_triggers(spot);
    }

    /// The receiver of a Baton Pass takes the passer's place, and much of its state.
    #[cold]
    fn take_over(&mut self, spot: Spot, slot: u8) {
        let old = self[spot];
        self.take_place(spot, slot);
        let new = &mut self[spot];
        (new.volatile, new.stages, new.confusion) = (old.volatile & PASSED, old.stages, old.confusion);
        (new.substitute, new.perish_count) = (old.substitute, old.perish_count);
        (new.trapped_by, new.seeded_by) = (old.trapped_by, old.seeded_by);
        (new.lock_on, new.locked_on_by) = (old.lock_on, old.locked_on_by);
        for foe in self.spots().facing(spot).matching(|foe| self[foe].locked_on_by.has(spot)) {
            self[foe].lock_on = TWO_TURNS;
        }
    }

    /// Ends what tied the others to whoever stood in this spot.
    #[inline(always)]
    pub(super) fn let_go_of(&mut self, spot: Spot) {
        let rules = &self.setting.rules;
        self.spots().for_each(|other| {
            let battler = &mut self[other];
            battler.infatuated_with.remove(spot);
            if battler.bound_by == Spots::only(spot) {
                battler.end_binding();
            }
            battler.taken_from[spot] = Move::NONE;
            if other != spot.ally() || rules.partner_forgets_mirror {
                battler.last_taken = Move::NONE;
            }
        });
        if rules.ai.follows_each_pokemon {
            self.ai.abilities[spot] = Ability::None;
            if spot.side() == Side::Player {
                self.ai.shown[spot.flank()] = Default::default();
            }
        }
    }

    /// Spikes, then the newcomer's ability and item.
    #[inline(always)]
    pub(super) fn arrive(&mut self, spot: Spot) -> Flow {
        match spot.side() {
            Side::Foe => self.face(spot),
            Side::Player => {
                let slot = self[spot].slot;
                self.spots().facing(spot).for_each(|foe| self.lingering[foe].faced.insert(slot));
            }
        }
        let layers = self.sides[spot.side()].spikes;
        if layers > 0 && self[spot].is_grounded() {
            self.step_on_spikes(spot, layers)?;
        }
        if self[spot].ability == Ability::Truant {
            self[spot].volatile.insert(Volatile::LOAFING);
        }
        self.ability_on_entry(spot);
        self.white_herb(spot);
        self.cursor.cancelled.insert(spot);
        Ok(())
    }

    #[cold]
    fn step_on_spikes(&mut self, spot: Spot, layers: u8) -> Flow {
        self.leftovers.bonded &= !self.setting.rules.spikes_break_bond;
        self.hurt(spot, self[spot].share_of_hp((5 - u16::from(layers)) * 2), Cause::Spikes);
        if self.is_up(spot) {
            return Ok(());
        }
        if spot == self.target() {
            self.check_target_faint();
        } else {
            self.check_faint(spot);
        }
        self.reward(spot);
        // GLITCH: the stages that end a move run again, for whatever move came last.
        self.end_move();
        self.vacate(spot);
        Err(Halt::Handled)
    }

    /// The player's Pokémon that are out become the only ones to have faced the foe in this spot.
    pub(super) fn face(&mut self, foe: Spot) {
        self.lingering[foe].faced = self.present().on(Side::Player).map(|spot| self[spot].slot).collect();
    }
}
