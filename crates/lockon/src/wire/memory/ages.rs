//! How long each hidden condition has gone on.
//!
//! The game keeps only the turns left, which are a secret. How often that figure has gone down is none, since the game
//! announces each turn of sleep, confusion and the rest. Only that leaves this module.

use lockon_battle::{Side, Spot};
use lockon_dex::{Dex, Effect, Move, PARTY_SIZE};
use lockon_import::gen3::numbers;
use lockon_import::memory::{Variables, hp, personality, status};

use super::{asked, spots};

/// A condition of a Pokémon that is out.
#[derive(Clone, Copy, Debug)]
pub(super) enum Hidden {
    Confusion,
    Uproar,
    Rampage,
    Binding,
}

impl Hidden {
    const ALL: [Self; 4] = [Self::Confusion, Self::Uproar, Self::Rampage, Self::Binding];
    /// As a situation has them.
    pub const NAMES: [&str; 4] = ["confusion", "uproar", "rampage", "binding"];

    fn turns_left(self, vars: &Variables, spot: Spot) -> u8 {
        let (shift, mask) = [(0, 7), (4, 7), (10, 3), (13, 7)][self as usize];
        (vars.fighters[spot].conditions >> shift & mask) as u8
    }

    pub fn holds(self, vars: &Variables, spot: Spot) -> bool {
        self.turns_left(vars, spot) > 0
    }
}

/// One hidden counter.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    /// As last seen; 0 if it is not running.
    left: u8,
    /// How often it has gone down since it was first seen.
    ticks: u8,
    /// Whether it was first seen as it began.
    is_whole: bool,
    /// Whether Rest began it, which always lasts alike.
    is_rest: bool,
}

/// How far a condition has run, as the player knows it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Age {
    /// Its ticks: all of them if `is_whole`, and otherwise those since the first look.
    pub ticks: u8,
    pub is_whole: bool,
    pub is_rest: bool,
}

/// What has been seen of one battle, over any number of looks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ages {
    /// The turn of the last look, and whether something was asked then.
    last: Option<(u8, bool)>,
    /// By spot, and then by condition.
    out: [[Tally; 4]; 4],
    /// By side, and then by the game's place in the party.
    sleep: [[Tally; PARTY_SIZE]; 2],
    /// The places of the player's party that have been seen without HP.
    fallen: [bool; PARTY_SIZE],
}

/// How a look follows the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    /// Nothing can have happened.
    None,
    /// It is a moment later, in the middle of a turn.
    Moment,
    /// Something may have begun and run on unseen.
    Unknown,
}

impl Tally {
    fn note(&mut self, left: u8, gap: Gap, is_rest: bool) {
        *self = match (self.left, left) {
            (_, 0) => Self::default(),
            (0, _) => Self { left, ticks: 0, is_whole: gap == Gap::Moment || is_rest, is_rest },
            _ if gap == Gap::None => Self { left, ..*self },
            // GLITCH: switching out gives back the turns of sleep that were spent on Sleep Talk.
            (before, _) => Self { left, ticks: self.ticks.saturating_add(before).saturating_sub(left), ..*self },
        };
    }

    fn age(self) -> Age {
        Age { ticks: self.ticks, is_whole: self.is_whole, is_rest: self.is_rest }
    }
}

impl Ages {
    /// What one look tells.
    pub fn of(vars: &Variables) -> Self {
        let mut ages = Self::default();
        ages.note(vars);
        ages
    }

    /// Takes in the next look at the same battle. If turns were skipped or undone, a state was loaded, and it starts anew.
    pub fn note(&mut self, vars: &Variables) {
        let is_asked = asked(vars).is_some();
        if self.last.is_some_and(|(turn, _)| !matches!(vars.turns.checked_sub(turn), Some(0 | 1))) {
            *self = Self::default();
        }
        let gap = match self.last.replace((vars.turns, is_asked)) {
            Some((turn, true)) if is_asked && turn == vars.turns => Gap::None,
            Some(_) if !is_asked => Gap::Moment,
            _ => Gap::Unknown,
        };
        for spot in spots(vars) {
            for hidden in Hidden::ALL {
                self.out[spot][hidden as usize].note(hidden.turns_left(vars, spot), gap, false);
            }
        }
        for (side, party) in [(Side::Player, &vars.party), (Side::Foe, &vars.foes)] {
            for (place, record) in party.iter().enumerate() {
                // While one comes in, its spot has its place before it has its figures.
                let is_here = |&spot: &Spot| {
                    usize::from(vars.places[spot]) == place && vars.fighters[spot].personality == personality(record)
                };
                let spot = spots(vars).on(side).find(is_here);
                let left = spot.map_or(status(record), |spot| vars.fighters[spot].status) & 7;
                self.sleep[side][place].note(
                    left as u8,
                    gap,
                    spot.is_some_and(|spot| has_rested(vars, spot, is_asked)),
                );
                if side == Side::Player && is_asked {
                    self.fallen[place] |= hp(record) == 0;
                }
            }
        }
    }

    pub(super) fn of_condition(&self, spot: Spot, hidden: Hidden) -> Age {
        self.out[spot][hidden as usize].age()
    }

    pub(super) fn of_sleep(&self, side: Side, place: u8) -> Age {
        self.sleep[side][usize::from(place)].age()
    }

    pub(super) fn has_fallen(&self, place: u8) -> bool {
        self.fallen[usize::from(place)]
    }
}

/// Whether a Pokémon that is asleep has only just used Rest.
fn has_rested(vars: &Variables, spot: Spot, is_asked: bool) -> bool {
    // The cartridge's moves keep their numbers under any data.
    let dex = Dex::firered();
    let is_rest = |number: u16| number == dex[Move::REST].save_index;
    let is_lulling = |number| numbers::known_move(dex, number).is_some_and(|used| dex[used].effect == Effect::Sleep);
    match is_asked {
        true => is_rest(vars.last_performed[spot]) && !is_lulling(vars.last_landed[spot]),
        false => is_rest(vars.current_move) && vars.user == spot as u8,
    }
}
