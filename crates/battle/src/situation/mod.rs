//! Reading a fight under way as the player knows it, and setting one up again from that.
//!
//! To set one up, start from [`Battle::under_way`], state the parties, then who is out, then their
//! [`Circumstance`]s, and end with [`Battle::resume_at`].

mod circumstance;
mod moment;
mod table;

use std::ops::RangeInclusive;

use lockon_dex::{Ability, Item, Move, Status};
use lockon_order::Weather;

pub use circumstance::{Circumstance, Details};
pub use moment::{Moment, Phase};

use crate::setting::{BagEffect, Setting, SetupError};
use crate::state::{
    BORROWED_PP, Battle, Battler, Countdown, FIELD_TURNS, Lasting, Member, Side, Slots, Spot, Training, Volatile,
    WORST_POISON,
};

type Checked<T = ()> = Result<T, SetupError>;

fn fault<T>(field: &'static str, problem: impl Into<String>) -> Checked<T> {
    Err(SetupError { field, problem: problem.into() })
}

fn within<T: PartialOrd + std::fmt::Display>(field: &'static str, value: T, range: RangeInclusive<T>) -> Checked<T> {
    if range.contains(&value) {
        return Ok(value);
    }
    fault(field, format!("{value} is out of range; use {} to {}", range.start(), range.end()))
}

/// How far a status has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// This many turns of bad poison, or ticks of sleep.
    SoFar(u8),
    /// The fewest and the most ticks of sleep that can be left, where the turns so far would not tell.
    SleepLeft(u8, u8),
}

impl Battle {
    /// A battle past its opening, in which no ability or item has acted.
    pub fn under_way(setting: &Setting<'_>) -> Self {
        let mut battle = Self::new(setting);
        battle.field.weather = setting.setup.weather;
        battle
    }

    /// A party member, to be stated before anyone is put out.
    pub fn state_member(&mut self, side: Side, slot: u8) -> &mut Member {
        &mut self.parties[side][usize::from(slot)]
    }

    /// How far a party member's status has run.
    pub fn course(&self, setting: &Setting<'_>, side: Side, slot: u8) -> Course {
        let member = &self.parties[side][usize::from(slot)];
        match (member.status, self.spot_of(setting, side, slot)) {
            (Status::Toxic, Some(spot)) => Course::SoFar(self[spot].status_turns),
            (Status::Sleep, _) => {
                let (ticks, (least, most)) = (Lasting::SLEEP.ticks_of(member.sleep), member.sleep.range());
                let tells_all = Lasting::SLEEP.after(ticks) == Some(member.sleep.as_seen());
                if tells_all { Course::SoFar(ticks) } else { Course::SleepLeft(least, most) }
            }
            _ => Course::SoFar(member.toxic_turns),
        }
    }

    /// Gives a party member a status.
    ///
    /// # Errors
    /// If the status cannot have run this course.
    pub fn state_status(&mut self, side: Side, slot: u8, status: Status, course: Course) -> Checked {
        let member = self.state_member(side, slot);
        (member.status, member.sleep, member.toxic_turns) = (status, Countdown::OFF, 0);
        match (status, course) {
            (Status::Sleep, Course::SoFar(ticks)) => member.sleep = Lasting::SLEEP.stated("status_turns", ticks)?,
            (Status::Sleep, Course::SleepLeft(least, most)) => match Countdown::between(least, most) {
                Some(left) => member.sleep = left,
                None => return fault("sleep_left", "give the fewest and the most, from 1 to 7 and at most 3 apart"),
            },
            (_, Course::SleepLeft(..)) => return fault("sleep_left", "the status is not sleep; leave this out"),
            (Status::Toxic, Course::SoFar(turns)) => {
                member.toxic_turns = within("status_turns", turns, 0..=WORST_POISON)?;
            }
            (_, Course::SoFar(0)) => {}
            _ => return fault("status_turns", "only sleep and toxic count their turns; leave this out"),
        }
        Ok(())
    }

    /// The EVs of one of the player's Pokémon: those that it has, and those that its stats count after a level-up.
    pub fn evs(&self, slot: u8) -> [[u8; 6]; 2] {
        let training = &self.training[usize::from(slot)];
        [training.evs, training.counted_evs]
    }

    /// States the experience of one of the player's Pokémon, which settles its level, and its [`Battle::evs`].
    pub fn state_training(&mut self, setting: &Setting<'_>, slot: u8, exp: u32, [evs, counted_evs]: [[u8; 6]; 2]) {
        let pokemon = &setting.setup.player[usize::from(slot)];
        let level = setting.dex[pokemon.species].growth.level_at(exp).max(pokemon.level);
        let counted_evs = if level == pokemon.level { [0; 6] } else { counted_evs };
        self.training[usize::from(slot)] = Training { exp, evs, counted_evs };
        self.state_member(Side::Player, slot).level = level;
    }

    /// The party slots whose items have been knocked off.
    pub fn knocked_off(&self, side: Side) -> Slots {
        self.sides[side].knocked_off
    }

    /// States that a party member's item has been knocked off.
    pub fn state_knocked_off(&mut self, side: Side, slot: u8) {
        self.sides[side].knocked_off.insert(slot);
    }

    /// Puts a party member in a spot, with no conditions. Nothing acts on its way in.
    pub fn state_out(&mut self, setting: &Setting<'_>, spot: Spot, slot: u8) {
        self.place(setting, spot, slot);
        self[spot].newness = 0;
        self.member_mut(spot).toxic_turns = 0;
        self.actions[spot].target = spot.across();
        if !self.is_up(spot) {
            (self[spot].ability, self[spot].item) = (Ability::None, Item::NONE);
        }
    }

    /// What the Pokémon in a spot would look like if nothing but Transform had changed it.
    pub fn plain_battler(&self, setting: &Setting<'_>, spot: Spot) -> Battler {
        let mut plain = *self;
        plain.state_out(setting, spot, self[spot].slot);
        if let Some((side, slot)) = self[spot].model() {
            plain.take_shape(setting, spot, side, slot);
        }
        plain[spot]
    }

    fn take_shape(&mut self, setting: &Setting<'_>, spot: Spot, side: Side, slot: u8) {
        let mut fresh = *self;
        fresh.place(setting, side.left(), slot);
        let Battler { species, stats, moves, ability, types, ivs_of, .. } = fresh[side.left()];
        let pp = moves.map(|copied| setting.dex[copied].pp.min(BORROWED_PP));
        self[spot] = Battler { species, stats, moves, pp, ability, types, ivs_of, ..self[spot] };
        self[spot].volatile.insert(Volatile::TRANSFORMED);
    }

    /// Gives the Pokémon in a spot other moves than its own, as Mimic does.
    pub fn state_borrowed_moves(&mut self, setting: &Setting<'_>, spot: Spot, moves: [Move; 4]) {
        let battler = &mut self[spot];
        for (slot, borrowed) in Slots::MOVES.zip(moves) {
            if borrowed != battler.move_in(slot) {
                battler.pp[usize::from(slot)] = setting.dex[borrowed].pp.min(BORROWED_PP);
                if !battler.has(Volatile::TRANSFORMED) {
                    battler.mimicked.insert(slot);
                }
            }
        }
        battler.moves = moves;
    }

    /// The player's party slots that would share the experience for the foe in this spot.
    pub fn faced(&self, foe: Spot) -> Slots {
        self.lingering[foe].faced
    }

    /// States [`Battle::faced`].
    pub fn state_faced(&mut self, foe: Spot, slots: Slots) {
        self.lingering[foe].faced = slots;
    }

    /// The weather, and its turns so far unless it lasts.
    pub fn weather_so_far(&self) -> (Weather, Option<u8>) {
        (self.field.weather, (self.field.weather_turns > 0).then(|| FIELD_TURNS - self.field.weather_turns))
    }

    /// States [`Battle::weather_so_far`].
    ///
    /// # Errors
    /// If that weather cannot have gone on so long.
    pub fn state_weather(&mut self, weather: Weather, turns: Option<u8>) -> Checked {
        let left = match (weather, turns) {
            (Weather::None, Some(_)) => return fault("weather_turns", "there is no weather; leave this out"),
            (Weather::Hail, None) => return fault("weather_turns", "missing; hail never lasts, so give its turns"),
            (_, Some(turns)) => FIELD_TURNS - within("weather_turns", turns, 0..=FIELD_TURNS - 1)?,
            (_, None) => 0,
        };
        (self.field.weather, self.field.weather_turns) = (weather, left);
        Ok(())
    }

    /// The battle without any figure that a damage roll decides, for telling which battles differ in more than that.
    #[must_use]
    pub fn without_damage_figures(mut self) -> Self {
        self.parties.as_flattened_mut().iter_mut().for_each(|member| member.hp = member.hp.min(1));
        for battler in &mut self.active {
            (battler.substitute, battler.bide_damage, battler.this_turn.damage) = Default::default();
        }
        self.leftovers.bell_damage = Default::default();
        self
    }

    /// The turns that are over, up to 255.
    pub fn turns_passed(&self) -> u8 {
        self.field.turns_passed
    }

    /// States [`Battle::turns_passed`].
    pub fn state_turns_passed(&mut self, turns: u8) {
        self.field.turns_passed = turns;
    }

    /// The items that a side has used up, with one entry for each use.
    pub fn used_items(&self, setting: &Setting<'_>, side: Side) -> Vec<Item> {
        if side == Side::Foe {
            return self.ai.items_used.map(|place| setting.setup.foe_items[usize::from(place)]).collect();
        }
        // An item leaves the Bag when it is picked, but until the turn runs it counts as that choice.
        let picked = |item| self.actions.iter().filter(|action| self.is_turn_start() && action.item == item).count();
        let entries = setting.setup.bag.iter().flatten().zip(self.bag_used);
        let uses = |(&(item, _), used): (_, u8)| vec![item; usize::from(used).saturating_sub(picked(item))];
        entries.flat_map(uses).collect()
    }

    /// States one use of an item. Says whether the side had it to use. The player may have had more kinds than the
    /// setting lists.
    pub fn state_used_item(&mut self, setting: &Setting<'_>, side: Side, item: Item) -> bool {
        if side == Side::Player {
            let is_listed = setting.setup.bag.iter().flatten().any(|entry| entry.0 == item);
            let had = if is_listed { self.in_bag(setting, item) != Some(0) } else { BagEffect::of(item).is_some() };
            if had {
                self.take_from_bag(setting, item);
            }
            return had;
        }
        let mut places = (0..).zip(&setting.setup.foe_items);
        let place = places.find(|&(place, &held)| held == item && !self.ai.items_used.has(place));
        place.map(|(place, _)| self.ai.items_used.insert(place)).is_some()
    }
}

impl Battler {
    /// The party member that it has transformed into.
    fn model(&self) -> Option<(Side, u8)> {
        self.has(Volatile::TRANSFORMED).then_some((Side::BOTH[usize::from(self.ivs_of % 2)], self.ivs_of / 2))
    }
}

impl Lasting {
    /// [`Lasting::after`], for a figure that a person gave in this field.
    fn stated(self, field: &'static str, ticks: u8) -> Checked<Countdown> {
        let longest = self.ticks_of(Countdown::exactly(1));
        Ok(self.after(within(field, ticks, 0..=longest)?).unwrap_or_default())
    }
}
