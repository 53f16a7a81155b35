//! The least and the most damage of each attack.

use std::hint::black_box;

use lockon_battle::{Setting, Side};
use lockon_calc::{Duel, Stance};
use lockon_dex::{Dex, Move, Pokemon};
use serde::Serialize;

use super::clock::{Clock, Rate};
use super::link_battle;
use crate::Result;

/// Passes between looks at the clock, which takes as long as many ranges do.
const PASSES: u64 = 200;

/// What was measured.
#[derive(Serialize)]
pub struct Figures {
    #[serde(flatten)]
    rate: Rate,
    /// The distinct ranges.
    cases: usize,
    /// Both ends of every range of one pass, added up.
    sum_min_max: u32,
}

/// Works for `seconds` of CPU time.
pub fn measure(dex: &Dex, [one, other]: &[Vec<Pokemon>; 2], seconds: f64) -> Result<Figures> {
    let pairs = one.iter().flat_map(|player| other.iter().map(move |foe| [vec![player.clone()], vec![foe.clone()]]));
    let settings: Vec<Setting> = pairs.map(|parties| link_battle(dex, parties)).collect::<Result<_>>()?;
    let duels = settings.iter().flat_map(|setting| {
        Side::BOTH.map(|side| {
            let attacks = setting.setup().party(side)[0].moves.into_iter().filter(|&known| dex[known].power > 0);
            (Duel::new(setting, side, [&Stance::default(); 2], &[]), attacks.collect())
        })
    });
    let duels: Vec<(Duel, Vec<Move>)> = duels.collect();
    let cases = duels.iter().map(|duel| duel.1.len()).sum();

    let (clock, mut ranges, mut sum_min_max) = (Clock::start(), 0, 0);
    clock.repeat_until(seconds, || {
        (0..PASSES).for_each(|_| sum_min_max = black_box(pass(black_box(&duels))));
        ranges += PASSES * cases as u64;
    });
    Ok(Figures { rate: clock.rate(ranges, "ranges"), cases, sum_min_max })
}

fn pass(duels: &[(Duel, Vec<Move>)]) -> u32 {
    let ranges = duels.iter().flat_map(|(duel, attacks)| attacks.iter().map(|&used| duel.range(used)));
    ranges.map(|[least, most]| least + most).sum()
}
