//! Having the game choose for the foe.

use lockon_chance::Chance;
use lockon_dex::{Ai, Held};

use crate::ai::{Bench, Decision, Foe, Wild};
use crate::event::Log;
use crate::rules::{Triggers, Turn};
use crate::setting::Kind;
use crate::state::{ActionKind, MaybeSlot, Side, Slots, Spot, Spots};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Settles the action of a foe that is present and not locked in.
    #[inline(never)]
    pub(crate) fn settle_foe(&mut self, spot: Spot) {
        let usable = self.usable_moves(self.setting, spot);
        let free = if self[spot].encore.is_running() { Slots::NONE } else { usable };
        let decision = match self.kind() {
            kind if kind.has_trainer() => self.decide(spot, free),
            _ if free.is_empty() => Decision::default(),
            _ => self.decide_in_the_wild(spot, free),
        };
        match decision.kind {
            ActionKind::Move => {
                self.battle.pick_move(spot, decision.slot, decision.target(self.battle, self.setting, spot));
                if self.setting.rules.ai.follows_each_pokemon && self.kind().has_trainer() {
                    self.note_shown_moves();
                }
            }
            ActionKind::Nothing if usable.is_empty() => self.actions[spot].kind = ActionKind::Struggle,
            ActionKind::Nothing => self.pick_encored_move(spot),
            ActionKind::Item => {
                self.ai.items_used.insert(decision.slot);
                let item = self.setting.setup.foe_items[usize::from(decision.slot)];
                (self.actions[spot].kind, self.actions[spot].item) = (decision.kind, item);
            }
            ActionKind::Switch => {
                (self.actions[spot].kind, self.actions[spot].incoming) = (decision.kind, MaybeSlot::of(decision.slot))
            }
            kind => self.actions[spot].kind = kind,
        }
        if let Some(slot) = decision.overheard.pondered() {
            (self.leftovers.pondered, self.leftovers.pondered_at) =
                (self[spot].move_in(slot), self.actions[spot].target);
        }
        if let Some(has_damage) = decision.overheard.has_damage() {
            self.leftovers.has_damage = has_damage;
        }
    }

    /// In scoring its moves the AI has noted each opponent's last.
    #[inline(never)]
    fn note_shown_moves(&mut self) {
        for spot in self.spots().on(Side::Player).matching(|spot| self.is_up(spot)) {
            self.ai.shown[spot.flank()] = self.shown_with_last(spot);
        }
    }

    /// Whether anything could read what the AI leaves behind: its ally's search for a switch, or a King's Rock or Shell
    /// Bell that answers a Future Sight of the turn before.
    #[inline]
    fn is_overheard(&self, spot: Spot) -> bool {
        let sways_ally = spot == Spot::FoeLeft
            && self.present().has(Spot::FoeRight)
            && self.setting.rules.ai.leaves_move
            && Bench::new(self.battle, self.setting, Spot::FoeRight).may_call_for_best();
        let is_marked = |spot| self.leftovers.was_hurt(spot) || self.leftovers.bell_damage[spot] != 0;
        sways_ally
            || (self.has(Triggers::ITEM_ON_HIT)
                && self.spots().any(|spot| self.holds_on_hit_item(spot))
                && self.spots().any(is_marked))
    }

    fn holds_on_hit_item(&self, spot: Spot) -> bool {
        matches!(self.held(spot).0, Held::Flinch | Held::ShellBell)
    }

    #[inline]
    fn decide(&mut self, spot: Spot, usable: Slots) -> Decision {
        self.spots().for_each(|spot| self.pin_hp(spot));
        // The turn shares the Quick Claw draw, so it is made here and not inside the decision.
        let may_race = self.has(Triggers::QUICK_CLAW) && self.setting.setup.ai.contains(Ai::VIABILITY);
        let quick = if may_race { self.spots().matching(|spot| self.is_quick(spot)) } else { Spots::NONE };
        let (is_overheard, battle, setting) = (self.is_overheard(spot), &*self.battle, self.setting);
        Foe { battle, setting, spot, usable, quick, is_overheard }.decide(self.chance)
    }

    fn decide_in_the_wild(&mut self, spot: Spot, usable: Slots) -> Decision {
        if self.kind() == Kind::Rescue {
            self.pin_hp(spot.across());
        }
        let (decision, fumbles) = Wild { battle: self.battle, setting: self.setting, spot, usable }.decide(self.chance);
        if fumbles {
            self[spot].unlock();
        }
        decision
    }

    /// The party slot that the foe sends to a spot. The bench is not empty.
    pub(crate) fn foe_replacement(&mut self, spot: Spot) -> u8 {
        self.pin_hp(spot);
        Bench::new(self.battle, self.setting, spot).best((self.strike.used, self.strike.target), self.chance)
    }
}
