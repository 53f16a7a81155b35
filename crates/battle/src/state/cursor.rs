//! Where a turn stands, and what each Pokémon means to do in it.

use lockon_dex::{Item, Move};
use zerocopy::{FromBytes, Immutable, IntoBytes, TryFromBytes, transmute};

use super::{Battle, Slots, Spot, Spots};

/// The next small step of a battle, in the order of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoBytes, TryFromBytes, Immutable)]
#[repr(u8)]
pub(crate) enum Step {
    /// The leads' abilities and items act.
    #[default]
    Opening,
    /// A turn begins. The sides that are asked choose their actions.
    Choose,
    /// The foe's right Pokémon settles its action, in doubles.
    SettleRight,
    /// The next action begins.
    Act,
    /// A move goes on to its next hit or target.
    NextHit,
    /// Baton Pass waits for its receiver.
    Pass,
    /// The next fainted Pokémon is looked for.
    Faints,
    /// A fainted Pokémon is replaced.
    Replace,
    /// The player is asked whether to stay in a wild battle.
    UseNext,
    /// A replacement is waited for.
    SendOut,
    /// The player is offered a free switch.
    Shift,
    /// Weather, poison and the like act.
    EndOfTurn,
    Over,
}

/// Where a turn stands. A choice in mid-turn is stored here, so a battle can be copied at any question.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub(crate) struct Cursor {
    pub step: Step,
    /// Who has yet to answer the step's question.
    pub asking: Spots,
    /// The order of the actions, and later that of the end of the turn.
    pub order: [Spot; 4],
    /// The place in `order` of the action under way; past the last, the turn is ending.
    pub acting: u8,
    /// Those whose action is lost or already taken.
    pub cancelled: Spots,
    /// Those that [`Step::Faints`] has looked at in this round.
    pub checked: Spots,
    /// The spot being refilled.
    pub vacancy: Spot,
    /// How many of the delayed effects have been looked at.
    pub delayed: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoBytes, TryFromBytes, Immutable)]
#[repr(u8)]
pub(crate) enum ActionKind {
    /// The spot is empty, or the action is not settled.
    #[default]
    Nothing,
    Move,
    Struggle,
    Switch,
    Item,
    Run,
    Bait,
    Rock,
    GoNear,
    Pokeblock,
    /// A Pokémon in the Safari Zone stays, or Wally gets ready to throw.
    Watch,
    /// In a battle taken up in mid-turn, what the foe settled on unseen. With no guess at it, it is settled anew when
    /// its time comes.
    Unseen,
}

/// What the Pokémon in a spot will do this turn.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub(crate) struct Action {
    /// The move that was picked. None for a Pokémon that is locked in.
    pub chosen: Move,
    pub item: Item,
    pub kind: ActionKind,
    /// The move slot. Like `target`, it stands until another move is picked.
    pub move_slot: u8,
    pub target: Spot,
    /// The party slot that is about to come in here.
    pub incoming: MaybeSlot,
    /// The party slot that a medicine is for, or the reaction to a Pokéblock.
    pub patient: u8,
    /// The move slot that an Ether is for.
    pub patient_move: u8,
}

/// A party slot or none, in one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoBytes, FromBytes, Immutable)]
#[repr(transparent)]
pub(crate) struct MaybeSlot(u8);

impl MaybeSlot {
    pub const NONE: Self = Self(0);

    #[inline]
    pub const fn of(slot: u8) -> Self {
        Self(slot + 1)
    }

    #[inline]
    pub const fn get(self) -> Option<u8> {
        self.0.checked_sub(1)
    }

    #[inline]
    pub const fn as_set(self) -> Slots {
        transmute!(1_u8 << self.0 >> 1)
    }

    #[inline]
    pub fn take(&mut self) -> Option<u8> {
        std::mem::take(self).get()
    }
}

impl Battle {
    #[inline(always)]
    pub(crate) fn pick_move(&mut self, spot: Spot, slot: u8, target: Spot) {
        let chosen = self[spot].move_in(slot);
        let action = &mut self.actions[spot];
        (action.kind, action.chosen, action.move_slot, action.target) = (ActionKind::Move, chosen, slot, target);
    }

    /// Under Encore no target is asked for, and the last one stands.
    pub(crate) fn pick_encored_move(&mut self, spot: Spot) {
        self.pick_move(spot, self[spot].encore_slot, self.actions[spot].target);
        self.actions[spot].chosen = self[spot].encored_move;
    }
}
