//! Data files.

use lockon::{Context, answer_json};
use serde_json::{Value, json};

fn hacked(mut changes: Value) -> lockon::Result<Context> {
    (changes["format"], changes["version"]) = ("lockon-data".into(), 1.into());
    Context::new().with_data(&changes.to_string())
}

fn ask(context: &Context, request: Value) -> Value {
    answer_json(&request.to_string(), context).parse().unwrap()
}

#[test]
fn a_changed_species_reaches_the_trainers_who_use_it() {
    let hack =
        hacked(json!({"species": {"onix": {"base_stats": [135, 45, 160, 30, 45, 70], "abilities": ["levitate"]}}}));
    let onix = |context| ask(context, json!({"op": "trainers", "query": "brock"}))["trainers"][0]["party"][1].take();
    let (plain, hack) = (Context::new(), hack.unwrap());
    assert_eq!((&onix(&plain)["hp"], &onix(&plain)["ability"]), (&json!(33), &json!("rock-head")));
    assert_eq!((&onix(&hack)["hp"], &onix(&hack)["ability"]), (&json!(61), &json!("levitate")));
}

#[test]
fn new_entries_can_use_each_other() {
    let hack = hacked(json!({
        "moves": {"scald": {"like": "flamethrower", "type": "water", "pp": 12}},
        "species": {"riolu": {"like": "machop", "learnset": [[1, "scald"]]}},
        "trainers": {"leader-maylene": {"like": "leader-brock", "party": ["riolu 20"]}},
    }));
    let hack = hack.unwrap();
    let maylene = &ask(&hack, json!({"op": "trainers", "query": "maylene"}))["trainers"][0];
    assert_eq!((&maylene["name"], &maylene["party"][0]["pp"]), (&json!("Leader Maylene"), &json!([12])));
    assert_eq!(ask(&hack, json!({"op": "team", "text": "Riolu\n- Scald"}))["party"][0]["moves"], json!(["scald"]));
}

#[test]
fn faults_are_named() {
    let table = |area| json!({"encounters": [{"area": area, "method": "land", "rate": 9, "slots": []}]});
    let faults = [
        (json!({"species": {"pikachoo": {}}}), r#"the nearest is "pikachu"; to add a new one"#),
        (json!({"species": {"onix": {"like": "mew"}}}), "exists already"),
        (json!({"species": {"onix": {"types": ["fairy"]}}}), "species.onix.types[1]: unknown type"),
        (json!({"species": {"onix": {"learnset": [[5, "dig"]]}}}), "give one at level 1"),
        (json!({"moves": {"dig": {"accuracy": 101}}}), "moves.dig.accuracy: 101 is out of range"),
        (json!({"type_chart": [{"attack": "fire", "defend": "ice", "multiplier": 3}]}), "use 0, 0.5, 1 or 2"),
        (json!({"trainers": {"leader-brock": {"party": ["onix 5 burned"]}}}), "remove the rest"),
        (table("route-1"), "encounters[1].slots: this method needs 12 slots"),
        (table("rout-1"), "new_area"),
    ];
    for (changes, part) in faults {
        let message = hacked(changes).unwrap_err().to_string();
        assert!(message.contains(part), "{message}");
    }
    let later = Context::new().with_data(r#"{"format": "lockon-data", "version": 2}"#);
    assert!(later.unwrap_err().to_string().contains("update lockon"));
}

#[test]
fn an_encounter_table_reaches_the_odds() {
    let slots = vec![json!({"species": "mew", "levels": [5, 7]}); 12];
    let hack = hacked(json!({"encounters": [{"area": "route-1", "method": "land", "rate": 21, "slots": slots}]}));
    let odds = ask(&hack.unwrap(), json!({"op": "encounter-odds", "area": "route-1", "steps": 10})).to_string();
    assert!(odds.contains("\"mew\"") && !odds.contains("pidgey"), "{odds}");
}
