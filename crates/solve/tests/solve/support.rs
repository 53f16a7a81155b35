//! Fights to solve.

use lockon_battle::{Kind, Setting, Setup};
use lockon_dex::{Dex, Move, Pokemon};
use lockon_solve::{Effort, Fight, Goal, Options, Solution, solve};

/// A party written as `pidgey 5 tackle gust, rattata 3 tackle`.
pub fn party(text: &str) -> Vec<Pokemon> {
    let dex = Dex::firered();
    let pokemon = |text: &str| {
        let words: Vec<&str> = text.split_whitespace().collect();
        let moves = std::array::from_fn(|slot| words.get(2 + slot).map_or(Move::NONE, |name| dex.find(name).unwrap()));
        Pokemon { moves, ..Pokemon::new(dex, dex.find(words[0]).unwrap(), words[1].parse().unwrap()) }.refreshed(dex)
    };
    text.split(',').map(pokemon).collect()
}

pub fn wild(player: &str, foe: &str) -> Setup {
    Setup { kind: Kind::Wild, ..Setup::new(party(player), party(foe)) }
}

pub fn against(player: &str, trainer: &str) -> Setup {
    let dex = Dex::firered();
    Setup::against(dex, party(player), dex.find_trainer(trainer, None).unwrap())
}

/// Too large to solve outright. Hitting hardest mostly loses it, and Sand Attack and Growl mostly win it.
pub fn brock() -> Setup {
    against("pidgey 11 tackle sand-attack gust, charmander 11 scratch growl ember, spearow 12 peck growl leer", "brock")
}

pub fn carrying(setup: Setup, item: &str, count: u8) -> Setup {
    Setup { bag: Some(vec![(Dex::firered().find(item).unwrap(), count)]), ..setup }
}

pub fn setting(setup: Setup) -> Setting<'static> {
    Setting::new(Dex::firered(), setup).unwrap()
}

pub fn fight<'a>(setting: &'a Setting<'a>, goal: Goal) -> Fight<'a> {
    Fight::new(setting, goal)
}

pub fn quick() -> Options {
    Options { effort: Effort::Quick, ..Options::default() }
}

pub fn solved(fight: &Fight, options: Options) -> Solution {
    solve(fight, &options, &|_, _, _| true)
}
