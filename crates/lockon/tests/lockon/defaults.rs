//! What is taken for granted when a request or a command does not say.

use serde_json::{Value, json};

use crate::support::{ask, printed, refusal, run};

const TEAM: &str = "examples/team.txt";

fn answered(args: &[&str], input: &[u8]) -> Value {
    let output = run(&[args, &["--json"]].concat(), input);
    serde_json::from_slice(&output.stdout).unwrap()
}

fn stored(version: u8, request: &Value) -> Value {
    let file = json!({ "format": "lockon-scenario", "version": version, "request": request });
    answered(&["run", "-"], file.to_string().as_bytes())
}

fn kick() -> Value {
    json!({ "op": "damage", "attacker": "wartortle 25", "defender": "misty:starmie", "move": "mega-kick" })
}

/// One request for each op that is about a whole fight.
fn fights(terms: Value) -> impl Iterator<Item = Value> {
    let own = [
        json!({ "op": "fight", "policy": "greedy", "effort": "quick" }),
        json!({ "op": "matchup" }),
        json!({ "op": "foe-moves" }),
        json!({ "op": "turn" }),
        json!({ "op": "replay", "seed": 1, "turns": 0 }),
    ];
    own.into_iter().map(move |mut request| {
        request.as_object_mut().unwrap().extend(terms.as_object().unwrap().clone());
        request
    })
}

#[test]
fn a_trainer_brings_the_same_badges_to_a_request_as_to_a_command() {
    let mut request = kick();
    assert_eq!(ask(request.clone())["range"], json!([30, 36]));
    assert_eq!(answered(&["damage", "wartortle 25", "misty:starmie", "mega-kick"], b"")["range"], json!([30, 36]));
    request["badges"] = json!([]);
    assert_eq!(ask(request)["range"], json!([28, 33]));

    for mut request in fights(json!({ "player": ["venusaur 60 razor-leaf"], "trainer": "misty" })) {
        let answer = ask(request.clone());
        assert_eq!((&answer["badges"], &answer["badges_assumed"]), (&json!(["boulder"]), &json!(true)), "{request}");
        request["badges"] = json!([]);
        assert_eq!(ask(request)["badges"], json!([]));
    }
}

#[test]
fn the_thunder_badge_counts_against_a_later_trainers_pokemon() {
    let speed = |more: &[&str]| {
        answered(&[&["order", "100", "erika:vileplume"], more].concat(), b"")["combatants"][0]["speed"].clone()
    };
    assert_eq!((speed(&[]), speed(&["--badges", "none"])), (json!(110), json!(100)));
}

#[test]
fn a_scenario_of_version_1_keeps_its_meaning() {
    assert_eq!(stored(1, &kick())["range"], json!([28, 33]));
    assert_eq!(stored(2, &kick())["range"], json!([30, 36]));
    let mut reversed = json!({ "op": "damage", "attacker": "misty:starmie", "defender": "onix 20", "move": "swift" });
    reversed["badges"] = json!([1]);
    assert_eq!(stored(1, &reversed)["attacker_side"], "player");

    for mut request in fights(json!({ "player": ["venusaur 60 razor-leaf"], "trainer": "misty" })) {
        assert_eq!(stored(1, &request)["badges"], json!([]), "{request}");
        request["assume_badges"] = true.into();
        assert_eq!(stored(1, &request)["badges"], json!(["boulder"]), "{request}");
    }
    // Nobody lands a critical hit in the first battle until the player has dealt damage.
    let lab = json!({ "op": "matchup", "player": ["squirtle 5 tackle"], "trainer": "rival-oaks-lab" });
    let can_crit = |answer: Value| answer["pairs"][0]["moves"][0]["crit_chance"] != 0.0;
    assert!(can_crit(stored(1, &lab)) && !can_crit(ask(lab)));
}

#[test]
fn every_answer_about_a_fight_says_what_it_took() {
    let player = json!(["venusaur 60 razor-leaf", { "words": "onix 10 tackle hp=5 burned", "pp": [30] }]);
    let onix = json!({ "slot": 2, "name": "Onix", "hp": 5, "max_hp": 30, "status": "burn", "pp_used": 5 });
    for mut request in fights(json!({ "player": player, "trainer": "brock", "style": "shift" })) {
        let bag = if request["op"] == "fight" || request["op"] == "turn" { json!({ "potion": 2 }) } else { json!({}) };
        if bag != json!({}) {
            request["bag"] = bag.clone();
        }
        let answer = ask(request.clone());
        assert_eq!((&answer["style"], &answer["bag"], &answer["hurt"]), (&json!("shift"), &bag, &json!([onix])));
        let text = String::from_utf8(run(&["run", "-"], request.to_string().as_bytes()).stdout).unwrap();
        if !text.starts_with('{') {
            assert!(text.contains("Style: Shift. Badges: none") && text.contains("Onix (5/30 HP, burn, 5 PP used)"));
        }
    }
    let play = printed(&["play", "misty", "--team", TEAM, "--policy", "greedy", "--bag", "potion=2"]);
    let premises = "Style: Set. Badges: Boulder, as a player would hold by then. Bag: 2 Potion.";
    assert_eq!(play.lines().nth(1), Some(premises), "{play}");
}

#[test]
fn a_set_with_no_level_is_asked_about_before_it_meets_the_games_pokemon() {
    let paste = b"Rocky (Onix)\n- Tackle\n\nPikachu\nLevel: 20\n- Thunder Shock\n";
    let asking: [&[&str]; 6] = [
        &["fight", "misty", "--team", "-"],
        &["matchup", "--wild", "abra 12", "--team", "-"],
        &["damage", "--", "-:rocky", "misty:starmie", "tackle"],
        &["damage", "--", "misty:starmie", "-:onix burned", "swift"],
        &["order", "--", "-:rocky", "misty:starmie"],
        &["flee", "--", "-:rocky", "zubat 14"],
    ];
    for args in asking {
        let output = run(args, paste);
        assert!(String::from_utf8_lossy(&output.stderr).contains("what level is Rocky?"), "{args:?}: {output:?}");
        assert_eq!(output.status.code(), Some(1));
    }
    let answering: [&[&str]; 4] = [
        &["matchup", "misty", "--team", "-", "--pick", "pikachu"],
        &["matchup", "--foe", TEAM, "--team", "-", "--against", "1"],
        &["damage", "--", "-:rocky level=100", "misty:starmie", "tackle"],
        &["damage", "--", "-:rocky", "mew 100", "tackle"],
    ];
    answering.into_iter().for_each(|args| assert!(run(args, paste).status.success(), "{args:?}"));
}

#[test]
fn a_set_with_no_level_is_asked_about_when_it_is_passed_on() {
    let party = &ask(json!({"op": "team", "text": "Pikachu\nLevel: 20\n\nRocky (Onix)\n- Tackle"}))["party"];
    let asking = [
        json!({"op": "matchup", "player": party, "trainer": "misty"}),
        json!({"op": "fight", "player": party, "foe": ["abra 12"], "kind": "wild"}),
        json!({"op": "damage", "attacker": party[1], "defender": "misty:starmie", "move": "tackle"}),
        json!({"op": "flee", "runner": party[1], "wild": "zubat 14"}),
    ];
    asking.into_iter().for_each(|request| assert!(refusal(request).contains("what level is Rocky?")));
    ask(json!({"op": "matchup", "player": [party[0]], "trainer": "misty"}));
    ask(json!({"op": "matchup", "player": party, "foe": ["mew 100 pound"]}));
}
