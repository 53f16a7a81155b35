//! A Pokémon that is out, from the game's variables.

use lockon_battle::{
    Ask, Battler, Countdown, Lasting, Recalled, Setting, Side, Snapshot, Spot, Spots, ThisTurn, TurnFlags, Volatile,
};
use lockon_dex::{Move, Status, Type};
use lockon_import::gen3::numbers;
use strum::VariantArray;

use super::Scene;
use super::ages::{Ages, Hidden};
use super::snapshot::toxic_turns;
use crate::{Error, Result};

/// The bit of each condition in `status2`.
const CONDITIONS: [(u32, Volatile); 10] = [
    (12, Volatile::LOCKED),
    (20, Volatile::FOCUS_ENERGY),
    (23, Volatile::RAGE),
    (24, Volatile::SUBSTITUTE),
    (25, Volatile::DESTINY_BOND),
    (27, Volatile::NIGHTMARE),
    (28, Volatile::CURSED),
    (29, Volatile::FORESIGHT),
    (30, Volatile::DEFENSE_CURL),
    (31, Volatile::TORMENT),
];
const FLINCHED: u32 = 3;
const BIDE: u32 = 8;
const INFATUATION: u32 = 16;
const TRANSFORMED: u32 = 21;
const RECHARGE: u32 = 22;
const TRAPPED: u32 = 26;

/// The bit of each in `gStatuses3`. Its lowest two have the spot that Leech Seed feeds.
const MORE_CONDITIONS: [(u32, Volatile); 12] = [
    (5, Volatile::PERISHING),
    (6, Volatile::IN_AIR),
    (7, Volatile::UNDERGROUND),
    (8, Volatile::MINIMIZED),
    (10, Volatile::ROOTED),
    (13, Volatile::IMPRISON),
    (14, Volatile::GRUDGE),
    (16, Volatile::MUD_SPORT),
    (17, Volatile::WATER_SPORT),
    (18, Volatile::UNDERWATER),
    (19, Volatile::WILL_INTIMIDATE),
    (20, Volatile::WILL_TRACE),
];
const SEEDED: u32 = 2;
const LOCK_ON: u32 = 3;
const YAWN: u32 = 11;

/// The bits of each in its notes on the turn.
const TURN_FLAGS: [(u32, TurnFlags); 6] = [
    (1, TurnFlags::PROTECTED),
    (1 << 1, TurnFlags::ENDURING),
    (1 << 3, TurnFlags::HELPED),
    (1 << 4, TurnFlags::MAGIC_COAT),
    (1 << 5, TurnFlags::SNATCH),
    (0x7_e380, TurnFlags::INTERRUPTED),
];

/// What the game remembers in place of a move that did not work, and of a spot when there is none.
const FAILED: u16 = 0xffff;
const NOBODY: u8 = 0xff;

fn has(bits: u32, bit: u32) -> bool {
    bits >> bit & 1 == 1
}

/// The spot with this number if something holds, or else none.
fn by(holds: bool, spot: u8) -> Spots {
    Spots::only(Spot::at(spot)).matching(|_| holds)
}

/// A counter that has run this long, or as long as one can.
fn counter(lasting: Lasting, ticks: u8) -> Countdown {
    (0..=ticks).rev().find_map(|ticks| lasting.after(ticks)).unwrap_or_default()
}

impl Scene<'_> {
    pub(super) fn state_battler(
        &self,
        setting: &Setting,
        battle: &mut Snapshot,
        spot: Spot,
        ask: Ask,
        ages: &Ages,
    ) -> Result<()> {
        if has(self.vars.fighters[spot].conditions, TRANSFORMED) {
            let (side, slot) = self.model(spot).ok_or_else(|| Error::new("Transform's model is in no party"))?;
            battle.take_shape(setting, spot, side, slot);
        }
        let battler = &mut battle[spot];
        self.state_figures(battler, spot)?;
        self.state_conditions(battler, spot);
        self.state_counters(battler, spot, ages);
        self.state_records(battler, spot);
        if ask != Ask::Action {
            battler.this_turn = self.this_turn(spot);
        }
        self.state_status_turns(battle, spot);
        if spot.side() == Side::Player && self.memory.game().is_hoenn() {
            self.state_shown(battle, spot, ask);
        }
        if battle[spot].is_locked_in() {
            *battle.last_slot_mut(spot) = battle[spot].slot_of(battle[spot].locked_move).unwrap_or_default();
            // Whom a foe's Fly is for shows only when it lands.
            if spot.side() == Side::Player {
                *battle.last_slot_mut(spot) = self.vars.chosen_slots[spot] & 3;
                *battle.last_target_mut(spot) = Spot::at(self.vars.chosen_targets[spot]);
            }
        }
        Ok(())
    }

    /// The party member that it has transformed into.
    fn model(&self, spot: Spot) -> Option<(Side, u8)> {
        let personality = self.vars.counters[spot].model;
        let species = numbers::species(self.dex, self.vars.fighters[spot].species);
        [spot.side().other(), spot.side()].into_iter().find_map(|side| {
            let mut party = self.parties[side].iter();
            let slot = party.position(|one| one.personality == personality && Some(one.pokemon.species) == species);
            Some((side, slot? as u8))
        })
    }

    fn state_figures(&self, battler: &mut Battler, spot: Spot) -> Result<()> {
        let fighter = &self.vars.fighters[spot];
        let unknown =
            |what, number| Error::new(format!("a Pokémon that is out has the unknown {what} number {number}"));
        battler.stats = [0, 1, 3, 4, 2].map(|place| fighter.stats[place]);
        battler.stages = [1, 2, 4, 5, 3, 6, 7].map(|place| fighter.stages[place].min(12) as i8 - Battler::MAX_STAGE);
        (battler.moves, battler.pp) = (fighter.moves.map(|number| self.known_move(number)), fighter.pp);
        // An empty slot keeps what PP it had.
        (0..4).filter(|&slot| battler.moves[slot] == Move::NONE).for_each(|slot| battler.pp[slot] = 0);
        battler.ability = numbers::ability(fighter.ability).ok_or_else(|| unknown("ability", fighter.ability))?;
        for (kind, number) in battler.types.iter_mut().zip(fighter.types) {
            *kind = *Type::VARIANTS.get(usize::from(number)).ok_or_else(|| unknown("type", number))?;
        }
        Ok(())
    }

    fn state_conditions(&self, battler: &mut Battler, spot: Spot) {
        let (vars, counters) = (self.vars, &self.vars.counters[spot]);
        let (conditions, more) = (vars.fighters[spot].conditions, vars.more_conditions[spot]);
        for (bits, table) in [(conditions, &CONDITIONS[..]), (more, &MORE_CONDITIONS)] {
            table.iter().for_each(|&(bit, condition)| battler.volatile.set(condition, has(bits, bit)));
        }
        battler.volatile.set(Volatile::FLASH_FIRE, has(vars.flash_fire[spot], 0));
        battler.volatile.set(Volatile::LOAFING, has(counters.flags.into(), 0));
        (battler.lock_on, battler.yawn) = ((more >> LOCK_ON & 3) as u8, (more >> YAWN & 3) as u8);
        battler.locked_on_by = by(battler.lock_on > 0, counters.locked_on_by);
        battler.seeded_by = by(has(more, SEEDED), more as u8);
        battler.trapped_by = by(has(conditions, TRAPPED), counters.trapped_by);
        battler.bound_by = by(Hidden::Binding.holds(vars, spot), vars.bound_by[spot]);
        battler.infatuated_with = super::spots(vars).matching(|other| has(conditions, INFATUATION + other as u32));
        battler.choice_move = self.known_move(vars.choice_moves[spot]);
        battler.recharge = if has(conditions, RECHARGE) { counters.recharge } else { 0 };
        if battler.is_locked_in() {
            battler.locked_move = self.known_move(vars.locked_moves[spot]);
        }
        battler.bide = (conditions >> BIDE & 3) as u8;
        if battler.bide > 0 && vars.bide_damage[spot] > 0 {
            battler.bide_damage = vars.bide_damage[spot].try_into().unwrap_or(u16::MAX);
            battler.bide_target = Spot::at(vars.bide_targets[spot]);
        } else {
            battler.bide_target = spot.across();
        }
    }

    fn state_counters(&self, battler: &mut Battler, spot: Spot, ages: &Ages) {
        let counters = &self.vars.counters[spot];
        let left = |timer: u8| timer & 15;
        (battler.newness, battler.stockpile) = (counters.newness, counters.stockpile);
        (battler.fury_cutter, battler.protect_streak) = (counters.fury_cutter, counters.protect_streak);
        (battler.taunt, battler.charge) = (left(counters.taunt_timer), left(counters.charge_timer));
        battler.rollout = left(counters.rollout_timer);
        battler.perish_count = if battler.has(Volatile::PERISHING) { left(counters.perish_timer) } else { 0 };
        battler.substitute = if battler.has(Volatile::SUBSTITUTE) { counters.substitute } else { 0 };

        // These two keep the figure that they began with.
        let since_start = |lasting, timer: u8| counter(lasting, (timer >> 4).saturating_sub(left(timer)));
        if left(counters.disable_timer) > 0 {
            battler.disable = since_start(Lasting::DISABLE, counters.disable_timer);
            battler.disabled_move = self.known_move(counters.disabled_move);
        }
        if left(counters.encore_timer) > 0 {
            battler.encore = since_start(Lasting::ENCORE, counters.encore_timer);
            battler.encored_move = self.known_move(counters.encored_move);
            battler.encore_slot = battler.slot_of(battler.encored_move).unwrap_or_default();
        }
        // One that was first seen at a question had run at least until the end of its first turn.
        for (hidden, lasting, unseen, kept) in [
            (Hidden::Confusion, Lasting::CONFUSION, 0, &mut battler.confusion),
            (Hidden::Uproar, Lasting::UPROAR, 1, &mut battler.uproar),
            (Hidden::Rampage, Lasting::RAMPAGE, 1, &mut battler.rampage),
            (Hidden::Binding, Lasting::BINDING, 1, &mut battler.binding),
        ] {
            let age = ages.of_condition(spot, hidden);
            if hidden.holds(self.vars, spot) {
                *kept = counter(lasting, age.ticks.saturating_add(if age.is_whole { 0 } else { unseen }));
            }
        }
    }

    fn recalled(&self, number: u16) -> Recalled {
        if number == FAILED { Recalled::FAILED } else { Recalled::of(self.known_move(number)) }
    }

    /// The moves that Emerald's AI has seen one of the player's Pokémon use.
    fn state_shown(&self, battle: &mut Snapshot, spot: Spot, ask: Ask) {
        let mut shown = [self.vars.left_shown, self.vars.right_shown][spot.flank()].map(|number| self.recalled(number));
        // It notes the last one as it weighs its moves, so that note would tell that it has picked no item or switch.
        if let Some(newest) = shown.iter_mut().rfind(|used| **used != Recalled::NONE)
            && (ask, *newest) == (Ask::Action, battle[spot].last_move)
        {
            *newest = Recalled::NONE;
        }
        battle.ai_mut().shown[spot.flank()] = shown;
    }

    fn state_records(&self, battler: &mut Battler, spot: Spot) {
        let vars = self.vars;
        let recalled = |number| self.recalled(number);
        (battler.last_move, battler.last_landed) = (recalled(vars.last_moves[spot]), recalled(vars.last_landed[spot]));
        battler.last_hit_by = by(vars.last_hit_by[spot] != NOBODY, vars.last_hit_by[spot]);
        battler.last_announced = self.known_move(vars.last_announced[spot]);
        battler.last_taken = self.known_move(vars.last_taken[spot]);
        battler.taken_from = vars.taken_from[spot].map(|number| self.known_move(number));
        let has_guarded =
            matches!(self.known_move(vars.last_performed[spot]), Move::PROTECT | Move::DETECT | Move::ENDURE);
        battler.volatile.set(Volatile::GUARDED_LAST, has_guarded);
    }

    fn this_turn(&self, spot: Spot) -> ThisTurn {
        let notes = &self.vars.this_turn[spot];
        let mut flags: TurnFlags =
            TURN_FLAGS.iter().filter(|flag| notes.flags & flag.0 != 0).map(|flag| flag.1).collect();
        flags.set(TurnFlags::FLINCHED, has(self.vars.fighters[spot].conditions, FLINCHED));
        let damage = notes.damage.map(|damage| damage.try_into().unwrap_or(u16::MAX));
        ThisTurn { flags, damage, damaged_by: notes.damaged_by.map(Spot::at) }
    }

    /// What its status has run on the field, beyond what its party's record has.
    fn state_status_turns(&self, battle: &mut Snapshot, spot: Spot) {
        let (slot, out) = (battle[spot].slot, self.vars.fighters[spot].status);
        let saved = self.parties[spot.side()][usize::from(slot)].status;
        let may_talk = battle[spot].moves.iter().any(|known| matches!(*known, Move::SNORE | Move::SLEEP_TALK));
        match battle.status(spot) {
            Status::Toxic => {
                battle[spot].status_turns = toxic_turns(out);
                battle.member_mut(spot.side(), slot).toxic_turns = toxic_turns(saved);
            }
            Status::Sleep if may_talk => battle[spot].status_turns = (saved & 7).saturating_sub(out & 7) as u8,
            _ => {}
        }
    }
}
