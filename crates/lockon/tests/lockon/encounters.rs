use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lockon::{Context, ErrorKind, Request};
use serde_json::{Value, json};

use crate::support::{ask, printed, refusal};

fn with_op(op: &str, mut fields: Value) -> Value {
    fields["op"] = op.into();
    fields
}

fn odds(fields: Value) -> Value {
    ask(with_op("encounter-odds", fields))
}

#[test]
fn a_recorded_walk_replays() {
    let answer = ask(json!({
        "op": "walk", "area": "seven-island-tanoby-ruins-weepth-chamber", "steps": 43, "seed": 999_666_466,
        "encounter_seed": 14_171, "bike": true, "lead": { "ability": "stench" }, "new_terrain": [17, 20, 26, 38], "buff": 1296,
    }));
    let unown = json!({
        "step": 31, "species": "unown", "name": "Unown", "level": 25, "nature": "hasty",
        "personality": 2_710_464_986_u32, "ivs": [19, 25, 30, 6, 30, 3], "letter": "S",
    });
    assert_eq!(answer["encounters"], json!([unown]));
    assert_eq!([&answer["seed"], &answer["encounter_seed"]], [3_294_025_991_u32, 2_417_098_556]);
}

#[test]
fn a_walk_goes_on_from_where_it_ended() {
    let walk = |steps, from: &Value| {
        let mut request = json!({ "op": "walk", "area": "route-1", "steps": steps, "lead": { "level": 3 } });
        let state = ["seed", "encounter_seed", "buff", "cooldown_steps", "repel"];
        state.into_iter().for_each(|field| request[field] = from[field].clone());
        let answer = ask(request);
        state.into_iter().map(|field| (field, answer[field].clone())).collect::<Value>()
    };
    let start = json!({ "seed": 1, "encounter_seed": 2, "buff": 0, "cooldown_steps": 0, "repel": 60 });
    assert_eq!(walk(63, &walk(37, &start)), walk(100, &start));
}

#[test]
fn the_two_games_have_their_own_tables() {
    let has = |game, species| odds(json!({ "game": game, "area": "Route 24" }))["species"].get(species).is_some();
    assert_eq!(
        [has("firered", "oddish"), has("leafgreen", "oddish"), has("leafgreen", "bellsprout")],
        [true, false, true]
    );
}

#[test]
fn skipping_all_but_one_species_makes_it_certain_and_later() {
    let (all, one) = (odds(json!({ "area": "route-1" })), odds(json!({ "area": "route-1", "skip": ["pidgey"] })));
    assert_eq!(one["species"]["rattata"]["chance"], 1.0);
    let waits = all["expected_steps"].as_f64().unwrap() / one["expected_steps"].as_f64().unwrap();
    assert!((waits - all["species"]["rattata"]["chance"].as_f64().unwrap()).abs() < 1e-12);
}

#[test]
fn a_route_keeps_its_counters_and_flute_until_the_map_changes() {
    let leg = |area| json!({ "area": area, "steps": 10 });
    let split = odds(json!({ "route": [leg("route-1"), leg("route-1")], "flute": "white" }));
    assert_eq!(split["count"], odds(json!({ "area": "route-1", "steps": 20, "flute": "white" }))["count"]);
    let moved = odds(json!({ "route": [leg("route-1"), leg("route-2")], "flute": "white" }));
    assert_eq!([&moved["route"][0]["flute"], &moved["route"][1]["flute"]], [&json!("white"), &Value::Null]);
}

#[test]
fn the_working_gives_the_first_steps_chance() {
    let answer =
        odds(json!({ "area": "route-1", "bike": true, "flute": "black", "new_terrain": [1], "explain": true }));
    let checks = answer["working"][0]["checks"].as_array().unwrap();
    let product: f64 = checks.iter().map(|check| check["chance"].as_f64().unwrap()).product();
    assert!((product - answer["first"][0].as_f64().unwrap()).abs() < 1e-15);
}

#[test]
fn areas_are_found_by_words_and_by_species() {
    let ids = |fields| -> Vec<Value> {
        ask(with_op("areas", fields))["areas"].as_array().unwrap().iter().map(|area| area["id"].clone()).collect()
    };
    assert_eq!(ids(json!({ "species": "pikachu" })), ["power-plant", "viridian-forest"]);
    assert_eq!(ids(json!({ "query": "route 21" })), ["route-21-north", "route-21-south"]);
    assert!(ids(json!({ "species": "mew" })).is_empty());
    assert_eq!(odds(json!({ "area": "Diglett's Cave" }))["route"][0]["area"], "digletts-cave-b1f");
}

#[test]
fn refusals_name_their_field() {
    let leg = json!({ "area": "route-1", "steps": 6000 });
    let of_odds = [
        (json!({}), "area"),
        (json!({ "area": "route-99" }), "area"),
        (json!({ "area": "mt moon" }), "area"),
        (json!({ "area": "route-1", "game": "gold" }), "game"),
        (json!({ "area": "route-1", "game": "emerald" }), "area"),
        (json!({ "area": "route-101", "game": "ruby" }), "rate"),
        (json!({ "area": "route-1", "rate": 20 }), "rate"),
        (json!({ "area": "route-1", "method": "surf" }), "method"),
        (json!({ "area": "route-1", "steps": 10_001 }), "steps"),
        (json!({ "area": "route-1", "new_terrain": [2] }), "new_terrain[1]"),
        (json!({ "area": "route-1", "flute": "red" }), "flute"),
        (json!({ "area": "route-1", "repel": 10_001 }), "repel"),
        (json!({ "area": "route-1", "lead": { "level": 101 } }), "lead.level"),
        (json!({ "area": "route-1", "lead": { "item": "tag" } }), "lead.item"),
        (json!({ "area": "route-1", "skip": ["pidgy"] }), "skip[1]"),
        (json!({ "area": "route-4", "method": "old-rod", "sweet_scent": true }), "sweet_scent"),
        (json!({ "area": "route-1", "route": [leg] }), "route"),
        (json!({ "route": [leg, leg] }), "route[2].steps"),
        (json!({ "rate": 0 }), "rate"),
        (json!({ "rate": 20, "repel": 5 }), "repel"),
        (json!({ "rate": 20, "method": "old-rod" }), "method"),
        (json!({ "rate": 20, "sweet_scent": true }), "sweet_scent"),
        (json!({ "rate": 20, "skip": ["pidgey"] }), "skip"),
        (json!({ "rate": 20, "game": "ruby", "buff": 1 }), "buff"),
    ];
    let of_walks = [
        (json!({ "area": "route-1", "game": "ruby" }), "game"),
        (json!({ "rate": 20 }), "rate"),
        (json!({ "route": [{ "rate": 20 }] }), "route[1].rate"),
        (json!({ "area": "route-1", "steps": 100_001 }), "steps"),
        (json!({ "area": "route-1", "steps": 1001, "explain": true }), "steps"),
    ];
    for (op, cases) in [("encounter-odds", &of_odds[..]), ("walk", &of_walks[..])] {
        for (fields, field) in cases {
            let message = refusal(with_op(op, fields.clone()));
            assert!(message.starts_with(&format!("{field}: ")), "{message} does not name {field}");
        }
    }
}

#[test]
fn a_typed_route_means_what_the_fields_do() {
    let typed = printed(&["encounters", "route-3:30:bike", "route-4:10:surf:white", "--cleanse-tag", "--json"]);
    let route = json!([
        { "area": "route-3", "steps": 30, "bike": true },
        { "area": "route-4", "steps": 10, "method": "surf", "flute": "white" },
    ]);
    assert_eq!(typed.trim(), odds(json!({ "route": route, "lead": { "item": "cleanse-tag" } })).to_string());
}

#[test]
fn only_certainties_print_as_certain() {
    let at_least_one = |args: &[&str]| {
        let page = printed(&[&["encounters"], args].concat());
        page.lines().find(|line| line.contains("At least one")).unwrap().rsplit(' ').next().unwrap().to_string()
    };
    assert_eq!(at_least_one(&["--game", "emerald", "--rate", "170", "--steps", "400"]), ">99.999%");
    assert_eq!(at_least_one(&["route-1", "--sweet-scent"]), "100%");
    assert_eq!(at_least_one(&["route-1", "--repel"]), "0%");
}

#[test]
fn long_odds_can_be_cancelled() {
    let stop = Arc::new(AtomicBool::new(false));
    let context = Context::new().with_cancel_flag(stop.clone());
    let context = context.with_progress(move |progress| stop.store(progress.done > 0, Ordering::Relaxed));
    let request: Request = r#"{"op": "encounter-odds", "rate": 1, "steps": 10000}"#.parse().unwrap();
    assert_eq!(request.answer(&context).unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn what_a_repel_keeps_away_for_the_whole_walk_is_not_met() {
    let met = |steps| odds(json!({ "area": "mt-moon-1f", "steps": steps, "repel": 100, "lead": { "level": 9 } }));
    let ids = |answer: Value| answer["met"].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
    assert_eq!(ids(met(60)), ["geodude", "zubat"]);
    assert_eq!(ids(met(120)), ["clefairy", "geodude", "paras", "zubat"]);
    let shown = printed(&["encounters", "mt-moon-1f", "--steps", "60", "--repel", "100", "--level", "9"]);
    assert!(shown.contains("Zubat") && !shown.contains("Clefairy"), "{shown}");
}
