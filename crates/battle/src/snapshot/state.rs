//! Stating what a player would say, where it settles more than one figure.

use lockon_dex::{Ability, Item, Move, Status};
use lockon_order::Weather;

use super::{Checked, Course, Snapshot, fault, within};
use crate::setting::{BagEffect, Setting};
use crate::state::{
    BORROWED_PP, Battler, Countdown, FIELD_TURNS, Lasting, Side, Slots, Spot, Training, Volatile, WORST_POISON,
};

impl Snapshot {
    /// Gives a party member a status.
    ///
    /// # Errors
    /// If the status cannot have run this course.
    pub fn state_status(&mut self, side: Side, slot: u8, status: Status, course: Course) -> Checked {
        let member = self.member_mut(side, slot);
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

    /// States the experience of one of the player's Pokémon, which settles its level, and its [`Battle::evs`].
    pub fn state_training(&mut self, setting: &Setting<'_>, slot: u8, exp: u32, [evs, counted_evs]: [[u8; 6]; 2]) {
        let pokemon = &setting.setup.player[usize::from(slot)];
        let level = setting.dex[pokemon.species].growth.level_at(exp).max(pokemon.level);
        let counted_evs = if level == pokemon.level { [0; 6] } else { counted_evs };
        self.battle.training[usize::from(slot)] = Training { exp, evs, counted_evs };
        self.member_mut(Side::Player, slot).level = level;
    }

    /// States that a party member's item has been knocked off.
    pub fn state_knocked_off(&mut self, side: Side, slot: u8) {
        self.battle.sides[side].knocked_off.insert(slot);
    }

    /// States that one of the player's party has been revived.
    pub fn state_revived(&mut self, slot: u8) {
        self.battle.field.revived.insert(slot);
    }

    /// Puts a party member in a spot, with no conditions. Nothing acts on its way in.
    pub fn state_out(&mut self, setting: &Setting<'_>, spot: Spot, slot: u8) {
        self.battle.place(setting, spot, slot);
        self[spot].newness = 0;
        self.battle.member_mut(spot).toxic_turns = 0;
        self.battle.actions[spot].target = spot.across();
        if !self.is_up(spot) {
            (self[spot].ability, self[spot].item) = (Ability::None, Item::NONE);
        }
    }

    /// What the Pokémon in a spot would look like if nothing but Transform had changed it.
    pub fn plain_battler(&self, setting: &Setting<'_>, spot: Spot) -> Battler {
        let mut plain = self.clone();
        plain.state_out(setting, spot, self[spot].slot);
        if let Some((side, slot)) = self[spot].model() {
            plain.take_shape(setting, spot, side, slot);
        }
        plain[spot]
    }

    /// Transforms the Pokémon in a spot into a party member as it would stand on coming in.
    pub fn take_shape(&mut self, setting: &Setting<'_>, spot: Spot, side: Side, slot: u8) {
        let mut fresh = self.battle;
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

    /// States [`Battle::faced`].
    pub fn state_faced(&mut self, foe: Spot, slots: Slots) {
        self.battle.lingering[foe].faced = slots;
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
        (self.battle.field.weather, self.battle.field.weather_turns) = (weather, left);
        Ok(())
    }

    /// States [`Battle::turns_passed`].
    pub fn state_turns_passed(&mut self, turns: u8) {
        self.battle.field.turns_passed = turns;
    }

    /// States one use of an item. Says whether the side had it to use. The player may have had more kinds than the
    /// setting lists.
    pub fn state_used_item(&mut self, setting: &Setting<'_>, side: Side, item: Item) -> bool {
        if side == Side::Player {
            let is_listed = setting.setup.bag.iter().flatten().any(|entry| entry.0 == item);
            let had = if is_listed { self.in_bag(setting, item) != Some(0) } else { BagEffect::of(item).is_some() };
            if had {
                self.battle.take_from_bag(setting, item);
            }
            return had;
        }
        let mut places = (0..).zip(&setting.setup.foe_items);
        let place = places.find(|&(place, &held)| held == item && !self.battle.ai.items_used.has(place));
        place.map(|(place, _)| self.battle.ai.items_used.insert(place)).is_some()
    }
}

impl Lasting {
    /// [`Lasting::after`], for a figure that a person gave in this field.
    pub(crate) fn stated(self, field: &'static str, ticks: u8) -> Checked<Countdown> {
        let longest = self.ticks_of(Countdown::exactly(1));
        Ok(self.after(within(field, ticks, 0..=longest)?).unwrap_or_default())
    }
}
