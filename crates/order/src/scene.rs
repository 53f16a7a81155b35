//! A turn as a player describes it, under either rule set: its odds, and what carries over to the next.

use std::cmp::Ordering;

use lockon_chance::{Chance, Exact, distribution};
use lockon_dex::Status;
use strum::{IntoStaticStr, VariantArray};

use crate::modern::{self, Ability, Arena, Item, Racer};
use crate::{Action, Entrant, Modifier, Rule, Weather, gen3};

/// How long each lasts, counting the turn of use.
const TAILWIND_TURNS: u8 = 4;
const SWAMP_TURNS: u8 = 4;
const TRICK_ROOM_TURNS: u8 = 5;

/// A side of the field.
#[expect(missing_docs, reason = "the names say it")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    Player,
    Foe,
}

lockon_dex::keywords!(Side => "side");

/// A rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// The cartridges', which ignore whatever came later.
    Gen3 {
        /// Whether the third badge counts for the player's side.
        badge: bool,
        /// The Quick Claw's strength in the game's table of items.
        quick_claw: u8,
    },
    /// The fan game's.
    Modern,
}

/// A Pokémon on the field, and its action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Combatant {
    /// Its side.
    pub side: Side,
    /// 1 or 2.
    pub slot: u8,
    /// What it does.
    pub action: Action,
    /// Its move's priority, before Prankster.
    pub priority: i8,
    /// Whether that is a status move.
    pub status_move: bool,
    /// Its HP, as a numerator and a denominator.
    pub hp: [u32; 2],
    /// Its own part of its Speed. The scene supplies the weather and its side's effects.
    pub racer: Racer,
}

/// Something that starts during a turn, once the order is settled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Tailwind, for this side.
    Tailwind(Side),
    /// A Swamp, which slows this side.
    Swamp(Side),
    /// Trick Room, which ends if it is up.
    TrickRoom,
    /// The Slow Start of the combatant with this index.
    SlowStart(usize),
}

/// The weather, and the turns that each effect has left. Arrays are indexed by [`Side`].
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Field {
    pub weather: Weather,
    pub trick_room: u8,
    pub tailwind: [u8; 2],
    pub swamp: [u8; 2],
}

impl Field {
    /// Ends a turn in which these things happened.
    pub fn end_turn(&mut self, events: &[Event]) {
        let start = |left: &mut u8, turns| *left = if *left == 0 { turns } else { *left };
        for event in events {
            match *event {
                Event::Tailwind(side) => start(&mut self.tailwind[side as usize], TAILWIND_TURNS),
                Event::Swamp(side) => start(&mut self.swamp[side as usize], SWAMP_TURNS),
                Event::TrickRoom => self.trick_room = if self.trick_room == 0 { TRICK_ROOM_TURNS } else { 0 },
                Event::SlowStart(_) => {}
            }
        }
        for left in self.tailwind.iter_mut().chain(&mut self.swamp).chain([&mut self.trick_room]) {
            *left = left.saturating_sub(1);
        }
    }
}

/// How a pair is settled: the index of the one that goes first, unless they tie, and the rule.
pub type Verdict = (Option<usize>, Rule);

/// The start of a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The rule set.
    pub rules: Rules,
    /// Whether it is a double battle.
    pub doubles: bool,
    /// What lies over the field.
    pub field: Field,
    /// Two to four, in any order, each in a place of its own. Indexes refer to this list.
    pub combatants: Vec<Combatant>,
}

impl Scene {
    /// A combatant's priority, after Prankster; `None` without a move.
    pub fn priority(&self, index: usize) -> Option<i8> {
        let combatant = &self.combatants[index];
        let pranks = self.rules == Rules::Modern && combatant.racer.ability == Ability::Prankster;
        (combatant.action == Action::Move).then(|| combatant.priority + i8::from(pranks && combatant.status_move))
    }

    /// A combatant's Speed after every modifier but Quick Claw.
    pub fn speed(&self, index: usize) -> u32 {
        self.speed_noting(index, |_, _, _| {})
    }

    /// [`Scene::speed`], telling `note` of each modifier that applies, its ratio and the Speed so far.
    pub fn speed_noting(&self, index: usize, note: impl FnMut(Modifier, [u32; 2], u32)) -> u32 {
        let racer = self.racer(index);
        let Rules::Gen3 { badge, .. } = self.rules else { return modern::speed_noting(&racer, note) };
        let racer = gen3::Racer {
            stat: racer.stat,
            stage: racer.stage,
            ability: match racer.ability {
                Ability::SwiftSwim => lockon_dex::Ability::SwiftSwim,
                Ability::Chlorophyll => lockon_dex::Ability::Chlorophyll,
                _ => lockon_dex::Ability::None,
            },
            weather: racer.weather,
            badge: badge && self.combatants[index].side == Side::Player,
            macho_brace: self.holds(index, Item::MachoBrace),
            paralysed: racer.status == Status::Paralysis,
        };
        gen3::speed_noting(&racer, note)
    }

    /// Each possible order with its chance: the likeliest first, and equals by their indexes.
    pub fn orders(&self) -> Vec<(Vec<usize>, Exact)> {
        let mut by_place: Vec<usize> = (0..self.combatants.len()).collect();
        by_place.sort_by_key(|&index| self.place(index));
        let mut orders = distribution::<Exact, Vec<usize>>(|chance| {
            let entrants = self.entrants(chance);
            let entrants: Vec<Entrant> = by_place.iter().map(|&index| entrants[index]).collect();
            let order = match self.rules {
                Rules::Gen3 { .. } => gen3::arrange(&entrants, chance),
                Rules::Modern => modern::arrange(&entrants, self.arena(), chance),
            };
            order[..entrants.len()].iter().map(|&place| by_place[usize::from(place)]).collect()
        });
        orders.sort_by(|one, other| other.1.cmp(&one.1).then_with(|| one.0.cmp(&other.0)));
        orders
    }

    /// Each way in which two combatants can be separated, the likeliest first.
    pub fn verdicts(&self, mut pair: [usize; 2]) -> Vec<(Verdict, Exact)> {
        pair.sort_by_key(|&index| self.place(index));
        let mut verdicts = distribution::<Exact, _>(|chance| {
            let entrants = self.entrants(chance);
            let [one, other] = pair.map(|index| entrants[index]);
            let (ordering, rule) = match self.rules {
                Rules::Gen3 { .. } => gen3::compare(&one, &other),
                Rules::Modern => modern::compare(&one, &other, self.arena()),
            };
            (ordering.is_ne().then_some(pair[usize::from(ordering == Ordering::Greater)]), rule)
        });
        verdicts.sort_by(|one, other| other.1.cmp(&one.1));
        verdicts
    }

    /// Whether Trick Room is up, under rules that know it.
    pub fn in_trick_room(&self) -> bool {
        self.rules == Rules::Modern && self.field.trick_room > 0
    }

    /// Moves on to the next turn, after one in which these things happened.
    pub fn end_turn(&mut self, events: &[Event]) {
        for index in 0..self.combatants.len() {
            let (eaten, restarts) = (self.eats_custap(index), events.contains(&Event::SlowStart(index)));
            let racer = &mut self.combatants[index].racer;
            racer.item_used |= eaten;
            racer.turns_on_field = if restarts { 0 } else { racer.turns_on_field.saturating_add(1) };
        }
        self.field.end_turn(events);
    }

    /// Sorts in field order.
    fn place(&self, index: usize) -> (u8, Side) {
        (self.combatants[index].slot, self.combatants[index].side)
    }

    fn arena(&self) -> Arena {
        Arena { doubles: self.doubles, trick_room: self.in_trick_room() }
    }

    fn holds(&self, index: usize, item: Item) -> bool {
        let racer = &self.combatants[index].racer;
        match self.rules {
            Rules::Gen3 { .. } => racer.item == item && !racer.item_used,
            Rules::Modern => racer.working_item() == item,
        }
    }

    fn eats_custap(&self, index: usize) -> bool {
        let Combatant { side, action, hp: [left, full], racer, .. } = self.combatants[index];
        let parts = if racer.ability == Ability::Gluttony { 2 } else { 4 };
        self.rules == Rules::Modern
            && action == Action::Move
            && self.holds(index, Item::CustapBerry)
            && u64::from(left) * parts <= u64::from(full)
            && !self.combatants.iter().any(|other| other.side != side && other.racer.ability == Ability::Unnerve)
    }

    fn racer(&self, index: usize) -> Racer {
        let Combatant { side, racer, .. } = self.combatants[index];
        let calms = |combatant: &Combatant| matches!(combatant.racer.ability, Ability::CloudNine | Ability::AirLock);
        Racer {
            // The Berry is eaten before the order is settled, so Unburden acts at once.
            item_used: racer.item_used || self.eats_custap(index),
            weather: if self.combatants.iter().any(calms) { Weather::None } else { self.field.weather },
            tailwind: self.field.tailwind[side as usize] > 0,
            swamp: self.field.swamp[side as usize] > 0,
            ..racer
        }
    }

    fn entrants(&self, chance: &mut impl Chance) -> Vec<Entrant> {
        let shared_roll = match self.rules {
            Rules::Gen3 { quick_claw, .. } => Some(gen3::quick_claw(quick_claw, chance)),
            Rules::Modern => None,
        };
        let entrant = |(index, combatant): (usize, &Combatant)| {
            let clawed = combatant.action == Action::Move
                && self.holds(index, Item::QuickClaw)
                && shared_roll.unwrap_or_else(|| modern::quick_claw(chance));
            Entrant {
                action: combatant.action,
                priority: self.priority(index).unwrap_or(0),
                speed: self.speed(index),
                quick: clawed || self.eats_custap(index),
                lags: combatant.racer.lags(),
            }
        };
        self.combatants.iter().enumerate().map(entrant).collect()
    }
}
