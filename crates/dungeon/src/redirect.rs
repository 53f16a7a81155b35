//! The five ways in which a move ends up on someone else.

use strum::{IntoStaticStr, VariantArray};

use crate::{Ability, Attack, Belly, Event, Floor, Item, Move, Range, Reading, Room, Status, Who};

/// What passing a move on costs.
const PASS_COST: Belly = Belly::points(2);

/// What sends a move elsewhere.
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Redirect {
    Snatch,
    Lightningrod,
    PassScarf,
    MagicCoat,
    MirrorMove,
}

/// Why a redirect that was tried did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hitch {
    /// Its owner is the one using the move.
    OwnMove,
    /// Its owner and the attacker are not foes.
    NotAFoe,
    /// This Pokémon is hidden by this status.
    Hidden(Who, Status),
    /// It does not work on this move, or on this turn of it.
    WrongMove,
    /// The floor is a preset room.
    PresetRoom,
    /// Its owner has too little Belly.
    Hungry,
    /// This status stops its owner from acting.
    Unable(Status),
    /// Its owner is running away.
    Fleeing,
    /// Nobody stands next to its owner.
    NoNeighbour,
    /// Its owner could not strike the attacker from where it stands.
    CannotAnswer,
    /// Lightningrod has already taken the move.
    Absorbed,
}

/// A move on its way to its defender.
pub(crate) struct Flight<'a> {
    pub attack: Attack,
    pub room: &'a mut Room,
    pub defender: Who,
    pub events: Vec<Event>,
}

fn unless(hitched: bool, hitch: Hitch) -> Result<(), Hitch> {
    if hitched { Err(hitch) } else { Ok(()) }
}

impl Flight<'_> {
    /// Tries the first of Snatch, Lightningrod and Pass Scarf that is present. If it fails, the others get no turn.
    pub fn divert(&mut self) {
        let (room, defender) = (&*self.room, self.defender);
        let snatcher = room.everyone().find(|&who| room[who].is(Status::Snatch));
        // GLITCH: the game remembers one holder, so an ally's Lightningrod later in the list cancels a foe's.
        let rod = room.everyone().filter(|&who| room[who].has(Ability::Lightningrod)).last();
        if let Some(snatcher) = snatcher.filter(|_| self.attack.used.data().snatchable) {
            self.settle(Redirect::Snatch, snatcher, self.snatch(snatcher));
        } else if let Some(rod) = rod.filter(|_| self.attack.is_electric(room)) {
            self.settle(Redirect::Lightningrod, rod, self.lightningrod(rod));
        } else if room[defender].holds(Item::PassScarf) {
            let passed = self.pass_scarf();
            self.settle(Redirect::PassScarf, defender, passed);
            if passed.is_ok() {
                let belly = &mut self.room[defender].belly;
                let amount = PASS_COST.min(*belly);
                belly.0 -= amount.0;
                self.events.push(Event::BellySpent { who: defender, amount });
            }
        }
    }

    /// Tries the defender's Magic Coat or Mirror Move, and says whether the move went back.
    pub fn reflect(&mut self) -> bool {
        let (attack, owner) = (self.attack, self.defender);
        let (by, works_on_move) = if self.room[owner].is(Status::MagicCoat) {
            (Redirect::MagicCoat, attack.used.data().magic_coat)
        } else if self.room[owner].is(Status::MirrorMove) {
            (Redirect::MirrorMove, attack.is_hostile(self.room) && attack.used != Move::RegularAttack)
        } else {
            return false;
        };
        let answer = unless(self.is_absorbed(), Hitch::Absorbed)
            .and(unless(owner == Who::ATTACKER, Hitch::OwnMove))
            .and(unless(!works_on_move, Hitch::WrongMove))
            .and(self.room.line_of_attack(owner, Who::ATTACKER).ok_or(Hitch::CannotAnswer));
        if let Ok(direction) = answer {
            self.room[owner].facing = direction;
        }
        self.settle(by, owner, answer.map(|_| Who::ATTACKER));
        answer.is_ok()
    }

    pub fn is_absorbed(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::Redirected { by: Redirect::Lightningrod, .. }))
    }

    fn settle(&mut self, by: Redirect, owner: Who, result: Result<Who, Hitch>) {
        self.events.push(match result {
            Ok(to) => Event::Redirected { by, from: self.defender, to },
            Err(hitch) => Event::NotRedirected { by, owner, hitch },
        });
        self.defender = result.unwrap_or(self.defender);
    }

    fn in_the_open(&self, who: Who) -> Result<(), Hitch> {
        self.room.hiding(who).map_or(Ok(()), |status| Err(Hitch::Hidden(who, status)))
    }

    fn snatch(&self, snatcher: Who) -> Result<Who, Hitch> {
        unless(snatcher == Who::ATTACKER, Hitch::OwnMove)?;
        self.in_the_open(self.defender)?;
        Ok(snatcher)
    }

    fn lightningrod(&self, rod: Who) -> Result<Who, Hitch> {
        unless(rod == Who::ATTACKER, Hitch::OwnMove)?;
        unless(!self.room[rod].is_foe_of(self.room.attacker()), Hitch::NotAFoe)?;
        match self.attack.reading {
            Reading::Game if rod == self.defender => {}
            Reading::Game => self.in_the_open(self.defender).and(self.in_the_open(rod))?,
            Reading::Guide => self.in_the_open(self.defender)?,
        }
        Ok(rod)
    }

    fn pass_scarf(&self) -> Result<Who, Hitch> {
        let (room, holder) = (&*self.room, &self.room[self.defender]);
        let (least_belly, turns) = match self.attack.reading {
            // The game rounds Belly up before it compares it with the cost.
            Reading::Game => (Belly(Belly::POINT + 1), [1, 2, 3, 4, 5, 6, 7, 0]),
            Reading::Guide => (Belly(Belly::POINT / 10), [1, -1, 2, -2, 3, -3, 4, 0]),
        };
        unless(self.attack.range_and_aim(room).0 != Range::Front, Hitch::WrongMove)?;
        unless(room.floor != Floor::Normal, Hitch::PresetRoom)?;
        unless(holder.belly < least_belly, Hitch::Hungry)?;
        self.in_the_open(self.defender)?;
        holder.unable().map_or(Ok(()), |status| Err(Hitch::Unable(status)))?;
        unless(holder.is_fleeing(), Hitch::Fleeing)?;
        let neighbour = |eighths| room.neighbour(self.defender, holder.facing.turned(eighths));
        turns.into_iter().find_map(neighbour).ok_or(Hitch::NoNeighbour)
    }
}
