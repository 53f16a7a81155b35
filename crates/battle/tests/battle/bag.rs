//! Items from the Bag.

use lockon_battle::{Choice, FoeAction, Kind, Setup, Side, Spot};
use lockon_dex::{Ai, Item};

use crate::harness::{FOE, Fight, setup};

/// A double battle in which the player's first Pokémon has been given this item.
fn after(item: &str, mut setup: Setup) -> Fight {
    setup.doubles = true;
    let mut fight = Fight::of(setup);
    fight.battle.choose(&fight.setting, Choice::parse(fight.setting.dex(), item).unwrap()).unwrap();
    fight
}

fn against_magikarp(player: &str) -> Setup {
    setup(Kind::Trainer, player, "magikarp 5 splash, magikarp 5 splash")
}

#[test]
fn the_partner_can_switch_to_the_pokemon_just_revived() {
    let mut fight = after("item revive 3", against_magikarp("abra 9 splash, oddish 9 splash, onix 9 splash hp=0"));
    assert!(fight.choices(&fight.setting).contains(&Choice::Switch(2)) && fight.switches(&fight.setting).has(2));
    assert_eq!(fight.refusal("item revive 3"), "the item would have no effect");
    fight.play("switch 3");
    assert_eq!((fight[Spot::PlayerRight].slot, fight.hp(Spot::PlayerRight)), (2, 14));
}

#[test]
fn the_partner_can_use_the_move_just_refilled() {
    let mut setup = against_magikarp("abra 9 splash, oddish 9 splash");
    setup.player[1].pp = [0; 4];
    let mut fight = after("item ether 2 1", setup);
    assert_eq!(fight.refusal("struggle"), "a move is still usable; choose it");
    fight.play("move 1");
    assert_eq!(fight[Spot::PlayerRight].pp[0], 9);
}

#[test]
fn the_partner_cannot_repeat_an_item_that_has_done_its_work() {
    for item in ["item max-potion 1", "item guard-spec", "item antidote 1"] {
        let fight = after(item, against_magikarp("abra 9 splash hp=1 poison, oddish 9 splash"));
        assert_eq!(fight.refusal(item), "the item would have no effect");
    }
}

#[test]
fn the_ai_takes_only_the_move_for_mist() {
    let mist_is_picked = |foe_items| {
        let setup = setup(Kind::Trainer, "weedle 20 harden", "azurill 20 mist splash");
        let mut fight = Fight::of(Setup { ai: Ai::BAD_MOVE, foe_items, ..setup });
        fight.play("move 1");
        assert!(fight.side(Side::Foe).mist > 0);
        let odds = fight.foe_actions::<f64>(&fight.setting, FOE);
        odds.iter().any(|entry| matches!(entry.0, FoeAction::Move { slot: 0, .. }))
    };
    assert!(mist_is_picked(vec![Item::GUARD_SPEC]));
    assert!(!mist_is_picked(Vec::new()));
}
