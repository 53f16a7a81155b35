use lockon_chance::{Cartridge, Scripted};
use lockon_dex::Ability;
use lockon_order::gen3::{First, Racer, arrange, quick_claw_threshold, sort, speed, strikes_first};
use lockon_order::{Action, Entrant, Weather, staged};

use crate::odds;

#[test]
fn stages_round_down() {
    assert_eq!([-6, -1, 0, 1, 6].map(|stage| staged(101, stage)), [25, 67, 101, 151, 404]);
}

#[test]
fn weather_doubles_speed_before_the_stage_rounds_it() {
    let racer = Racer { stat: 101, stage: 1, ability: Ability::SwiftSwim, weather: Weather::Rain, ..Racer::default() };
    assert_eq!(speed(&racer), 303);
    assert_eq!(speed(&Racer { weather: Weather::Sun, ..racer }), 151);
    assert_eq!(speed(&Racer { badge: true, macho_brace: true, paralysed: true, ..racer }), 41);
}

#[test]
fn quick_claw_is_just_short_of_a_fifth() {
    assert_eq!(quick_claw_threshold(20), 13_107);
}

#[test]
fn quick_claw_beats_speed_but_not_priority_and_ties_with_another() {
    let claw = Entrant { quick: true, ..Entrant::moving(0, 1) };
    let mut chance = Scripted::new(&[("speed-tie", 1)]);
    assert_eq!(strikes_first(&claw, &Entrant::moving(0, 999), &mut chance), First::One);
    assert_eq!(strikes_first(&claw, &Entrant::moving(1, 1), &mut chance), First::Other);
    assert_eq!(strikes_first(&Entrant { speed: 999, ..claw }, &claw, &mut chance), First::OtherByCoin);
}

#[test]
fn only_a_tie_draws() {
    let mut chance = Cartridge::new(7);
    assert_eq!(arrange(&[Entrant::moving(0, 50), Entrant::moving(1, 50)], &mut chance), [1, 0, 2, 3]);
    assert_eq!(chance.state(), 7);
}

#[test]
fn switches_and_items_go_first_in_field_order() {
    let doing = |action, speed| Entrant { action, ..Entrant::moving(0, speed) };
    let entrants = [doing(Action::Move, 5), doing(Action::Item, 1), doing(Action::Move, 9), doing(Action::Switch, 7)];
    assert_eq!(odds(|chance| arrange(&entrants, chance)), [([1, 3, 2, 0], "1".into())]);
    assert_eq!(odds(|chance| sort(&entrants, chance)), [([2, 3, 0, 1], "1".into())]);
}

#[test]
fn a_runner_leaves_the_others_unsorted() {
    let runner = Entrant { action: Action::Run, ..Entrant::default() };
    let entrants = [Entrant::moving(0, 1), runner, Entrant::moving(0, 2), Entrant::moving(0, 3)];
    assert_eq!(odds(|chance| arrange(&entrants, chance)), [([1, 0, 2, 3], "1".into())]);
}

#[test]
fn a_tie_of_three_is_not_uniform() {
    let orders = odds(|chance| arrange(&[Entrant::moving(0, 50); 3], chance));
    let chances: Vec<&str> = orders.iter().map(|(_, chance)| chance.as_str()).collect();
    assert_eq!(chances, ["1/8", "1/8", "1/8", "1/8", "1/4", "1/4"]);
}
