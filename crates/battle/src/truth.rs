//! What is unknown of a battle's Pokémon, drawn; and a battle moved between that and what was supposed.

use lockon_dex::{Move, Pokemon};

use crate::setting::{Setting, Setup};
use crate::state::{Battle, Side};

impl Setting<'_> {
    /// Whether something is unknown of one of its Pokémon, which then stands in the setup as a typical one.
    #[inline]
    pub fn has_unknowns(&self) -> bool {
        self.setup.player.iter().chain(&self.setup.foe).any(|pokemon| pokemon.ways.is_some())
    }

    /// One of the ways that it may truly be, picked by numbers from 0 up to 1.
    #[must_use]
    pub fn drawn(&self, mut unit: impl FnMut() -> f64) -> Self {
        self.with_each(|pokemon| pokemon.drawn(self.dex, &mut unit))
    }

    /// The way in which each unknown stat is as low as it may be, and that in which each is as high.
    pub fn extremes(&self) -> [Self; 2] {
        [0, 1].map(|end| self.with_each(|pokemon| pokemon.with_stats(pokemon.stat_bounds(self.dex)[end])))
    }

    fn with_each(&self, mut change: impl FnMut(&Pokemon) -> Pokemon) -> Self {
        let [player, foe] = Side::BOTH.map(|side| self.setup.party(side).iter().map(&mut change).collect());
        let setup = Setup { player, foe, ..self.setup.clone() };
        let drawn = match self.setup.player.iter().chain(&self.setup.foe).any(|pokemon| pokemon.unknown().ability) {
            true => Self::new(self.dex, setup),
            // No stat bears on what can be read, which is slow to work out.
            false => Self::checked(self.dex, setup, |_, _| (self.reads, self.ai_reads.clone())),
        };
        drawn.expect("a draw changes nothing that is checked")
    }
}

impl Battle {
    /// Whether what is unknown can bear on the rest of it. IVs behind known stats do only by a level or Hidden Power.
    pub fn turns_on_unknowns(&self, setting: &Setting<'_>) -> bool {
        let members = || setting.setup.player.iter().chain(&setting.setup.foe);
        let varies = |one: &Pokemon| one.unknown().ability || one.stat_bounds(setting.dex) != [one.stats; 2];
        setting.has_unknowns()
            && (members().any(varies) || self.may_level_up(setting) || setting.is_in_play(Move::HIDDEN_POWER))
    }

    /// The same battle in a setting that differs only in stats and abilities. Each HP bar stays as it is.
    #[must_use]
    pub fn recast(mut self, from: &Setting<'_>, to: &Setting<'_>) -> Self {
        for side in Side::BOTH {
            for (slot, (old, new)) in (0..).zip(from.setup.party(side).iter().zip(to.setup.party(side))) {
                if old.ways.is_some() || new.ways.is_some() {
                    self.recast_member((side, slot), [old, new], [from, to]);
                }
            }
        }
        self
    }

    fn recast_member(&mut self, (side, slot): (Side, u8), [old, new]: [&Pokemon; 2], settings: [&Setting<'_>; 2]) {
        let [[old_hp, old_stats @ ..], [new_hp, new_stats @ ..]] = settings.map(|it| self.stats(it, side, slot));
        let hp = &mut self.parties[side][usize::from(slot)].hp;
        *hp = match *hp {
            0 => 0,
            full if full >= old_hp => new_hp,
            first if first == old.hp && new.hp < new_hp => new.hp,
            left => {
                let share = (2 * u32::from(left) * u32::from(new_hp) + u32::from(old_hp)) / (2 * u32::from(old_hp));
                (share as u16).min(new_hp - 1).max(1)
            }
        };
        for spot in settings[0].spots() {
            let battler = &mut self[spot];
            if spot.side() == side && battler.slot == slot {
                battler.max_hp = new_hp;
            }
            // Transform copies these too.
            if battler.ivs_of == 2 * slot + side as u8 {
                battler.stats = if battler.stats == old_stats { new_stats } else { battler.stats };
                battler.ability = if battler.ability == old.ability { new.ability } else { battler.ability };
            }
        }
    }
}
