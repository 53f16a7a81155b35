//! What a row may go by: what the screen shows, and counts that a person can keep.

use lockon_battle::{Setting, Side, Slots, Spot, Volatile, Weather};
use lockon_calc::search::BarColour;
use lockon_dex::{Stat, Status};
use strum::VariantArray;

use super::{Scene, lookalikes};

/// One condition of a row. It never holds of a foe that is not there, even if it is negated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign {
    /// Whom it is about.
    pub subject: Subject,
    /// What it says of them.
    pub state: State,
    /// Whether it says the opposite.
    pub negated: bool,
}

/// Whom a [`Sign`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The player's Pokémon that is asked about.
    Own,
    /// The one in a party slot, out or not.
    Member(u8),
    /// The foe whose block applies.
    Foe,
    /// The one beside it.
    OtherFoe,
    /// The battle as a whole.
    Field,
}

/// What a [`Sign`] says of its subject.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    /// It has fewer HP than this. Only the player's own are shown.
    HpBelow(u16),
    /// Its bar is filled to less than this percentage.
    BarBelow(u16),
    /// Its bar has this colour.
    Bar(BarColour),
    /// It has lost HP.
    Hurt,
    /// It has fainted.
    Fainted,
    /// It is on the field.
    Out,
    /// It is in one of these party slots.
    OneOf(Slots),
    /// It has this status, or none. Bad poison counts as poison.
    Status(Status),
    /// It is confused.
    Confused,
    /// Leech Seed drains it.
    Seeded,
    /// Yawn is about to put it to sleep.
    Drowsy,
    /// It has a substitute.
    Substitute,
    /// It is in the air, underground or underwater.
    OutOfReach,
    /// Its side has Reflect.
    Reflect,
    /// Its side has Light Screen.
    LightScreen,
    /// A stat is up by this many stages or more.
    Up(Stat, u16),
    /// A stat is down by this many stages or more.
    Down(Stat, u16),
    /// The field has this weather.
    Weather(Weather),
    /// The trainer has used this many items or more.
    ItemsUsed(u16),
    /// This many of the foe's Pokémon have fainted, or more.
    FoesFainted(u16),
    /// One of the player's Pokémon has fainted in this fight.
    AnyFaint,
}

impl State {
    /// Its figure, if it has one.
    pub fn figure_mut(&mut self) -> Option<&mut u16> {
        match self {
            Self::HpBelow(figure) | Self::BarBelow(figure) | Self::ItemsUsed(figure) => Some(figure),
            Self::Up(_, figure) | Self::Down(_, figure) | Self::FoesFainted(figure) => Some(figure),
            _ => None,
        }
    }

    /// The largest figure that it can have. The least is 1.
    pub fn largest_figure(self) -> u16 {
        match self {
            Self::HpBelow(_) => 999,
            Self::BarBelow(_) => 100,
            Self::ItemsUsed(_) => 4,
            _ => 6,
        }
    }
}

impl Sign {
    /// Every kind of sign that a fight has, not negated, and with 1 for its figure.
    pub fn kinds(setting: &Setting<'_>) -> Vec<Self> {
        use State::*;
        let statuses = Vec::from_iter(
            lockon_dex::Status::VARIANTS
                .iter()
                .filter(|&&one| one != lockon_dex::Status::Toxic)
                .map(|&one| Status(one)),
        );
        let stages = Stat::VARIANTS.iter().flat_map(|&stat| [Up(stat, 1), Down(stat, 1)]);
        let mut when_out = vec![Confused, Seeded, Drowsy, Substitute, OutOfReach, Reflect, LightScreen];
        when_out.extend(stages.chain(statuses.iter().copied()));
        let bar = [Hurt, Bar(BarColour::Green), Bar(BarColour::Red), Bar(BarColour::Yellow), BarBelow(1)];

        let mut kinds = Vec::new();
        let mut add = |subject, states: &[&[State]]| {
            kinds.extend(states.concat().into_iter().map(|state| Self { subject, state, negated: false }));
        };
        add(Subject::Foe, &[&bar, &when_out]);
        add(Subject::Own, &[&[HpBelow(1)], &bar, &when_out]);
        if setting.setup().doubles {
            add(Subject::OtherFoe, &[&Vec::from_iter(lookalikes(setting).into_iter().map(OneOf)), &bar, &when_out]);
        }
        for slot in 0..setting.setup().player.len() as u8 {
            add(Subject::Member(slot), &[&[Fainted, Out, Hurt, HpBelow(1)], &statuses]);
        }
        let weathers = lockon_battle::Weather::VARIANTS.iter().filter(|&&one| one != Default::default());
        add(
            Subject::Field,
            &[&[AnyFaint, ItemsUsed(1), FoesFainted(1)], &Vec::from_iter(weathers.map(|&one| Weather(one)))],
        );
        kinds
    }

    #[inline]
    pub(super) fn holds(self, scene: &Scene<'_>) -> bool {
        self.reading(scene) == Some(!self.negated)
    }

    /// Whether the subject is in the state, if it is there.
    #[inline]
    pub(super) fn reading(self, scene: &Scene<'_>) -> Option<bool> {
        let seen = scene.seen;
        let at = |spot: Spot| (spot, seen.out(spot).slot());
        let (spot, slot) = match self.subject {
            Subject::Own | Subject::Field => at(scene.spot),
            Subject::Member(slot) => (scene.spot, slot),
            Subject::Foe => at(scene.foe?),
            Subject::OtherFoe => at(scene.other_foe?),
        };
        let (health, out) = (|| seen.health(spot.side(), slot), seen.out(spot));
        let stage = |stat: Stat| i32::from(out.stages()[stat as usize]);
        Some(match self.state {
            State::HpBelow(hp) => health().hp < hp,
            State::BarBelow(percent) => 100 * u32::from(health().hp) < u32::from(percent) * u32::from(health().max_hp),
            State::Bar(colour) => BarColour::of(health().hp, health().max_hp) == Some(colour),
            State::Hurt => health().hp < health().max_hp,
            State::Fainted => health().hp == 0,
            State::Out => seen.standing().on(Side::Player).any(|spot| seen.out(spot).slot() == slot),
            State::OneOf(slots) => slots.has(slot),
            State::Status(Status::Poison) => health().status.is_poison(),
            State::Status(status) => health().status == status,
            State::Confused => out.is_confused(),
            State::Seeded => out.is_seeded(),
            State::Drowsy => out.is_drowsy(),
            State::Substitute => out.volatile().contains(Volatile::SUBSTITUTE),
            State::OutOfReach => out.volatile().intersects(Volatile::HIDDEN),
            State::Reflect => seen.side(spot.side()).reflect > 0,
            State::LightScreen => seen.side(spot.side()).light_screen > 0,
            State::Up(stat, stages) => stage(stat) >= stages.into(),
            State::Down(stat, stages) => -stage(stat) >= stages.into(),
            State::Weather(weather) => seen.weather().0 == weather,
            State::ItemsUsed(count) => seen.foe_items_used() >= count.into(),
            State::FoesFainted(count) => seen.setting().setup().foe.len() - seen.able(Side::Foe).len() >= count.into(),
            State::AnyFaint => !seen.fainted().is_empty(),
        })
    }
}
