//! One move against one target, up to the rolls (the game's `UseMoveAgainstTargets`).

use crate::redirect::Flight;
use crate::{Ability, Attack, Belly, Check, Hitch, Miss, Move, Reading, Redirect, Room, SecondRoll, Status, Who};

/// Something that happens to a move or its defender before the rolls.
#[expect(missing_docs, reason = "the fields' names say it")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The move acts on its user, whoever the target was.
    OnUser,
    /// The target is hidden by this status, so the game never picks it.
    NotPicked(Who, Status),
    /// The target is beyond the move's range, or something is in the way.
    TooFar(Who),
    /// The move is not for the target's side.
    WrongSide(Who),
    /// The move has a new defender, or Lightningrod has taken it where it was.
    Redirected { by: Redirect, from: Who, to: Who },
    /// A redirect was tried and did nothing.
    NotRedirected { by: Redirect, owner: Who, hitch: Hitch },
    /// Pass Scarf's cost.
    BellySpent { who: Who, amount: Belly },
    /// The defender can move again.
    Unpetrified(Who),
    /// The defender wakes from the sleep that it spawned in.
    Woke(Who),
}

/// What follows a hit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Second {
    /// Nothing: the hit is enough.
    NotNeeded,
    /// The move fails, because this Pokémon is awake.
    Awake(Who),
    /// A second roll.
    Roll(Check),
}

/// A move that has found its defender. Only the rolls are left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    /// Whose rules it follows.
    pub reading: Reading,
    /// Whom it was aimed at.
    pub target: Who,
    /// Whom it ends up aimed at.
    pub defender: Who,
    /// What has happened so far, in order.
    pub events: Vec<Event>,
    /// Lightningrod has taken it, so it can have no effect.
    pub absorbed: bool,
    /// The first roll, or what stops the move short of it.
    pub first: Result<Check, Miss>,
    /// What follows a hit, if it can hit.
    pub second: Option<Second>,
}

impl Attack {
    /// [`Attack::strike`], if the move's range and aim can pick `target`. Otherwise it misses, and changes nothing.
    pub fn aim_at(self, room: &mut Room, target: Who) -> Strike {
        let Some(bar) = self.bar_to(room, target) else { return self.strike(room, target) };
        let (reading, first) = (self.reading, Err(Miss::OutOfRange));
        Strike { reading, target, defender: target, events: vec![bar], absorbed: false, first, second: None }
    }

    /// Plays the move against `target` up to the rolls. Its side effects stay in `room`.
    pub fn strike(self, room: &mut Room, target: Who) -> Strike {
        let mut flight = Flight { attack: self, room, defender: target, events: Vec::new() };
        let first = flight.first_check();
        let absorbed = flight.is_absorbed();
        let can_hit = !absorbed && first.as_ref().is_ok_and(|check| check.passing > 0);
        let second = can_hit.then(|| flight.second_check());
        Strike {
            reading: self.reading,
            target,
            defender: flight.defender,
            events: flight.events,
            absorbed,
            first,
            second,
        }
    }
}

impl Flight<'_> {
    fn first_check(&mut self) -> Result<Check, Miss> {
        self.pick()?;
        self.divert();
        self.rouse();
        let reflected = self.reflect();
        self.get_past_defences()?;

        let used = self.attack.used;
        // The guide has this test the wrong way round.
        let sure_on_self = reflected == (self.attack.reading == Reading::Guide)
            && !matches!(used, Move::Protect | Move::Detect | Move::Endure);
        Ok(Check::new(self.room, used, self.defender, used.data().accuracy[0], sure_on_self))
    }

    fn pick(&mut self) -> Result<(), Miss> {
        if self.attack.is_on_user(self.room) {
            self.defender = Who::ATTACKER;
            self.events.push(Event::OnUser);
        }
        match self.attack.out_of_reach(self.room, self.defender) {
            Some(status) if self.attack.reading == Reading::Game => {
                self.events.push(Event::NotPicked(self.defender, status));
                Err(Miss::OutOfReach)
            }
            _ => Ok(()),
        }
    }

    /// Being aimed at is enough, even if the move then misses or goes back.
    fn rouse(&mut self) {
        let who = self.defender;
        if self.room[who].lose(Status::Petrified) {
            self.events.push(Event::Unpetrified(who));
        }
        if self.room[who].lose(Status::InitialSleep) {
            self.events.push(Event::Woke(who));
        }
    }

    fn get_past_defences(&self) -> Result<(), Miss> {
        let (attack, defender) = (self.attack, &self.room[self.defender]);
        if defender.is(Status::Protect) && attack.is_hostile(self.room) && !self.is_absorbed() {
            Err(Miss::Protect)
        } else if attack.out_of_reach(self.room, self.defender).is_some() {
            Err(Miss::OutOfReach)
        } else if attack.used.data().sound && defender.has(Ability::Soundproof) {
            Err(Miss::Soundproof)
        } else {
            Ok(())
        }
    }

    fn second_check(&self) -> Second {
        let used = self.attack.used;
        match used.data().second_roll {
            _ if self.attack.is_charging(self.room) => Second::NotNeeded,
            SecondRoll::Never => Second::NotNeeded,
            SecondRoll::UserAsleep if !self.room.attacker().is_asleep() => Second::Awake(Who::ATTACKER),
            SecondRoll::DefenderAsleep if !self.room[self.defender].is_asleep() => Second::Awake(self.defender),
            _ => Second::Roll(Check::new(self.room, used, self.defender, used.data().accuracy[1], true)),
        }
    }
}
