//! Threads, memory and interruption.

use lockon_battle::{Kind, Setup};
use lockon_solve::{Basis, Goal, Options, losses, solve};

use crate::support::{brock, fight, quick, setting, solved, wild};

fn duel() -> Setup {
    wild("pidgey 5 tackle sand-attack", "rattata 5 tackle tail-whip")
}

#[test]
fn one_thread_and_two_give_the_same_answer() {
    for setup in [duel(), brock()] {
        let setting = setting(setup);
        let fight = fight(&setting, Goal::FLAWLESS);
        let answer = || {
            let solution = solved(&fight, quick());
            let losses = losses(&fight, &solution, &quick());
            (solution.odds, solution.choices, losses)
        };
        let [one, two] =
            [1, 2].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(answer));
        assert!(one == two);
    }
}

#[test]
fn reaching_the_memory_cap_gives_an_estimate() {
    let setting = setting(duel());
    let fight = fight(&setting, Goal::Win);
    let [exact, capped] = [quick(), Options { memory: 100_000, ..quick() }].map(|options| solved(&fight, options).odds);
    assert!(exact.is_exact() && !capped.is_exact());
    assert!((capped.win - exact.win).abs() < 0.05, "{} against {}", capped.win, exact.win);
}

#[test]
fn an_interrupted_search_still_has_a_plan_and_its_margin() {
    let setting = setting(brock());
    let fight = fight(&setting, Goal::Win);
    let solution = solve(&fight, &Options::default(), &|_, _, _| false);
    assert!(solution.interrupted && !solution.choices.is_empty());
    assert!((0.001..0.06).contains(&solution.odds.margin()));
}

#[test]
fn a_turn_that_branches_past_the_budget_gives_an_estimate() {
    let setting = setting(wild("clefairy 5 metronome", "clefairy 5 metronome"));
    let odds = solved(&fight(&setting, Goal::Win), Options { memory: 16 << 20, ..quick() }).odds;
    assert!(!odds.is_exact() && (0.3..0.6).contains(&odds.win), "{odds:?}");
}

#[test]
fn a_fight_that_never_ends_is_measured_on_few_battles() {
    let setting =
        setting(Setup { kind: Kind::Ghost, ..wild("machop 50 karate-chop, pidgey 50 gust", "gastly 50 lick") });
    let odds = solved(&fight(&setting, Goal::Win), quick()).odds;
    assert_eq!((odds.win, odds.basis), (0.0, Basis::Sampled { battles: 400 }));
}
