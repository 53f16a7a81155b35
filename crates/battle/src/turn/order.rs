//! Who goes first. The rules are `lockon_order`'s; this reads the battle for them.

use arrayvec::ArrayVec;
use lockon_chance::Chance;
use lockon_dex::{Badge, Held, Item, Move, Stat, Status};
use lockon_order::{Action, Entrant, Order, gen3, modern};

use super::Turn;
use crate::state::{ActionKind, QuickClaw};
use crate::{Battle, Kind, Log, OrderRules, Setting, Side, Spot};

impl Setting<'_> {
    #[inline]
    pub(crate) fn priority(&self, picked: Move) -> i8 {
        match self.setup.order {
            OrderRules::Firered => self.dex[picked].priority,
            OrderRules::Modern => modern::priority(self.dex, picked),
        }
    }
}

impl Battle {
    /// The Speed of the Pokémon in a spot, after everything but Quick Claw.
    #[inline]
    pub fn speed(&self, setting: &Setting<'_>, spot: Spot) -> u32 {
        let battler = &self[spot];
        let racer = gen3::Racer {
            stat: battler.stat(Stat::Speed),
            stage: battler.stage(Stat::Speed),
            ability: battler.ability,
            weather: self.felt_weather(setting),
            badge: setting.badge_boosts(spot, Badge::Thunder),
            macho_brace: self.held(setting, spot).0 == Held::MachoBrace,
            paralysed: self.status(spot) == Status::Paralysis,
        };
        match setting.setup.order {
            OrderRules::Firered => gen3::speed(&racer),
            OrderRules::Modern => modern::speed(&racer.into()),
        }
    }
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// The game draws for Quick Claw before every turn. Other drivers wait until a holder asks.
    #[inline]
    pub(super) fn draw_quick_claw_early(&mut self) {
        if C::IN_GAME_ORDER && self.setting.setup.order == OrderRules::Firered {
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

    /// A Pokémon by its Speed and the turn's Quick Claw draw, with no move.
    #[inline]
    pub(crate) fn entrant(&mut self, spot: Spot) -> Entrant {
        let holds_claw = self.held(spot).0 == Held::QuickClaw && self.setting.setup.order == OrderRules::Firered;
        Entrant { quick: holds_claw && self.draw_quick_claw(), ..Entrant::moving(0, self.speed(self.setting, spot)) }
    }

    /// The priority of the move in the slot that was picked, even if another Pokémon has come in since.
    #[inline]
    fn priority(&self, spot: Spot) -> i8 {
        let picked = match self.actions[spot].kind {
            ActionKind::Move => self[spot].move_in(self.actions[spot].move_slot),
            ActionKind::Struggle => Move::STRUGGLE,
            _ => return 0,
        };
        self.setting.priority(picked)
    }

    /// Everyone in field order. GLITCH: empty spots race too, with the Speed of whoever last stood there.
    #[inline]
    fn entrants(&mut self) -> ArrayVec<Entrant, 4> {
        self.spots().map(|spot| Entrant { priority: self.priority(spot), ..self.entrant(spot) }).collect()
    }

    #[inline]
    fn set_order(&mut self, order: Order) {
        self.cursor.order = order.map(Spot::at);
    }

    /// Settles the order of this turn's actions.
    #[inline]
    pub(super) fn order_actions(&mut self) {
        if self.kind() == Kind::Safari {
            return self.set_order(lockon_order::FIELD_ORDER);
        }
        let mut entrants = self.entrants();
        for (spot, entrant) in self.spots().zip(&mut entrants) {
            entrant.action = match self.actions[spot].kind {
                ActionKind::Switch => Action::Switch,
                ActionKind::Item => Action::Item,
                // A roaming Pokémon's escape waits for its Speed.
                ActionKind::Run if spot.side() == Side::Player || self.kind() == Kind::Link => Action::Run,
                _ => Action::Move,
            };
        }
        let order = match self.setting.setup.order {
            OrderRules::Firered => gen3::arrange(&entrants, self.chance),
            OrderRules::Modern => self.modern_order(&mut entrants),
        };
        self.set_order(order);
    }

    #[cold]
    fn modern_order(&mut self, entrants: &mut [Entrant]) -> Order {
        for (spot, entrant) in self.spots().zip(&mut *entrants) {
            let moves = matches!(self.actions[spot].kind, ActionKind::Move | ActionKind::Struggle);
            entrant.quick = moves && self.held(spot).0 == Held::QuickClaw && modern::quick_claw(self.chance);
        }
        modern::arrange(entrants, modern::Arena { doubles: self.doubles(), trick_room: false }, self.chance)
    }

    /// Settles the order of opening abilities or of the end of a turn.
    #[inline]
    pub(super) fn order_effects(&mut self) {
        let entrants = self.entrants();
        let order = gen3::sort(&entrants, self.chance);
        self.set_order(order);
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
