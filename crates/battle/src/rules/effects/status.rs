//! Moves that give a status, confuse or infatuate.

use lockon_chance::Chance;
use lockon_dex::{Ability, Stat, Status};

use crate::event::{Condition, Event, Log};
use crate::rules::steps::{Source, wards_off};
use crate::rules::{Flow, Turn};
use crate::state::{Battler, Spot, Spots, Volatile, YAWN_TURNS};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// GLITCH: a move that Safeguard stops skips the stages that end a move, so it is not remembered as the last.
    fn respect_safeguard(&mut self) -> Flow {
        let target = self.target();
        if self.sides[target.side()].safeguard == 0 {
            return Ok(());
        }
        self.say(Event::NoEffect { target });
        self.stop_here()
    }

    fn stop_at_ward(&mut self, status: Status) -> Flow {
        let ability = self[self.target()].ability;
        if wards_off(ability, status) { self.stop_at(ability) } else { Ok(()) }
    }

    fn give_status(&mut self, status: Status) -> Flow {
        self.require(self.status(self.target()) == Status::None)?;
        self.aim()?;
        self.respect_safeguard()?;
        self.inflict(self.target(), status, Source::Move);
        Ok(())
    }

    /// Poison, paralysis or a burn. Only Thunder Wave and its kin heed the type chart.
    pub(super) fn afflict(&mut self, status: Status) -> Flow {
        self.begin()?;
        let (target, had) = (self.target(), self.status(self.target()));
        if status != Status::Burn {
            self.stop_at_ward(status)?;
        }
        self.require_no_substitute()?;
        if status == Status::Paralysis {
            self.check_immunity();
            self.require(self.strike.works())?;
        }
        if had == status || (had.is_poison() && status.is_poison()) {
            return self.fizzle();
        }
        self.require(!self.resists(target, status))?;
        self.stop_at_ward(status)?;
        self.give_status(status)
    }

    /// Ends the move if its target cannot be made to sleep.
    pub(super) fn require_sleepable(&mut self) -> Flow {
        if self.hears_uproar(self.target()) { self.fizzle() } else { self.stop_at_ward(Status::Sleep) }
    }

    pub(super) fn lull(&mut self) -> Flow {
        self.begin()?;
        self.require_no_substitute()?;
        if self.status(self.target()) == Status::Sleep {
            return self.fizzle();
        }
        self.require_sleepable()?;
        self.give_status(Status::Sleep)
    }

    pub(super) fn yawn(&mut self) -> Flow {
        self.begin()?;
        let target = self.target();
        self.stop_at_ward(Status::Sleep)?;
        self.require_no_substitute()?;
        self.respect_safeguard()?;
        self.require_in_reach()?;
        self.require(!self.hears_uproar(target) && self[target].yawn == 0 && self.status(target) == Status::None)?;
        self[target].yawn = YAWN_TURNS;
        Ok(())
    }

    pub(crate) fn tick_yawn(&mut self, spot: Spot) {
        self[spot].yawn -= 1;
        if self[spot].yawn == 0
            && self.status(spot) == Status::None
            && !self.is_sleepless(spot)
            && !self.hears_uproar(spot)
        {
            self.put_to_sleep(spot);
        }
    }

    /// GLITCH: it makes no accuracy check, so neither Protect nor hiding stops it.
    pub(super) fn nightmare(&mut self) -> Flow {
        self.begin()?;
        let target = self.target();
        self.require(
            !self[target].has(Volatile::SUBSTITUTE | Volatile::NIGHTMARE) && self.status(target) == Status::Sleep,
        )?;
        if self.is_exposed(target) {
            self[target].volatile.insert(Volatile::NIGHTMARE);
        }
        Ok(())
    }

    pub(super) fn confuse_ray(&mut self) -> Flow {
        self.begin()?;
        self.stop_at(Ability::OwnTempo)?;
        self.require_no_substitute()?;
        if self[self.target()].confusion.is_running() {
            return self.fizzle();
        }
        self.aim()?;
        self.respect_safeguard()?;
        self.confuse(self.target(), Source::Move);
        Ok(())
    }

    /// Swagger and Flatter.
    pub(super) fn provoke(&mut self, stat: Stat, by: i8) -> Flow {
        self.begin()?;
        let target = self.target();
        self.require_no_substitute()?;
        self.aim()?;
        self.require(!self[target].confusion.is_running() || self[target].stage(stat) < Battler::MAX_STAGE)?;
        self.change_stage(target, stat, by);
        self.stop_at(Ability::OwnTempo)?;
        self.respect_safeguard()?;
        self.confuse(target, Source::Move);
        Ok(())
    }

    /// GLITCH: it visits every spot, its user's and empty ones too, and ends the move at each.
    pub(super) fn teeter_dance(&mut self) -> Flow {
        self.begin()?;
        for target in self.spots() {
            self.next_hit();
            self.strike.target = target;
            if self.setting.rules.teeter_dance_skips && (target == self.user() || !self.is_up(target)) {
                continue;
            }
            let is_open = target != self.user()
                && self.stop_at(Ability::OwnTempo).is_ok()
                && !self[target].has(Volatile::SUBSTITUTE)
                && !self[target].confusion.is_running();
            if is_open && self.hits()? && self.sides[target.side()].safeguard == 0 {
                self.confuse(target, Source::Move);
            }
            self.end_move();
        }
        self.stop_here()
    }

    pub(super) fn attract(&mut self) -> Flow {
        self.begin()?;
        self.aim()?;
        self.stop_at(Ability::Oblivious)?;
        let smitten = self.infatuate(self.target(), self.user());
        self.require(smitten)
    }

    /// Makes one Pokémon love another, and says whether it could.
    pub(crate) fn infatuate(&mut self, spot: Spot, with: Spot) -> bool {
        let falls = self[spot].infatuated_with.is_empty() && self.are_opposite_genders(self.setting, spot, with);
        if falls {
            self[spot].infatuated_with = Spots::only(with);
            self.say(Event::Began { spot, condition: Condition::Infatuation });
        }
        falls
    }
}
