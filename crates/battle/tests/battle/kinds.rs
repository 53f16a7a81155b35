//! What sets the kinds of battle apart: tutorials, ghosts, running and catching.

use lockon_battle::{Ask, Battle, Event, Hindrance, Kind, Outcome, Setup, Style};

use crate::harness::{FOE, Fight, PLAYER, setup};

const LUCKY: [(&str, u32); 1] = [("crit", 0)];

fn ends(outcome: Outcome) -> impl Fn(&Battle) -> bool {
    move |after| after.outcome() == Some(outcome)
}

#[test]
fn the_first_battle_has_no_critical_hit_until_the_foe_is_hurt() {
    let mut fight = Fight::new(Kind::FirstBattle, "mew 5 pound", "mew 50 splash");
    assert!(!fight.play_with("move 1", &LUCKY).contains(&Event::Critical));
    assert!(fight.play_with("move 1", &LUCKY).contains(&Event::Critical));
}

#[test]
fn the_player_cannot_miss_in_the_first_battle_until_a_stat_is_lowered() {
    let mut fight = Fight::new(Kind::FirstBattle, "mew 5 tackle screech", "mew 50 splash");
    let hit_chance = |fight: &Fight| fight.chance(&["move 1"], |after| after.hp(FOE) < fight.hp(FOE));
    fight.play("move 1");
    assert_eq!(hit_chance(&fight), "1");
    fight.play("move 2");
    assert_eq!(hit_chance(&fight), "62261/65536");
}

#[test]
fn pokedudes_battles_have_no_misses_and_no_critical_hits() {
    let mut fight = Fight::new(Kind::Pokedude, "mew 5 tackle", "mew 5 tackle");
    let both_hurt = |after: &Battle| [PLAYER, FOE].iter().all(|&spot| after.hp(spot) < fight.hp(spot));
    assert_eq!(fight.chance(&["move 1, move 1"], both_hurt), "1");
    assert!(!fight.play_with("move 1, move 1", &[("crit", 0); 2]).contains(&Event::Critical));
}

#[test]
fn the_old_mans_lesson_has_no_critical_hits_and_his_ball_holds() {
    let fight = Fight::new(Kind::OldMan, "mew 1 slash", "mewtwo 70 splash");
    assert_eq!(fight.chance(&["move 1"], |after| fight.hp(FOE) - after.hp(FOE) > 3), "0");
    assert_eq!(fight.chance(&["item poke-ball"], ends(Outcome::Caught)), "1");
}

#[test]
fn a_ghost_cannot_be_fought_or_caught_but_can_always_be_fled() {
    let mut fight = Fight::new(Kind::Ghost, "mew 5 bite", "gastly 50 lick");
    assert_eq!(fight.chance(&["run"], ends(Outcome::Ran)), "1");
    assert_eq!(fight.chance(&["item master-ball"], ends(Outcome::Caught)), "0");
    assert!(fight.play("move 1").contains(&Event::Hindered { spot: PLAYER, by: Hindrance::Ghost }));
}

#[test]
fn the_unveiled_marowak_still_dodges_balls() {
    let fight = Fight::new(Kind::GhostUnveiled, "mew 5 bite", "marowak 30 splash");
    assert_eq!(fight.chance(&["item master-ball"], ends(Outcome::Caught)), "0");
}

#[test]
fn fleeing_goes_by_speed_and_grows_easier_with_each_attempt() {
    let mut fight = Fight::new(Kind::Wild, "mew 5 splash speed=50", "mew 5 splash speed=100");
    assert_eq!(fight.chance(&["run"], ends(Outcome::Ran)), "1/4");
    fight.play_with("run", &[("escape", 64)]);
    assert_eq!(fight.chance(&["run"], ends(Outcome::Ran)), "47/128");
}

#[test]
fn equal_speed_a_smoke_ball_or_run_away_always_escapes() {
    for player in ["mew 5 splash speed=100", "mew 5 splash @smoke-ball", "mew 5 splash run-away"] {
        assert_eq!(Fight::new(Kind::Wild, player, "mew 5 splash speed=100").chance(&["run"], ends(Outcome::Ran)), "1");
    }
}

#[test]
fn there_is_no_running_from_a_trainer_or_a_trap() {
    assert!(Fight::new(Kind::Trainer, "mew 5 splash", "mew 5 splash").refusal("run").contains("trainer"));
    assert!(Fight::new(Kind::Wild, "mew 5 splash", "wobbuffet 5 splash shadow-tag").refusal("run").contains("trapped"));
}

#[test]
fn a_ball_must_pass_four_checks() {
    // Its catch value is 255 / 3, which gives a threshold of 49,931.
    let throw = |last| {
        let mut fight = Fight::new(Kind::Wild, "mew 5 splash", "pidgey 5 splash");
        fight.play_with("item poke-ball", &[("shake", 49_930), ("shake", 0), ("shake", 0), ("shake", last)]);
        fight.outcome()
    };
    assert_eq!([throw(49_930), throw(49_931)], [Some(Outcome::Caught), None]);
}

#[test]
fn sleep_doubles_the_catch_value_and_bad_poison_adds_half() {
    let chance = |foe, ball| Fight::new(Kind::Wild, "mew 5 splash", foe).chance(&[ball], ends(Outcome::Caught));
    assert_eq!(chance("chansey 9 splash sleep", "item poke-ball"), chance("chansey 9 splash", "item ultra-ball"));
    assert_eq!(chance("chansey 9 splash toxic", "item poke-ball"), chance("chansey 9 splash", "item great-ball"));
    assert_ne!(chance("chansey 9 splash", "item ultra-ball"), chance("chansey 9 splash", "item great-ball"));
}

#[test]
fn the_last_safari_ball_ends_the_battle() {
    let mut fight = Fight::of(Setup { safari_balls: 1, ..setup(Kind::Safari, "mew 5 splash", "chansey 26 pound") });
    assert!(fight.refusal("move 1").contains("Safari Zone"));
    fight.play_with("item safari-ball", &[("shake", 0xFFFF)]);
    assert_eq!(fight.outcome(), Some(Outcome::OutOfBalls));
}

#[test]
fn a_roaming_beast_flees_unless_it_is_held() {
    let flees = |player| Fight::new(Kind::Roamer, player, "entei 50 leer").chance(&["move 1"], ends(Outcome::FoeFled));
    assert_eq!([flees("mew 100 splash"), flees("mew 100 mean-look"), flees("mew 5 mean-look")], ["1", "0", "1"]);
}

#[test]
fn a_link_battle_has_no_bag() {
    assert!(Fight::link("mew 5 splash hp=1", "mew 5 splash").refusal("item potion 1").contains("Bag"));
}

#[test]
fn the_shift_style_offers_a_free_switch() {
    let asked = |style| {
        let parties = setup(Kind::Trainer, "mew 100 pound, mew 5 splash", "abra 2 splash, abra 2 splash");
        let mut fight = Fight::of(Setup { style, ..parties });
        fight.play("move 1");
        fight.question().map(|question| question.ask)
    };
    assert_eq!([Style::Set, Style::Shift].map(asked), [Some(Ask::Action), Some(Ask::Shift)]);
}
