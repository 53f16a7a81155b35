//! The `foe-moves` op.

use serde_json::json;

use crate::support::{ask, refusal};

#[test]
fn it_lists_moves_by_slot_and_actions_by_chance() {
    let answer = ask(json!({"op": "foe-moves", "trainer": "misty", "player": [{"species": "ivysaur", "level": 20}]}));
    let staryu = &answer["foes"][0];
    let ids: Vec<_> = staryu["actions"].as_array().unwrap().iter().map(|action| &action["id"]).collect();
    assert_eq!(ids, ["harden", "water-pulse", "tackle"]);
    assert_eq!((&answer["moves"][1], &answer["moves"][2]), (&staryu["actions"][0]["chance"], &json!(0.0)));
    assert_eq!(staryu["next"][0]["incoming"]["species"], "starmie");
}

#[test]
fn in_doubles_an_aimed_move_is_split_by_target() {
    let pair = json!([{"species": "onix", "level": 9, "moves": ["tackle", "harden"]}, {"species": "abra", "level": 9}]);
    let answer = ask(json!({"op": "foe-moves", "doubles": true, "player": pair, "foe": pair}));
    let actions = answer["foes"][0]["actions"].as_array().unwrap();
    let rows: Vec<_> = actions.iter().map(|row| json!([row["id"], row["target"]["slot"], row["chance"]])).collect();
    assert_eq!(json!(rows), json!([["harden", null, 0.5], ["tackle", 1, 0.25], ["tackle", 2, 0.25]]));
}

#[test]
fn a_link_foe_has_no_ai() {
    let party = json!([{"species": "mew", "level": 5}]);
    let message = refusal(json!({"op": "foe-moves", "kind": "link", "player": party, "foe": party}));
    assert!(message.starts_with("kind: "), "{message}");
}
