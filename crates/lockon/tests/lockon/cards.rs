//! Cards, as a player writes, edits and scores them.

use std::fs;

use serde_json::{Value, json};

use crate::support::{ask, printed, refusal, run};

fn duel(more: Value) -> Value {
    let mut request = json!({"op": "fight", "kind": "wild", "effort": "quick"});
    (request["player"], request["foe"]) = (json!(["pidgey 5 growl tackle"]), json!(["rattata 5 tackle"]));
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

#[test]
fn a_card_that_is_handed_back_scores_the_same() {
    let answer = ask(duel(json!({})));
    let card = &answer["card"];
    assert!((card["odds"]["win"].as_f64().unwrap() - answer["win"].as_f64().unwrap()).abs() < 0.04, "{card}");
    let scored = &ask(duel(json!({"card": card["text"]})))["card"];
    assert_eq!((&scored["odds"], &scored["text"]), (&card["odds"], &card["text"]));
    assert_eq!((&card["edited"], &scored["edited"]), (&json!(false), &json!(true)));
}

#[test]
fn a_card_with_no_rows_plays_the_first_move() {
    let first_move = duel(json!({"policy": "first-move", "player": ["pidgey 5 tackle growl"]}));
    assert_eq!(ask(first_move.clone()).get("card"), None);
    let mut scored = first_move;
    scored["card"] = "lockon-card 1".into();
    let answer = ask(scored);
    assert_eq!(answer["card"]["odds"]["win"], answer["win"]);
}

#[test]
fn the_lead_and_the_rows_of_a_card_are_followed() {
    let wins = |rows: &str| {
        let party = ["magikarp 2 splash", "mewtwo 70 teleport psychic"];
        let request = json!({"player": party, "policy": "first-move", "card": format!("lockon-card 1\n{rows}")});
        ask(duel(request))["card"]["odds"].clone()
    };
    assert_eq!(wins("")["win"], 0.0);
    assert_eq!(wins("Against Rattata\nMewtwo: Psychic")["one_faint"], 1.0);
    assert_eq!(wins("Lead with Mewtwo\nAgainst any foe\nMewtwo: Psychic")["flawless"], 1.0);
    assert!(refusal(duel(json!({"card": "lockon-card 1\nAgainst Mew"}))).starts_with("card: line 2: "));
}

#[test]
fn a_card_is_saved_over_nothing_but_a_card() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/saved.card");
    let fight = ["fight", "--wild", "rattata 3", "--team", "pidgey 9 growl tackle", "--effort", "quick"];
    let with = |option| [&fight[..], &[option, path]].concat();
    fs::write(path, "my notes").unwrap();
    assert!(String::from_utf8_lossy(&run(&with("--save-card"), b"").stderr).contains("is not a card"));
    assert_eq!(fs::read_to_string(path).unwrap(), "my notes");

    fs::write(path, "lockon-card 1").unwrap();
    assert!(printed(&with("--save-card")).contains("The card"));
    assert!(fs::read_to_string(path).unwrap().contains("Against Rattata\n  Pidgey: Tackle\n"));
    assert!(printed(&with("--card")).contains("Your card"));
}
