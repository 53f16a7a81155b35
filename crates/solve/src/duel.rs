//! One Pokémon against another, to the end.

use lockon_battle::{Setting, Side};
use lockon_chance::Sampler;

use crate::greedy::Greedy;
use crate::{Fight, Goal};

/// What comes of hitting hardest at every turn.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Duelled {
    /// The chance of winning.
    pub win: f64,
    /// The share of its full HP that the player's Pokémon has at the end, on average. A loss leaves none.
    pub hp_left: f64,
}

/// Plays this many battles in a setting that has one Pokémon on each side.
pub fn duel(setting: &Setting<'_>, battles: u64) -> Duelled {
    /// Past this many turns in all for each battle, no more are begun.
    const TURNS: f64 = 20.0;
    let fight = Fight::new(setting, Goal::Win);
    let (greedy, mut sum, mut played, mut turns) = (Greedy::new(&fight), Duelled::default(), 0, 0.0);
    while played < battles && turns < TURNS * battles as f64 {
        let mut sampler = Sampler::for_sample(0, played);
        let (fight, mut left) = (fight.drawn(&mut sampler), 0.0);
        let odds = fight.play(&greedy, (&fight.starts[0], None), |battle| {
            battle.sample(fight.true_setting(), &mut sampler);
            let full = battle.stats(fight.true_setting(), Side::Player, 0)[0];
            left = f64::from(battle.party(Side::Player)[0].hp) / f64::from(full);
        });
        sum = Duelled { win: sum.win + odds.win, hp_left: sum.hp_left + odds.win * left };
        (played, turns) = (played + 1, turns + odds.turns);
    }
    Duelled { win: sum.win / played as f64, hp_left: sum.hp_left / played as f64 }
}
