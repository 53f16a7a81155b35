//! Each shortcut gives the same exact distributions as the long way.

use std::collections::HashMap;

use lockon_battle::{Battle, Kind, Outcomes, Quiet, Setting, Setup, Shortcut, Spot, Weather};
use lockon_chance::Sampler;
use lockon_dex::{Ai, Type};

use crate::harness::{FOE, Fight, PLAYER, setup};
use crate::laws::{differences, for_seeds, play_for, small_setting};
use crate::random::Dice;

/// Compares all that the player can see after these turns, as fractions.
fn assert_alike(shortcut: Shortcut, setup: Setup, turns: &[&str]) {
    let quick = Fight::of(setup);
    let long = Fight { setting: quick.setting.clone().without(shortcut), battle: quick.battle };
    let seen = |battle: &Battle| {
        let mut battle = battle.as_seen(&quick.setting);
        battle.forget_unread(&quick.setting);
        battle.as_bytes().to_vec()
    };
    for played in 1..=turns.len() {
        let odds = quick.odds(&turns[..played], seen);
        assert!(odds == long.odds(&turns[..played], seen), "{shortcut:?} changes turn {played}");
        assert!(played < turns.len() || odds.len() > 1, "{shortcut:?} meets no chance");
    }
}

fn wild(player: &str, foe: &str) -> Setup {
    setup(Kind::Wild, player, foe)
}

fn trainer(player: &str, foe: &str) -> Setup {
    Setup { ai: Ai::LEADER, ..setup(Kind::Trainer, player, foe) }
}

#[test]
fn counters_that_end_by_chance() {
    for used in ["spore", "confuse-ray", "wrap", "disable", "encore"] {
        let setup = wild(&format!("abra 2 {used} splash stats=1"), "chansey 9 splash harden stats=99 early-bird");
        assert_alike(Shortcut::LATE_COUNTERS, setup, &["move 1", "move 2", "move 2", "move 2", "move 2"]);
    }
    for used in ["thrash", "uproar"] {
        let setup = wild("chansey 50 splash shell-armor", &format!("abra 2 {used} stats=1"));
        assert_alike(Shortcut::LATE_COUNTERS, setup, &["move 1"; 5]);
    }
}

#[test]
fn draws_that_are_put_off_or_left_out() {
    let turns = ["move 1"; 2];
    assert_alike(Shortcut::LATE_QUICK_CLAW, trainer("onix 5 tackle @quick-claw", "abra 5 thunder-wave"), &turns);
    assert_alike(Shortcut::MOOT_EFFECTS, wild("onix 5 bite hp=4", "abra 5 ember"), &turns);
    assert_alike(Shortcut::CAPPED_DAMAGE, wild("onix 20 tackle", "abra 20 substitute hp=20"), &turns);
    let tied = wild("ekans 5 splash shed-skin sleep @leftovers hp=1", "ekans 5 splash shed-skin paralysis");
    assert_alike(Shortcut::UNORDERED_END, tied, &turns);
}

#[test]
fn the_shortcuts_of_the_ai() {
    let turns = ["move 1"; 2];
    assert_alike(Shortcut::AI_GUESSES, trainer("lanturn 9 splash", "abra 2 thunder-wave sing thunder-shock"), &turns);
    assert_alike(Shortcut::AI_UNUSABLE_MOVES, trainer("abra 50 taunt", "onix 2 harden tackle pound"), &turns);
    let walled = trainer("psyduck 2 water-gun stats=1", "pikachu 9 thunder-wave, oddish 2 absorb");
    assert_alike(Shortcut::AI_SWITCH_DRAWS, walled, &turns);
    let rainy = Setup { weather: Weather::Rain, ..trainer("onix 9 splash", "abra 2 sunny-day growl pound") };
    assert_alike(Shortcut::AI_TRAIL, rainy, &turns);
}

#[test]
fn the_summed_decision_is_that_of_every_set_of_rolls() {
    let fight = Fight::of(trainer("rattata 9 splash hp=14", "rattata 12 tackle scratch harden"));
    let odds = |setting: &Setting| fight.foe_actions::<f64>(setting, FOE);
    let (quick, long) = (odds(&fight.setting), odds(&fight.setting.clone().without(Shortcut::AI_SUMMED)));
    assert!(quick.len() > 1 && quick.len() == long.len());
    assert!(quick.iter().zip(&long).all(|(one, other)| one.0 == other.0 && (one.1 - other.1).abs() < 1e-10));
}

#[test]
fn each_shortcut_in_random_single_battles() {
    let mut outcomes = Outcomes::default();
    for_seeds(40, |dice| {
        let setting = small_setting(dice);
        play_for(if setting.setup().doubles { 1 } else { 6 }, &setting, dice, |battle, dice| {
            let mut odds = |forgone| {
                let mut odds = HashMap::<Battle, f64>::new();
                for &(mut outcome, chance) in outcomes.of(&setting.clone().without(forgone), battle) {
                    outcome.forget_unread(&setting);
                    *odds.entry(outcome.as_seen(&setting)).or_default() += chance;
                }
                odds
            };
            let quick = odds(Shortcut::empty());
            for shortcut in Shortcut::all() - Shortcut::AI_SUMMED {
                for (outcome, chance) in odds(shortcut) {
                    let nearest = || quick.keys().map(|other| differences(other, &outcome)).min_by_key(Vec::len);
                    let due = quick.get(&outcome).unwrap_or_else(|| panic!("{shortcut:?} lacks {:#?}", nearest()));
                    assert!((chance - due).abs() < 1e-12, "{shortcut:?} makes {due} of {chance}");
                }
            }
            battle.sample(&setting, &mut dice.0);
        });
    });
}

#[test]
fn the_shortcuts_of_the_ai_in_random_battles() {
    let forgone = Shortcut::AI_GUESSES
        | Shortcut::AI_PAIRINGS
        | Shortcut::AI_PARTNER
        | Shortcut::AI_UNUSABLE_MOVES
        | Shortcut::AI_SWITCH_DRAWS
        | Shortcut::AI_TRAIL;
    for_seeds(150, |dice: &mut Dice| {
        let setting = dice.setting(100);
        let long = setting.clone().without(forgone);
        play_for(10, &setting, dice, |battle, dice| {
            for spot in [Spot::FoeLeft, Spot::FoeRight] {
                let [quick, long] = [&setting, &long].map(|setting| battle.foe_actions::<f64>(setting, spot));
                assert_eq!(quick.len(), long.len());
                assert!(quick.iter().zip(&long).all(|(one, other)| (one.1 - other.1).abs() < 1e-12));
            }
            battle.sample(&setting, &mut dice.0);
        });
    });
}

/// A kept pairing skips no draw, so the battles must match draw for draw. Several of one fight meet each other's looks.
#[test]
fn kept_pairings_play_as_fresh_ones_do() {
    for_seeds(200, |dice| {
        let setup = dice.setup(dice.dex(), 100);
        let setup = Setup { kind: Kind::Trainer, ai: setup.ai | Ai::LEADER, ..setup };
        let setting = Setting::new(dice.dex(), setup).unwrap();
        let long = setting.clone().without(Shortcut::AI_PAIRINGS);
        for _ in 0..6 {
            play_for(40, &setting, dice, |battle, dice| {
                let mut fresh = *battle;
                fresh.sample(&long, &mut dice.0.clone());
                battle.sample(&setting, &mut dice.0);
                assert!(*battle == fresh, "{:#?}", differences(battle, &fresh));
            });
        }
    });
}

#[test]
fn a_straight_turn_is_its_steps_one_by_one() {
    for_seeds(150, |dice| {
        let setting = dice.setting(100);
        // The samplers are those of each spot's action and then of the rest, or one for all.
        let step_by_step = |mut battle: Battle, samplers: &mut [Sampler]| loop {
            let part = battle.actor().map_or(4, |spot| spot as usize) % samplers.len();
            battle.advance_a_little(&setting, &mut samplers[part], &mut Quiet);
            if battle.is_at_rest() {
                return battle;
            }
        };
        play_for(30, &setting, dice, |battle, dice| {
            let (start, seed) = (*battle, dice.0.index(1 << 30) as u64);
            battle.sample(&setting, &mut Sampler::new(seed));
            assert!(*battle == step_by_step(start, &mut [Sampler::new(seed)]));
            let mut diced = start;
            diced.sample_with_dice(&setting, seed);
            assert!(diced == step_by_step(start, &mut [0, 1, 2, 3, 4].map(|part| Sampler::new(seed + part))));
        });
    });
}

#[test]
fn conversion_2_can_give_up_after_a_thousand_tries() {
    // One place in 113 resists Dragon. After the last try it fails on the two rows against a Normal type.
    let fight = Fight::link("porygon 50 conversion-2 speed=1", "dratini 2 dragon-claw stats=2");
    let mut battle = fight.battle;
    (0..2).for_each(|_| battle.choose_unchecked(&fight.setting, battle.choices(&fight.setting)[0]));
    let mut outcomes = Outcomes::default();
    let failures = outcomes.of(&fight.setting, &battle).iter().filter(|entry| entry.0[PLAYER].is(Type::Normal));
    let due = (112.0_f64 / 113.0).powi(1000) * 2.0 / 112.0;
    assert!((failures.map(|entry| entry.1).sum::<f64>() - due).abs() < 1e-10);
}
