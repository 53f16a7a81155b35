//! Throwing a ball.

use lockon_chance::{Chance, DRAWS};
use lockon_dex::{Item, Status, Type};

use crate::draws;
use crate::event::{Event, Log};
use crate::mechanics::Figure;
use crate::rules::Turn;
use crate::setting::{Kind, Terrain};
use crate::state::{Outcome, Safari, Spot};

/// A ball that passes this many checks holds.
const CHECKS: u8 = 4;
const QUARRY: Spot = Spot::FoeLeft;

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(crate) fn throw_ball(&mut self, ball: Item) {
        let count = match self.kind() {
            // A ghost dodges it, and a trainer blocks it.
            Kind::Ghost | Kind::GhostUnveiled | Kind::Trainer | Kind::Link | Kind::FirstBattle => 0,
            Kind::OldMan | Kind::Pokedude | Kind::Wally => CHECKS,
            _ => self.shakes(ball),
        };
        self.say(Event::Shakes { count });
        if self.kind() == Kind::Safari {
            self.field.safari.balls = self.field.safari.balls.saturating_sub(1);
        }
        if count == CHECKS {
            self.conclude(Outcome::Caught);
        } else if self.kind() == Kind::Safari && self.field.safari.balls == 0 {
            self.conclude(Outcome::OutOfBalls);
        } else {
            self.finish_action();
        }
    }

    /// A ball's multiplier, in tenths.
    fn ball_tenths(&self, ball: Item) -> u32 {
        match ball {
            Item::ULTRA_BALL => 20,
            Item::GREAT_BALL | Item::SAFARI_BALL => 15,
            Item::NET_BALL if self[QUARRY].is(Type::Water) || self[QUARRY].is(Type::Bug) => 30,
            Item::REPEAT_BALL if self.setting.setup.owns_species => 30,
            Item::NEST_BALL => 40_u32.saturating_sub(self.level(QUARRY).into()).max(10),
            Item::TIMER_BALL => (u32::from(self.field.turns_passed) + 10).min(40),
            Item::DIVE_BALL if self.setting.rules.has_diving && self.setting.setup.terrain == Terrain::Underwater => 35,
            _ => 10,
        }
    }

    fn catch_value(&mut self, ball: Item) -> u32 {
        let rate = match (ball, self.kind()) {
            (Item::SAFARI_BALL, Kind::Safari) => self.field.safari.catch_rate(),
            (Item::SAFARI_BALL, _) => Safari::new(self.setting).catch_rate(),
            _ => self.dex[self[QUARRY].species].catch_rate.into(),
        };
        let (max_hp, hp) = (u32::from(self[QUARRY].max_hp), u32::from(self.hp(QUARRY)));
        let (tenths, status) = (self.ball_tenths(ball), self.status(QUARRY));
        let mut value = Figure::new("catch rate", rate, self.log);
        value.scale(true, "ball", tenths, 10);
        value.scale(true, "(3 × max HP − 2 × HP) / (3 × max HP)", 3 * max_hp - 2 * hp, 3 * max_hp);
        match status {
            Status::None => {}
            Status::Sleep | Status::Freeze => value.scale(true, "status", 2, 1),
            _ => value.scale(true, "status", 15, 10),
        }
        value.value
    }

    fn shakes(&mut self, ball: Item) -> u8 {
        if ball == Item::MASTER_BALL {
            // It fails its first check, and holds all the same.
            self.chance.waste(draws::SHAKE);
            return CHECKS;
        }
        let threshold = match self.catch_value(ball) {
            255.. => return CHECKS,
            0 => 0,
            value => 1_048_560 / (16_711_680 / value).isqrt().isqrt(),
        };
        self.say(Event::Working { step: "each of four draws out of 65,536 must be below", value: threshold });
        (0..CHECKS).take_while(|_| self.chance.below(draws::SHAKE, DRAWS, threshold)).count() as u8
    }
}
