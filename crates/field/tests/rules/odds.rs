use lockon_chance::{Chance, DRAWS, Draw, Sampler};
use lockon_dex::Species;
use lockon_field::{Game, Lead, Leg, Method, Route, Spot, odds, walk};

use crate::{route, spot};

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}

fn two_areas() -> Route<'static> {
    let lead = Lead { level: 5, ..Lead::default() };
    let leg = |area, steps| Leg { spot: Spot { lead, ..spot(area, Method::Land) }, steps, new_map: true };
    Route {
        legs: vec![leg("route-2", 25), leg("viridian-forest", 35)],
        repel: 20,
        new_terrain: [1, 20].into(),
        ..Route::default()
    }
}

#[test]
fn odds_sum_to_one() {
    let odds = odds(&two_areas(), &[Species::PIDGEY]);
    assert_near(odds.first.iter().sum::<f64>() + odds.none, 1.0, 1e-12);
    assert_near(odds.count.iter().sum(), 1.0, 1e-12);
    assert_near(odds.species.iter().map(|share| share.chance).sum(), 1.0, 1e-12);
}

#[test]
fn odds_agree_with_replays() {
    const RUNS: u32 = 5_000;
    let (route, skip) = (two_areas(), [Species::PIDGEY, Species::CATERPIE]);
    let mut sampler = Sampler::new(1);
    let mut seed = || sampler.roll(Draw("seed"), DRAWS) << 16 | sampler.roll(Draw("seed"), DRAWS);
    let mut seen = [0; 61];
    for _ in 0..RUNS {
        let mut met = 0;
        walk(&route, seed(), seed(), |step| met += usize::from(step.wild.is_some_and(|w| !skip.contains(&w.species))));
        seen[met] += 1;
    }
    for (seen, chance) in seen.into_iter().zip(odds(&route, &skip).count) {
        assert_near(f64::from(seen) / f64::from(RUNS), chance, 0.02);
    }
}

#[test]
fn the_wait_past_the_route_is_what_a_longer_route_shows() {
    let skip = [Species::PIDGEY];
    let short = odds(&route(spot("route-1", Method::Land), 3), &skip);
    let long = odds(&route(spot("route-1", Method::Land), 600), &skip);
    let mean = (1..).zip(&long.first).map(|(step, chance)| f64::from(step) * chance).sum();
    assert_near(short.expected_steps.unwrap(), mean, 1e-9);
}

#[test]
fn a_change_of_map_starts_afresh() {
    let leg = Leg { spot: spot("route-1", Method::Land), steps: 10, new_map: true };
    let none = |legs| odds(&Route { legs, ..Route::default() }, &[]).none;
    assert_near(none(vec![leg, leg]), none(vec![leg]).powi(2), 1e-15);
}

#[test]
fn nothing_comes_if_everything_is_skipped_or_repelled() {
    let skipped = odds(&route(spot("route-1", Method::Land), 5), &[Species::PIDGEY, Species::RATTATA]);
    let repelled = odds(&Route { repel: 9, ..route(spot("rock-tunnel-b1f", Method::RockSmash), 5) }, &[]);
    for odds in [skipped, repelled] {
        assert_eq!((odds.expected_steps, odds.species.len(), odds.none), (None, 0, 1.0));
    }
}

#[test]
fn emerald_waits_four_steps_and_rolls_out_of_2880() {
    let odds = odds(&route(Spot { game: Game::Emerald, rate: 20, ..Spot::default() }, 5), &[]);
    let roll = f64::from(23 * 320) / 65_536.0;
    assert_eq!(odds.first, [0.0, 0.0, 0.0, 0.0, roll]);
    assert_near(odds.expected_steps.unwrap(), 4.0 + 1.0 / roll, 1e-12);
}

#[test]
fn a_species_is_met_unless_a_walk_that_counts_nothing_else_brings_none() {
    let route = two_areas();
    let met = odds(&route, &[]).met;
    assert_eq!(met.len(), 7);
    for &(species, chance) in &met {
        let others: Vec<Species> = met.iter().map(|other| other.0).filter(|&other| other != species).collect();
        assert_near(chance, 1.0 - odds(&route, &others).none, 1e-12);
    }
}
