//! Between two battles: what a party takes from one to the next, and medicine outside them.

use lockon_dex::{Dex, Item, Pokemon, Status};

use crate::setting::{BagEffect, Cure, Setting};
use crate::state::{Battle, Member, Side, Training};

impl Battle {
    /// The player's party after a win. Those who gained a level evolve, and a new move only fills a free slot.
    pub fn party_after(&self, setting: &Setting<'_>) -> Vec<Pokemon> {
        let after = |(slot, was): (u8, &Pokemon)| {
            let Member { hp, item, moves, pp, level, status, .. } = self.parties[Side::Player][usize::from(slot)];
            let Training { exp, evs, .. } = self.training[usize::from(slot)];
            let (stats, status) = (self.stats(setting, Side::Player, slot), if hp > 0 { status } else { Status::None });
            let mut now =
                Pokemon { hp, item, moves, pp, level, status, exp, evs, stats, sleep_turns: None, ..was.clone() };
            if level > was.level && now.evolve(setting.dex) {
                for learned in setting.dex[now.species].learns_at(level) {
                    now.room_for(learned).into_iter().for_each(|slot| now.learn(setting.dex, slot, learned));
                }
            }
            now
        };
        (0..).zip(&setting.setup.player).map(after).collect()
    }

    /// [`Battle::led_by`], with the setting's party and Bag as worn as these. They may have other levels and moves.
    pub fn worn_like(setting: &Setting<'_>, party: &[Pokemon], bag: &[(Item, u8)], leads: &[u8]) -> Self {
        let mut battle = Self::new(setting);
        for ((member, own), worn) in battle.parties[Side::Player].iter_mut().zip(&setting.setup.player).zip(party) {
            let hp = (u32::from(worn.hp) * u32::from(own.stats[0])).div_ceil(worn.stats[0].into()) as u16;
            let pp = std::array::from_fn(|at| if worn.moves[at] == own.moves[at] { worn.pp[at] } else { own.pp[at] });
            *member = Member { hp, pp, moves: own.moves, level: own.level, ..Member::of(worn) };
        }
        for ((used, full), left) in battle.bag_used.iter_mut().zip(setting.setup.bag.iter().flatten()).zip(bag) {
            *used = full.1.saturating_sub(left.1);
        }
        setting.spots.on(Side::Player).zip(leads).for_each(|(spot, &slot)| battle.place(setting, spot, slot));
        battle
    }
}

impl BagEffect {
    /// Whether it cures a status.
    pub fn cures(self, status: Status) -> bool {
        match self {
            Self::Cure(cure) => cure.covers(status),
            Self::FullRestore => Cure::FULL.covers(status),
            Self::Wake => status == Status::Sleep,
            _ => false,
        }
    }

    /// Gives it to a Pokémon outside battle. `move_slot` is for an Ether.
    pub fn give(self, dex: &Dex, patient: &mut Pokemon, move_slot: usize) {
        let (full, full_pp) = (patient.stats[0], patient.max_pp(dex));
        let mut refill =
            |slot: usize, pp: u8| patient.pp[slot] = patient.pp[slot].saturating_add(pp).min(full_pp[slot]);
        match self {
            Self::Ether(pp) => refill(move_slot, pp),
            Self::Elixir(pp) => (0..4).for_each(|slot| refill(slot, pp)),
            Self::Revive(divisor) if patient.hp == 0 => patient.hp = (full / divisor).max(1),
            Self::Heal(hp) if patient.hp > 0 => patient.hp = patient.hp.saturating_add(hp).min(full),
            Self::FullRestore if patient.hp > 0 => patient.hp = full,
            _ => {}
        }
        if self.cures(patient.status) {
            (patient.status, patient.sleep_turns) = (Status::None, None);
        }
    }
}
