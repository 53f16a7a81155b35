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

impl Battle {
    /// Appends what a side can see, as numbers from -1 to 1. [`Battle::feature_names`] says what each is.
    ///
    /// Their count depends only on whether it is a double battle. They hold the state and not the cast: no species,
    /// types or effects, which follow from the party slots within one fight.
    pub fn write_features(&self, side: Side, features: &mut Vec<f32>) {
        self.each_feature(side.inner(), &mut |_, value| features.push(value));
    }

    /// The name of each feature, such as `own.party.1.hp` or `other.left.stage.speed`.
    pub fn feature_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        self.each_feature(Team::Player, &mut |name, _| names.push(name.to_string()));
        names
    }

    #[inline]
    fn each_feature(&self, viewer: Team, put: &mut impl FnMut(Arguments, f32)) {
        for (whose, side) in [("own", viewer), ("other", viewer.other())] {
            for slot in 0..PARTY_SIZE as u8 {
                self.member_features(side, slot, &mut |name, value| {
                    put(format_args!("{whose}.party.{}.{name}", slot + 1), value);
                });
            }
            for (spot, flank) in self.setting().spots().on(side).zip(["left", "right"]) {
                self.active_features(spot, &mut |name, value| put(format_args!("{whose}.{flank}.{name}"), value));
            }
            let its = self.state.side(side);
            let screens = [("reflect", its.reflect), ("light-screen", its.light_screen)];
            for (name, turns) in screens.into_iter().chain([("mist", its.mist), ("safeguard", its.safeguard)]) {
                put(format_args!("{whose}.{name}"), share(turns, 5u8));
            }
            put(format_args!("{whose}.spikes"), share(its.spikes, 3u8));
            let items = if side == Team::Foe { self.state.foe_items_shown() as u32 } else { self.state.items_used() };
            put(format_args!("{whose}.items-used"), share(items as f32, 8u8));
        }
        let (weather, turns) = self.state.weather();
        WEATHERS.into_iter().for_each(|kind| put(format_args!("weather.{}", kind.id()), (weather == kind).into()));
        put(format_args!("weather.turns-left"), share(turns, 5u8));
        let question = self.state.question().filter(|question| question.spot.side() == viewer);
        for &ask in Ask::VARIANTS {
            put(format_args!("asked.{}", ask.id()), question.is_some_and(|question| question.ask == ask).into());
        }
        put(format_args!("asked.right"), question.is_some_and(|question| question.spot.flank() == 1).into());
    }

    #[inline]
    fn member_features(&self, side: Team, slot: u8, put: &mut impl FnMut(Arguments, f32)) {
        let (setting, state) = (self.setting(), &self.state);
        let member = &state.party(side)[usize::from(slot)];
        let (is_able, spot) = (member.hp > 0, state.spot_of(setting, side, slot));
        let max_hp =
            spot.map_or_else(|| if is_able { state.stats(setting, side, slot)[0] } else { 1 }, |at| state[at].max_hp);
        let is_coming = side == Team::Foe && state.announced_replacement() == Some(slot);
        put(format_args!("hp"), share(member.hp, max_hp));
        put(format_args!("level"), share(member.level, MAX_LEVEL));
        put(format_args!("left"), (spot == Some(side.left()) || is_coming).into());
        put(format_args!("right"), (spot == Some(side.right())).into());
        put(format_args!("item"), (member.item != Item::NONE).into());
        STATUSES.into_iter().for_each(|status| put(format_args!("{}", status.id()), (member.status == status).into()));
        put(format_args!("sleep-left"), left(member.sleep));
    }

    #[inline]
    fn active_features(&self, spot: Spot, put: &mut impl FnMut(Arguments, f32)) {
        let (its, dex) = (&self.state[spot], self.setting().dex());
        for (&stat, figure) in Stat::VARIANTS.iter().zip(its.stats) {
            put(format_args!("stat.{}", stat.id()), share(figure, 500u16));
        }
        for (&stat, stage) in Stat::VARIANTS.iter().zip(its.stages) {
            put(format_args!("stage.{}", stat.id()), share(stage, Battler::MAX_STAGE));
        }
        for (slot, (known, pp)) in (1..).zip(its.moves.into_iter().zip(its.pp)) {
            put(format_args!("move.{slot}.power"), share(dex[known].power, u8::MAX));
            put(format_args!("move.{slot}.pp"), share(pp, 64u8));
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
        conditions.into_iter().for_each(|(name, value)| put(format_args!("{name}"), value));
    }
}
