//! A battle's events in plain words.

use lockon_battle::{Battle, Cause, Condition, Event, Hindrance, Setting, Side, Spot, Weather};
use lockon_dex::{Keyword, Stat, Status};

/// Turns events into lines. It follows who is out, so it must hear every event in order.
#[derive(Clone, Debug)]
pub(crate) struct Narrator<'a> {
    setting: &'a Setting<'a>,
    out: [u8; 4],
}

impl<'a> Narrator<'a> {
    pub fn new(setting: &'a Setting<'a>, battle: &Battle) -> Self {
        Self { setting, out: [0, 1, 2, 3].map(|index| battle[Spot::at(index)].slot) }
    }

    fn member(&self, side: Side, slot: u8) -> String {
        let name = self.setting.setup().party(side)[usize::from(slot)].name(self.setting.dex());
        if side == Side::Foe { format!("Foe {name}") } else { name.into() }
    }

    fn name(&self, spot: Spot) -> String {
        self.member(spot.side(), self.out[spot])
    }

    /// The line for an event, unless it is only a figure of the working.
    pub fn line(&mut self, event: Event) -> Option<String> {
        let dex = self.setting.dex();
        let trainer = |side| if side == Side::Player { "You" } else { "The foe" };
        Some(match event {
            Event::SentOut { spot, slot } => {
                self.out[spot] = slot;
                format!("{} comes out", self.name(spot))
            }
            Event::Used { user, used } => format!("{} uses {}", self.name(user), dex[used].name),
            Event::Charging { user, used } => format!("{} readies {}", self.name(user), dex[used].name),
            Event::Hindered { spot, by } => format!("{} {}", self.name(spot), hindered(by)),
            Event::Missed { target } => format!("It misses {}", self.name(target)),
            Event::Protected { target } => format!("{} is protected", self.name(target)),
            Event::NoEffect { target } => format!("No effect on {}", self.name(target)),
            Event::Failed => "It fails".into(),
            Event::Critical => "Critical hit".into(),
            Event::Effective { very } => if very { "Super effective" } else { "Not very effective" }.into(),
            Event::Endured { spot } => format!("{} hangs on", self.name(spot)),
            Event::Hp { side, slot, from, to, cause } => {
                let cause =
                    if cause == Cause::Move { String::new() } else { format!(" ({})", cause.id().replace('-', " ")) };
                format!("{}: {from} → {to} HP{cause}", self.member(side, slot))
            }
            Event::SubstituteHit { spot, damage } => format!("{}'s substitute takes {damage}", self.name(spot)),
            Event::Status { side, slot, status } => format!("{} {}", self.member(side, slot), afflicted(status)),
            Event::Stage { spot, stat, by: 0 } => format!("{}: {} can go no further", self.name(spot), stat_name(stat)),
            Event::Stage { spot, stat, by } => format!("{}: {} {by:+}", self.name(spot), stat_name(stat)),
            Event::Began { spot, condition } => {
                format!("{}: {} begins", self.bearer(spot, condition), condition.name())
            }
            Event::Ended { spot, condition } => format!("{}: {} ends", self.bearer(spot, condition), condition.name()),
            Event::PerishCount { spot, count } => format!("{}: perish count {count}", self.name(spot)),
            Event::Type { spot, kind } => format!("{} is now {} type", self.name(spot), kind.name()),
            Event::Ability { spot, ability } => format!("{}'s {} acts", self.name(spot), ability.name()),
            Event::HeldItem { spot, item } => format!("{}'s {} acts", self.name(spot), dex[item].name),
            Event::ItemChanged { spot, item } => {
                format!("{} now holds {}", self.name(spot), item.some().map_or("nothing", |item| dex[item].name))
            }
            Event::BagItem { side, item } => format!("{} used: {}", trainer(side), dex[item].name),
            Event::Weather { weather: Weather::None } => "The weather clears".into(),
            Event::Weather { weather } => format!("Weather: {}", weather.id()),
            Event::Fainted { spot } => format!("{} faints", self.name(spot)),
            Event::Experience { slot, gained } => {
                format!("{} gains {gained} experience", self.member(Side::Player, slot))
            }
            Event::LevelUp { slot, level } => format!("{} reaches level {level}", self.member(Side::Player, slot)),
            Event::Learned { slot, learned } => {
                format!("{} learns {}", self.member(Side::Player, slot), dex[learned].name)
            }
            Event::Shakes { count: 4.. } => "The ball holds".into(),
            Event::Shakes { count } => format!("The ball fails after {count} of 4 checks"),
            Event::Ran { side, escaped } => {
                format!("{} {}", trainer(side), if escaped { "got away" } else { "could not get away" })
            }
            Event::Thrown { rock } => if rock { "You throw a rock" } else { "You throw bait" }.into(),
            Event::WentNear => "You creep closer".into(),
            Event::Pokeblock { reaction } => format!("You throw a Pokéblock: {}", reaction.id()),
            Event::Working { .. } | Event::Factor { .. } => return None,
        })
    }

    fn bearer(&self, spot: Spot, condition: Condition) -> String {
        use Condition::{LightScreen, Mist, Reflect, Safeguard, Spikes};
        match (condition, spot.side()) {
            (LightScreen | Mist | Reflect | Safeguard | Spikes, Side::Player) => "Your side".into(),
            (LightScreen | Mist | Reflect | Safeguard | Spikes, Side::Foe) => "The foe's side".into(),
            _ => self.name(spot),
        }
    }
}

/// What the game calls a stat.
pub fn stat_name(stat: Stat) -> &'static str {
    ["Attack", "Defense", "Sp. Atk", "Sp. Def", "Speed", "accuracy", "evasion"][stat as usize]
}

fn afflicted(status: Status) -> &'static str {
    match status {
        Status::None => "is rid of its status",
        Status::Sleep => "falls asleep",
        Status::Poison => "is poisoned",
        Status::Toxic => "is badly poisoned",
        Status::Burn => "is burned",
        Status::Freeze => "is frozen",
        Status::Paralysis => "is paralyzed",
    }
}

fn hindered(by: Hindrance) -> &'static str {
    match by {
        Hindrance::Confusion => "hits itself in confusion",
        Hindrance::Disable => "cannot use its disabled move",
        Hindrance::Disobedience => "disobeys",
        Hindrance::Flinch => "flinches",
        Hindrance::Freeze => "stays frozen",
        Hindrance::Ghost => "makes no move in a ghost battle",
        Hindrance::Imprison => "cannot use its imprisoned move",
        Hindrance::Infatuation => "is too infatuated to move",
        Hindrance::LostFocus => "loses its focus",
        Hindrance::NoPp => "has no PP for it",
        Hindrance::Paralysis => "is fully paralyzed",
        Hindrance::Recharge => "recharges",
        Hindrance::Sleep => "sleeps on",
        Hindrance::Taunt => "cannot use that move under Taunt",
        Hindrance::Truant => "loafs",
    }
}
