//! Who is in a battle, and how they stand.

use lockon_dex::{Ability, Gender, Held, Item, Pokemon, Type, hidden_power, stats};
use lockon_order::Weather;

use crate::hint::rarely;
use crate::setting::Setting;
use crate::state::{Battle, Side, Slots, Spot, Spots};

impl Battle {
    /// The Pokémon in a spot, as it entered the battle.
    #[inline]
    pub fn pokemon<'a>(&self, setting: &'a Setting<'_>, spot: Spot) -> &'a Pokemon {
        &setting.setup.party(spot.side())[usize::from(self[spot].slot)]
    }

    /// The spots that are in play and filled, if only by a Pokémon that has just fainted.
    #[inline(always)]
    pub fn present(&self, setting: &Setting<'_>) -> Spots {
        setting.spots() - self.field.empty
    }

    /// The party slots that could come in: able, not out, and not already on their way.
    #[inline(always)]
    pub fn bench(&self, setting: &Setting<'_>, side: Side) -> Slots {
        let taken = |spot: Spot| Slots::only(self[spot].slot) | self.actions[spot].incoming.as_set();
        let bench = self.able(side) - taken(side.left());
        if setting.doubles() { bench - taken(side.right()) } else { bench }
    }

    /// Those of the bench that could fill one spot.
    #[inline(always)]
    pub(crate) fn bench_at(&self, setting: &Setting<'_>, spot: Spot) -> Slots {
        self.bench(setting, spot.side()) & setting.reserves[spot]
    }

    /// Where a party member stands, if it is out.
    #[inline(always)]
    pub fn spot_of(&self, setting: &Setting<'_>, side: Side, slot: u8) -> Option<Spot> {
        match side.left() {
            left if self[left].slot == slot => Some(left),
            left => Some(left.ally()).filter(|&right| setting.doubles() && self[right].slot == slot),
        }
    }

    /// A party member's own stats: hp, atk, def, spa, spd, spe.
    #[inline(always)]
    pub fn stats(&self, setting: &Setting<'_>, side: Side, slot: u8) -> [u16; 6] {
        let slot = usize::from(slot);
        let (pokemon, level) = (&setting.setup.party(side)[slot], self.parties[side][slot].level);
        if level == setting.levels[side][slot] { pokemon.stats } else { self.grown_stats(setting, pokemon, side, slot) }
    }

    #[cold]
    fn grown_stats(&self, setting: &Setting<'_>, pokemon: &Pokemon, side: Side, slot: usize) -> [u16; 6] {
        let (level, training) = (self.parties[side][slot].level, &self.training[slot]);
        let with = |evs| stats(setting.dex, pokemon.species, level, pokemon.nature, pokemon.ivs, evs);
        let mut stats = if level == pokemon.level { pokemon.stats } else { with(training.counted_evs) };
        if pokemon.species.takes_form_of_game(setting.dex.game()) && training.evs != pokemon.evs {
            stats[1..].copy_from_slice(&with(training.evs)[1..]);
        }
        stats
    }

    /// A party member's experience.
    pub fn exp(&self, setting: &Setting<'_>, side: Side, slot: u8) -> u32 {
        match side {
            Side::Player => self.training[usize::from(slot)].exp,
            Side::Foe => setting.setup.foe[usize::from(slot)].exp,
        }
    }

    /// The full PP of a party member's own move.
    pub fn max_pp(&self, setting: &Setting<'_>, side: Side, slot: u8, move_slot: u8) -> u8 {
        let (slot, move_slot) = (usize::from(slot), usize::from(move_slot));
        let known = self.parties[side][slot].moves[move_slot];
        setting.dex[known].max_pp(setting.setup.party(side)[slot].pp_ups[move_slot])
    }

    /// Puts a party member in a spot, as it stands on coming in.
    #[inline(always)]
    pub(crate) fn place(&mut self, setting: &Setting<'_>, spot: Spot, slot: u8) {
        let (side, index) = (spot.side(), usize::from(slot));
        let (battler, member) = (&mut self.active[spot], &self.parties[side][index]);
        *battler = setting.battlers[side][index];
        battler.item = if self.sides[side].knocked_off.has(slot) { Item::NONE } else { member.item };
        (battler.moves, battler.pp, battler.status_turns) = (member.moves, member.pp, member.toxic_turns);
        if rarely(member.level != setting.levels[side][index]) {
            let [max_hp, stats @ ..] = self.stats(setting, side, slot);
            (self[spot].max_hp, self[spot].stats) = (max_hp, stats);
        }
    }

    /// The type and power of Hidden Power for the Pokémon in a spot.
    pub fn hidden_power(&self, setting: &Setting<'_>, spot: Spot) -> (Type, u8) {
        let owner = usize::from(self[spot].ivs_of);
        hidden_power(setting.setup.party(Side::BOTH[owner % 2])[owner / 2].ivs)
    }

    /// What the item in a spot does, and how strongly.
    #[inline(always)]
    pub(crate) fn held(&self, setting: &Setting<'_>, spot: Spot) -> (Held, u32) {
        let item = &setting.dex[self[spot].item];
        (item.held, item.held_value.into())
    }

    /// The spots in play with this ability, fainted or not.
    #[inline(always)]
    pub(crate) fn with_ability(&self, setting: &Setting<'_>, ability: Ability) -> Spots {
        setting.spots().matching(|spot| self[spot].ability == ability)
    }

    /// The weather in effect: none beside a standing Pokémon with Cloud Nine or Air Lock.
    #[inline(always)]
    pub fn felt_weather(&self, setting: &Setting<'_>) -> Weather {
        self.weather_unless(setting, |spot| self.is_up(spot))
    }

    /// The weather, unless a Cloud Nine or Air Lock that `counts` stills it.
    #[inline(always)]
    pub(crate) fn weather_unless(&self, setting: &Setting<'_>, counts: impl Fn(Spot) -> bool) -> Weather {
        let stills = |spot| matches!(self[spot].ability, Ability::CloudNine | Ability::AirLock) && counts(spot);
        match self.field.weather {
            Weather::None => Weather::None,
            _ if setting.spots().into_iter().any(stills) => Weather::None,
            weather => weather,
        }
    }

    /// Whether the Pokémon in two spots are of opposite genders.
    pub(crate) fn are_opposite_genders(&self, setting: &Setting<'_>, one: Spot, other: Spot) -> bool {
        let [one, other] = [one, other].map(|spot| self.pokemon(setting, spot).gender);
        one != other && one != Gender::Genderless && other != Gender::Genderless
    }
}
