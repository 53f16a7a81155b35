//! Reported odds are those that a player gets, who cannot see the game's hidden draws.

use lockon_battle::{Battle, Setup};
use lockon_chance::{Cartridge, Sampler};
use lockon_dex::{Ability, Dex, Pokemon, Status, Unknown};
use lockon_solve::{Basis, Fight, Goal, Method, Odds, Options, Solution};

use crate::support::{against, brock, carrying, fight, quick, setting, solved, wild};

/// Consecutive seeds would give the cartridge's generator related draws.
fn cartridge(index: u64) -> Cartridge {
    Cartridge::new(Sampler::new(index).index(u32::MAX as usize) as u32)
}

fn assert_holds_on_the_cartridge(fight: &Fight, Solution { plan, odds, .. }: &Solution) {
    const BATTLES: u64 = 4_000;
    let play = |index| {
        let mut cartridge = cartridge(index);
        plan.play(fight, |battle| battle.replay(fight.setting, &mut cartridge))
    };
    let played: Vec<Odds> = (0..BATTLES).map(play).collect();
    let sampled = Odds { basis: Basis::Sampled { battles: BATTLES }, ..*odds };
    let chances = |odds: &Odds| [odds.success, odds.win, odds.flawless, odds.faints[0], odds.faints[1]];
    for (index, reported) in chances(odds).into_iter().enumerate() {
        let found = played.iter().map(|odds| chances(odds)[index]).sum::<f64>() / BATTLES as f64;
        let margin = 1.5 * (odds.margin_of(reported) + sampled.margin_of(reported));
        assert!((found - reported).abs() < margin, "chance {index}: reported {reported}, found {found}");
    }
    assert!((0.05..0.99).contains(&odds.success), "{} leaves too little in doubt", odds.success);
}

#[test]
fn an_exact_plan_gets_its_odds_on_the_cartridge() {
    let setting = setting(carrying(wild("poliwag 5 hypnosis bubble", "mankey 7 scratch supersonic"), "potion", 1));
    let fight = fight(&setting, Goal::Win);
    let solution = solved(&fight, quick());
    assert!(solution.odds.is_exact());
    assert_holds_on_the_cartridge(&fight, &solution);
}

#[test]
fn learned_plans_get_their_odds_on_the_cartridge() {
    let doubles = against("pidgey 14 gust sand-attack, oddish 14 absorb sleep-powder", "twins-eli-anne");
    for setup in [brock(), doubles] {
        let setting = setting(setup);
        let fight = fight(&setting, Goal::Win);
        let solution = solved(&fight, quick());
        assert!(!solution.odds.is_exact());
        assert!(solution.choices.iter().all(|other| other.1.win < solution.odds.win + 0.005), "{:?}", solution.choices);
        assert_holds_on_the_cartridge(&fight, &solution);
        assert!(solution.odds.win > solved(&fight, Options { method: Method::Greedy, ..quick() }).odds.win + 0.1);
    }
}

/// Dream Eater wins if the foe sleeps on, and is wasted if it wakes, since the foe is faster.
fn against_a_sleeper(sleep_turns: Option<u8>) -> Setup {
    let mut setup = wild("drowzee 6 dream-eater mega-kick", "rattata 6 swift");
    (setup.player[0].hp, setup.foe[0].hp) = (9, 9);
    (setup.foe[0].status, setup.foe[0].sleep_turns) = (Status::Sleep, sleep_turns);
    setup
}

#[test]
fn a_plan_does_not_see_a_sleep_counter() {
    let known = [1, 2].map(|turns| setting(against_a_sleeper(Some(turns))));
    let told = known.each_ref().map(|setting| solved(&fight(setting, Goal::Win), quick()).choices[0].0);
    assert_ne!(told[0], told[1], "the counter must be worth knowing");

    let hidden = setting(against_a_sleeper(None));
    let fight = fight(&hidden, Goal::Win);
    // With no memory to speak of, the plan is learned.
    for options in [quick(), Options { memory: 0, ..quick() }] {
        let plan = solved(&fight, options).plan;
        let [soon, late] = known.each_ref().map(|setting| {
            let mut battle = Battle::new(setting);
            battle.sample(setting, &mut Sampler::new(0));
            fight.ask(&plan, &battle)
        });
        assert_eq!(soon, late);
    }
}

#[test]
fn a_plan_does_not_see_the_quick_claw_roll() {
    // Any hit fells the player. Swift wins if the Claw works, and Quick Attack if it rolls high.
    let mut setup = wild("slowpoke 6 swift quick-attack", "rattata 5 swift");
    (setup.player[0].hp, setup.foe[0].hp) = (1, 6);
    setup.player[0].item = Dex::firered().find("quick-claw").unwrap();
    let setting = setting(setup);
    let fight = fight(&setting, Goal::Win);
    let opened = |index| {
        let mut battle = fight.starts[0];
        battle.replay(&setting, &mut cartridge(index));
        battle
    };
    assert!((1..50).all(|index| opened(index) == opened(0)), "the roll is in view when the player is asked");

    let solution = solved(&fight, quick());
    let [(_, better), (_, worse)] = solution.choices[..] else { panic!("two moves are on offer") };
    assert!(worse.win > 0.05, "the roll must be worth knowing");
    assert_eq!(solution.odds.win, better.win);
    assert_holds_on_the_cartridge(&fight, &solution);
}

#[test]
fn a_plan_does_not_see_an_unknown_ability() {
    // Any hit fells the player. Thunderbolt wins unless the foe has Volt Absorb, and Mega Kick if it lands.
    let duel = |ability: Ability, is_unknown| {
        let mut setup = wild("pikachu 40 thunderbolt mega-kick", "chinchou 5 swift");
        let unknown = Unknown { ability: is_unknown, ..Unknown::default() };
        setup.player[0].hp = 1;
        setup.foe[0] =
            Pokemon { ability, ..setup.foe[0].clone() }.with_unknown(Dex::firered(), unknown, None, true).unwrap();
        let setting = setting(setup);
        solved(&fight(&setting, Goal::Win), quick()).odds
    };
    let [absorbs, lights] = [Ability::VoltAbsorb, Ability::Illuminate].map(|ability| duel(ability, false).win);
    let blind = duel(Ability::Illuminate, true);
    assert!(lights == 1.0 && (blind.win - absorbs).abs() < blind.margin(), "{blind:?}");
    assert!(!blind.is_exact());
}
