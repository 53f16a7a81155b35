use lockon_dex::Ability;
use lockon_field::{Flute, Game, Generator, Lead, Method, Outcome, Route, Spot, Thresholds, walk};

use crate::{route, spot};

#[test]
fn modifiers_round_in_the_games_order() {
    let plain = spot("route-1", Method::Land);
    assert_eq!(plain.thresholds(0), Thresholds { cooldown: 6, early_pass: 5, roll: 336, out_of: 1600 });
    let lead = Lead { ability: Ability::Illuminate, cleanse_tag: true, level: 5 };
    let laden = Spot { bike: true, flute: Some(Flute::White), lead, ..plain };
    assert_eq!(laden.thresholds(42), Thresholds { cooldown: 2, early_pass: 10, roll: 540, out_of: 1600 });
}

#[test]
fn only_emerald_knows_white_smoke_and_rock_smash_knows_no_ability() {
    let roll = |game, method, ability| {
        Spot { game, method, rate: 20, lead: Lead { ability, ..Lead::default() }, ..Spot::default() }.thresholds(0).roll
    };
    let games = [Game::FireRed, Game::Ruby, Game::Emerald];
    assert_eq!(games.map(|game| roll(game, Method::Land, Ability::WhiteSmoke)), [320, 320, 160]);
    assert_eq!(games.map(|game| roll(game, Method::Land, Ability::Stench)), [160; 3]);
    assert_eq!(games.map(|game| roll(game, Method::RockSmash, Ability::Stench)), [320; 3]);
}

#[test]
fn the_step_on_which_a_repel_ends_draws_nothing_and_passes_new_terrain_on() {
    let mut route = Route { repel: 1, new_terrain: [1].into(), ..route(spot("route-1", Method::Land), 2) };
    route.counters.cooldown_steps = 6;
    let mut steps = Vec::new();
    walk(&route, 1, 2, |step| {
        steps.push((step.outcome == Outcome::RepelWoreOff, step.draws.first().map(|drawn| drawn.why.0)))
    });
    assert_eq!(steps, [(true, None), (false, Some("new-terrain"))]);
}

#[test]
fn only_the_rate_roll_comes_from_the_second_generator() {
    let mut met = 0;
    walk(&route(spot("route-1", Method::Land), 200), 1, 2, |step| {
        met += usize::from(step.wild.is_some());
        assert!(step.draws.iter().all(|draw| (draw.why.0 == "rate") == (draw.generator == Generator::Encounter)));
    });
    assert!(met > 5);
}
