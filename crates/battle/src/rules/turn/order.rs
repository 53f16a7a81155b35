//! Who goes first. The rules are `lockon_order`'s; this reads the battle for them.

use lockon_chance::Chance;
use lockon_dex::{Held, Item, Move};
use lockon_order::{Action, Entrant, Order, gen3, modern};

use crate::event::Log;
use crate::rules::{Triggers, Turn};
use crate::setting::{Kind, OrderRules, Shortcut};
use crate::state::{ActionKind, QuickClaw, Side, Spot};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// The game draws for Quick Claw before every turn. Other drivers wait until a holder asks.
    #[inline]
    pub(super) fn draw_quick_claw_early(&mut self) {
        if !self.takes(Shortcut::LATE_QUICK_CLAW) && self.setting.setup.order == OrderRules::Firered {
            self.draw_quick_claw();
        }
    }

    fn draw_quick_claw(&mut self) -> bool {
        if self.field.quick_claw == QuickClaw::Undrawn {
            let active = gen3::quick_claw(self.dex[Item::QUICK_CLAW].held_value, self.chance);
            self.field.quick_claw = if active { QuickClaw::Active } else { QuickClaw::Idle };
        }
        self.field.quick_claw == QuickClaw::Active
    }

    /// Whether the turn's Quick Claw draw works for the Pokémon in a spot.
    #[inline(always)]
    pub(super) fn is_quick(&mut self, spot: Spot) -> bool {
        self.holds(spot, Triggers::QUICK_CLAW)
            && self.held(spot).0 == Held::QuickClaw
            && self.setting.setup.order == OrderRules::Firered
            && self.draw_quick_claw()
    }

    /// The priority of the move in the slot that was picked, even if another Pokémon has come in since.
    #[inline(always)]
    pub(super) fn priority(&self, spot: Spot) -> i8 {
        let picked = match self.actions[spot].kind {
            ActionKind::Move => self[spot].move_in(self.actions[spot].move_slot),
            ActionKind::Struggle => Move::STRUGGLE,
            _ => return 0,
        };
        self.setting.priority(picked)
    }

    /// A Pokémon with the move that it picked. GLITCH: empty spots race too, with the Speed of whoever last stood there.
    #[inline(always)]
    fn racing(&mut self, spot: Spot) -> Entrant {
        Entrant { quick: self.is_quick(spot), ..Entrant::moving(self.priority(spot), self.speed(self.setting, spot)) }
    }

    #[inline]
    fn set_order(&mut self, order: Order) {
        self.cursor.order = order.map(Spot::at);
    }

    /// Settles the order of this turn's actions.
    #[inline]
    pub(super) fn order_actions(&mut self) {
        let order = match self.setting.setup.order {
            _ if self.kind() == Kind::Safari => lockon_order::FIELD_ORDER,
            OrderRules::Firered if self.doubles() => self.doubles_order(),
            OrderRules::Firered => self.firered_order::<2>(),
            OrderRules::Modern => self.modern_order(),
        };
        self.set_order(order);
    }

    #[inline(always)]
    fn action(&self, spot: Spot) -> Action {
        match self.actions[spot].kind {
            ActionKind::Switch => Action::Switch,
            ActionKind::Item => Action::Item,
            // A roaming Pokémon's escape waits for its Speed.
            ActionKind::Run if spot.side() == Side::Player || self.kind() == Kind::Link => Action::Run,
            _ => Action::Move,
        }
    }

    #[inline(never)]
    fn doubles_order(&mut self) -> Order {
        self.firered_order::<4>()
    }

    #[inline(always)]
    fn firered_order<const SPOTS: usize>(&mut self) -> Order {
        let mut entrants = [Entrant::default(); SPOTS];
        (0..).zip(&mut entrants).for_each(|(index, entrant)| entrant.action = self.action(Spot::at(index)));
        let moves = entrants.iter().filter(|entrant| entrant.action == Action::Move).count();
        if moves == SPOTS {
            return self.race::<SPOTS>();
        }
        // One move alone has nobody to race.
        if moves > 1 {
            for (index, entrant) in (0..).zip(&mut entrants) {
                *entrant = Entrant { action: entrant.action, ..self.racing(Spot::at(index)) };
            }
        }
        gen3::arrange(&entrants, self.chance)
    }

    #[cold]
    fn modern_order(&mut self) -> Order {
        let mut entrants = [Entrant::default(); 4];
        for spot in self.spots() {
            let moves = matches!(self.actions[spot].kind, ActionKind::Move | ActionKind::Struggle);
            let quick = moves && self.held(spot).0 == Held::QuickClaw && modern::quick_claw(self.chance);
            entrants[spot] = Entrant { action: self.action(spot), quick, ..self.racing(spot) };
        }
        let arena = modern::Arena { doubles: self.doubles(), trick_room: false };
        modern::arrange(&entrants[..self.spots().len()], arena, self.chance)
    }

    /// Settles the order of opening abilities or of the end of a turn.
    #[inline]
    pub(super) fn order_effects(&mut self) {
        let order = if self.doubles() { self.race::<4>() } else { self.race::<2>() };
        self.set_order(order);
    }

    #[inline(always)]
    fn race<const SPOTS: usize>(&mut self) -> Order {
        let mut entrants = [Entrant::default(); SPOTS];
        (0..).zip(&mut entrants).for_each(|(index, entrant)| *entrant = self.racing(Spot::at(index)));
        gen3::sort(&entrants, self.chance)
    }

    /// The spots in play, in the order last settled.
    #[inline]
    pub(crate) fn in_order(&self) -> impl Iterator<Item = Spot> + use<C, L> {
        self.cursor.order.into_iter().take(self.spots().len())
    }

    /// Whether the action under way is the turn's last.
    pub(crate) fn is_last_to_act(&self) -> bool {
        usize::from(self.cursor.acting) + 1 == self.spots().len()
    }

    /// Whether a spot's place in the order is still to come.
    pub(crate) fn acts_later(&self, spot: Spot) -> bool {
        self.in_order().skip(usize::from(self.cursor.acting) + 1).any(|later| later == spot)
    }
}
