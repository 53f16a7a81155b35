//! A move as its user makes it.

use strum::{IntoStaticStr, VariantArray};

use crate::{Aim, Move, Range, Room, Status, Type, Weather, Who};

/// Which account of the rules to follow where two differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Reading {
    /// What the game does.
    Game,
    /// What the well-known prose guide says that it does.
    Guide,
}

/// Which turn of a two-turn move it is. Other moves ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Turn {
    /// The second.
    Strike,
    /// The first.
    Charge,
}

/// One use of a move by a room's attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    /// The move. One that calls another has already given way to it.
    pub used: Move,
    /// Which of its turns it is.
    pub turn: Turn,
    /// Whose rules decide.
    pub reading: Reading,
}

impl Attack {
    /// The strike of `used`, by the game's rules.
    pub fn new(used: Move) -> Self {
        Self { used, turn: Turn::Strike, reading: Reading::Game }
    }

    /// Whether this is the first turn of a move that needs two.
    pub fn is_charging(self, room: &Room) -> bool {
        let needs_no_charge = self.used == Move::Solarbeam && room.weather_for(Who::ATTACKER) == Weather::Sunny;
        self.used.data().two_turn && self.turn == Turn::Charge && !needs_no_charge
    }

    /// The move's range and aim in this attacker's hands.
    pub fn range_and_aim(self, room: &Room) -> (Range, Aim) {
        if self.used == Move::Curse && !room.attacker().types.contains(&Type::Ghost) {
            return (Range::User, Aim::User);
        }
        (self.used.data().range, self.used.data().aim)
    }

    pub(crate) fn is_on_user(self, room: &Room) -> bool {
        self.range_and_aim(room).0 == Range::User && (!self.used.data().two_turn || self.is_charging(room))
    }

    /// Whether Protect and Mirror Move take it for an attack.
    pub(crate) fn is_hostile(self, room: &Room) -> bool {
        self.range_and_aim(room).1.is_hostile() && !self.is_charging(room)
    }

    pub(crate) fn is_electric(self, room: &Room) -> bool {
        let kind =
            if self.used == Move::HiddenPower { room.attacker().hidden_power_type } else { self.used.data().kind };
        kind == Type::Electric
    }

    /// The status that puts `who` where this move cannot go.
    pub fn out_of_reach(self, room: &Room, who: Who) -> Option<Status> {
        room.hiding(who).filter(|status| !self.used.data().reaches.contains(status))
    }
}
