//! A battle's figures as a player would give them.

use lockon_dex::{Item, Status};
use lockon_order::Weather;

use super::Course;
use crate::setting::Setting;
use crate::state::{Battle, Battler, FIELD_TURNS, Lasting, Member, Side, Slots, Spot, Volatile};

impl Battle {
    /// A party member, for trying figures that the player cannot read exactly.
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

    /// The EVs of one of the player's Pokémon: those that it has, and those that its stats count after a level-up.
    pub fn evs(&self, slot: u8) -> [[u8; 6]; 2] {
        let training = &self.training[usize::from(slot)];
        [training.evs, training.counted_evs]
    }

    /// The party slots whose items have been knocked off.
    pub fn knocked_off(&self, side: Side) -> Slots {
        self.sides[side].knocked_off
    }

    /// The player's party slots that have been revived.
    pub fn revived(&self) -> Slots {
        self.field.revived
    }

    /// The player's party slots that would share the experience for the foe in this spot.
    pub fn faced(&self, foe: Spot) -> Slots {
        self.lingering[foe].faced
    }

    /// The weather, and its turns so far unless it lasts.
    pub fn weather_so_far(&self) -> (Weather, Option<u8>) {
        (self.field.weather, (self.field.weather_turns > 0).then(|| FIELD_TURNS - self.field.weather_turns))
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
}

impl Battler {
    /// The party member that it has transformed into.
    pub(crate) fn model(&self) -> Option<(Side, u8)> {
        self.has(Volatile::TRANSFORMED).then_some((Side::BOTH[usize::from(self.ivs_of % 2)], self.ivs_of / 2))
    }
}
