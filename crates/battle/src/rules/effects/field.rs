//! Moves that change a side of the field, or the weather.

use lockon_chance::Chance;
use lockon_dex::{Ability, Type};
use lockon_order::Weather;

use crate::event::{Cause, Condition, Event, Log};
use crate::rules::{Flow, Turn};
use crate::setting::Kind;
use crate::state::{FIELD_TURNS, MOST_SPIKES, Side, Spot, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// The turns left to Reflect, Light Screen, Mist or Safeguard on a side.
    #[inline]
    pub(super) fn turns_of(&mut self, side: Side, condition: Condition) -> &mut u8 {
        let side = &mut self.sides[side];
        match condition {
            Condition::Reflect => &mut side.reflect,
            Condition::LightScreen => &mut side.light_screen,
            Condition::Mist => &mut side.mist,
            _ => &mut side.safeguard,
        }
    }

    pub(super) fn screen(&mut self, condition: Condition) -> Flow {
        self.begin()?;
        let spot = self.user();
        let is_new = *self.turns_of(spot.side(), condition) == 0;
        self.require(is_new)?;
        *self.turns_of(spot.side(), condition) = FIELD_TURNS;
        self.say(Event::Began { spot, condition });
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn tick_sides(&mut self) {
        if self.sides.iter().any(|side| side.reflect | side.light_screen | side.mist | side.safeguard != 0) {
            self.count_sides_down();
        }
    }

    fn count_sides_down(&mut self) {
        for condition in [Condition::Reflect, Condition::LightScreen, Condition::Mist, Condition::Safeguard] {
            for side in Side::BOTH {
                let turns = *self.turns_of(side, condition);
                *self.turns_of(side, condition) = turns.saturating_sub(1);
                if turns == 1 {
                    self.say(Event::Ended { spot: side.left(), condition });
                }
            }
        }
        self.sides.iter_mut().for_each(|side| side.guard_spec &= side.mist > 0);
    }

    pub(super) fn spikes(&mut self) -> Flow {
        self.attempt()?;
        let spot = self.user().across();
        if self.sides[spot.side()].spikes == MOST_SPIKES {
            return self.fail_unpressured();
        }
        self.commit();
        self.sides[spot.side()].spikes += 1;
        self.say(Event::Began { spot, condition: Condition::Spikes });
        Ok(())
    }

    pub(crate) fn set_weather(&mut self, weather: Weather, turns: u8) {
        (self.field.weather, self.field.weather_turns) = (weather, turns);
        self.say(Event::Weather { weather });
    }

    pub(super) fn change_weather(&mut self, weather: Weather) -> Flow {
        self.begin()?;
        let is_new = self.field.weather != weather;
        if is_new {
            self.set_weather(weather, FIELD_TURNS);
        }
        self.forecast();
        self.require(is_new)
    }

    #[inline]
    pub(crate) fn count_weather_down(&mut self) {
        if self.field.weather_turns == 1 {
            self.set_weather(Weather::None, 0);
        }
        self.field.weather_turns = self.field.weather_turns.saturating_sub(1);
    }

    #[cold]
    pub(crate) fn buffet(&mut self, spot: Spot) -> Flow {
        let battler = &self[spot];
        let is_sandproof = || {
            battler.ability == Ability::SandVeil
                || [Type::Rock, Type::Ground, Type::Steel].iter().any(|&kind| battler.is(kind))
        };
        let cause = match self.weather() {
            _ if battler.has(Volatile::UNDERGROUND | Volatile::UNDERWATER) => return Ok(()),
            _ if self.kind() == Kind::Ghost && spot.side() == Side::Foe => return Ok(()),
            Weather::Sandstorm if !is_sandproof() => Cause::Sandstorm,
            Weather::Hail if !battler.is(Type::Ice) => Cause::Hail,
            _ => return Ok(()),
        };
        self.wear_down(spot, battler.share_of_hp(16), cause)
    }
}
