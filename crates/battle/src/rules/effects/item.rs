//! Moves that take, swap, remove or restore held items.

use lockon_chance::Chance;
use lockon_dex::{Ability, Item, Move};

use crate::draws;
use crate::event::{Event, Log};
use crate::rules::{Flow, Turn};
use crate::setting::Kind;
use crate::state::{Side, Spot, Volatile};

fn can_change_hands(item: Item) -> bool {
    item != Item::ENIGMA_BERRY && !item.is_mail()
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Outside link battles the foe takes no items, and nobody whose item was knocked off gets another.
    fn may_take_items(&self, involved: &[Spot]) -> bool {
        let is_knocked = |&spot: &Spot| self.sides[spot.side()].knocked_off.has(self[spot].slot);
        self.kind() == Kind::Link || (self.user().side() == Side::Player && !involved.iter().any(is_knocked))
    }

    /// The user takes the target's item and leaves `given` in its place.
    fn take_item(&mut self, given: Item) {
        let (user, target) = self.pair();
        let item = self[target].item;
        self.set_item(target, given);
        self[target].choice_move = Move::NONE;
        self.set_item(user, item);
        (self[user].item, self.strike.taken_item) = (Item::NONE, item);
    }

    /// It works on a target that the hit has knocked out.
    pub(crate) fn steal(&mut self) -> Flow {
        let (user, target) = self.pair();
        let is_open = !self[target].has(Volatile::SUBSTITUTE) && !self.is_scripted_foe(target);
        if let Some(item) = self[target].item.some().filter(|_| is_open && self.may_take_items(&[user])) {
            if let Err(halt) = self.stop_at(Ability::StickyHold) {
                if self.setting.rules.sticky_hold_ends_theft {
                    return Err(halt);
                }
                // The game comes back to the roll for an added effect, with none left.
                self.chance.waste(draws::EFFECT);
            } else if self[user].item == Item::NONE && can_change_hands(item) {
                self.take_item(Item::NONE);
            }
        }
        Ok(())
    }

    pub(super) fn trick(&mut self) -> Flow {
        self.begin()?;
        self.require_no_substitute()?;
        self.aim()?;
        let (user, target) = self.pair();
        let items = [self[user].item, self[target].item];
        self.require(
            self.may_take_items(&[user, target]) && items != [Item::NONE; 2] && items.into_iter().all(can_change_hands),
        )?;
        self.stop_at(Ability::StickyHold)?;
        self.take_item(items[0]);
        self[user].choice_move = Move::NONE;
        Ok(())
    }

    /// The item stays in the party, but works no more in this battle.
    pub(crate) fn knock_off(&mut self) -> Flow {
        let target = self.target();
        if self[target].item != Item::NONE {
            self.stop_at(Ability::StickyHold)?;
            let slot = self[target].slot;
            self.sides[target.side()].knocked_off.insert(slot);
            (self[target].item, self[target].choice_move) = (Item::NONE, Move::NONE);
            self.say(Event::ItemChanged { spot: target, item: Item::NONE });
        }
        Ok(())
    }

    /// It restores what was last used up in this spot, by anyone.
    pub(super) fn recycle(&mut self) -> Flow {
        self.begin()?;
        let user = self.user();
        self.require(self.lingering[user].used_item != Item::NONE && self[user].item == Item::NONE)?;
        let item = std::mem::take(&mut self.lingering[user].used_item);
        self.set_item(user, item);
        Ok(())
    }
}
