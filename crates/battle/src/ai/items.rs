//! When a trainer uses an item.

use super::Foe;
use crate::setting::{BagEffect, Cure};
use crate::state::Side;

impl Foe<'_> {
    /// The place in the trainer's list of the item to use now, if any.
    #[inline]
    pub(super) fn item(&self) -> Option<u8> {
        let (battle, items) = (self.battle, &self.setting.setup.foe_items);
        for (place, &item) in (0..).zip(items).filter(|entry| !battle.ai.items_used.has(entry.0)) {
            // The first item is always at hand. The later ones are saved for the last few Pokémon.
            let is_saved = place > 0 && battle.able(Side::Foe).len() > items.len() - usize::from(place) + 1;
            if !is_saved && self.wants(BagEffect::of(item)?)? {
                return Some(place);
            }
        }
        None
    }

    /// `None` for an item that the AI does not understand. GLITCH: it then looks no further down its list.
    #[inline]
    fn wants(&self, effect: BagEffect) -> Option<bool> {
        let (battle, battler) = (self.battle, &self.battle[self.spot]);
        let (hp, just_came_in) = (battle.hp(self.spot), battler.newness > 0);
        let is_low = hp < battler.max_hp / 4;
        // The game's code for "all" is 255 and for "half" 254, and the AI takes them for amounts.
        let would_use_all = |amount: u16| is_low || battler.max_hp - hp > amount.min(255);
        Some(match effect {
            BagEffect::FullRestore => is_low,
            BagEffect::Heal(amount) => would_use_all(amount),
            BagEffect::Revive(divisor) => would_use_all(256 - divisor),
            BagEffect::Cure(Cure::INFATUATION) | BagEffect::Ether(_) | BagEffect::Elixir(_) => return None,
            BagEffect::Cure(cure) => battle.needs_cure(self.setting, Side::Foe, battler.slot, cure - Cure::INFATUATION),
            BagEffect::Raise(_) | BagEffect::DireHit => just_came_in,
            BagEffect::GuardSpec => just_came_in && battle.side(Side::Foe).mist == 0,
            BagEffect::Ball | BagEffect::Escape | BagEffect::Wake => false,
        })
    }
}
