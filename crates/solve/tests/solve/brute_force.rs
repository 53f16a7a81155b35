//! The solver against a plain search of whole turns, which leaves nothing out of the state.

use std::collections::HashMap;

use lockon_battle::{Battle, Choice, Outcomes, Setup};
use lockon_chance::Sampler;
use lockon_dex::Ai;
use lockon_solve::{Fight, Goal};

use crate::support::{carrying, fight, party, quick, setting, solved};

fn best(fight: &Fight, battle: Battle, known: &mut HashMap<Battle, f64>) -> f64 {
    if let Some(outcome) = battle.outcome() {
        return fight.goal.is_met(outcome, fight.fainted(&battle)).into();
    } else if let Some(&value) = known.get(&battle) {
        return value;
    }
    let value = if battle.question().is_some() {
        let choices = battle.choices(fight.setting).into_iter().filter(|&choice| choice != Choice::Run);
        let after = |choice| {
            let mut next = battle;
            next.choose(fight.setting, choice).unwrap();
            best(fight, next, known)
        };
        choices.map(after).fold(0.0, f64::max)
    } else {
        let outcomes: Vec<(Battle, f64)> = Outcomes::default().of(fight.setting, &battle).to_vec();
        outcomes.into_iter().map(|(next, chance)| chance * best(fight, next, known)).sum()
    };
    known.insert(battle, value);
    value
}

/// Little HP and less PP, so that the search ends.
fn tiny_fight(seed: u64) -> Setup {
    let mut sampler = Sampler::new(seed);
    let mut member = || {
        let mut pick = |names: &[&'static str]| names[sampler.index(names.len())];
        let species = pick(&["rattata", "pidgey", "squirtle", "oddish"]);
        let attack = pick(&["tackle", "slam", "quick-attack", "ember"]);
        let other = pick(&["growl", "hypnosis", "absorb", "supersonic"]);
        let mut pokemon = party(&format!("{species} 4 {attack} {other}")).remove(0);
        (pokemon.hp, pokemon.pp) = (4 + sampler.index(4) as u16, [1, 1, 0, 0]);
        pokemon
    };
    let duel = Setup { ai: Ai::LEADER, ..Setup::new(vec![member()], vec![member()]) };
    match seed % 3 {
        0 => duel,
        1 => carrying(duel, "potion", 1),
        _ => Setup { player: vec![member(), member()], ..duel },
    }
}

#[test]
fn tiny_fights_get_the_values_of_brute_force() {
    let mut in_doubt = 0;
    for seed in 0..12 {
        let setting = setting(tiny_fight(seed));
        let fight = fight(&setting, if seed % 2 == 0 { Goal::Win } else { Goal::FLAWLESS });
        let (odds, expected) = (solved(&fight, quick()).odds, best(&fight, fight.starts[0], &mut HashMap::new()));
        assert!(odds.is_exact(), "seed {seed}");
        assert!((odds.success - expected).abs() < 1e-6, "seed {seed}: {} against {expected}", odds.success);
        in_doubt += u32::from((0.02..0.98).contains(&expected));
    }
    assert!(in_doubt >= 6, "only {in_doubt} fights were in doubt");
}
