//! Giving and curing statuses and confusion.

use lockon_chance::Chance;
use lockon_dex::{Ability, Status, Type};
use lockon_order::Weather;

use crate::event::{Condition, Event, Log};
use crate::rules::Turn;
use crate::setting::Kind;
use crate::state::{Countdown, Lasting, Side, Spot, Verdict, Volatile};

/// Where an ailment comes from, which decides what can stop it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// A move's main work, or Synchronize. An ability that prevents it shows itself.
    Move,
    /// An added effect. Shield Dust and Safeguard stop it.
    Added,
    /// An added effect that is certain, so an ability that prevents it shows itself.
    Certain,
    /// An ability, on contact.
    Contact,
}

impl Source {
    fn is_added(self) -> bool {
        matches!(self, Self::Added | Self::Certain)
    }
}

/// The status that an ability prevents, and cures too.
pub(crate) const fn warded_by(ability: Ability) -> Option<Status> {
    match ability {
        Ability::Immunity => Some(Status::Poison),
        Ability::Limber => Some(Status::Paralysis),
        Ability::Insomnia | Ability::VitalSpirit => Some(Status::Sleep),
        Ability::WaterVeil => Some(Status::Burn),
        Ability::MagmaArmor => Some(Status::Freeze),
        _ => None,
    }
}

/// Whether an ability prevents this status.
#[inline]
pub(crate) fn wards_off(ability: Ability, status: Status) -> bool {
    warded_by(ability) == Some(if status.is_poison() { Status::Poison } else { status })
}

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Whether any effect can take hold of a Pokémon: it stands, and no substitute keeps another's move off it.
    #[inline]
    pub(crate) fn is_exposed(&self, spot: Spot) -> bool {
        self.is_exposed_to_sleep(spot) && !self.is_scripted_foe(spot)
    }

    #[inline]
    fn is_exposed_to_sleep(&self, spot: Spot) -> bool {
        self.is_up(spot) && (spot == self.user() || !self[spot].has(Volatile::SUBSTITUTE))
    }

    /// Pokédude's foe takes no effect but sleep, not even those of its own moves.
    #[inline]
    pub(crate) fn is_scripted_foe(&self, spot: Spot) -> bool {
        self.kind() == Kind::Pokedude && spot.side() == Side::Foe
    }

    fn is_shielded(&self, spot: Spot, source: Source) -> bool {
        source.is_added() && (self[spot].ability == Ability::ShieldDust || self.sides[spot.side()].safeguard > 0)
    }

    /// Whether a Pokémon's type rules this status out.
    pub(crate) fn resists(&self, spot: Spot, status: Status) -> bool {
        match status {
            Status::Poison | Status::Toxic => self[spot].is(Type::Poison) || self[spot].is(Type::Steel),
            Status::Burn => self[spot].is(Type::Fire),
            Status::Freeze => self[spot].is(Type::Ice),
            _ => false,
        }
    }

    pub(crate) fn is_sleepless(&self, spot: Spot) -> bool {
        wards_off(self[spot].ability, Status::Sleep)
    }

    pub(crate) fn is_uproar(&self) -> bool {
        self.spots().any(|spot| self[spot].uproar.is_running())
    }

    pub(crate) fn hears_uproar(&self, spot: Spot) -> bool {
        self[spot].ability != Ability::Soundproof && self.is_uproar()
    }

    /// Gives a status, unless something prevents it.
    pub(crate) fn inflict(&mut self, spot: Spot, status: Status, source: Source) {
        let exposed = if status == Status::Sleep { self.is_exposed_to_sleep(spot) } else { self.is_exposed(spot) };
        if !exposed || self.is_shielded(spot, source) {
            return;
        }
        let passes_back = !matches!(status, Status::Sleep | Status::Freeze);
        if wards_off(self[spot].ability, status) {
            if passes_back && matches!(source, Source::Move | Source::Certain) {
                self.reveal(spot);
            }
            return;
        }
        match status {
            _ if self.status(spot) != Status::None => {}
            // GLITCH: Poison Fang's hit on such a type then counts as having had no effect.
            Status::Toxic if self.resists(spot, status) => self.strike.verdict |= Verdict::IMMUNE,
            _ if self.resists(spot, status) => {}
            Status::Freeze if self.weather() == Weather::Sun => {}
            Status::Sleep if self.hears_uproar(spot) => {}
            Status::Sleep => self.put_to_sleep(spot),
            Status::Freeze => {
                self[spot].unlock();
                self.set_status(spot, status, Countdown::OFF);
            }
            _ => {
                self.strike.inflicted = status;
                self.set_status(spot, status, Countdown::OFF);
            }
        }
    }

    pub(crate) fn put_to_sleep(&mut self, spot: Spot) {
        self[spot].unlock();
        let sleep = self.start_counter(Lasting::SLEEP);
        self.set_status(spot, Status::Sleep, sleep);
    }

    pub(crate) fn set_status(&mut self, spot: Spot, status: Status, sleep: Countdown) {
        let (side, slot) = (spot.side(), self[spot].slot);
        self.clear_status(side, slot);
        (self.member_mut(spot).status, self.member_mut(spot).sleep) = (status, sleep);
        self.say(Event::Status { side, slot, status });
    }

    #[inline]
    pub(crate) fn cure(&mut self, spot: Spot) {
        self.cure_member(spot.side(), self[spot].slot);
    }

    pub(crate) fn cure_member(&mut self, side: Side, slot: u8) {
        if self.parties[side][usize::from(slot)].status != Status::None {
            self.clear_status(side, slot);
            self.say(Event::Status { side, slot, status: Status::None });
        }
    }

    pub(crate) fn clear_status(&mut self, side: Side, slot: u8) {
        let member = &mut self.parties[side][usize::from(slot)];
        (member.status, member.sleep, member.toxic_turns) = (Status::None, Countdown::OFF, 0);
        if let Some(spot) = self.spot_of(self.setting, side, slot) {
            self[spot].status_turns = 0;
            self[spot].volatile.remove(Volatile::NIGHTMARE);
        }
    }

    /// Writes the counters of a status to the party, so that they outlast a switch.
    pub(crate) fn save_status(&mut self, spot: Spot) {
        if self.status(spot) == Status::Toxic {
            self.member_mut(spot).toxic_turns = self[spot].status_turns;
        } else {
            self[spot].status_turns = 0;
        }
    }

    /// Confuses, unless something prevents it.
    pub(crate) fn confuse(&mut self, spot: Spot, source: Source) {
        let clear_headed = self[spot].ability == Ability::OwnTempo || self.is_shielded(spot, source);
        if self.is_exposed(spot) && !clear_headed && !self[spot].confusion.is_running() {
            self[spot].confusion = self.start_counter(Lasting::CONFUSION);
            self.say(Event::Began { spot, condition: Condition::Confusion });
        }
    }
}
