//! Whether a move hits, how often, and how luckily.

use lockon_battle::{Battle, Event};
use lockon_dex::Status;

use crate::harness::{FOE, Fight, PLAYER};

const ATTACK: &str = "move 1, move 1";
const PREPARE: &str = "move 2, move 1";

fn hit_chance(fight: &Fight) -> String {
    fight.chance(&[ATTACK], |after| after.hp(FOE) < fight.hp(FOE))
}

/// The chance of more damage than an ordinary hit's highest, given that the move cannot miss.
fn critical_chance(fight: &Fight) -> String {
    let highest = Fight { setting: fight.setting.clone(), battle: fight.battle }.damage(ATTACK, &[]);
    fight.chance(&[ATTACK], |after| fight.hp(FOE) - after.hp(FOE) > highest)
}

#[test]
fn accuracy_is_a_draw_mod_100() {
    assert_eq!(hit_chance(&Fight::link("mew 50 tackle", "mew 50 splash")), "62261/65536");
    assert_eq!(hit_chance(&Fight::link("mew 50 pound", "mew 50 splash")), "1");
    let events = Fight::link("mew 50 tackle", "mew 50 splash").play_with(ATTACK, &[("accuracy", 95)]);
    assert!(events.contains(&Event::Missed { target: FOE }));
}

#[test]
fn evasion_scales_accuracy_but_swift_makes_no_roll() {
    let against_double_team = |user| hit_chance(&Fight::link(user, "mew 100 double-team"));
    assert_eq!(against_double_team("mew 5 pound"), "49161/65536");
    assert_eq!(against_double_team("mew 5 swift"), "1");
}

#[test]
fn critical_hits_go_by_stages() {
    let chance = |user, focused| {
        let mut fight = Fight::link(user, "chansey 100 splash stats=100");
        if focused {
            fight.play(PREPARE);
        }
        critical_chance(&fight)
    };
    assert_eq!(chance("mew 50 strength", false), "1/16");
    assert_eq!(chance("mew 50 slash", false), "1/8");
    assert_eq!(chance("mew 50 strength focus-energy", true), "1/4");
    assert_eq!(chance("mew 50 slash focus-energy", true), "10923/32768");
    assert_eq!(chance("farfetchd 50 slash focus-energy @stick", true), "1/2");
}

#[test]
fn armor_rules_critical_hits_out() {
    assert_eq!(critical_chance(&Fight::link("mew 50 slash", "chansey 100 splash battle-armor stats=100")), "0");
}

#[test]
fn a_listed_ten_percent_is_about_eleven() {
    let burned = |after: &Battle| after.status(FOE) == Status::Burn;
    assert_eq!(Fight::link("mew 5 ember", "mew 50 splash").chance(&[ATTACK], burned), "451/4096");
}

#[test]
fn a_move_of_many_hits_makes_two_or_three_at_three_eighths_and_four_or_five_at_one() {
    // Every hit takes 1 HP.
    let fight = Fight::link("mew 1 icicle-spear", "walrein 100 splash shell-armor");
    let odds = fight.odds(&[ATTACK], |after| fight.hp(FOE) - after.hp(FOE));
    assert_eq!(odds, [(2, "3/8"), (3, "3/8"), (4, "1/8"), (5, "1/8")].map(|(hits, chance)| (hits, chance.into())));
}

#[test]
fn it_checks_accuracy_once_and_rolls_each_hit_by_itself() {
    let mut fight = Fight::link("mew 100 fury-attack stats=100", "chansey 100 splash stats=100");
    let rolls = [("accuracy", 84), ("hit-count", 1), ("crit", 0), ("damage", 0), ("damage", 15), ("damage", 0)];
    assert_eq!(fight.damage(ATTACK, &rolls), 28 + 11 + 14);
}

#[test]
fn protect_halves_its_chance_with_each_use_in_a_row() {
    let fight = Fight::link("mew 50 dragon-rage", "mew 50 protect");
    let unhurt = |turns| fight.chance(&vec![ATTACK; turns], |after| after.hp(FOE) == fight.hp(FOE));
    assert_eq!([1, 2, 3].map(unhurt), ["1", "1/2", "1/8"]);
}

#[test]
fn rage_outlasts_a_miss() {
    let mut fight = Fight::link("primeape 30 rage", "sandshrew 30 splash dig");
    for choices in ["move 1, move 1", "move 1, move 2", "move 1"] {
        fight.play(choices);
    }
    assert_eq!(fight[PLAYER].stages[0], 1);
}
