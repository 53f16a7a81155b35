//! Speed in battle, and the abilities and items that touch the order.

use lockon_dex::Status;
use strum::{IntoStaticStr, VariantArray};

use crate::speed::stage_ratio;
use crate::{Modifier, Weather, gen3, staged};

/// How many whole turns Slow Start covers.
pub const SLOW_START_TURNS: u32 = 5;

/// An ability that touches the order. Every other counts as [`Ability::None`].
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ability {
    #[default]
    None,
    AirLock,
    Chlorophyll,
    CloudNine,
    Gluttony,
    Klutz,
    Prankster,
    QuickFeet,
    SandRush,
    SlowStart,
    Stall,
    SwiftSwim,
    Unburden,
    Unnerve,
}

/// An item that touches the order. Every other counts as [`Item::None`].
#[expect(missing_docs, reason = "the names are the game's")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Item {
    #[default]
    None,
    ChoiceScarf,
    CustapBerry,
    FullIncense,
    IronBall,
    LaggingTail,
    MachoBrace,
    PowerAnklet,
    PowerBand,
    PowerBelt,
    PowerBracer,
    PowerLens,
    PowerWeight,
    QuickClaw,
    QuickPowder,
}

lockon_dex::keywords!(Ability => "ability", Item => "item");

impl Item {
    /// Whether it is worn for training, which slows even a Pokémon with Klutz.
    #[inline]
    fn is_training_gear(self) -> bool {
        use Item::*;
        matches!(self, MachoBrace | PowerAnklet | PowerBand | PowerBelt | PowerBracer | PowerLens | PowerWeight)
    }
}

/// Everything that Speed depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Racer {
    /// Its Speed stat.
    pub stat: u16,
    /// From -6 to 6.
    pub stage: i8,
    /// Its ability.
    pub ability: Ability,
    /// What it holds, or held.
    pub item: Item,
    /// Whether its item is gone.
    pub item_used: bool,
    /// Its status.
    pub status: Status,
    /// Whether Quick Powder works for it.
    pub is_ditto: bool,
    /// The whole turns that it has finished on the field.
    pub turns_on_field: u32,
    /// The weather in effect: none beside Cloud Nine or Air Lock.
    pub weather: Weather,
    /// Whether Tailwind blows on its side.
    pub tailwind: bool,
    /// Whether its side is a Swamp.
    pub swamp: bool,
}

impl Racer {
    /// Its item, unless that is gone or Klutz stops it.
    #[inline]
    pub fn working_item(&self) -> Item {
        let fumbled = self.ability == Ability::Klutz && !self.item.is_training_gear();
        if self.item_used || fumbled { Item::None } else { self.item }
    }

    /// Whether it goes behind the others of its priority.
    #[inline]
    pub fn lags(&self) -> bool {
        self.ability == Ability::Stall || matches!(self.working_item(), Item::LaggingTail | Item::FullIncense)
    }

    #[inline]
    fn ability_ratio(&self) -> Option<[u32; 2]> {
        match (self.ability, self.weather) {
            (Ability::SwiftSwim, Weather::Rain)
            | (Ability::Chlorophyll, Weather::Sun)
            | (Ability::SandRush, Weather::Sandstorm) => Some([2, 1]),
            (Ability::Unburden, _) if self.item_used => Some([2, 1]),
            (Ability::QuickFeet, _) if self.status != Status::None => Some([3, 2]),
            (Ability::SlowStart, _) if self.turns_on_field < SLOW_START_TURNS => Some([1, 2]),
            _ => None,
        }
    }

    #[inline]
    fn item_ratio(&self) -> Option<[u32; 2]> {
        match self.working_item() {
            Item::QuickPowder if self.is_ditto => Some([2, 1]),
            Item::ChoiceScarf => Some([3, 2]),
            item if item == Item::IronBall || item.is_training_gear() => Some([1, 2]),
            _ => None,
        }
    }
}

/// A FireRed Pokémon under the modern order, which has no badge boost.
impl From<gen3::Racer> for Racer {
    #[inline]
    fn from(racer: gen3::Racer) -> Self {
        Self {
            stat: racer.stat,
            stage: racer.stage,
            ability: match racer.ability {
                lockon_dex::Ability::SwiftSwim => Ability::SwiftSwim,
                lockon_dex::Ability::Chlorophyll => Ability::Chlorophyll,
                _ => Ability::None,
            },
            item: if racer.macho_brace { Item::MachoBrace } else { Item::None },
            status: if racer.paralysed { Status::Paralysis } else { Status::None },
            weather: racer.weather,
            ..Self::default()
        }
    }
}

/// Speed after every modifier.
#[inline]
pub fn speed(racer: &Racer) -> u32 {
    speed_noting(racer, |_, _, _| {})
}

/// [`speed`], telling `note` of each modifier that applies, its ratio and the Speed with all of them so far.
#[inline]
pub fn speed_noting(racer: &Racer, mut note: impl FnMut(Modifier, [u32; 2], u32)) -> u32 {
    let base = staged(racer.stat.into(), racer.stage);
    if racer.stage != 0 {
        note(Modifier::Stage, stage_ratio(racer.stage), base);
    }
    let factors = [
        (Modifier::Ability, racer.ability_ratio()),
        (Modifier::Item, racer.item_ratio()),
        (Modifier::Tailwind, racer.tailwind.then_some([2, 1])),
        (Modifier::Swamp, racer.swamp.then_some([1, 4])),
    ];
    let (mut speed, mut times, mut over) = (base, 1, 1);
    for (modifier, ratio) in factors {
        if let Some(ratio) = ratio {
            (times, over) = (times * ratio[0], over * ratio[1]);
            // The product of the factors is rounded once: to the nearest, an exact half going down.
            speed = (2 * base * times + over - 1) / (2 * over);
            note(modifier, ratio, speed);
        }
    }
    if racer.status == Status::Paralysis && racer.ability != Ability::QuickFeet {
        speed /= 2;
        note(Modifier::Paralysis, [1, 2], speed);
    }
    speed
}
