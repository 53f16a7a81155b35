//! What a solver needs beyond playing: other leads, half turns, and a smaller view of the state.

use std::ops::ControlFlow;

use lockon_chance::{Enumerator, Sampler};
use lockon_dex::Item;

use crate::event::Quiet;
use crate::mechanics::copies_moves;
use crate::rules::Turn;
use crate::setting::Setting;
use crate::state::{Action, ActionKind, Battle, Countdown, Side, Slots, Spot, Spots, Step, Volatile};

/// The HP of the player's party slots, and then of the foe's.
pub type PartyHp = [u16; 12];

impl Battle {
    /// [`Battle::new`] with these party slots leading for the player, left first. They must be able and distinct.
    pub fn led_by(setting: &Setting<'_>, leads: &[u8]) -> Self {
        let mut battle = Self::new(setting);
        for (spot, &slot) in setting.spots.on(Side::Player).zip(leads) {
            battle.place(setting, spot, slot);
        }
        battle
    }

    /// The player's party slots that have fainted since `start`, even if they have been revived.
    #[inline]
    pub fn fainted_since(&self, start: &Self) -> Slots {
        start.able(Side::Player) - (self.able(Side::Player) - (self.field.revived - start.field.revived))
    }

    /// Sets everyone's HP and nothing else, and returns what it was.
    #[inline]
    pub fn replace_hp(&mut self, mut hp: PartyHp) -> PartyHp {
        let members = self.parties.as_flattened_mut().iter_mut();
        members.zip(&mut hp).for_each(|(member, hp)| std::mem::swap(&mut member.hp, hp));
        hp
    }

    /// How many of its items the trainer has been seen to use.
    #[inline]
    pub fn foe_items_shown(&self) -> usize {
        let is_picked = |spot: Spot| self.is_turn_start() && self.actions[spot].kind == ActionKind::Item;
        self.ai.items_used.len().saturating_sub(Spots::ALL.on(Side::Foe).matching(is_picked).len())
    }

    /// A small figure for each counted condition of the Pokémon in a spot, or of the spot, which is 0 while it does not
    /// hold. For a hidden counter it is the most turns that can be left.
    #[inline]
    pub fn counters_in_view(&self, spot: Spot) -> [u8; 24] {
        let (battler, lingering) = (&self[spot], &self.lingering[spot]);
        let most = |counter: Countdown| counter.range().1;
        [
            most(battler.confusion),
            most(battler.binding),
            most(battler.disable),
            most(battler.encore),
            most(battler.rampage),
            most(battler.uproar),
            battler.taunt,
            battler.yawn,
            battler.perish_count,
            battler.substitute.div_ceil(16),
            battler.stockpile,
            battler.status_turns,
            battler.bide,
            battler.charge,
            battler.lock_on,
            battler.recharge,
            battler.rollout,
            battler.fury_cutter,
            if battler.has(Volatile::GUARDED_LAST) { battler.protect_streak } else { 0 },
            (!battler.seeded_by.is_empty()).into(),
            (!battler.trapped_by.is_empty()).into(),
            (!battler.infatuated_with.is_empty()).into(),
            lingering.future_turns,
            lingering.wish,
        ]
    }

    /// Each item of the player's Bag, with how many are gone and how many left.
    #[inline]
    pub fn bag<'s>(&'s self, setting: &'s Setting<'_>) -> impl Iterator<Item = (Item, u8, u8)> + 's {
        let entries = setting.setup.bag.iter().flatten().zip(&self.bag_used);
        entries.map(|(&(item, count), &used)| (item, used, count - used))
    }

    /// The move slot and target that the player's other Pokémon has picked for this turn, if it has.
    #[inline]
    pub fn partner_pick(&self, spot: Spot) -> Option<(u8, Spot)> {
        let action = &self.actions[spot.ally()];
        (spot.side() == Side::Player && action.kind == ActionKind::Move).then_some((action.move_slot, action.target))
    }

    /// Has the foe of a single battle settle its action now, if a turn is starting. It is blind to the player's choice,
    /// so several choices can then be tried against the one action.
    pub fn settle_foe_first(&mut self, setting: &Setting<'_>, sampler: &mut Sampler) {
        if self.is_turn_start() && !setting.doubles() {
            Turn::new(self, setting, sampler, &mut Quiet).settle(Spot::FoeLeft);
        }
    }

    /// [`Battle::sample`] with draws of their own for each spot's action. So two battles that are given the same `dice`
    /// have the same luck, even if they differ in what is done before.
    pub fn sample_with_dice(&mut self, setting: &Setting<'_>, dice: u64) {
        if !self.cursor.asking.is_empty() {
            return;
        }
        let stream = |part: u64| Sampler::new(dice.wrapping_add(part));
        Turn::new(self, setting, &mut stream(4), &mut Quiet).play(|turn| {
            let actor = turn.actor();
            let shared = std::mem::replace(turn.chance, stream(actor.unwrap_or_default() as u64));
            while turn.actor() == actor {
                turn.take_step();
            }
            *turn.chance = shared;
        });
    }

    /// Whether the turn's actions are settled and none has begun.
    #[inline]
    pub fn awaits_first_action(&self) -> bool {
        self.cursor.step == Step::Act && self.cursor.acting == 0
    }

    /// Reports each path through the next stretch of a turn, with its chance: the settling of actions, or one hit and
    /// what follows it. No question may be open. Equal battles are not merged. If the report breaks off, so does this,
    /// and `paths` is ready for another battle.
    pub fn each_next(
        &self,
        setting: &Setting<'_>,
        paths: &mut Enumerator,
        report: &mut dyn FnMut(&mut Self, f64) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.each_path(setting, paths, &1.0, report)
    }
}

/// A move slot of a party member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PpSlot {
    /// Whose party.
    pub side: Side,
    /// The party slot.
    pub slot: u8,
    /// The move slot.
    pub move_slot: u8,
}

/// Maps the battles of one fight onto fewer, for an exact solver.
///
/// It drops experience that cannot reach a level, actions that are over and the details of an ending, which changes no odds. It also holds
/// some moves' PP at their starting value, which does if they would have run out.
#[derive(Clone, Debug)]
pub struct Projection {
    start: Battle,
    /// For each party member, the move slots whose PP is held.
    held: [[Slots; 6]; 2],
    levels_matter: bool,
    /// For each side, the move slots in which some member has, or may get, a move of unusual priority.
    urgent: [Slots; 2],
}

impl Projection {
    /// For the fight that goes on from `start`, holding the PP of the moves that `is_held` picks.
    pub fn new(setting: &Setting<'_>, start: &Battle, is_held: impl Fn(PpSlot, u8) -> bool) -> Self {
        let levels_matter = start.may_level_up(setting);
        let held = Side::BOTH.map(|side| {
            std::array::from_fn(|index| {
                let (slot, member) = (index as u8, &start.parties[side][index]);
                let pp = |move_slot| member.pp[usize::from(move_slot)];
                Slots::MOVES
                    .matching(|move_slot| pp(move_slot) > 0 && is_held(PpSlot { side, slot, move_slot }, pp(move_slot)))
            })
        });
        let urgent = Side::BOTH.map(|side| {
            let is_urgent = |move_slot: u8| {
                start.parties[side].iter().take(setting.setup.party(side).len()).any(|member| {
                    let known = member.moves[usize::from(move_slot)];
                    let may_change = (known.some().is_none() && levels_matter)
                        || member.moves.iter().any(|&known| copies_moves(setting.dex, known));
                    may_change || setting.priority(known) != 0
                })
            };
            Slots::MOVES.matching(is_urgent)
        });
        Self { start: *start, held, levels_matter, urgent }
    }

    /// Projects a battle, and reports each held PP that it had spent.
    #[inline]
    pub fn apply(&self, setting: &Setting<'_>, battle: &mut Battle, mut spent: impl FnMut(PpSlot, u8)) {
        for side in Side::BOTH {
            for index in 0..setting.setup.party(side).len() {
                if battle.parties[side][index].pp != self.start.parties[side][index].pp {
                    self.hold_pp(setting, battle, side, index as u8, &mut spent);
                }
            }
        }
        if battle.cursor.step == Step::Over {
            *battle = self.ending(battle);
        } else if !self.levels_matter {
            battle.training = self.start.training;
            battle.lingering.iter_mut().for_each(|lingering| lingering.faced = Slots::NONE);
        }
        if matches!(battle.cursor.step, Step::Act | Step::NextHit) {
            for place in 0..battle.cursor.acting {
                self.forget_action(battle, battle.cursor.order[Spot::at(place)]);
            }
        }
    }

    /// All that is left of a battle that is over: how it ended, and who fainted.
    fn ending(&self, battle: &Battle) -> Battle {
        let mut ending = self.start;
        (ending.cursor.step, ending.cursor.asking, ending.field.outcome) =
            (Step::Over, Spots::NONE, battle.field.outcome);
        battle.fainted_since(&self.start).for_each(|slot| ending.parties[Side::Player][usize::from(slot)].hp = 0);
        ending
    }

    fn hold_pp(
        &self,
        setting: &Setting<'_>,
        battle: &mut Battle,
        side: Side,
        slot: u8,
        spent: &mut impl FnMut(PpSlot, u8),
    ) {
        let (index, spot) = (usize::from(slot), battle.spot_of(setting, side, slot));
        for move_slot in self.held[side][index] {
            let at = usize::from(move_slot);
            let full = self.start.parties[side][index].pp[at];
            let left = std::mem::replace(&mut battle.parties[side][index].pp[at], full);
            if left < full {
                spent(PpSlot { side, slot, move_slot }, full - left);
            }
            if let Some(spot) = spot.filter(|&spot| battle[spot].owns_move(move_slot)) {
                battle[spot].pp[at] = full;
            }
        }
    }

    /// An action that is over still counts for its priority at the end of the turn, and for a move that goes on.
    #[inline]
    fn forget_action(&self, battle: &mut Battle, spot: Spot) {
        let action = &battle.actions[spot];
        let is_read = action.kind == ActionKind::Move && self.urgent[spot.side()].has(action.move_slot);
        if !is_read && !battle[spot].is_locked_in() && !battle[spot].encore.is_running() {
            battle.actions[spot] = Action::default();
        }
    }
}
