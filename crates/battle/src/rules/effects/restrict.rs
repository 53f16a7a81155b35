//! Moves that limit what the target can do, or mark it out.

use lockon_chance::Chance;
use lockon_dex::Move;

use crate::draws;
use crate::event::{Condition, Event, Log};
use crate::rules::{Flow, Turn};
use crate::state::{Lasting, Spot, Spots, TWO_TURNS, Volatile};

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// Begins a move against the target's last move, and gives that move's slot if it has this much PP.
    fn aim_at_last_move(&mut self, least_pp: u8) -> Flow<u8> {
        self.begin()?;
        self.aim()?;
        let target = &self[self.target()];
        match target.last_move.get().and_then(|last| target.slot_of(last)) {
            Some(slot) if target.pp_in(slot) >= least_pp => Ok(slot),
            _ => self.fail(),
        }
    }

    pub(super) fn disable(&mut self) -> Flow {
        let (slot, target) = (self.aim_at_last_move(1)?, self.target());
        self.require(!self[target].disable.is_running())?;
        self[target].disabled_move = self[target].move_in(slot);
        self[target].disable = self.start_counter(Lasting::DISABLE);
        self.say(Event::Began { spot: target, condition: Condition::Disable });
        Ok(())
    }

    #[inline]
    pub(crate) fn tick_disable(&mut self, spot: Spot) {
        let battler = &mut self.battle[spot];
        if !(battler.moves.contains(&battler.disabled_move) && battler.disable.tick(1, Lasting::DISABLE, self.chance)) {
            battler.end_disable();
            self.say(Event::Ended { spot, condition: Condition::Disable });
        }
    }

    pub(super) fn encore(&mut self) -> Flow {
        let (slot, target) = (self.aim_at_last_move(1)?, self.target());
        let last = self[target].move_in(slot);
        self.require(
            !self[target].encore.is_running() && !matches!(last, Move::STRUGGLE | Move::ENCORE | Move::MIRROR_MOVE),
        )?;
        (self[target].encored_move, self[target].encore_slot) = (last, slot);
        self[target].encore = self.start_counter(Lasting::ENCORE);
        self.say(Event::Began { spot: target, condition: Condition::Encore });
        Ok(())
    }

    #[inline]
    pub(crate) fn tick_encore(&mut self, spot: Spot) {
        let battler = &mut self.battle[spot];
        let can_repeat =
            battler.move_in(battler.encore_slot) == battler.encored_move && battler.pp_in(battler.encore_slot) > 0;
        if !(can_repeat && battler.encore.tick(1, Lasting::ENCORE, self.chance)) {
            battler.end_encore();
            self.say(Event::Ended { spot, condition: Condition::Encore });
        }
    }

    pub(super) fn spite(&mut self) -> Flow {
        let (slot, target) = (self.aim_at_last_move(2)?, self.target());
        let amount = self.chance.roll(draws::SPITE, 4) as u8 + 2;
        self.drain_pp(target, slot, amount);
        if self[target].pp_in(slot) == 0 {
            self[target].unlock();
        }
        Ok(())
    }

    /// Begins a move that only makes an accuracy check, and gives its target.
    fn reach_target(&mut self) -> Flow<Spot> {
        self.begin()?;
        self.aim()?;
        Ok(self.target())
    }

    pub(super) fn taunt(&mut self) -> Flow {
        let target = self.reach_target()?;
        self.require(self[target].taunt == 0)?;
        self[target].taunt = TWO_TURNS;
        Ok(())
    }

    pub(super) fn torment(&mut self) -> Flow {
        let target = self.reach_target()?;
        self.require(!self[target].has(Volatile::TORMENT))?;
        self[target].volatile.insert(Volatile::TORMENT);
        Ok(())
    }

    pub(super) fn foresight(&mut self) -> Flow {
        let target = self.reach_target()?;
        self[target].volatile.insert(Volatile::FORESIGHT);
        Ok(())
    }

    pub(super) fn imprison(&mut self) -> Flow {
        self.begin()?;
        let (user, foes) = (self.user(), self.spots().facing(self.user()));
        self.require(!self[user].has(Volatile::IMPRISON))?;
        self.drain_pp_of(user, Move::IMPRISON, self.pressure_from(foes));
        let is_shared =
            |known: &Move| *known != Move::NONE && foes.into_iter().any(|foe| self[foe].moves.contains(known));
        self.require(self[user].moves.iter().any(is_shared))?;
        self[user].volatile.insert(Volatile::IMPRISON);
        Ok(())
    }

    pub(super) fn lock_on(&mut self) -> Flow {
        self.begin()?;
        self.require_no_substitute()?;
        self.aim()?;
        let (user, target) = self.pair();
        (self[target].lock_on, self[target].locked_on_by) = (TWO_TURNS, Spots::only(user));
        Ok(())
    }

    #[inline]
    pub(crate) fn tick_lock_on(&mut self, spot: Spot) {
        let battler = &mut self[spot];
        battler.lock_on -= 1;
        if battler.lock_on == 0 {
            battler.locked_on_by = Spots::NONE;
        }
    }
}
