//! The damage of one hit. At level 50 with equal stats, a power of P gives 22 × P / 50 + 2.

use lockon_battle::{Event, Kind, Setup};
use lockon_dex::Badges;

use crate::harness::{FOE, Fight, setup};

fn fight(user: &str, target: &str) -> Fight {
    Fight::link(&format!("{user} stats=100"), &format!("{target} stats=100 splash"))
}

fn damage(user: &str, target: &str) -> u16 {
    fight(user, target).damage("move 1, move 1", &[])
}

#[test]
fn damage_is_attack_over_defense() {
    assert_eq!(damage("mew 50 strength", "mew 100"), 37);
    assert_eq!(Fight::link("mew 50 strength stats=200", "mew 100 splash stats=50").damage("move 1, move 1", &[]), 142);
}

#[test]
fn the_random_factor_runs_from_85_to_100_percent() {
    let rolled = |roll| fight("mew 100 strength", "chansey 100").damage("move 1, move 1", &[("damage", roll)]);
    assert_eq!([0, 1, 15].map(rolled), [69, 68, 58]);
}

#[test]
fn each_of_the_sixteen_rolls_is_as_likely() {
    let odds = fight("mew 100 mega-kick", "chansey 100 shell-armor").odds(&["move 1, move 1"], |after| after.hp(FOE));
    // Mega Kick lands 49,161 times in 65,536.
    assert_eq!(odds.iter().filter(|entry| entry.1 == "49161/1048576").count(), 16, "{odds:?}");
}

#[test]
fn the_same_type_adds_half() {
    assert_eq!(damage("tauros 50 strength", "mew 100"), 37 * 15 / 10);
}

#[test]
fn types_double_halve_or_stop_a_move() {
    let against = |target| damage("mew 50 thunderbolt", target);
    assert_eq!(
        ["gyarados 100", "blastoise 100", "mew 100", "tangela 100", "golem 100"].map(against),
        [172, 86, 43, 21, 0]
    );
}

#[test]
fn the_chart_rounds_in_the_order_of_its_rows() {
    // Electric's row against Grass comes after its row against Water, and before the one against Flying.
    assert_eq!(damage("mew 50 thunderbolt", "jumpluff 100"), 43 / 2 * 2);
    assert_eq!(damage("mew 50 thunderbolt", "ludicolo 100"), 43 * 2 / 2);
}

#[test]
fn foresight_lifts_a_ghosts_immunity() {
    let mut fight = fight("mew 50 strength foresight", "gengar 100");
    assert!(fight.play("move 1, move 1").contains(&Event::NoEffect { target: FOE }));
    fight.play("move 2, move 1");
    assert_eq!(fight.damage("move 1, move 1", &[]), 37);
}

#[test]
fn a_critical_hit_doubles_and_ignores_screens_and_the_targets_boosts() {
    let mut fight = Fight::link("mew 50 strength splash stats=100", "mew 100 reflect barrier splash stats=100");
    fight.play("move 2, move 1");
    fight.play("move 2, move 2");
    assert_eq!(fight.damage("move 1, move 3", &[]), 17 / 2 + 2);
    assert_eq!(fight.damage("move 1, move 3", &[("crit", 0)]), 2 * 37);
}

#[test]
fn a_burn_halves_physical_damage_except_with_guts() {
    assert_eq!(damage("mew 50 strength burn", "mew 100"), 35 / 2 + 2);
    assert_eq!(damage("mew 50 strength burn guts", "mew 100"), 54);
    assert_eq!(damage("mew 50 thunderbolt burn", "mew 100"), 43);
}

#[test]
fn the_boulder_badge_adds_a_tenth_except_in_link_battles() {
    let with_badge = |kind| Setup {
        badges: Badges::first(1),
        ..setup(kind, "mew 50 strength stats=100", "mew 100 splash stats=100")
    };
    assert_eq!(Fight::of(with_badge(Kind::Trainer)).damage("move 1", &[]), 40);
    assert_eq!(Fight::of(with_badge(Kind::Link)).damage("move 1, move 1", &[]), 37);
}

#[test]
fn a_move_against_both_foes_is_halved() {
    let parties = setup(Kind::Link, "mew 50 surf stats=100, mew 5 splash", "mew 100 splash stats=100, mew 100 splash");
    assert_eq!(Fight::of(Setup { doubles: true, ..parties }).damage("move 1, move 1, move 1, move 1", &[]), 41 / 2 + 2);
}
