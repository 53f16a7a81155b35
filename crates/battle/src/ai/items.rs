//! When a trainer uses an item.

use super::Foe;
use crate::setting::{BagEffect, Cure};
use crate::state::Side;

impl Foe<'_> {
    /// The place in the trainer's list of the item to use now, if any.
    #[inline]
    pub(super) fn item(&self) -> Option<u8> {
        let (battle, effects) = (self.battle, &self.setting.foe_effects);
        let hp = battle.hp(self.spot);
        for (place, effect) in (0..).zip(effects).filter(|entry| !battle.ai.items_used.has(entry.0)) {
            // The first item is always at hand. The later ones are saved for the last few Pokémon.
            let is_saved = || place > 0 && battle.able(Side::Foe).len() > effects.len() - usize::from(place) + 1;
            let wanted = effect.and_then(|effect| self.wants(effect, hp));
            if wanted != Some(false) && !is_saved() {
                return wanted.map(|_| place);
            }
        }
        None
    }

    /// `None` for an item that the AI does not understand. GLITCH: it then looks no further down its list.
    #[inline(always)]
    fn wants(&self, effect: BagEffect, hp: u16) -> Option<bool> {
        let (battle, battler) = (self.battle, &self.battle[self.spot]);
        let just_came_in = battler.newness > 0;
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
