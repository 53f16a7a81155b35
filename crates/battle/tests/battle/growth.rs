//! Experience, level-ups and obedience.

use lockon_battle::{Event, Hindrance, Kind, Setup};
use lockon_dex::{Badges, Move};

use crate::harness::{FOE, Fight, PLAYER, setup};

const QUARRY: &str = "chansey 14 splash hp=1";
const YIELD: u32 = 255 * 14 / 7;

fn gains(kind: Kind, player: &str) -> Vec<u32> {
    let events = Fight::new(kind, player, QUARRY).play(if kind == Kind::Link { "move 1, move 1" } else { "move 1" });
    events
        .into_iter()
        .filter_map(|event| if let Event::Experience { gained, .. } = event { Some(gained) } else { None })
        .collect()
}

#[test]
fn a_trainer_and_a_trade_each_add_half_and_a_link_battle_gives_none() {
    assert_eq!(gains(Kind::Wild, "mew 9 pound"), [YIELD]);
    assert_eq!(gains(Kind::Trainer, "mew 9 pound"), [YIELD * 3 / 2]);
    assert_eq!(gains(Kind::Trainer, "abra 9 pound traded"), [YIELD * 3 / 2 * 3 / 2]);
    assert_eq!(gains(Kind::Link, "mew 9 pound"), [0; 0]);
}

#[test]
fn an_exp_share_takes_half() {
    assert_eq!(gains(Kind::Wild, "mew 9 pound, mew 9 pound @exp-share, mew 9 pound"), [YIELD / 2; 2]);
}

#[test]
fn a_level_up_raises_stats_and_hp_at_once_and_fills_a_free_move_slot() {
    let mut fight = Fight::new(Kind::Trainer, "squirtle 6 tackle hp=5 exp=235", "magikarp 2 splash hp=1, mew 5 splash");
    let before = fight[PLAYER];
    assert!(fight.play("move 1").contains(&Event::LevelUp { slot: 0, level: 7 }));
    assert!(fight[PLAYER].stats > before.stats);
    assert_eq!(fight.hp(PLAYER), 5 + fight[PLAYER].max_hp - before.max_hp);
    assert_eq!(fight[PLAYER].moves[..2], [Move::TACKLE, Move::BUBBLE]);
}

#[test]
fn a_new_move_is_declined_when_four_are_known() {
    let mut fight = Fight::new(Kind::Wild, "squirtle 6 tackle growl leer bite exp=235", "magikarp 2 splash hp=1");
    fight.play("move 1");
    assert_eq!((fight.level(PLAYER), fight[PLAYER].slot_of(Move::BUBBLE)), (7, None));
}

#[test]
fn a_traded_pokemon_obeys_up_to_the_level_of_the_badges() {
    let obeys = |player, badges| {
        let fight = Fight::of(Setup { badges: Badges::first(badges), ..setup(Kind::Wild, player, "mew 100 splash") });
        fight.chance(&["move 1"], |after| after.hp(FOE) < fight.hp(FOE))
    };
    assert_eq!(obeys("abra 30 swift traded", 1), "1/4");
    assert_eq!(obeys("abra 30 swift traded", 2), "1");
    assert_eq!(obeys("abra 90 swift traded", 2), "1/4");
    assert_eq!(obeys("abra 90 swift", 0), "1");
}

#[test]
fn one_that_disobeys_may_use_another_move_or_loaf() {
    let play = |rolls: [u32; 3]| {
        Fight::new(Kind::Wild, "abra 30 swift growl traded", "mew 100 splash")
            .play_with("move 1", &rolls.map(|roll| ("obedience", roll)))
    };
    assert!(play([255, 0, 1]).contains(&Event::Used { user: PLAYER, used: Move::GROWL }));
    assert!(play([255, 255, 255]).contains(&Event::Hindered { spot: PLAYER, by: Hindrance::Disobedience }));
}

#[test]
fn a_mew_or_deoxys_from_no_event_never_obeys() {
    let obeys = |player, fateful_encounter| {
        let mut setup = Setup { badges: Badges::first(8), ..setup(Kind::Wild, player, "chansey 100 splash") };
        setup.player[0].fateful_encounter = fateful_encounter;
        let fight = Fight::of(setup);
        fight.chance(&["move 1"], |battle| battle.hp(FOE) < fight.hp(FOE))
    };
    for player in ["mew 5 swift growl", "deoxys 100 swift growl"] {
        assert_eq!([obeys(player, true), obeys(player, false)], ["1", "0"]);
    }
    assert_eq!(obeys("abra 5 swift growl", false), "1");
}

#[test]
fn a_deoxys_counts_its_new_evs_on_coming_back_in() {
    let attack = |player: &str| {
        let foes = "machamp 2 splash, machamp 2 splash, machamp 2 splash";
        let mut fight = Fight::new(Kind::Trainer, &format!("{player} 99 psychic, abra 5 splash"), foes);
        let before = fight[PLAYER].stats[0];
        for choice in ["move 1", "move 1", "switch 2", "switch 1"] {
            fight.play(choice);
        }
        fight[PLAYER].stats[0] - before
    };
    assert_eq!([attack("deoxys"), attack("mewtwo")], [1, 0]);
}
