//! The foe's choices.

use lockon_chance::{Chance, Draw};
use lockon_dex::{Ability, Item, Target};
use zerocopy::{Immutable, IntoBytes, TryFromBytes};

use crate::state::ActionKind;
use crate::turn::Turn;
use crate::{Log, Side, Slots, Spot};

/// What the foe has learned and spent.
#[derive(Clone, Copy, Debug, Default, IntoBytes, TryFromBytes, Immutable)]
#[repr(C)]
pub(crate) struct AiMemory {
    /// The last Leftovers or Focus Band seen to work for the player.
    pub item: Item,
    /// The last ability shown on the player's side, whoever had it.
    pub ability: Ability,
    /// The places in the trainer's list of the items that are gone.
    pub items_used: Slots,
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Settles the action of a foe that is present and not locked in.
    pub(crate) fn settle_foe(&mut self, spot: Spot) {
        let usable = self.usable_moves(self.setting, spot);
        if usable.is_empty() {
            self.actions[spot].kind = ActionKind::Struggle;
        } else if self[spot].encore.is_running() {
            self.pick_encored_move(spot);
        } else {
            let slot = self.chance.until(Draw("wild-move"), 4, |slot| usable.has(slot as u8)) as u8;
            let target =
                if self.dex[self[spot].move_in(slot)].target == Target::User { spot } else { Spot::PlayerLeft };
            self.pick_move(spot, slot, target);
        }
    }

    /// The party slot that the foe sends to a spot. The bench is not empty.
    pub(crate) fn foe_replacement(&mut self, _: Spot) -> u8 {
        self.bench(self.setting, Side::Foe).first().unwrap_or_default()
    }
}
