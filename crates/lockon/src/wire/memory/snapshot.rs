//! The parties, the sides and the field of a battle in memory.

use lockon_battle::{
    Ask, Course, FutureAttack, Question, Setting, Side, SideState, Slots, Snapshot, Spot, Spots, Tutorial, Weather,
};
use lockon_dex::{Ability, Item, Move, Status, stats};
use lockon_import::gen3::numbers;
use lockon_import::memory::Member;

use super::ages::{Ages, Hidden};
use super::moment::foes_with_item_to_come;
use super::{Scene, spots};
use crate::{Error, Result, Situation};

/// The ticks of sleep that Rest brings, and the most that any other can have run and go on.
const REST: u8 = 3;
const OLDEST_SLEEP: u8 = 4;
/// The turns that weather from a move lasts.
const WEATHER_TURNS: u8 = 5;
/// Each weather with its bits, and those of them that mean that it lasts.
const WEATHERS: [(Weather, u16, u16); 4] = [
    (Weather::Rain, 0x07, 0x04),
    (Weather::Sandstorm, 0x18, 0x10),
    (Weather::Sun, 0x60, 0x40),
    (Weather::Hail, 0x80, 0),
];
/// The side's flag for Mist, which Guard Spec. does not set.
const MIST: u16 = 1 << 8;

/// The turns of bad poison in a status.
pub(super) fn toxic_turns(status: u32) -> u8 {
    (status >> 8 & 15) as u8
}

impl Scene<'_> {
    /// The battle at the game's question, in a setting that [`Scene::fits`].
    pub fn snapshot(&self, setting: &Setting, question: Question, ages: &Ages) -> Result<Snapshot> {
        if setting.spots() != spots(self.vars) {
            return Err(Error::new("the game and the data differ on whether this is a double battle"));
        }
        let mut battle = Snapshot::new(setting);
        for side in Side::BOTH {
            for (slot, member) in (0..).zip(&self.parties[side]).take(setting.setup().party(side).len()) {
                self.state_member(setting, &mut battle, (side, slot), member, ages)?;
            }
        }
        for spot in setting.spots() {
            let slot = self.slot(spot.side(), self.vars.places[spot]);
            let slot = slot.filter(|&slot| usize::from(slot) < setting.setup().party(spot.side()).len());
            battle.state_out(setting, spot, slot.ok_or_else(|| Error::new("a Pokémon that is out is in no party"))?);
        }
        for spot in setting.spots() {
            self.state_battler(setting, &mut battle, spot, question.ask, ages)?;
            self.state_spot(&mut battle, spot);
        }
        Side::BOTH.into_iter().for_each(|side| self.state_side(&mut battle, side, question.ask));
        self.state_field(&mut battle)?;
        self.state_items(setting, &mut battle, question.ask);
        self.state_moment(setting, &mut battle, question);
        Ok(battle)
    }

    /// A snapshot as the op `memory` writes it: with nothing of the parties left to their terms, and with no age that
    /// is only a guess.
    pub fn spelt_out(&self, setting: &Setting, battle: &Snapshot) -> Situation {
        let mut situation = Situation::shown(setting, battle);
        situation.weather = Some(battle.weather_so_far().0);
        for (side, written) in [(Side::Player, &mut situation.player), (Side::Foe, &mut situation.foe)] {
            for (member, now) in written.party.iter_mut().zip(battle.party(side)) {
                member.status = Some(lockon_dex::Keyword::id(now.status).into());
                member.item = Some(now.item.some().map_or("none", |item| self.dex[item].id).into());
            }
            // Guard Spec. is a Mist that the AI overlooks.
            if let Some(mist) = written.conditions.get("guard-spec").cloned() {
                written.conditions.insert("mist".into(), mist);
            }
            for (name, condition) in written.active.iter_mut().flat_map(|active| &mut active.conditions) {
                if Hidden::NAMES.contains(&&**name) {
                    condition.turns = None;
                }
            }
        }
        situation
    }

    pub(super) fn known_move(&self, number: u16) -> Move {
        numbers::known_move(self.dex, number).unwrap_or_default()
    }

    pub(super) fn item(&self, number: u16) -> Item {
        numbers::item(self.dex, number).unwrap_or_default()
    }

    /// The party slots that a bit for each of the game's places stands for.
    fn slots(&self, side: Side, bits: u8) -> Slots {
        (0..)
            .zip(&self.parties[side])
            .filter(|(_, member)| bits >> member.place & 1 == 1)
            .map(|entry| entry.0)
            .collect()
    }

    fn state_member(
        &self,
        setting: &Setting,
        battle: &mut Snapshot,
        (side, slot): (Side, u8),
        Member { pokemon, place, status, .. }: &Member,
        ages: &Ages,
    ) -> Result<()> {
        if side == Side::Player {
            battle.state_training(setting, slot, pokemon.exp, [pokemon.evs, self.counted_evs(pokemon)]);
            if pokemon.hp > 0 && ages.has_fallen(*place) {
                battle.state_revived(slot);
            }
        }
        let member = battle.member_mut(side, slot);
        (member.hp, member.item, member.moves, member.pp) = (pokemon.hp, pokemon.item, pokemon.moves, pokemon.pp);
        let course = match (pokemon.status, ages.of_sleep(side, *place)) {
            (Status::Toxic, _) => Course::SoFar(toxic_turns(*status)),
            (Status::Sleep, age) if age.is_rest && age.ticks < REST => {
                Course::SleepLeft(REST - age.ticks, REST - age.ticks)
            }
            (Status::Sleep, age) => Course::SoFar(age.ticks.min(OLDEST_SLEEP)),
            _ => Course::SoFar(0),
        };
        Ok(battle.state_status(side, slot, pokemon.status, course)?)
    }

    /// EVs that give the stats that it has. It may have gained more since they were last worked out.
    fn counted_evs(&self, pokemon: &lockon_dex::Pokemon) -> [u8; 6] {
        let stats_with = |ev| stats(self.dex, pokemon.species, pokemon.level, pokemon.nature, pokemon.ivs, [ev; 6]);
        std::array::from_fn(|stat| {
            let gives_it = |&ev: &u8| stats_with(ev)[stat] == pokemon.stats[stat];
            (0..=pokemon.evs[stat]).rev().find(gives_it).unwrap_or(pokemon.evs[stat])
        })
    }

    fn state_spot(&self, battle: &mut Snapshot, spot: Spot) {
        let (lasting, waiting) = (&self.vars.lasting, battle.spot_mut(spot));
        (waiting.wish, waiting.used_item) = (lasting.wish_turns[spot], self.item(self.vars.used_items[spot]));
        if lasting.future_turns[spot] > 0 {
            let damage = lasting.future_damage[spot].try_into().unwrap_or(u16::MAX);
            waiting.future = FutureAttack { used: self.known_move(lasting.future_moves[spot]), damage };
            (waiting.future_turns, waiting.future_user) =
                (lasting.future_turns[spot], Spot::at(lasting.future_users[spot]));
        }
        if spot.side() == Side::Foe {
            battle.state_faced(spot, self.slots(Side::Player, self.vars.faced[spot.flank()]));
        }
    }

    fn state_side(&self, battle: &mut Snapshot, side: Side, ask: Ask) {
        let timers = &self.vars.sides[side];
        let is_followed = timers.follow_me[0] > 0 && ask != Ask::Action;
        *battle.side_mut(side) = SideState {
            reflect: timers.reflect[0],
            light_screen: timers.light_screen[0],
            mist: timers.mist[0],
            safeguard: timers.safeguard[0],
            spikes: timers.spikes,
            guard_spec: timers.mist[0] > 0 && self.vars.side_flags[side] & MIST == 0,
            follow_me: Spots::only(Spot::at(timers.follow_me[1])).matching(|_| is_followed),
            knocked_off: self.slots(side, self.vars.lasting.knocked_off[side]),
        };
    }

    fn state_field(&self, battle: &mut Snapshot) -> Result<()> {
        let vars = self.vars;
        let (weather, _, lasts) = WEATHERS.into_iter().find(|entry| vars.weather & entry.1 != 0).unwrap_or_default();
        let is_passing = weather != Weather::None && vars.weather & lasts == 0;
        battle.state_weather(weather, is_passing.then(|| WEATHER_TURNS.saturating_sub(vars.lasting.weather_turns)))?;
        battle.state_turns_passed(vars.turns);
        battle.field_mut().run_attempts = vars.run_attempts;
        if !self.memory.game().is_hoenn() {
            battle.field_mut().tutorial = Tutorial::from_bits_truncate(vars.lessons);
        }
        // FireRed has one note for the player's whole side.
        for spot in if self.memory.game().is_hoenn() { spots(vars) } else { Spots::only(Spot::PlayerLeft) } {
            battle.ai_mut().abilities[spot] = numbers::ability(vars.seen_abilities[spot]).unwrap_or(Ability::None);
        }
        battle.ai_mut().item = match vars.seen_item_effects[0] {
            _ if self.memory.game().is_hoenn() => Item::NONE,
            39 => Item::FOCUS_BAND,
            43 => Item::LEFTOVERS,
            _ => Item::NONE,
        };
        Ok(())
    }

    /// What each side has used up of the items that the setting gives it.
    fn state_items(&self, setting: &Setting, battle: &mut Snapshot, ask: Ask) {
        let picked = foes_with_item_to_come(self.vars, ask).map(|foe| self.vars.chosen_items[2 * foe.flank()].into());
        let mut left: Vec<Item> =
            self.vars.foe_items.into_iter().chain(picked).map(|number| self.item(number)).collect();
        for item in &setting.setup().foe_items {
            match left.iter().position(|kept| kept == item) {
                Some(place) => _ = left.swap_remove(place),
                None => _ = battle.state_used_item(setting, Side::Foe, *item),
            }
        }
    }
}
