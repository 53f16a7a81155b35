//! The `prepare` op and its command, level caps, and picks changed by hand.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lockon::{Context, Request};
use serde_json::{Value, json};

use crate::support::{ask, refusal, run};

/// Against Brock's Onix alone, by one who hits hardest.
fn request(more: Value) -> Value {
    let mut request = json!({
        "op": "prepare", "foe": ["onix 14 tackle rock-tomb"], "effort": "quick", "policy": "greedy", "goal": "flawless",
        "player": ["pidgey 6 gust"], "boxed": ["squirtle 15 bubble"],
    });
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

fn each(list: &Value, field: &str) -> Vec<Value> {
    list.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

#[test]
fn the_one_who_wins_is_found_in_a_box_and_fight_gives_the_same_odds() {
    let party = ["pidgey 6", "spearow 6", "weedle 6", "caterpie 6", "rattata 6", "zubat 6"];
    let mut boxed = vec!["magikarp 9"; 24];
    boxed.insert(17, "squirtle 15 bubble");
    let answer = ask(request(json!({"player": party, "boxed": boxed})));
    assert_eq!(
        (&answer["from"][0], each(&answer["steps"], "kind")),
        (&json!(24), vec![json!("withdraw"), json!("lead")])
    );
    let number = |pointer| answer.pointer(pointer).unwrap().as_f64().unwrap();
    assert!(number("/success") > 0.99 && number("/present/success") < 0.01 && number("/steps/0/worth/success") > 0.9);
    let mut teams = [each(&answer["runners_up"], "from"), vec![answer["from"].clone()]].concat();
    teams.sort_by_key(Value::to_string);
    teams.dedup();
    assert_eq!(teams.len(), 3);

    let fight = json!({
        "op": "fight", "foe": ["onix 14 tackle rock-tomb"], "effort": "quick", "goal": "flawless", "policy": "greedy",
        "player": answer["player"],
    });
    assert_eq!(ask(fight)["faints"], answer["faints"]);
}

#[test]
fn a_party_that_cannot_be_bettered_is_kept() {
    let answer = ask(request(json!({"player": ["squirtle 30 bubble"], "boxed": ["squirtle 50 surf"]})));
    assert_eq!(
        (&answer["steps"], &answer["from"], &answer["present"]["success"]),
        (&json!([]), &json!([1]), &answer["success"])
    );
}

#[test]
fn an_item_and_a_tm_go_to_one_pokemon_each() {
    // Each could take one foe down with the TM, and is then the better for the berry.
    let answer = ask(request(json!({
        "player": ["rattata 12 tackle", "raticate 12 tackle"], "boxed": ["pidgey 2 gust @sitrus-berry"], "goal": "win",
        "foe": ["geodude 14 rock-throw", "geodude 14 rock-throw", "geodude 14 rock-throw"],
        "machines": {"tm13": 1}, "teach": true, "reminder": false,
    })));
    for player in [each(&answer["runners_up"], "player"), vec![answer["player"].clone()]].concat() {
        let uses = |id: &str| player.to_string().matches(id).count();
        assert!(uses("ice-beam") == 1 && uses("sitrus-berry") <= 1, "{player}");
    }
    assert!(each(&answer["steps"], "label").contains(&json!("Teach Raticate Ice Beam (TM13)")), "{}", answer["steps"]);
}

#[test]
fn a_move_is_taught_only_if_asked_and_never_over_an_hm() {
    let moves = |more: Value| {
        let mut asked = request(more);
        (asked["player"], asked["boxed"]) = (json!(["squirtle 16 tackle strength cut flash"]), json!(["magikarp 2"]));
        asked["foe"] = json!(["onix 20 rock-tomb", "onix 20 rock-tomb"]);
        ask(asked)["player"][0]["moves"].clone()
    };
    assert_eq!(moves(json!({"machines": {"hm03": 1}}))[0], "tackle");
    assert_eq!(moves(json!({"machines": {"hm03": 1}, "teach": true})), json!(["surf", "strength", "cut", "flash"]));
    assert_eq!(moves(json!({"teach": true}))[0], "water-gun");
}

#[test]
fn the_dead_and_those_above_the_cap_stay_and_those_who_must_come() {
    let answer = ask(request(json!({
        "player": ["pidgey 6", "lapras 40"], "boxed": ["squirtle 5", "mankey 9", "psyduck 9", "caterpie 3"],
        "boxes": [{"name": "RIP", "members": [4, 5]}], "dead": ["rip", "pidgey"], "must": ["caterpie"], "level_cap": "trainer",
    })));
    assert_eq!(
        [&answer["from"], &answer["above_cap"], &answer["level_cap"]],
        [&json!([3, 6]), &json!([2]), &json!(14)]
    );
    assert_eq!([&answer["player"][1]["species"], &answer["present"]], [&json!("butterfree"), &Value::Null]);
    assert_eq!(each(&answer["steps"], "label")[..2], [json!("Deposit Pidgey"), json!("Deposit Lapras")]);
}

#[test]
fn every_goal_has_its_party() {
    let lead = |more: Value| ask(request(more))["player"][0]["species"].clone();
    for more in [
        json!({"goal": "safest", "risk": {"2": 5}}),
        json!({"goal": "fastest"}),
        json!({"goal": "protect", "protect": ["pidgey"]}),
    ] {
        assert_eq!(lead(more), "squirtle");
    }
    let catch = json!({
        "goal": "catch", "kind": "wild", "foe": ["onix 14 tackle"], "bag": {"poke-ball": 9},
        "player": [{"words": "pidgey 2 gust", "hp": 1}],
    });
    assert!(ask(request(catch))["from"].as_array().unwrap().contains(&json!(2)));
}

#[test]
fn what_cannot_be_done_is_refused_by_field() {
    for (more, words) in [
        (json!({"dead": ["squirtel"]}), r#"dead[1]: unknown team member "squirtel""#),
        (json!({"must": ["9"]}), "use 1 to 2"),
        (json!({"boxed": []}), "the box is empty"),
        (json!({"boxes": [{"name": "RIP", "members": []}], "dead": ["box 1"]}), "is empty"),
        (json!({"level_cap": 5}), "level_cap: a cap of 5 is below everyone"),
        (json!({"level_cap": 101}), "1 to 100"),
        (json!({"dead": ["1", "2"]}), "nobody can come"),
        (json!({"dead": ["2"], "must": ["2"]}), "is named as dead"),
        (json!({"boxed": ["pidgey 9"], "dead": ["pidgey"]}), "use a number: 1 (level 6), 2 (level 9)"),
        (json!({"held_items": {"potion": 1}}), "does nothing when held"),
        (json!({"machines": {"potion": 1}}), "is no TM"),
        (json!({"boxed": vec!["abra 1"; 501]}), "boxed: the list has 501"),
        (json!({"doubles": true, "foe": ["onix 9", "onix 9"], "dead": ["1"]}), "needs two"),
        (json!({"situation": {}}), "situation: "),
        (json!({"level_kap": 5}), "level_cap"),
    ] {
        let message = refusal(request(more));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_cancelled_search_gives_its_best_so_far() {
    let request: Request = request(json!({"policy": "best"})).to_string().parse().unwrap();
    let stop = Arc::new(AtomicBool::new(false));
    let context =
        Context::new().with_cancel_flag(stop.clone()).with_progress(move |_| stop.store(true, Ordering::Relaxed));
    assert_eq!(serde_json::to_value(request.answer(&context).unwrap()).unwrap()["interrupted"], true);
}

#[test]
fn picks_are_changed_by_hand_and_a_cap_leaves_that_alone() {
    let team = |pick: Value| {
        let text = "paras 10, charmander 5, lapras 40, abra 9";
        ask(json!({"op": "team", "text": text, "pick": pick, "level_cap": 21}))
    };
    let answer = team(json!(["paras 18 @oran-berry", "charmander", "lapras", "4 confusion"]));
    let party = &answer["party"];
    assert_eq!(each(party, "species"), [json!("paras"), json!("charmeleon"), json!("kadabra")]);
    assert_eq!(
        [&party[0]["level"], &party[0]["item"], &party[2]["moves"]],
        [&json!(18), &json!("oran-berry"), &json!(["confusion"])]
    );
    assert!(
        party[1]["moves"].to_string().contains("ember") && answer["warnings"][0].to_string().contains("Lapras (40)")
    );
}

#[test]
fn the_commands_take_a_cap_and_name_a_wrong_pick() {
    let told = |args: &[&str]| {
        let output = run(&[&["matchup", "misty", "--team", "squirtle 5, lapras 40"], args].concat(), b"");
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let capped = told(&["--level-cap"]);
    assert!(capped.contains("Wartortle Lv 21") && !capped.contains("Lapras Lv"), "{capped}");
    assert!(told(&["--level-cap", "4"]).contains("below everyone"));
    assert!(told(&["--pick", "squirtel 18 @oran-berry"]).contains(r#""squirtel""#));
}
