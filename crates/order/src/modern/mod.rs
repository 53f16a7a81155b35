//! The turn order of a fan game with Generation 5 content and Generation 9 priorities.
//!
//! A FireRed battle that uses it needs [`priority`], [`speed`] of a [`Racer`] made from its [`gen3::Racer`],
//! [`quick_claw`] for each holder that chose a move, and [`arrange`].
//!
//! [`gen3::Racer`]: crate::gen3::Racer

mod racer;
mod tables;

use std::cmp::Ordering;

use lockon_chance::{Chance, Draw};

use crate::{Action, Entrant, FIELD_ORDER, Order, Rule};

pub use racer::{Ability, Item, Racer, SLOW_START_TURNS, speed, speed_noting};
pub use tables::{MoveData, SpeciesData, moves, priority, species};

/// What the order depends on besides its entrants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arena {
    /// Whether it is a double battle.
    pub doubles: bool,
    /// Whether Trick Room is up.
    pub trick_room: bool,
}

/// Whether one Quick Claw activates. Each rolls on its own, and only for a move.
#[inline]
pub fn quick_claw(chance: &mut impl Chance) -> bool {
    chance.odds(Draw("quick-claw"), 1, 5)
}

/// Which of two actions comes first (`Less` for `one`, which stands earlier on the field), and by which rule.
#[inline]
pub fn compare(one: &Entrant, other: &Entrant, arena: Arena) -> (Ordering, Rule) {
    let phase = |action| match action {
        Action::Run => 0,
        Action::Switch => 1,
        Action::Item => 2,
        Action::Move => 3,
    };
    let moving = one.action == Action::Move;
    if one.action != other.action {
        (phase(one.action).cmp(&phase(other.action)), Rule::Action)
    } else if !moving && arena.doubles {
        (Ordering::Less, Rule::FieldOrder)
    } else if moving && one.priority != other.priority {
        (other.priority.cmp(&one.priority), Rule::Priority)
    } else if moving && one.quick != other.quick {
        (other.quick.cmp(&one.quick), Rule::Quick)
    } else if moving && one.lags != other.lags {
        (one.lags.cmp(&other.lags), Rule::Lag)
    } else if one.speed == other.speed {
        (Ordering::Equal, Rule::Tie)
    } else if arena.trick_room {
        (one.speed.cmp(&other.speed), Rule::TrickRoom)
    } else {
        (other.speed.cmp(&one.speed), Rule::Speed)
    }
}

/// The order of up to four actions. Every arrangement of a tied group is equally likely.
#[inline]
pub fn arrange(entrants: &[Entrant], arena: Arena, chance: &mut impl Chance) -> Order {
    let mut order = FIELD_ORDER;
    for (index, entrant) in entrants.iter().enumerate() {
        let (mut ahead, mut tied) = (0, 0);
        for earlier in &entrants[..index] {
            match compare(earlier, entrant, arena).0 {
                Ordering::Less => ahead += 1,
                Ordering::Equal => tied += 1,
                Ordering::Greater => {}
            }
        }
        // Putting each newcomer at a uniform place among its equals shuffles the group uniformly.
        if tied > 0 {
            ahead += chance.weighted(Draw("speed-tie"), &[1; 4][..=tied]);
        }
        order[ahead..=index].rotate_right(1);
    }
    order
}
