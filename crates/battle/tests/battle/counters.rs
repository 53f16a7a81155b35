//! Counters that the game draws in advance, and that the player cannot see.

use lockon_battle::{Battle, Event, Hindrance};
use lockon_dex::Status;

use crate::harness::{FOE, Fight};

const WAIT: &str = "move 2, move 1";

/// The chance that something holds after the move that starts it and each number of further turns.
fn lasting<const N: usize>(fight: &mut Fight, holds: impl Fn(&Battle) -> bool) -> [String; N] {
    fight.play("move 1, move 1");
    std::array::from_fn(|turns| fight.chance(&vec![WAIT; turns + 1], &holds))
}

fn is_asleep(battle: &Battle) -> bool {
    battle.status(FOE) == Status::Sleep
}

#[test]
fn sleep_costs_one_to_four_turns() {
    let mut fight = Fight::link("mew 5 spore splash", "mew 50 splash");
    assert_eq!(lasting(&mut fight, is_asleep), ["1", "3/4", "1/2", "1/4", "0"]);
}

#[test]
fn early_bird_halves_it() {
    let mut fight = Fight::link("mew 5 spore splash", "mew 50 splash early-bird");
    assert_eq!(lasting(&mut fight, is_asleep), ["3/4", "1/4", "0"]);
}

#[test]
fn rest_always_costs_two() {
    let mut fight = Fight::link("mew 5 splash growl", "mew 50 rest hp=1");
    assert_eq!(lasting(&mut fight, is_asleep), ["1", "1", "0"]);
}

#[test]
fn confusion_lasts_one_to_four_turns() {
    let mut fight = Fight::link("mew 5 confuse-ray splash", "chansey 50 splash stats=200");
    assert_eq!(lasting(&mut fight, |battle| battle[FOE].confusion.is_running()), ["1", "3/4", "1/2", "1/4", "0"]);
}

#[test]
fn wrap_holds_for_two_to_five_turns() {
    let mut fight = Fight::link("mew 5 wrap splash", "mew 50 splash");
    assert_eq!(lasting(&mut fight, |battle| battle[FOE].binding.is_running()), ["1", "3/4", "1/2", "1/4", "0"]);
}

#[test]
fn the_cartridge_keeps_to_the_length_that_it_drew() {
    let mut fight = Fight::link("mew 5 spore splash", "mew 50 splash");
    fight.play_with("move 1, move 1", &[("sleep-turns", 2)]);
    let slept = [(); 4].map(|()| fight.play(WAIT).contains(&Event::Hindered { spot: FOE, by: Hindrance::Sleep }));
    assert_eq!(slept, [true, true, true, false]);
}

#[test]
fn the_player_cannot_tell_two_lengths_apart() {
    let [short, long] = [0, 3].map(|roll| {
        let mut fight = Fight::link("mew 5 spore", "mew 50 splash");
        fight.play_with("move 1, move 1", &[("sleep-turns", roll)]);
        fight
    });
    assert_ne!(short.battle, long.battle);
    assert_eq!(short.as_seen(&short.setting), long.as_seen(&long.setting));
}
