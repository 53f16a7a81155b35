//! The turn order of FireRed and LeafGreen, which is also that of Emerald and Ruby.

use std::cmp::Ordering;

use lockon_chance::{Chance, DRAWS, Draw};
use lockon_dex::Ability;

use crate::speed::stage_ratio;
use crate::{Action, Entrant, FIELD_ORDER, Modifier, Order, Rule, Weather, staged};

/// Everything that Speed depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Racer {
    /// Its Speed stat.
    pub stat: u16,
    /// From -6 to 6.
    pub stage: i8,
    /// Its ability.
    pub ability: Ability,
    /// The weather in effect: none beside Cloud Nine or Air Lock.
    pub weather: Weather,
    /// Whether the third badge counts for it.
    pub badge: bool,
    /// Whether it holds a Macho Brace.
    pub macho_brace: bool,
    /// Whether it is paralysed.
    pub paralysed: bool,
}

/// Speed after every modifier but Quick Claw.
#[inline]
pub fn speed(racer: &Racer) -> u32 {
    speed_noting(racer, |_, _, _| {})
}

/// [`speed`], telling `note` of each modifier that applies, its ratio and the Speed after it.
#[inline]
pub fn speed_noting(racer: &Racer, mut note: impl FnMut(Modifier, [u32; 2], u32)) -> u32 {
    let mut speed = u32::from(racer.stat);
    if matches!(
        (racer.ability, racer.weather),
        (Ability::SwiftSwim, Weather::Rain) | (Ability::Chlorophyll, Weather::Sun)
    ) {
        speed *= 2;
        note(Modifier::Ability, [2, 1], speed);
    }
    if racer.stage != 0 {
        speed = staged(speed, racer.stage);
        note(Modifier::Stage, stage_ratio(racer.stage), speed);
    }
    let mut scale = |applies: bool, modifier, [times, over]: [u32; 2]| {
        if applies {
            speed = speed * times / over;
            note(modifier, [times, over], speed);
        }
    };
    scale(racer.badge, Modifier::Badge, [11, 10]);
    scale(racer.macho_brace, Modifier::Item, [1, 2]);
    scale(racer.paralysed, Modifier::Paralysis, [1, 4]);
    speed
}

/// A Quick Claw of this strength, in percent, is active while the turn's draw is below this.
#[inline]
pub const fn quick_claw_threshold(percent: u8) -> u32 {
    0xFFFF * percent as u32 / 100
}

/// The turn's one draw, which serves every Quick Claw on the field: whether those of this strength are active.
#[inline]
pub fn quick_claw(percent: u8, chance: &mut impl Chance) -> bool {
    chance.below(Draw("quick-claw"), DRAWS, quick_claw_threshold(percent))
}

/// Which of two moves comes first before any coin is flipped (`Less` for `one`), and by which rule.
#[inline]
fn compare_moves(one: &Entrant, other: &Entrant) -> (Ordering, Rule) {
    if one.priority != other.priority {
        (other.priority.cmp(&one.priority), Rule::Priority)
    } else if one.quick != other.quick {
        (other.quick.cmp(&one.quick), Rule::Quick)
    } else if one.quick || one.speed == other.speed {
        // Quick Claw sets Speed to the maximum, so two of them tie.
        (Ordering::Equal, Rule::Tie)
    } else {
        (other.speed.cmp(&one.speed), Rule::Speed)
    }
}

/// Whether an action is taken in field order, before any move.
#[inline]
fn skips_the_race(entrant: &Entrant) -> bool {
    matches!(entrant.action, Action::Switch | Action::Item)
}

/// Which of two actions comes first (`Less` for `one`, which stands earlier on the field), and by which rule.
pub fn compare(one: &Entrant, other: &Entrant) -> (Ordering, Rule) {
    match (skips_the_race(one), skips_the_race(other)) {
        (false, false) => compare_moves(one, other),
        (true, true) => (Ordering::Less, Rule::FieldOrder),
        (one, other) => (other.cmp(&one), Rule::Action),
    }
}

/// The three answers of `GetWhoStrikesFirst`. The AI tells the last two apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    /// The one asked about, outright or by the coin.
    One,
    /// The other, outright.
    Other,
    /// The other, by the coin.
    OtherByCoin,
}

/// Who strikes first, whatever their actions: by priority, then Quick Claw, then Speed, then a coin.
#[inline(always)]
pub fn strikes_first(one: &Entrant, other: &Entrant, chance: &mut impl Chance) -> First {
    match compare_moves(one, other).0 {
        Ordering::Less => First::One,
        Ordering::Greater => First::Other,
        Ordering::Equal if chance.one_in(Draw("speed-tie"), 2) => First::One,
        Ordering::Equal => First::OtherByCoin,
    }
}

/// The game's swap sort of `places`. Each tied pair flips its own coin, so ties of three or four are not uniform.
#[inline(always)]
fn swap_sort(places: &mut [u8], entrants: &[Entrant], chance: &mut impl Chance) {
    for early in 0..places.len() {
        for late in early + 1..places.len() {
            let (one, other) = (&entrants[usize::from(places[early])], &entrants[usize::from(places[late])]);
            if strikes_first(one, other, chance) != First::One {
                places.swap(early, late);
            }
        }
    }
}

/// Up to four entrants by [`strikes_first`] alone, whatever their actions.
///
/// The abilities that open a battle go in this order, with every priority 0. So do the effects that end a turn, but
/// there the game still reads the priorities of the moves that were chosen.
#[inline(always)]
pub fn sort(entrants: &[Entrant], chance: &mut impl Chance) -> Order {
    let mut order = FIELD_ORDER;
    swap_sort(&mut order[..entrants.len()], entrants, chance);
    order
}

/// Moves one entrant to an earlier place, and keeps the others' order.
#[inline(always)]
fn bring_forward(order: &mut Order, from: usize, to: usize) {
    (to..from).rev().for_each(|place| order.swap(place, place + 1));
}

/// The order of up to four actions: switches and items in field order, then the rest by the swap sort.
/// If someone runs, the first who does leads and the others keep their field order.
#[inline(always)]
pub fn arrange(entrants: &[Entrant], chance: &mut impl Chance) -> Order {
    let mut order = FIELD_ORDER;
    if let Some(runner) = entrants.iter().position(|entrant| entrant.action == Action::Run) {
        bring_forward(&mut order, runner, 0);
        return order;
    }
    let mut settled = 0;
    for (index, entrant) in entrants.iter().enumerate() {
        if skips_the_race(entrant) {
            bring_forward(&mut order, index, settled);
            settled += 1;
        }
    }
    swap_sort(&mut order[settled..entrants.len()], entrants, chance);
    order
}
