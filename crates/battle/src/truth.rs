//! What is unknown of a battle's Pokémon, drawn; and a battle moved between that and what was supposed.

use lockon_chance::Sampler;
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

    /// A few settings that it may truly be in, each with its weight beside the supposed one's 1; none if nothing turns on
    /// that. The first two have every unknown stat at its least and at its most, so that no real damage is ruled out.
    pub fn some_truths<'a>(&self, setting: &Setting<'a>) -> Vec<(Setting<'a>, f64)> {
        const DRAWS: usize = 32;
        const EXTREME: f64 = 0.01;
        if !self.turns_on_unknowns(setting) {
            return Vec::new();
        }
        let extreme = |end: usize| setting.with_each(|one| one.with_stats(one.stat_bounds(setting.dex)[end]));
        let mut sampler = Sampler::new(0);
        let drawn = (0..DRAWS).map(|_| (setting.drawn(|| sampler.fraction()), 1.0));
        [0, 1].map(|end| (extreme(end), EXTREME)).into_iter().chain(drawn).collect()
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
