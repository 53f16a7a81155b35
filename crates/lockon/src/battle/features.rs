//! A battle as numbers, for learners.

use std::fmt::Arguments;

use lockon_battle::{Ask, Battler, Countdown, Side as Team, Spot, Volatile, Weather};
use lockon_dex::{Item, Keyword, MAX_LEVEL, PARTY_SIZE, Stat, Status};
use strum::VariantArray;

use super::{Battle, Side};

const STATUSES: [Status; 6] =
    [Status::Sleep, Status::Poison, Status::Toxic, Status::Burn, Status::Freeze, Status::Paralysis];
const WEATHERS: [Weather; 4] = [Weather::Rain, Weather::Sun, Weather::Sandstorm, Weather::Hail];

/// A figure as a share of the most that it is expected to be.
#[inline(always)]
fn share(figure: impl Into<f32>, most: impl Into<f32>) -> f32 {
    (figure.into() / most.into()).min(1.0)
}

#[inline(always)]
fn left(counter: Countdown) -> f32 {
    share(counter.range().1, 7u8)
}

/// Takes the features in order. One that keeps only the values never builds a name.
trait Sheet {
    fn put(&mut self, name: Arguments, value: impl Into<f32>);

    /// A feature for each option, of which only the `current` one is 1.
    fn one_of<T: Keyword + PartialEq>(&mut self, prefix: Arguments, options: &[T], current: Option<T>);
}

impl Sheet for Vec<String> {
    fn put(&mut self, name: Arguments, _: impl Into<f32>) {
        self.push(name.to_string());
    }

    fn one_of<T: Keyword + PartialEq>(&mut self, prefix: Arguments, options: &[T], _: Option<T>) {
        self.extend(options.iter().map(|option| format!("{prefix}.{}", option.id())));
    }
}

/// Room for a double battle's features, which start at 0.
struct Values {
    cells: [f32; 320],
    len: usize,
}

impl Sheet for Values {
    #[inline(always)]
    fn put(&mut self, _: Arguments, value: impl Into<f32>) {
        self.cells[self.len] = value.into();
        self.len += 1;
    }

    #[inline(always)]
    fn one_of<T: Keyword + PartialEq>(&mut self, _: Arguments, options: &[T], current: Option<T>) {
        if let Some(place) = options.iter().position(|&option| Some(option) == current) {
            self.cells[self.len + place] = 1.0;
        }
        self.len += options.len();
    }
}

impl Battle {
    /// Appends what a side can see, as numbers from -1 to 1. [`Battle::feature_names`] says what each is.
    ///
    /// Their count depends only on whether it is a double battle. They hold the state and not the cast: no species,
    /// types or effects, which follow from the party slots within one fight.
    pub fn write_features(&self, side: Side, features: &mut Vec<f32>) {
        let mut values = Values { cells: [0.0; _], len: 0 };
        self.each_feature(side.inner(), &mut values);
        features.extend_from_slice(&values.cells[..values.len]);
    }

    /// The name of each feature, such as `own.party.1.hp` or `other.left.stage.speed`.
    pub fn feature_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        self.each_feature(Team::Player, &mut names);
        names
    }

    #[inline(always)]
    fn each_feature(&self, viewer: Team, sheet: &mut impl Sheet) {
        for (whose, side) in [("own", viewer), ("other", viewer.other())] {
            for slot in 0..PARTY_SIZE as u8 {
                self.member_features(format_args!("{whose}.party.{}", slot + 1), side, slot, sheet);
            }
            for (spot, flank) in self.setting().spots().on(side).zip(["left", "right"]) {
                self.active_features(format_args!("{whose}.{flank}"), spot, sheet);
            }
            let its = self.state.side(side);
            let screens = [("reflect", its.reflect), ("light-screen", its.light_screen)];
            for (name, turns) in screens.into_iter().chain([("mist", its.mist), ("safeguard", its.safeguard)]) {
                sheet.put(format_args!("{whose}.{name}"), share(turns, 5u8));
            }
            sheet.put(format_args!("{whose}.spikes"), share(its.spikes, 3u8));
            let items = if side == Team::Foe { self.state.foe_items_shown() as u32 } else { self.state.items_used() };
            sheet.put(format_args!("{whose}.items-used"), share(items as f32, 8u8));
        }
        let (weather, turns) = self.state.weather();
        sheet.one_of(format_args!("weather"), &WEATHERS, Some(weather));
        sheet.put(format_args!("weather.turns-left"), share(turns, 5u8));
        let question = self.state.question().filter(|question| question.spot.side() == viewer);
        sheet.one_of(format_args!("asked"), Ask::VARIANTS, question.map(|question| question.ask));
        sheet.put(format_args!("asked.right"), question.is_some_and(|question| question.spot.flank() == 1));
    }

    #[inline(always)]
    fn member_features(&self, name: Arguments, side: Team, slot: u8, sheet: &mut impl Sheet) {
        let (setting, state) = (self.setting(), &self.state);
        let member = &state.party(side)[usize::from(slot)];
        let (is_able, spot) = (member.hp > 0, state.spot_of(setting, side, slot));
        let max_hp =
            spot.map_or_else(|| if is_able { state.stats(setting, side, slot)[0] } else { 1 }, |at| state[at].max_hp);
        let is_coming = side == Team::Foe && state.announced_replacement() == Some(slot);
        sheet.put(format_args!("{name}.hp"), share(member.hp, max_hp));
        sheet.put(format_args!("{name}.level"), share(member.level, MAX_LEVEL));
        sheet.put(format_args!("{name}.left"), spot == Some(side.left()) || is_coming);
        sheet.put(format_args!("{name}.right"), spot == Some(side.right()));
        sheet.put(format_args!("{name}.item"), member.item != Item::NONE);
        sheet.one_of(name, &STATUSES, Some(member.status));
        sheet.put(format_args!("{name}.sleep-left"), left(member.sleep));
    }

    #[inline(always)]
    fn active_features(&self, name: Arguments, spot: Spot, sheet: &mut impl Sheet) {
        let (its, dex) = (&self.state[spot], self.setting().dex());
        for (&stat, figure) in Stat::VARIANTS.iter().zip(its.stats) {
            sheet.put(format_args!("{name}.stat.{}", stat.id()), share(figure, 500u16));
        }
        for (&stat, stage) in Stat::VARIANTS.iter().zip(its.stages) {
            sheet.put(format_args!("{name}.stage.{}", stat.id()), share(stage, Battler::MAX_STAGE));
        }
        for (slot, (known, pp)) in (1..).zip(its.moves.into_iter().zip(its.pp)) {
            sheet.put(format_args!("{name}.move.{slot}.power"), share(dex[known].power, u8::MAX));
            sheet.put(format_args!("{name}.move.{slot}.pp"), share(pp, 64u8));
        }
        let conditions = [
            ("confusion", left(its.confusion)),
            ("binding", left(its.binding)),
            ("disable", left(its.disable)),
            ("encore", left(its.encore)),
            ("substitute", share(its.substitute, its.max_hp)),
            ("toxic-turns", share(its.status_turns, 15u8)),
            ("perish-song", share(its.perish_count + u8::from(its.has(Volatile::PERISHING)), 4u8)),
            ("taunt", (its.taunt > 0).into()),
            ("yawn", (its.yawn > 0).into()),
            ("leech-seed", (!its.seeded_by.is_empty()).into()),
            ("infatuation", (!its.infatuated_with.is_empty()).into()),
            ("curse", its.has(Volatile::CURSED).into()),
            ("focus-energy", its.has(Volatile::FOCUS_ENERGY).into()),
            ("out-of-reach", its.has(Volatile::HIDDEN).into()),
            ("locked-in", its.is_locked_in().into()),
            ("held", its.is_held().into()),
        ];
        for (condition, value) in conditions {
            sheet.put(format_args!("{name}.{condition}"), value);
        }
    }
}
