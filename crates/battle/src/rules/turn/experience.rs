//! Experience, EVs and level-ups in battle.

use lockon_chance::Chance;
use lockon_dex::{Ability, Held, Item, MAX_LEVEL, Move, Species, Stat};

use crate::event::{Cause, Event, Log};
use crate::mechanics::{exp_worth, with_exp_bonuses};
use crate::rules::Turn;
use crate::setting::Kind;
use crate::state::{Side, Slots, Spot, Volatile};

const MAX_TOTAL_EVS: u16 = 510;
/// Near the limit, EVs go first to HP, Attack, Defense and Speed.
const EV_ORDER: [usize; 6] = [0, 1, 2, 5, 3, 4];

impl<C: Chance, L: Log> Turn<'_, C, L> {
    pub(super) fn reward_once(&mut self, fallen: Spot) {
        // GLITCH: the foe's slots are checked for either side, so a fallen player can keep its ability and item.
        let slot = self[fallen].slot;
        let checked = if fallen.side() == Side::Foe { Some(slot) } else { self.setting.setup.foe_slot_at(slot) };
        if !checked.is_some_and(|slot| self.field.rewarded.has(slot)) {
            self.reward(fallen);
        }
    }

    /// Gives the experience for a fallen foe. Any fallen Pokémon loses its ability and item here.
    pub(super) fn reward(&mut self, fallen: Spot) {
        if fallen.side() == Side::Foe && self.kind() != Kind::Link {
            let slot = self[fallen].slot;
            self.field.rewarded.insert(slot);
            self.share_experience(fallen);
            self.leftovers.has_damage = false;
        }
        (self[fallen].ability, self[fallen].item) = (Ability::None, Item::NONE);
    }

    fn held_in_party(&self, slot: u8) -> Held {
        self.dex[self.parties[Side::Player][usize::from(slot)].item].held
    }

    fn share_experience(&mut self, fallen: Spot) {
        let (species, able) = (self[fallen].species, self.able(Side::Player));
        let (fighters, sharers) =
            (able & self.lingering[fallen].faced, able.matching(|slot| self.held_in_party(slot) == Held::ExpShare));
        let total = exp_worth(self.dex[species].exp_yield, self.level(fallen));
        let pot = if sharers.is_empty() { total } else { total / 2 };
        let share = |group: Slots, slot| if group.has(slot) { (pot / group.len() as u32).max(1) } else { 0 };
        for slot in fighters | sharers {
            if self.parties[Side::Player][usize::from(slot)].level == MAX_LEVEL {
                continue;
            }
            let traded = self.setting.setup.player[usize::from(slot)].traded && self.kind() != Kind::Pokedude;
            let bonuses = [self.held_in_party(slot) == Held::LuckyEgg, self.kind().has_trainer(), traded];
            let gained = with_exp_bonuses(share(fighters, slot) + share(sharers, slot), bonuses);
            self.say(Event::Experience { slot, gained });
            self.gain_evs(slot, species);
            self.gain_experience(slot, gained);
        }
    }

    fn gain_evs(&mut self, slot: u8, defeated: Species) {
        let times = if self.held_in_party(slot) == Held::MachoBrace { 2 } else { 1 };
        let (yields, evs) = (self.dex[defeated].ev_yield, &mut self.battle.training[usize::from(slot)].evs);
        for stat in EV_ORDER.into_iter().filter(|&stat| yields[stat] > 0) {
            let room = MAX_TOTAL_EVS.saturating_sub(evs.iter().copied().map(u16::from).sum());
            evs[stat] = evs[stat].saturating_add((u16::from(yields[stat]) * times).min(room) as u8);
        }
    }

    fn gain_experience(&mut self, slot: u8, gained: u32) {
        let index = usize::from(slot);
        let growth = self.dex[self.setting.setup.player[index].species].growth;
        let exp = (self.training[index].exp + gained).min(growth.exp_at(MAX_LEVEL));
        self.training[index].exp = exp;
        let level = self.parties[Side::Player][index].level;
        for _ in (level..MAX_LEVEL).take_while(|&level| exp >= growth.exp_at(level + 1)) {
            self.level_up(slot);
        }
    }

    #[cold]
    fn level_up(&mut self, slot: u8) {
        let (index, side) = (usize::from(slot), Side::Player);
        self.pin_member(side, slot);
        let old_max_hp = self.stats(self.setting, side, slot)[0];
        self.parties[side][index].level += 1;
        self.training[index].counted_evs = self.training[index].evs;
        let [max_hp, mut stats @ ..] = self.stats(self.setting, side, slot);
        let member = &mut self.parties[side][index];
        let (level, from) = (member.level, member.hp);
        let to = (from + max_hp).saturating_sub(old_max_hp).max(1);
        member.hp = to;
        self.say(Event::LevelUp { slot, level });
        self.say(Event::Hp { side, slot, from, to, cause: Cause::LevelUp });
        let spot = self.spot_of(self.setting, side, slot);
        if let Some(spot) = spot {
            // GLITCH: the right-hand Pokémon keeps its old Special Defense until it is switched out.
            if spot == Spot::PlayerRight {
                stats[Stat::SpDefense as usize] = self[spot].stat(Stat::SpDefense);
            }
            (self[spot].max_hp, self[spot].stats) = (max_hp, stats);
        }
        let learnset = &self.dex[self.setting.setup.player[index].species].learnset;
        for &(_, learned) in learnset.iter().filter(|entry| entry.0 == level) {
            self.learn(slot, spot, learned);
        }
    }

    /// A new move fills a free slot, and is declined otherwise.
    fn learn(&mut self, slot: u8, spot: Option<Spot>, learned: Move) {
        let (pp, member) = (self.dex[learned].pp, &mut self.battle.parties[Side::Player][usize::from(slot)]);
        let free = member.moves.iter().position(|&known| known == Move::NONE);
        let Some(free) = free.filter(|_| !member.moves.contains(&learned)) else { return };
        (member.moves[free], member.pp[free]) = (learned, pp);
        if let Some(spot) = spot.filter(|&spot| !self[spot].has(Volatile::TRANSFORMED)) {
            (self[spot].moves[free], self[spot].pp[free]) = (learned, pp);
        }
        self.say(Event::Learned { slot, learned });
    }
}
