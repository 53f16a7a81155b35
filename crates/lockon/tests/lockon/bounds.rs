//! Listings with too many paths: they are sampled, keep their whole chance, and say so.

use lockon::battle::{Battle, Dice};
use serde_json::{Value, json};

use crate::support::{ask, printed};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn battle(setup: &Value) -> Battle {
    Battle::new(&setup.to_string().parse().unwrap(), &lockon::Context::new()).unwrap()
}

/// How often each of the player's and then the foe's first two Pokémon faints in playouts of these choices.
fn faints_in_playouts(setup: &Value, choices: &[&str]) -> [f64; 4] {
    const PLAYOUTS: u32 = 20_000;
    let (start, mut dice, mut faints) = (battle(setup), Dice::new(1), [0.0; 4]);
    for _ in 0..PLAYOUTS {
        let mut battle = start.clone();
        choices.iter().for_each(|choice| battle.step(choice.parse().unwrap(), &mut dice).unwrap());
        let seen = battle.seen_by(lockon::battle::Side::Player);
        for (faints, side) in faints.chunks_mut(2).zip([seen.player, seen.foe]) {
            let fallen = faints.iter_mut().zip(side.party).filter(|(_, member)| member.hp == Some(0));
            fallen.for_each(|(share, _)| *share += 1.0 / f64::from(PLAYOUTS));
        }
    }
    faints
}

fn metronomes() -> Value {
    json!({"player": [{"words": "clefairy 30 metronome", "hp": 15}], "foe": [{"words": "clefairy 30 metronome", "hp": 25}]})
}

#[test]
fn a_matchup_samples_only_the_turns_that_are_too_wide() {
    let mut request = metronomes();
    (request["op"], request["player"][0]["moves"]) = (json!("matchup"), json!(["metronome", "splash"]));
    request["foe"][0]["hp"] = json!(70);
    let answer = ask(request.clone());
    let [metronome, splash] = list(&answer["pairs"][0]["moves"]) else { panic!() };
    assert_eq!(
        (&answer["exact"], &metronome["margin"], splash.get("margin")),
        (&json!(false), &answer["margin"], None)
    );
    request.as_object_mut().unwrap().remove("op");
    let played = faints_in_playouts(&request, &["move 1"]);
    assert!((number(&metronome["faint_chance"]) - played[0]).abs() < 0.01, "{metronome} {played:?}");
    assert!((number(&metronome["ko_chance"]) - played[2]).abs() < 0.01, "{metronome} {played:?}");
}

#[test]
fn a_battles_outcomes_say_when_they_are_a_sample() {
    let outcomes = battle(&metronomes()).outcomes("move 1".parse().unwrap()).unwrap();
    assert!(!outcomes.is_exact() && outcomes.len() < 100_000);
    assert!((outcomes.iter().map(|outcome| outcome.1).sum::<f64>() - 1.0).abs() < 1e-9);
}

const CHOICES: [&str; 2] = ["move 1 left", "move 1 right"];

fn many_hits() -> Value {
    json!({"player": ["nidoking 29 fury-attack", {"words": "primeape 29 fury-swipes", "hp": 30}],
        "foe": [{"words": "fearow 29 fury-attack", "hp": 30}, "cloyster 29 spike-cannon icicle-spear"], "doubles": true})
}

fn turn(mut setup: Value, more: Value) -> Value {
    (setup["op"], setup["choices"]) = (json!("turn"), json!(CHOICES));
    setup.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    ask(setup)
}

#[test]
fn a_wide_turn_keeps_its_whole_chance_and_agrees_with_playouts() {
    let answer = turn(many_hits(), json!({"grouped": true, "limit": 1000}));
    assert_eq!((&answer["exact"], &answer["more"]), (&json!(false), &json!(0)));
    assert!((number(&answer["seen_chance"]) - 1.0).abs() < 1e-9 && number(&answer["margin"]) < 0.011);
    let places = [("player", 0), ("player", 1), ("foe", 0), ("foe", 1)];
    for ((side, slot), played) in places.into_iter().zip(faints_in_playouts(&many_hits(), &CHOICES)) {
        let fallen = list(&answer["outcomes"]).iter().filter(|next| next[side][slot]["hp"] == 0);
        let chance: f64 = fallen.map(|next| number(&next["chance"])).sum();
        assert!((chance - played).abs() < 0.012, "{side} {slot}: {chance} for {played}");
    }
}

#[test]
fn a_sampled_turn_finds_what_was_seen_to_the_hit_point() {
    for seed in 0..2 {
        let rolled = &turn(many_hits(), json!({"seed": seed}))["outcomes"][0];
        let hp = |side: &str| list(&rolled[side]).iter().map(|one| json!({"hp": one["hp"]})).collect::<Value>();
        let answer = turn(many_hits(), json!({"seen": {"player": hp("player"), "foe": hp("foe")}}));
        assert!(!list(&answer["outcomes"]).is_empty(), "{}", rolled["log"]);
    }
}

#[test]
fn a_partner_changes_nothing_for_a_move_that_hits_everyone() {
    let [singles, doubles] = [false, true].map(|doubles| {
        ask(json!({"op": "damage", "attacker": "dugtrio 40", "defender": "snorlax 50", "move": "magnitude", "doubles": doubles}))
    });
    assert_eq!(doubles["exact"], true);
    for (one, other) in list(&singles["ko_chance"]).iter().zip(list(&doubles["ko_chance"])) {
        assert!((number(one) - number(other)).abs() < 1e-12);
    }
}

#[test]
fn a_long_volley_is_sampled_and_says_so() {
    let moves = ["take-down", "crush-claw", "take-down", "tackle"];
    let text = printed(&[&["damage", "blissey 100", "blissey 100", "--uses", "6"], &moves[..]].concat());
    assert!(text.contains(" 0% ") && text.contains("~4.") && text.contains("~ is sampled"), "{text}");
}
