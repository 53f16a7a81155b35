//! What each goal asks for, and how ties are broken.

use lockon_battle::{Battle, Choice, Setup, Slots, Style};
use lockon_solve::{Fight, Goal, Solution, Stakes};

use crate::support::{carrying, fight, party, quick, setting, solved, wild};

fn plan(setup: Setup, goal: Goal) -> Solution {
    solved(&fight(&setting(setup), goal), quick())
}

fn first(solution: &Solution) -> String {
    solution.choices[0].0.text(lockon_dex::Dex::firered())
}

#[test]
fn among_sure_wins_the_plan_spends_no_item_and_no_turn() {
    let mut setup = carrying(wild("pidgey 20 growl swift", "magikarp 2 splash"), "potion", 1);
    setup.player[0].hp = 10;
    let odds = plan(setup, Goal::Win).odds;
    assert_eq!((odds.win, odds.items, odds.turns), (1.0, 0.0, 1.0));
}

#[test]
fn protecting_one_pokemon_gives_up_another() {
    let mut setup = wild("caterpie 2 tackle, weedle 2 poison-sting, machop 20 swift", "pidgey 6 swift");
    setup.player.iter_mut().for_each(|pokemon| pokemon.hp = 1);
    assert_eq!(plan(setup.clone(), Goal::FLAWLESS).odds.success, 0.0);
    let solution = plan(setup, Goal::Protect(Slots::only(0)));
    assert_eq!((first(&solution), solution.odds.faints), ("switch 2".into(), [0.0, 1.0, 0.0, 0.0, 0.0, 0.0]));
}

#[test]
fn the_fastest_plan_takes_a_small_risk_to_save_turns() {
    let mut setup = wild("machop 10 seismic-toss mega-kick", "zubat 6 leech-life");
    setup.player[0].hp = 14;
    let [safe, fast] = [Goal::Win, Goal::Fastest].map(|goal| plan(setup.clone(), goal).odds);
    assert!(fast.turns < safe.turns && fast.win < safe.win, "{fast:?} against {safe:?}");
}

#[test]
fn a_catch_weakens_first_and_then_throws() {
    let catching = |moves| plan(carrying(wild(moves, "clefairy 3 splash"), "poke-ball", 1), Goal::Catch);
    let (patient, blunt) = (catching("scyther 30 false-swipe spore"), catching("scyther 30 slash"));
    assert!(matches!(patient.choices[0].0, Choice::Move { .. }) && patient.odds.success == 1.0, "{:?}", patient.odds);
    assert!(matches!(blunt.choices[0].0, Choice::Item { .. }) && blunt.odds.success < 0.3);
}

#[test]
fn the_shift_offer_and_the_lead_are_part_of_the_plan() {
    // Each of the two can fell one foe at once, and is felled by the other.
    let mut setup =
        Setup::new(party("jolteon 20 shock-wave, starmie 20 swift"), party("gastly 5 night-shade, onix 5 swift"));
    (setup.foe[1].hp, setup.player[0].hp, setup.player[1].hp) = (1, 1, 1);
    let flawless = |style| plan(Setup { style, ..setup.clone() }, Goal::FLAWLESS).odds.success;
    assert_eq!([flawless(Style::Set), flawless(Style::Shift)], [0.0, 1.0]);

    setup.player.reverse();
    let setting = setting(Setup { style: Style::Shift, ..setup });
    let starts = [0, 1].map(|slot| Battle::led_by(&setting, &[slot])).to_vec();
    let solution = solved(&Fight { starts, ..fight(&setting, Goal::FLAWLESS) }, quick());
    assert_eq!((solution.plan.start(), solution.starts[0].success, solution.odds.success), (1, 0.0, 1.0));
}

#[test]
fn an_exact_plan_outlasts_the_foes_pp() {
    // Counter fells the player after any hit, until it runs out.
    let mut setup = wild("machop 20 seismic-toss splash", "chansey 5 counter");
    (setup.player[0].hp, setup.foe[0].hp, setup.foe[0].pp[0]) = (20, 30, 5);
    let solution = plan(setup, Goal::Win);
    assert!(solution.odds.is_exact() && solution.odds.win > 0.99, "{:?}", solution.odds);
    assert_eq!(first(&solution), "move 2");
}

#[test]
fn an_answer_is_not_exact_while_a_stall_might_beat_it() {
    // Only Struggle can hurt the foe, so every win lies beyond the PP that is first held.
    let solution = plan(wild("staryu 12 recover tackle", "gastly 6 giga-drain"), Goal::Win);
    assert!(solution.odds.win > 0.97, "{:?}", solution.odds);
    assert!(solution.ceiling.is_none_or(|ceiling| ceiling >= solution.odds.win - solution.odds.margin()));
}

/// Unless Mega Kick lands, whoever is out faints to Self-Destruct.
fn gamble() -> Setup {
    let mut setup = wild("machop 10 mega-kick seismic-toss, caterpie 2 splash", "geodude 2 self-destruct");
    setup.player.iter_mut().for_each(|pokemon| pokemon.hp = 1);
    setup.foe[0].hp = 1;
    setup.player[0].pp[1] = 0;
    setup
}

#[test]
fn the_safest_plan_weighs_who_would_be_missed() {
    let setting = setting(gamble());
    let safest = |stakes| solved(&Fight { stakes: Stakes(stakes), ..fight(&setting, Goal::Safest) }, quick());
    let (alike, dear) = (safest([1.0; 6]), safest([10.0, 1.0, 0.0, 0.0, 0.0, 0.0]));
    assert_eq!((first(&alike), first(&dear)), ("move 1".into(), "switch 2".into()));
    assert!((alike.odds.cost - 0.25).abs() < 0.01 && dear.odds.cost == 1.0, "{:?}", alike.odds);
    assert_eq!((dear.odds.survived, dear.odds.loss), ([0.0, 1.0, 0.0], 0.0));
}

#[test]
fn a_faint_is_how_the_safest_plan_goes_wrong_though_it_wins() {
    let setting = setting(gamble());
    let fight = fight(&setting, Goal::Safest);
    let solution = solved(&fight, quick());
    let losses = lockon_solve::losses(&fight, &solution, &quick());
    // The blast may be critical, which is another way.
    let chance: f64 = losses.iter().map(|loss| loss.chance).sum();
    assert!(solution.odds.loss == 0.0 && (chance - 0.25).abs() < 0.01, "{losses:?}");
    assert!(losses.iter().all(|loss| matches!(loss.faint, Some((_, 0, _)))), "{losses:?}");
}
