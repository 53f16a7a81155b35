//! A Pokémon on the field.

use bitflags::bitflags;
use lockon_dex::{Ability, Item, Move, Species, Stat, Type};
use zerocopy::{FromBytes, Immutable, IntoBytes, TryFromBytes};

use super::{Countdown, Slots, Spot, Spots};
use crate::hint::rarely;

/// What a Pokémon has only while it is out. Counters are 0, and sets empty, when their condition is over.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct Battler {
    /// The conditions that need no counter.
    pub volatile: Volatile,
    /// Its species, or the one that it has transformed into.
    pub species: Species,
    /// Its full HP.
    pub max_hp: u16,
    /// Attack, Defense, Special Attack, Special Defense and Speed, before stages.
    pub stats: [u16; 5],
    /// The item that works for it.
    pub item: Item,
    /// The moves that it can pick from.
    pub moves: [Move; 4],
    /// Their PP.
    pub pp: [u8; 4],
    /// Its party slot.
    pub slot: u8,
    /// Its ability.
    pub ability: Ability,
    /// A single type stands twice.
    pub types: [Type; 2],
    /// From -6 to 6, in the order of [`Stat`].
    pub stages: [i8; 7],
    /// 2 on the turn that it comes in, 1 on its first whole turn, then 0.
    pub newness: u8,

    /// What is left of its confusion.
    pub confusion: Countdown,
    /// What is left of Wrap or its kin.
    pub binding: Countdown,
    /// What is left of Disable.
    pub disable: Countdown,
    /// What is left of Encore.
    pub encore: Countdown,
    /// What is left of Thrash or its kin.
    pub rampage: Countdown,
    /// What is left of its Uproar.
    pub uproar: Countdown,
    /// The turns left to Taunt.
    pub taunt: u8,
    /// The turns until Yawn puts it to sleep.
    pub yawn: u8,
    /// Its perish count, if it has [`Volatile::PERISHING`].
    pub perish_count: u8,
    /// The HP of its substitute.
    pub substitute: u8,
    /// How often it has used Stockpile.
    pub stockpile: u8,
    /// The turns of bad poison so far; or the ticks of sleep spent on Snore or Sleep Talk. Switching undoes either.
    pub status_turns: u8,
    /// The turns left to Bide.
    pub bide: u8,
    /// The turns left to Charge.
    pub charge: u8,
    /// The turns left to a Lock-On that is on it.
    pub lock_on: u8,
    /// 2 once it has used Hyper Beam or its kin, and 1 on the turn that it recharges.
    pub recharge: u8,
    /// The turns left to its Rollout.
    pub rollout: u8,
    /// Fury Cutter's hits in a row.
    pub fury_cutter: u8,
    /// How often in a row Protect or its kin last worked.
    pub protect_streak: u8,
    /// Whose IVs it has, counting through both parties. Transform copies them, and so Hidden Power.
    pub ivs_of: u8,

    /// Who drains it with Leech Seed.
    pub seeded_by: Spots,
    /// Who holds it with Mean Look or its kin.
    pub trapped_by: Spots,
    /// Whom it loves.
    pub infatuated_with: Spots,
    /// Who binds it.
    pub bound_by: Spots,
    /// Who has locked on to it.
    pub locked_on_by: Spots,
    /// The move slots that Mimic has filled.
    pub mimicked: Slots,
    /// The slot of the move that Encore repeats.
    pub encore_slot: u8,
    /// Whom Bide pays back.
    pub bide_target: Spot,
    /// What Bide has stored.
    pub bide_damage: u16,

    /// The move that Disable forbids.
    pub disabled_move: Move,
    /// The move that Encore repeats.
    pub encored_move: Move,
    /// The move that its Choice Band allows.
    pub choice_move: Move,
    /// The move that it is locked into or recharging from.
    pub locked_move: Move,
    /// The move that it last chose and carried out.
    pub last_move: Recalled,
    /// The move that it last announced, for Sketch.
    pub last_announced: Move,
    /// The last move aimed at it since its own last action.
    pub last_landed: Recalled,
    /// What Mirror Move copies, unless someone has left the field since.
    pub last_taken: Move,
    /// What Mirror Move copies otherwise.
    pub taken_from: [Move; 4],
    /// Who aimed the last move at it.
    pub last_hit_by: Spots,
    /// That move's type.
    pub last_hit_type: Type,

    /// What it forgets at the end of the turn.
    pub this_turn: ThisTurn,
}

/// The conditions of a [`Battler`] that need no counter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub struct Volatile(u32);

bitflags! {
    impl Volatile: u32 {
        /// It is in a move of several turns.
        const LOCKED = 1;
        /// It is in the air from Fly or Bounce.
        const IN_AIR = 1 << 1;
        /// It is underground from Dig.
        const UNDERGROUND = 1 << 2;
        /// It is underwater from Dive.
        const UNDERWATER = 1 << 3;
        /// It has a substitute, or one broke during this move.
        const SUBSTITUTE = 1 << 4;
        /// It has used Focus Energy.
        const FOCUS_ENERGY = 1 << 5;
        /// It has used Transform.
        const TRANSFORMED = 1 << 6;
        /// Its Rage is building.
        const RAGE = 1 << 7;
        /// It has used Destiny Bond.
        const DESTINY_BOND = 1 << 8;
        /// It has used Grudge.
        const GRUDGE = 1 << 9;
        /// It has a nightmare.
        const NIGHTMARE = 1 << 10;
        /// A Ghost has cursed it.
        const CURSED = 1 << 11;
        /// Foresight has identified it.
        const FORESIGHT = 1 << 12;
        /// It has used Defense Curl.
        const DEFENSE_CURL = 1 << 13;
        /// It is under Torment.
        const TORMENT = 1 << 14;
        /// It has heard Perish Song.
        const PERISHING = 1 << 15;
        /// It has used Minimize.
        const MINIMIZED = 1 << 16;
        /// It has used Ingrain.
        const ROOTED = 1 << 17;
        /// It has used Imprison.
        const IMPRISON = 1 << 18;
        /// It has used Mud Sport.
        const MUD_SPORT = 1 << 19;
        /// It has used Water Sport.
        const WATER_SPORT = 1 << 20;
        /// Its Flash Fire is lit.
        const FLASH_FIRE = 1 << 21;
        /// This is a turn on which Truant loafs.
        const LOAFING = 1 << 22;
        /// The move that it last carried out was Protect, Detect or Endure.
        const GUARDED_LAST = 1 << 23;
        /// Its Intimidate has yet to act.
        const WILL_INTIMIDATE = 1 << 24;
        /// Its Trace has yet to act.
        const WILL_TRACE = 1 << 25;
    }
}

impl Volatile {
    /// Out of reach of most moves.
    pub const HIDDEN: Self = Self::IN_AIR.union(Self::UNDERGROUND).union(Self::UNDERWATER);
}

/// What a Pokémon forgets at the end of each turn.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub struct ThisTurn {
    /// What it has done or met.
    pub flags: TurnFlags,
    /// The last physical hit that it took, then the last special one.
    pub damage: [u16; 2],
    /// Who made each of those.
    pub damaged_by: [Spot; 2],
}

/// What a Pokémon has done or met in this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub struct TurnFlags(u16);

bitflags! {
    impl TurnFlags: u16 {
        /// It has used Protect or Detect.
        const PROTECTED = 1;
        /// It has used Endure.
        const ENDURING = 1 << 1;
        /// Its ally has used Helping Hand.
        const HELPED = 1 << 2;
        /// Its Magic Coat is up.
        const MAGIC_COAT = 1 << 3;
        /// Its Snatch waits.
        const SNATCH = 1 << 4;
        /// It will flinch.
        const FLINCHED = 1 << 5;
        /// Its move was stopped in a way that ends a rampage or an uproar.
        const INTERRUPTED = 1 << 6;
        /// It has begun to charge.
        const CHARGING = 1 << 7;
    }
}

/// A remembered move. The game tells "none yet" from "the last one did not work", and so does its AI.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub struct Recalled(u16);

impl Recalled {
    /// None yet.
    pub const NONE: Self = Self(0);
    /// The last one did not work.
    pub const FAILED: Self = Self(u16::MAX);

    /// One that worked.
    #[inline]
    pub const fn of(used: Move) -> Self {
        Self(used.number())
    }

    /// The move, if there is one and it worked.
    #[inline]
    pub fn get(self) -> Option<Move> {
        if self == Self::FAILED { None } else { Move::some(zerocopy::transmute!(self.0)) }
    }
}

impl Battler {
    /// The highest stage; its negative is the lowest.
    pub const MAX_STAGE: i8 = 6;

    /// Whether it has any of these conditions.
    #[inline(always)]
    pub const fn has(&self, conditions: Volatile) -> bool {
        rarely(self.volatile.intersects(conditions))
    }

    /// Whether this is one of its types.
    #[inline]
    pub fn is(&self, kind: Type) -> bool {
        self.types[0] == kind || self.types[1] == kind
    }

    /// One stage.
    #[inline]
    pub const fn stage(&self, stat: Stat) -> i8 {
        self.stages[stat as usize]
    }

    /// One of the five stats that have a value, before stages.
    #[inline]
    pub const fn stat(&self, stat: Stat) -> u16 {
        self.stats[stat as usize]
    }

    /// Whether its next action is settled without a choice.
    #[inline]
    pub const fn is_locked_in(&self) -> bool {
        self.has(Volatile::LOCKED) || rarely(self.recharge > 0)
    }

    /// Whether a move, its own or another's, keeps it on the field.
    #[inline]
    pub const fn is_held(&self) -> bool {
        self.is_pinned() || self.has(Volatile::ROOTED)
    }

    /// Whether another's move keeps it on the field.
    #[inline]
    pub(crate) const fn is_pinned(&self) -> bool {
        self.binding.is_running() || !self.trapped_by.is_empty()
    }

    /// Whether Spikes and Arena Trap reach it.
    #[inline]
    pub fn is_grounded(&self) -> bool {
        !self.is(Type::Flying) && self.ability != Ability::Levitate
    }

    /// The first move slot that holds this move.
    #[inline]
    pub fn slot_of(&self, wanted: Move) -> Option<u8> {
        Slots::MOVES.into_iter().find(|&slot| self.move_in(slot) == wanted)
    }

    /// The move in a move slot.
    #[inline]
    pub const fn move_in(&self, slot: u8) -> Move {
        self.moves[slot as usize & 3]
    }

    /// The PP of a move slot.
    #[inline]
    pub const fn pp_in(&self, slot: u8) -> u8 {
        self.pp[slot as usize & 3]
    }

    /// Whether a move slot holds the Pokémon's own move, so that its PP lasts beyond this outing.
    #[inline]
    pub(crate) const fn owns_move(&self, slot: u8) -> bool {
        !self.has(Volatile::TRANSFORMED) && !self.mimicked.has(slot)
    }

    /// The HP at or below which Overgrow and its kin act.
    #[inline]
    pub(crate) const fn pinch_hp(&self) -> u16 {
        self.max_hp / 3
    }

    /// A part of its full HP, and at least 1.
    #[inline]
    pub(crate) fn share_of_hp(&self, divisor: u16) -> u32 {
        (self.max_hp / divisor).max(1).into()
    }

    #[inline(always)]
    pub(crate) const fn did(&self, flags: TurnFlags) -> bool {
        rarely(self.this_turn.flags.intersects(flags))
    }

    /// Ends any move of several turns, and Fury Cutter's streak.
    pub(crate) fn unlock(&mut self) {
        self.volatile.remove(Volatile::LOCKED | Volatile::HIDDEN);
        (self.rampage, self.uproar) = (Countdown::OFF, Countdown::OFF);
        (self.bide, self.rollout, self.fury_cutter) = (0, 0, 0);
    }

    pub(crate) fn lock_into(&mut self, locked: Move) {
        self.volatile.insert(Volatile::LOCKED);
        self.locked_move = locked;
    }

    /// What spending a turn on an item or on running costs.
    pub(crate) fn lose_momentum(&mut self) {
        self.volatile.remove(Volatile::DESTINY_BOND | Volatile::GRUDGE);
        self.fury_cutter = 0;
    }

    pub(crate) fn end_binding(&mut self) {
        (self.binding, self.bound_by) = (Countdown::OFF, Spots::NONE);
    }

    pub(crate) fn end_disable(&mut self) {
        (self.disable, self.disabled_move) = (Countdown::OFF, Move::NONE);
    }

    pub(crate) fn end_encore(&mut self) {
        (self.encore, self.encored_move, self.encore_slot) = (Countdown::OFF, Move::NONE, 0);
    }
}
