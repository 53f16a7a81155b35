//! Abilities that act on coming in, and Forecast.

use lockon_chance::Chance;
use lockon_dex::{Ability, Species, Stat, Type};
use lockon_order::Weather;

use crate::draws;
use crate::event::{Event, Log};
use crate::rules::{Triggers, Turn};
use crate::setting::Kind;
use crate::state::{Spot, Volatile};

pub(super) const fn triggers(ability: Ability) -> Triggers {
    use Ability::*;
    match ability {
        Drizzle | Drought | SandStream | Intimidate | Trace | CloudNine | AirLock => Triggers::ABILITY_ON_ENTRY,
        Forecast => Triggers::ABILITY_ON_ENTRY.union(Triggers::FORECAST),
        _ => Triggers::empty(),
    }
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    #[inline(always)]
    pub(crate) fn ability_on_entry(&mut self, spot: Spot) {
        if self.has(Triggers::ABILITY_ON_ENTRY) {
            self.try_entry_ability(spot);
        }
    }

    #[inline(never)]
    fn try_entry_ability(&mut self, spot: Spot) {
        let ability = self[spot].ability;
        match ability {
            Ability::Drizzle => self.summon(spot, Weather::Rain),
            Ability::Drought => self.summon(spot, Weather::Sun),
            Ability::SandStream => self.summon(spot, Weather::Sandstorm),
            Ability::Intimidate | Ability::Trace if self.kind() == Kind::Ghost => {}
            // These two wait until every spot is filled.
            Ability::Intimidate if !self.leftovers.intimidated.has(spot) => {
                self.leftovers.intimidated.insert(spot);
                self[spot].volatile.insert(Volatile::WILL_INTIMIDATE);
            }
            Ability::Trace if !self.leftovers.traced.has(spot) => {
                self.leftovers.traced.insert(spot);
                self[spot].volatile.insert(Volatile::WILL_TRACE);
            }
            Ability::Forecast if self.change_form(spot) => self.reveal(spot),
            Ability::CloudNine | Ability::AirLock if self.forecast() => self.reveal(spot),
            _ => {}
        }
    }

    #[cold]
    fn summon(&mut self, spot: Spot, weather: Weather) {
        if (self.field.weather, self.field.weather_turns) != (weather, 0) {
            self.reveal(spot);
            self.set_weather(weather, 0);
            self.forecast();
        }
    }

    /// Gives every Castform the form of the weather, and says whether one changed.
    #[inline(always)]
    pub(crate) fn forecast(&mut self) -> bool {
        self.has(Triggers::FORECAST) && self.change_forms()
    }

    #[cold]
    fn change_forms(&mut self) -> bool {
        !self.with_ability(self.setting, Ability::Forecast).matching(|spot| self.change_form(spot)).is_empty()
    }

    #[cold]
    fn change_form(&mut self, spot: Spot) -> bool {
        let kind = match self.weather() {
            Weather::Sun => Type::Fire,
            Weather::Rain => Type::Water,
            Weather::Hail => Type::Ice,
            Weather::None | Weather::Sandstorm => Type::Normal,
        };
        let changes = self[spot].species == Species::CASTFORM && self.is_up(spot) && !self[spot].is(kind);
        if changes {
            self.set_type(spot, kind);
        }
        changes
    }

    #[inline]
    fn waiting(&self, condition: Volatile, ability: Ability) -> impl Iterator<Item = Spot> + use<C, L> {
        self.spots().matching(|spot| self[spot].has(condition) && self[spot].ability == ability)
    }

    /// Lets one waiting ability act, and says whether there was one.
    #[inline(always)]
    pub(crate) fn intimidate_or_trace(&mut self) -> bool {
        self.anyone_has(Volatile::WILL_INTIMIDATE | Volatile::WILL_TRACE) && (self.intimidate() || self.trace())
    }

    /// Lets the first waiting Intimidate act, and says whether there was one.
    #[cold]
    fn intimidate(&mut self) -> bool {
        let Some(spot) = self.waiting(Volatile::WILL_INTIMIDATE, Ability::Intimidate).next() else { return false };
        self[spot].volatile.remove(Volatile::WILL_INTIMIDATE);
        self.say(Event::Ability { spot, ability: Ability::Intimidate });
        // GLITCH: the AI takes it for the player's ability, whoever has it.
        self.show_to_ai(Spot::PlayerLeft, Ability::Intimidate);
        for foe in self.present().facing(spot) {
            if self[foe].has(Volatile::SUBSTITUTE) {
                continue;
            } else if self.guards_stat(foe, Stat::Attack) {
                self.reveal(foe);
            } else if self.sides[foe.side()].mist == 0 {
                self.change_stage(foe, Stat::Attack, -1);
            }
        }
        true
    }

    /// Lets the first waiting Trace that has something to copy act, and says whether there was one.
    #[cold]
    fn trace(&mut self) -> bool {
        for spot in self.waiting(Volatile::WILL_TRACE, Ability::Trace) {
            let models =
                self.spots().facing(spot).matching(|foe| self.is_up(foe) && self[foe].ability != Ability::None);
            let Some(first) = models.first() else { continue };
            let model = if models.len() == 2 && !self.chance.one_in(draws::TRACE, 2) { first.ally() } else { first };
            self.say(Event::Ability { spot, ability: Ability::Trace });
            self[spot].volatile.remove(Volatile::WILL_TRACE);
            self[spot].ability = self[model].ability;
            // GLITCH: as with Intimidate, the AI takes it for the player's.
            self.show_to_ai(Spot::PlayerLeft, self[model].ability);
            return true;
        }
        false
    }
}
