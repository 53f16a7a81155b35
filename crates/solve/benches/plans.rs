//! How close learned plans come to the best, on generated fights.
//!
//! `cargo bench -p lockon-solve -- small 100 normal` sets them against fights that are solved outright, and
//! `cargo bench -p lockon-solve -- story 60 normal` against plans with 30 times the practice.

use lockon_battle::{Setting, Setup};
use lockon_chance::Sampler;
use lockon_dex::{Ai, Dex, Keyword, Pokemon, Species, Trainer};
use lockon_solve::{Effort, Fight, Goal, Judge, Options, Plan, learned_plan, solved_odds};

/// A fight whose outcome is surer than this shows no difference between plans, and is passed over.
const IN_DOUBT: std::ops::Range<f64> = 0.03..0.97;
const MORE_PRACTICE: u64 = 30;

/// Some Pokémon of the story's trainers, at about this level and with the moves that it brings.
fn party(dex: &Dex, size: usize, level: u8, sampler: &mut Sampler) -> Vec<Pokemon> {
    let near = dex.trainers.iter().flat_map(|trainer| trainer.party.iter());
    let species: Vec<Species> = near.filter(|one| one.level.abs_diff(level) < 9).map(|one| one.species).collect();
    let mut member = || Pokemon::new(dex, species[sampler.index(species.len())], level + sampler.index(3) as u8);
    (0..size).map(|_| member()).collect()
}

/// One against one, two against one, or two against two, with little enough HP to be solved.
fn small_fight(dex: &Dex, index: usize, sampler: &mut Sampler) -> Setup {
    let (sizes, level, hp) = [([1, 1], 8, u16::MAX), ([2, 1], 6, 14), ([2, 2], 4, 7)][index % 3];
    let [player, foe] = sizes.map(|size| {
        let hurt = |pokemon: Pokemon| Pokemon { hp: pokemon.hp.min(hp), ..pokemon };
        party(dex, size, level, sampler).into_iter().map(hurt).collect()
    });
    Setup { ai: Ai::BAD_MOVE, ..Setup::new(player, foe) }
}

/// A trainer with three Pokémon or more, against three to six of a little less than its level.
fn story_fight(dex: &Dex, sampler: &mut Sampler) -> Setup {
    let trainers: Vec<&Trainer> = dex.trainers.iter().filter(|one| one.party.len() >= 3 && !one.rematch).collect();
    let trainer = trainers[sampler.index(trainers.len())];
    let level = trainer.party.iter().map(|one| one.level).max().unwrap_or(5);
    let player = party(dex, 3 + sampler.index(4), level - level / 6, sampler);
    Setup { badges: trainer.badges, ..Setup::against(dex, player, trainer) }
}

fn success(fight: &Fight<'_>, plan: &Plan) -> f64 {
    let options = Options { effort: Effort::Deep, ..Options::default() };
    Judge::new(fight, &options, &|_, _, _| true).odds(plan, &fight.starts[0]).success
}

/// The learned plan's chance and the better one's, unless the fight is passed over.
fn compare(fight: &Fight<'_>, is_small: bool, options: &Options) -> Option<[f64; 2]> {
    let learned = |times| success(fight, &learned_plan(fight, options, times));
    if is_small {
        let best =
            solved_odds(fight, &Options::default()).map(|odds| odds.success).filter(|best| IN_DOUBT.contains(best))?;
        Some([learned(1), best])
    } else {
        Some(learned(1)).filter(|own| IN_DOUBT.contains(own)).map(|own| [own, learned(MORE_PRACTICE)])
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let [kind, count, effort] = &words[..] else { return Err("give small or story, a count and an effort".into()) };
    let (dex, is_small, count) = (Dex::firered(), kind == "small", count.parse()?);
    let options = Options { effort: Effort::find(effort)?, ..Options::default() };
    let mut losses = Vec::new();
    for index in 0..count {
        let mut sampler = Sampler::for_sample(0, index as u64);
        let goal = if is_small && index % 2 == 0 { Goal::Win } else { Goal::FLAWLESS };
        let [own, better] = loop {
            let setup = if is_small { small_fight(dex, index, &mut sampler) } else { story_fight(dex, &mut sampler) };
            if let Some(chances) = compare(&Fight::new(&Setting::new(dex, setup)?, goal), is_small, &options) {
                break chances;
            }
        };
        losses.push(100.0 * (better - own));
        let (mean, most) =
            (losses.iter().sum::<f64>() / losses.len() as f64, losses.iter().copied().fold(0.0, f64::max));
        println!("{}: {own:.4} against {better:.4}; points lost so far: mean {mean:.2}, most {most:.2}", index + 1);
    }
    Ok(())
}
