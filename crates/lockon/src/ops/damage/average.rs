//! The uses in a row, averaged over the ways that the two Pokémon may be.

use std::collections::BTreeMap;

use lockon_calc::Duel;
use lockon_chance::{Budget, Sampler};
use lockon_dex::{Dex, Pokemon};

use super::read::Scene;
use super::{Loss, Uses};
use crate::wire::threshold::Assault;
use crate::{Context, Result, Threshold};

/// The paths for all of the ways together. Setting one up counts as [`SET_UP`] more.
const WORK: u64 = 2_000_000;
const SET_UP: u64 = 200;
/// The fewest ways that are drawn. Each then has its share of the work, and is sampled past that.
const FEWEST: u64 = 50;
const EACH: Budget = Budget { paths: WORK / FEWEST, states: 10_000, samples: 2_000 };

/// An attacker and a defender, with their chance.
type Way = ([Pokemon; 2], f64);

/// A duel in which something is unknown.
pub struct Average<'a> {
    pub scene: &'a Scene,
    pub dex: &'a Dex,
    pub context: &'a Context,
}

impl Average<'_> {
    fn play(&self, pokemon: [Pokemon; 2]) -> Result<Uses> {
        self.context.unless_cancelled()?;
        let setting = self.scene.setting(self.dex, pokemon)?;
        Uses::play(self.scene, self.scene.duel(&setting), EACH, &Context::new())
    }

    /// For each of the two, the stats that change what comes of the uses at either extreme of the rest.
    fn telling(&self) -> Result<[[bool; 6]; 2]> {
        let pokemon = self.scene.pokemon();
        let bounds = pokemon.map(|pokemon| pokemon.stat_bounds(self.dex));
        let result = |stats: [[u16; 6]; 2]| -> Result<_> {
            let pokemon = [0, 1].map(|who| pokemon[who].with_stats(stats[who]));
            let setting = self.scene.setting(self.dex, pokemon.clone())?;
            let dealt = Vec::from_iter(self.scene.moves.iter().map(|&used| self.scene.duel(&setting).damage(used)));
            let Uses { ko_chance, histogram, .. } = self.play(pokemon)?;
            Ok((dealt, ko_chance, Vec::from_iter(histogram.iter().map(|loss| (loss.hp, loss.damage)))))
        };
        let mut telling = [[false; 6]; 2];
        for luck in [0, 1] {
            let extreme = [bounds[0][luck], bounds[1][1 - luck]];
            let usual = result(extreme)?;
            for (who, stat) in (0..12).map(|index| (index / 6, index % 6)) {
                let mut stats = extreme;
                stats[who][stat] = bounds[who][1 ^ luck ^ who][stat];
                telling[who][stat] = telling[who][stat] || stats != extreme && result(stats)? != usual;
            }
        }
        Ok(telling)
    }

    /// Each way that the two may be with its chance, unless there are more than `most`.
    fn every_way(&self, most: usize) -> Result<Option<Vec<Way>>> {
        let (telling, pokemon) = (self.telling()?, self.scene.pokemon());
        let [Some(attackers), Some(defenders)] = [0, 1].map(|who| pokemon[who].each_way(self.dex, telling[who], most))
        else {
            return Ok(None);
        };
        let pairs = attackers.iter().flat_map(|one| defenders.iter().map(move |other| (one, other)));
        let ways = pairs.map(|(one, other)| ([one.0.clone(), other.0.clone()], one.1 * other.1));
        Ok((attackers.len() * defenders.len() <= most).then(|| ways.collect()))
    }

    /// The average, given the `typical` pair's uses. Its histogram is in terms of that defender's HP.
    pub fn uses(&self, typical: &Uses) -> Result<Uses> {
        let count = (WORK / (typical.paths + SET_UP)).max(FEWEST);
        let listed = if typical.paths < EACH.paths { self.every_way(count as usize)? } else { None };
        let (is_listed, mut sampler) = (listed.is_some(), Sampler::new(0));
        let mut draw = |_| (self.scene.pokemon().map(|one| one.drawn(self.dex, || sampler.fraction())), 1.0);
        let ways = listed.unwrap_or_else(|| (0..count).map(&mut draw).collect());

        let (total, hp) = (ways.len() as u64, self.scene.pokemon()[1].hp);
        let mut mean = Uses { ko_chance: vec![0.0; self.scene.uses], exact: self.scene.uses, ..Uses::default() };
        let (mut squares, mut losses, mut so_far) = (mean.ko_chance.clone(), BTreeMap::new(), 0.0);
        for (done, (pokemon, weight)) in (0..).zip(ways) {
            self.context.checkpoint("averaging", done, total)?;
            let uses = self.play(pokemon)?;
            so_far += weight;
            // A running mean keeps a certainty exactly 1.
            for ((mean, square), chance) in mean.ko_chance.iter_mut().zip(&mut squares).zip(uses.ko_chance) {
                let step = chance - *mean;
                *mean += step * (weight / so_far);
                *square += step * (chance - *mean);
            }
            for loss in uses.histogram {
                let damage = if loss.hp == 0 { hp.into() } else { loss.damage };
                *losses.entry((loss.hp == 0, damage)).or_insert(0.0) += weight * loss.chance;
            }
            (mean.margin, mean.exact) = (mean.margin.max(uses.margin), mean.exact.min(uses.exact));
        }
        if !is_listed {
            // Even if every draw agreed, a rare way may have been missed.
            let spread = squares.into_iter().fold(0.0, f64::max).sqrt();
            (mean.margin, mean.exact) = (mean.margin + (1.96 * spread).max(3.0) / so_far, 0);
        }
        let loss = |((faints, damage), weight): ((bool, i32), f64)| {
            let hp = if faints { 0 } else { (i32::from(hp) - damage).max(1) as u16 };
            Loss { damage, hp, chance: weight / so_far }
        };
        Ok(Uses { histogram: losses.into_iter().map(loss).collect(), ..mean })
    }

    /// Each value of an unknown stat at which the uses to a knock-out change.
    pub fn thresholds(&self) -> Vec<Threshold> {
        let (scene, dex) = (self.scene, self.dex);
        let stage = |pokemon, take: &mut dyn FnMut(&Duel)| {
            if let Ok(setting) = scene.setting(dex, pokemon) {
                take(&scene.duel(&setting));
            }
        };
        let assault = Assault { dex, pokemon: scene.pokemon(), moves: &scene.moves, uses: scene.uses, stage: &stage };
        let of = |(role, stat): (usize, usize)| {
            let owner = ([scene.side, scene.side.other()][role], 0, scene.pokemon()[role]);
            let steps = assault.steps(role, stat).into_iter();
            steps.map(move |(value, what)| Threshold::new(dex, owner, stat, value, &what))
        };
        [(0, 1), (0, 3), (1, 0), (1, 2), (1, 4)].into_iter().flat_map(of).collect()
    }
}
