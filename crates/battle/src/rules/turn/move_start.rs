//! How every move begins: the user's own troubles, then whatever intercepts it.

use lockon_chance::Chance;
use lockon_dex::{Ability, Move, MoveFlags, Type};

use crate::event::{Event, Hindrance, Log};
use crate::rules::{Flow, Halt, Turn, takes_two_turns};
use crate::state::{Progress, Recalled, Spot, TurnFlags, Verdict, Volatile};

const SOUND_MOVES: [Move; 10] = [
    Move::GROWL,
    Move::ROAR,
    Move::SING,
    Move::SUPERSONIC,
    Move::SCREECH,
    Move::SNORE,
    Move::UPROAR,
    Move::METAL_SOUND,
    Move::GRASS_WHISTLE,
    Move::HYPER_VOICE,
];

impl<C: Chance, L: Log> Turn<'_, C, L> {
    /// The usual opening of an effect: [`Self::attempt`], then the announcement and the PP.
    pub(crate) fn begin(&mut self) -> Flow {
        self.attempt()?;
        self.commit();
        Ok(())
    }

    /// Announces the move and pays for it.
    #[inline]
    pub(crate) fn commit(&mut self) {
        self.announce();
        self.pay_pp();
    }

    /// Announces and pays for a move that finds nothing to act on, and fails it.
    pub(crate) fn fail_unpressured<T>(&mut self) -> Flow<T> {
        self.announce();
        self.pay_pp_unpressured();
        self.fail()
    }

    #[inline]
    pub(crate) fn announce(&mut self) {
        if !self.strike.is(Progress::ANNOUNCED | Progress::SECOND_TARGET) {
            self.strike.progress |= Progress::ANNOUNCED;
            self.say(Event::Used { user: self.user(), used: self.strike.used });
        }
    }

    /// Checks that the move goes ahead. Protect does not stop it here, but only marks it as missed.
    #[inline]
    pub(crate) fn attempt(&mut self) -> Flow {
        self.check_standing()?;
        if !self.strike.is(Progress::CHECKED) {
            self.check_can_act()?;
        }
        self.check_soundproof()?;
        let user = &self[self.user()];
        if !user.has(Volatile::LOCKED) {
            let needs_pp = self.strike.used != Move::STRUGGLE && !self.strike.is(Progress::SECOND_TARGET);
            if needs_pp && user.pp_in(self.strike.slot) == 0 {
                return self.lack_pp();
            }
            if !self.strike.is(Progress::OBEYED) {
                self.check_obedience()?;
            }
        }
        self.strike.progress |= Progress::OBEYED;
        while self.anyone(|battler| battler.did(TurnFlags::MAGIC_COAT | TurnFlags::SNATCH))
            && (self.bounce() || self.snatch())
        {
            self.check_standing()?;
            self.check_soundproof()?;
        }
        if self.is_blocked() {
            self.meet_protect();
        }
        Ok(())
    }

    #[inline]
    fn check_standing(&mut self) -> Flow {
        if self.is_up(self.user()) || self.strike.is(Progress::SECOND_TARGET) {
            return Ok(());
        }
        self.strike.progress |= Progress::STOPPED;
        Err(Halt::Ended)
    }

    #[cold]
    fn lack_pp(&mut self) -> Flow {
        self.announce();
        self.say(Event::Hindered { spot: self.user(), by: Hindrance::NoPp });
        self.strike.verdict |= Verdict::MISSED;
        Err(Halt::Ended)
    }

    #[inline(always)]
    fn check_soundproof(&mut self) -> Flow {
        let (user, target) = self.pair();
        if self[target].ability != Ability::Soundproof || !SOUND_MOVES.contains(&self.strike.used) {
            return Ok(());
        }
        if self[user].has(Volatile::LOCKED) {
            self.strike.progress |= Progress::FREE;
        }
        self.commit();
        self.reveal(target);
        Err(Halt::Ended)
    }

    /// Whether the target's Protect stands in this move's way.
    #[inline]
    pub(crate) fn is_blocked(&self) -> bool {
        self[self.target()].did(TurnFlags::PROTECTED) && self.data().flags.contains(MoveFlags::PROTECTABLE)
    }

    #[cold]
    fn meet_protect(&mut self) {
        let (user, target) = self.pair();
        let aims_at_self = self.strike.used == Move::CURSE && !self[user].is(Type::Ghost);
        let is_charging = takes_two_turns(self.data()) && !self[user].has(Volatile::LOCKED);
        if !aims_at_self && !is_charging {
            self[user].unlock();
            self.strike.verdict |= Verdict::MISSED;
            self[target].last_landed = Recalled::NONE;
        }
    }

    /// Hands the move to the Pokémon whose Magic Coat or Snatch caught it, once its first user has paid.
    #[cold]
    fn intercept(&mut self, by: Spot, with: Move, flag: TurnFlags) {
        if self[self.user()].ability == Ability::Pressure {
            self.drain_pp_of(by, with, 1);
        }
        self[by].this_turn.flags.remove(flag);
        self.commit();
        self.strike.progress |= Progress::FREE;
        self.strike.user = by;
        self.say(Event::Used { user: by, used: self.strike.used });
    }

    #[cold]
    fn bounce(&mut self) -> bool {
        let (user, target) = self.pair();
        let bounces = self[target].did(TurnFlags::MAGIC_COAT) && self.data().flags.contains(MoveFlags::REFLECTABLE);
        if bounces {
            self.intercept(target, Move::MAGIC_COAT, TurnFlags::MAGIC_COAT);
            self.strike.target = self.decoy(target.side().other()).unwrap_or(user);
        }
        bounces
    }

    #[cold]
    fn snatch(&mut self) -> bool {
        let (user, target) = self.pair();
        let snatchable = self.data().flags.contains(MoveFlags::SNATCHABLE);
        let Some(thief) = self.in_order().find(|&spot| snatchable && self[spot].did(TurnFlags::SNATCH)) else {
            return false;
        };
        self.intercept(thief, Move::SNATCH, TurnFlags::SNATCH);
        self.strike.target = if user == target { thief } else { user };
        self.strike.progress.toggle(Progress::SNATCHED);
        true
    }

    /// Ends the move as a failure.
    pub(crate) fn fail<T>(&mut self) -> Flow<T> {
        self.strike.verdict |= Verdict::FAILED;
        self.fizzle()
    }

    /// Ends the move with nothing done. Unlike a failure it still counts as landed, for Mirror Move and the AI.
    pub(crate) fn fizzle<T>(&mut self) -> Flow<T> {
        self.say(Event::Failed);
        Err(Halt::Ended)
    }

    /// Fails the move unless this holds.
    #[inline]
    pub(crate) fn require(&mut self, holds: bool) -> Flow {
        if holds { Ok(()) } else { self.fail() }
    }

    /// Fails the move if the target has a substitute.
    #[inline]
    pub(crate) fn require_no_substitute(&mut self) -> Flow {
        self.require(!self[self.target()].has(Volatile::SUBSTITUTE))
    }

    /// Ends the move if the target has this ability.
    #[inline]
    pub(crate) fn stop_at(&mut self, ability: Ability) -> Flow {
        if self[self.target()].ability != ability {
            return Ok(());
        }
        self.reveal(self.target());
        Err(Halt::Ended)
    }
}
