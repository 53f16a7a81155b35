//! The start of a battle and of each turn, up to the first action.

use lockon_chance::Chance;
use lockon_dex::Move;
use lockon_order::Weather;

use crate::draws;
use crate::event::{Event, Log};
use crate::rules::Turn;
use crate::setting::Kind;
use crate::state::{Action, ActionKind, Cursor, Leftovers, QuickClaw, Side, Spot, Step, Strike, ThisTurn, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// The place's weather, then the leads' abilities and items.
    #[cold]
    pub(super) fn open(&mut self) {
        for spot in self.spots() {
            self.say(Event::SentOut { spot, slot: self[spot].slot });
        }
        self.draw_quick_claw_early();
        if self.kind() != Kind::Safari {
            self.order_effects();
            if self.setting.setup.weather != Weather::None {
                self.set_weather(self.setting.setup.weather, 0);
                self.order_effects();
            }
            self.in_order().for_each(|spot| self.ability_on_entry(spot));
            while self.intimidate_or_trace() {}
            self.in_order().for_each(|spot| _ = self.white_herb(spot));
        }
        self.leftovers = Leftovers::default();
        self.spots().on(Side::Foe).for_each(|spot| self.face(spot));
        self.begin_turn();
    }

    /// Clears what the last turn left, and asks the sides that choose.
    #[inline]
    pub(crate) fn begin_turn(&mut self) {
        let mut asking = self.present();
        self.spots().for_each(|spot| {
            let battler = &mut self[spot];
            battler.this_turn = ThisTurn::default();
            battler.newness = battler.newness.saturating_sub(1);
            battler.recharge = battler.recharge.saturating_sub(1);
            if battler.is_locked_in() || !self.setting.asks(spot.side()) {
                asking.remove(spot);
            }
            let Action { move_slot, target, .. } = self.actions[spot];
            self.actions[spot] = Action { move_slot, target, ..Action::default() };
        });
        (self.field.quick_claw, self.field.player_fainted) = (QuickClaw::Undrawn, false);
        self.strike = Strike::default();
        self.leftovers.end_turn();
        self.cursor = Cursor { step: Step::Choose, asking, ..Cursor::default() };
    }

    /// The choices are in. The foe settles its actions first, blind to them, and left before right.
    #[inline]
    pub(super) fn settle_actions(&mut self) {
        self.draw_quick_claw_early();
        self.settle(Spot::FoeLeft);
        if self.doubles() {
            self.cursor.step = Step::SettleRight;
        } else {
            self.settle_the_rest();
        }
    }

    #[inline(always)]
    pub(super) fn settle_the_rest(&mut self) {
        if self.doubles() {
            self.settle(Spot::FoeRight);
        }
        self.settle(Spot::PlayerLeft);
        if self.doubles() {
            self.settle(Spot::PlayerRight);
        }
        self.order_actions();
        if self.anyone_has(Volatile::RAGE) {
            let calmed = self.spots().matching(|spot| self.actions[spot].chosen != Move::RAGE);
            calmed.for_each(|spot| self[spot].volatile.remove(Volatile::RAGE));
        }
        (self.leftovers.pondered, self.leftovers.pondered_at) = Default::default();
        self.cursor.step = Step::Act;
    }

    #[inline(always)]
    pub(crate) fn settle(&mut self, spot: Spot) {
        if self.actions[spot].kind == ActionKind::Nothing && self.present().has(spot) {
            if self[spot].is_locked_in() {
                self.actions[spot].kind = ActionKind::Move;
            } else if spot.side() == Side::Player {
                self.settle_wally();
            } else if !self.setting.asks(Side::Foe) {
                self.settle_foe(spot);
            }
        }
        match self.actions[spot].kind {
            // Its target is drawn again when it strikes.
            ActionKind::Struggle if self.doubles() && self.setting.rules.struggle_draws_early => {
                self.chance.waste(draws::TARGET)
            }
            ActionKind::Item if spot.side() == Side::Player => self.give_dose(spot),
            _ => {}
        }
    }
}
