//! Who acts first in a battle.

use lockon_battle::{Kind, OrderRules, Outcome, Setup};
use lockon_dex::Badges;

use crate::harness::{FOE, Fight, PLAYER, movers, setup};

/// A duel that whoever moves first wins.
fn duel(kind: Kind, player: &str, foe: &str) -> Setup {
    setup(kind, &format!("mew 50 {player} hp=1"), &format!("mew 50 {foe} hp=1"))
}

fn chance_to_be_first(setup: Setup) -> String {
    let choices = if setup.kind == Kind::Link { "move 1, move 1" } else { "move 1" };
    Fight::of(setup).chance(&[choices], |after| after.outcome() == Some(Outcome::Won))
}

fn first(player: &str, foe: &str) -> String {
    chance_to_be_first(duel(Kind::Link, player, foe))
}

#[test]
fn priority_then_speed_then_a_coin() {
    assert_eq!(first("quick-attack speed=1", "swift speed=999"), "1");
    assert_eq!(first("swift speed=100", "swift speed=101"), "0");
    assert_eq!(first("swift", "swift"), "1/2");
}

#[test]
fn quick_claw_acts_about_one_turn_in_five() {
    assert_eq!(first("swift speed=1 @quick-claw", "swift"), "13107/65536");
    assert_eq!(first("swift speed=1 @quick-claw", "quick-attack"), "0");
}

#[test]
fn two_quick_claws_share_a_draw_and_tie() {
    assert_eq!(first("swift speed=1 @quick-claw", "swift @quick-claw"), "13107/131072");
}

#[test]
fn paralysis_quarters_speed() {
    let order = |foe| movers(&Fight::link("mew 50 splash speed=400 paralysis", foe).play("move 1, move 1"));
    assert_eq!([order("mew 50 splash speed=99"), order("mew 50 splash speed=101")], [[PLAYER, FOE], [FOE, PLAYER]]);
}

#[test]
fn the_third_badge_adds_a_tenth_except_in_link_battles() {
    let with_badges = |kind| Setup { badges: Badges::first(3), ..duel(kind, "swift speed=100", "swift speed=109") };
    assert_eq!([Kind::Trainer, Kind::Link].map(with_badges).map(chance_to_be_first), ["1", "0"]);
}

#[test]
fn a_switch_comes_before_any_move_but_pursuit() {
    let struck = |foe| {
        let mut fight = Fight::link("mew 50 splash speed=1, chansey 50 splash", foe);
        let before = *fight;
        fight.play("switch 2, move 1");
        (0..2).find(|&slot| fight.party(PLAYER.side())[slot].hp < before.party(PLAYER.side())[slot].hp)
    };
    assert_eq!([struck("mew 5 quick-attack"), struck("mew 5 pursuit")], [Some(1), Some(0)]);
}

#[test]
fn the_modern_order_has_its_own_priorities_and_quick_claws() {
    let modern = |player, foe| chance_to_be_first(Setup { order: OrderRules::Modern, ..duel(Kind::Link, player, foe) });
    assert_eq!(first("extreme-speed speed=1", "quick-attack"), "0");
    assert_eq!(modern("extreme-speed speed=1", "quick-attack"), "1");
    // Each claw has its own draw, and Speed decides between two that act.
    assert_eq!(modern("swift speed=1 @quick-claw", "swift @quick-claw"), "4/25");
}
