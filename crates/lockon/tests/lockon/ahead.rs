//! The fights still to come, and a box ranked for one of them.

use serde_json::{Value, json};

use crate::support::{ask, printed, refusal, run};

fn next(fields: Value) -> Value {
    let mut request = json!({"op": "next", "player": ["wartortle 22"], "count": 0});
    request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    ask(request)
}

fn nearest(fields: Value, count: usize) -> Vec<String> {
    let fights = next(fields)["fights"].take();
    let name = |fight: &Value| fight.get("trainer").unwrap_or(&fight["name"]).as_str().unwrap().into();
    fights.as_array().unwrap().iter().take(count).map(name).collect()
}

#[test]
fn the_flags_decide_what_is_left_whatever_the_order_of_play() {
    assert_eq!(
        nearest(json!({"badges": [], "beaten": []}), 2),
        ["rival-oaks-lab-bulbasaur", "rival-route22-early-bulbasaur"]
    );
    assert_eq!(
        nearest(json!({"badges": [], "beaten": ["camper-liam"]}), 2),
        ["rival-route22-early-bulbasaur", "leader-brock"]
    );
    // The rival on Route 22 has left, and the one in Cerulean waits.
    assert_eq!(
        nearest(json!({"badges": [1, 2], "beaten": []}), 2),
        ["rival-cerulean-bulbasaur", "rival-ss-anne-bulbasaur"]
    );
    let beaten = ["rival-cerulean-bulbasaur", "rival-ss-anne-bulbasaur"];
    assert_eq!(nearest(json!({"badges": [1, 2, 4], "beaten": beaten}), 2), ["leader-lt-surge", "boss-giovanni"]);
    let all = json!({"badges": [1, 2, 3, 4, 5, 6, 7, 8], "beaten": [], "champion": true});
    assert_eq!(nearest(all, 9), ["team-rocket-admin", "team-rocket-admin-2"]);
}

#[test]
fn the_cap_is_the_next_leaders_level_and_then_the_elite_fours() {
    let caps = |fields| {
        Vec::from_iter(next(fields)["fights"].as_array().unwrap().iter().map(|fight| fight["level_cap"].clone()))
    };
    assert_eq!(json!(caps(json!({"badges": [1, 2, 3, 4, 5, 6, 7]}))), json!([50, 60, 60, 60, 60, 60, 63, null, null]));
    let answer = next(json!({"badges": [1]}));
    assert_eq!((&answer["level_cap"], &answer["over_cap"]), (&json!(21), &json!(["Wartortle"])));
}

#[test]
fn emeralds_rival_needs_both_choices() {
    let hoenn = |rival: Value| json!({"game": "emerald", "player": ["mudkip 14"], "badges": [1], "rival": rival});
    assert_eq!(nearest(hoenn(json!("may")), 2), ["rival-may-rustboro-treecko", "leader-brawly"]);
    assert_eq!(nearest(hoenn(Value::Null), 2), ["Rival", "leader-brawly"]);
    assert_eq!(next(hoenn(Value::Null))["level_cap"], 19);
}

#[test]
fn the_odds_are_those_of_a_quick_fight_with_the_party_healed() {
    let answer = next(json!({"player": ["squirtle 3 tackle burned 10%"], "badges": [], "beaten": [], "count": 1}));
    let fight = json!({"op": "fight", "player": ["squirtle 3 tackle"], "trainer": "rival-oaks-lab", "goal": "safest", "effort": "quick"});
    let [rival, later] = [0, 1].map(|at| &answer["fights"][at]);
    assert_eq!(rival["odds"]["win"], ask(fight)["win"]);
    assert!(rival["dangerous"] == true && later.get("odds").is_none(), "{answer}");
}

#[test]
fn a_paste_must_say_how_far_it_has_come() {
    assert!(refusal(json!({"op": "next", "player": ["onix 9"]})).starts_with("badges: how far have you come?"));
    let page = printed(&["next", "--team", "onix 30, pidgey 12", "--badges", "2", "--count", "0"]);
    assert!(
        page.contains("level cap 24") && page.contains("Above the cap: Onix") && page.contains("--starter"),
        "{page}"
    );
}

#[test]
fn a_box_is_ranked_with_the_party() {
    let boxed = json!(["magikarp 12", "bulbasaur 14", {"words": "mew 100", "doubt": "no-level"}, "pidgey 14"]);
    let answer = ask(json!({"op": "matchup", "player": ["charmander 13"], "boxed": boxed, "trainer": "brock"}));
    let ranks = answer["ranking"].as_array().unwrap();
    assert_eq!(json!(Vec::from_iter(ranks.iter().map(|rank| &rank["number"]))), json!([3, 1, 5, 2]));
    assert!(ranks[0]["duels"][1]["win"].as_f64() > Some(0.9) && ranks[3]["score"] == 0.0, "{ranks:?}");
}

#[test]
fn a_trainers_paste_is_a_team_of_its_own() {
    let paste = printed(&["trainers", "misty", "--paste"]);
    let read = String::from_utf8(run(&["team", "-", "--json"], paste.as_bytes()).stdout).unwrap();
    let (read, misty): (Value, _) = (read.parse().unwrap(), ask(json!({"op": "trainers", "query": "leader-misty"})));
    for field in ["species", "level", "nature", "ability", "stats", "moves"] {
        assert_eq!(read["party"][1][field], misty["trainers"][0]["party"][1][field]);
    }
}
