//! Raising a Pokémon: levels, evolutions, and the moves that it can be taught.

use crate::tables::MACHINES;
use crate::{Ability, Dex, Effect, Held, Item, Move, Pokemon, SpeciesData};

impl Item {
    /// The move that it teaches, if it is a TM or an HM.
    pub fn teaches(self, dex: &Dex) -> Option<Move> {
        Self::machines().position(|machine| machine == self).map(|at| dex.machines[at])
    }

    /// The TMs and then the HMs.
    pub fn machines() -> impl Iterator<Item = Self> + Clone {
        MACHINES.iter().map(|row| row.0)
    }

    /// Whether it is an HM, which is not used up.
    pub fn is_hm(self) -> bool {
        (Self::HM01..=Self::HM08).contains(&self)
    }
}

impl Move {
    /// Whether another can be learned in its place. Only the Move Deleter takes an HM's away.
    pub fn can_be_forgotten(self) -> bool {
        !MACHINES.iter().any(|&(machine, taught)| taught == self && machine.is_hm())
    }
}

impl SpeciesData {
    /// Whether it can be taught from a machine.
    pub fn takes(&self, machine: Item) -> bool {
        MACHINES.iter().position(|row| row.0 == machine).is_some_and(|bit| self.machines >> bit & 1 == 1)
    }

    /// The moves that it is offered on reaching a level.
    pub fn learns_at(&self, level: u8) -> impl Iterator<Item = Move> {
        self.learnset.iter().filter(move |entry| entry.0 == level).map(|entry| entry.1)
    }
}

impl Pokemon {
    /// Evolves it if the level that it has just gained allows, and says whether it did. It is offered no move yet.
    pub fn evolve(&mut self, dex: &Dex) -> bool {
        let was = &dex[self.species];
        let is_free = dex[self.item].held != Held::PreventEvolve;
        let Some(evolution) = was.evolution.filter(|due| is_free && self.level >= due.level) else { return false };
        self.species = evolution.into[(self.stats[1].cmp(&self.stats[2]) as i8 + 1) as usize];
        let [first, second] = dex[self.species].abilities;
        self.ability = if self.ability != was.abilities[0] && second != Ability::None { second } else { first };
        self.work_out_stats(dex);
        true
    }

    /// What it gains in full HP it also gains in HP, unless it has fainted.
    fn work_out_stats(&mut self, dex: &Dex) {
        let full = self.stats[0];
        self.stats = crate::stats(dex, self.species, self.level, self.nature, self.ivs, self.evs);
        if self.hp > 0 {
            self.hp = (self.hp + self.stats[0]).saturating_sub(full).max(1);
        }
    }

    /// Puts a move in a slot, with full PP and no PP Up.
    pub fn learn(&mut self, dex: &Dex, slot: usize, learned: Move) {
        (self.moves[slot], self.pp[slot], self.pp_ups[slot]) = (learned, dex[learned].pp, 0);
    }

    /// The free slot that a move would take, unless it is known already.
    pub fn room_for(&self, learned: Move) -> Option<usize> {
        self.moves.iter().position(|&known| known == Move::NONE).filter(|_| !self.moves.contains(&learned))
    }

    /// Raises it to a level as Rare Candies would, and gives the moves that it was offered on the way. Each takes a
    /// free slot, or else that of the move which then looks the least useful.
    pub fn raise(&mut self, dex: &Dex, level: u8) -> Vec<Move> {
        let mut offered = Vec::new();
        while self.level < level {
            let first_new = offered.len();
            self.level += 1;
            self.exp = dex[self.species].growth.exp_at(self.level);
            self.work_out_stats(dex);
            offered.extend(dex[self.species].learns_at(self.level));
            if self.evolve(dex) {
                offered.extend(dex[self.species].learns_at(self.level));
            }
            for &learned in &offered[first_new..] {
                if let Some(slot) = self.room_for(learned).or_else(|| self.slot_to_give(dex, learned)) {
                    self.learn(dex, slot, learned);
                }
            }
        }
        offered
    }

    fn slot_to_give(&self, dex: &Dex, learned: Move) -> Option<usize> {
        let all = [self.moves[0], self.moves[1], self.moves[2], self.moves[3], learned];
        let open = (0..5).filter(|&at| at == 4 || all[at].can_be_forgotten());
        let least = open.min_by_key(|&at| self.usefulness(dex, all[at], &all))?;
        (least < 4 && !self.moves.contains(&learned)).then_some(least)
    }

    /// A rule of thumb, as the power of an attack. One that is outdone by another of its type counts for little.
    fn usefulness(&self, dex: &Dex, known: Move, among: &[Move]) -> u32 {
        use Effect::*;
        let alone = |known: Move| {
            let data = &dex[known];
            let accuracy = if data.accuracy == 0 { 100 } else { data.accuracy.into() };
            let power = u32::from(data.power) * if dex[self.species].types.contains(&data.kind) { 3 } else { 2 } / 2;
            match (data.effect, data.power) {
                (Splash | Teleport, _) => 0,
                (Sleep, _) => accuracy,
                (Paralyze | LeechSeed | Toxic | Confuse | RestoreHp | Softboiled | CalmMind | DragonDance, _) => 50,
                (Explosion | DreamEater | Snore | FocusPunch | SpitUp, _) | (_, 0) => 20,
                (_, 1) => 45,
                (Recharge | SolarBeam | RazorWind | SkyAttack | SkullBash | FutureSight, _) => power * accuracy / 200,
                (MultiHit, _) => power * accuracy * 3 / 100,
                (DoubleHit | Twineedle, _) => power * accuracy * 2 / 100,
                _ => power * accuracy / 100,
            }
        };
        let is_attack = |known: Move| dex[known].power > 1 && dex[known].priority <= 0;
        let outdoes =
            |&other: &Move| is_attack(other) && dex[other].kind == dex[known].kind && alone(other) > alone(known);
        alone(known) / if is_attack(known) && among.iter().any(outdoes) { 3 } else { 1 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Species;

    fn raised(species: Species, from: u8, to: u8, change: impl FnOnce(&mut Pokemon)) -> Pokemon {
        let mut pokemon = Pokemon::new(Dex::firered(), species, from);
        change(&mut pokemon);
        pokemon.raise(Dex::firered(), to);
        pokemon
    }

    #[test]
    fn levels_bring_evolutions_and_better_moves() {
        let charizard = raised(Species::CHARMANDER, 5, 36, |_| {});
        assert_eq!(charizard.stats, Pokemon::new(Dex::firered(), Species::CHARIZARD, 36).stats);
        assert!(charizard.moves.contains(&Move::FLAMETHROWER) && charizard.moves.contains(&Move::WING_ATTACK));
        assert_eq!(raised(Species::CATERPIE, 3, 10, |_| {}).ability, Ability::CompoundEyes);
    }

    #[test]
    fn an_evolution_needs_a_level_gained_and_no_everstone() {
        assert_eq!(raised(Species::PIDGEY, 20, 20, |_| {}).species, Species::PIDGEY);
        assert_eq!(raised(Species::PIDGEY, 40, 41, |_| {}).species, Species::PIDGEOTTO);
        assert_eq!(raised(Species::PIDGEY, 5, 30, |pidgey| pidgey.item = Item::EVERSTONE).species, Species::PIDGEY);
    }

    #[test]
    fn tyrogue_goes_by_its_stats() {
        let with =
            |attack, defense| raised(Species::TYROGUE, 19, 20, |it| it.ivs[1..3].copy_from_slice(&[attack, defense]));
        let species = [with(0, 31), with(9, 9), with(31, 0)].map(|pokemon| pokemon.species);
        assert_eq!(species, [Species::HITMONCHAN, Species::HITMONTOP, Species::HITMONLEE]);
    }

    #[test]
    fn an_hm_stays_and_machines_fit_their_species() {
        assert!(raised(Species::CHARMANDER, 13, 60, |it| it.moves[1] = Move::FLASH).moves.contains(&Move::FLASH));
        let takes = |species: Species| Dex::firered()[species].takes(Item::HM03);
        assert_eq!(
            (Item::HM03.teaches(Dex::firered()), takes(Species::LAPRAS), takes(Species::ONIX)),
            (Some(Move::SURF), true, false)
        );
    }
}
