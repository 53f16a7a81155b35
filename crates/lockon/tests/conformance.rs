//! The suites in `conformance/`: requests, each with what its answer must contain.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use lockon::Context;
use rayon::prelude::*;
use serde_json::Value;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../conformance");
const TOLERANCE: f64 = 1e-9;

/// The first place where an answer does not contain what is expected. It may hold more.
fn difference(want: &Value, got: &Value) -> Option<String> {
    let is_near = |want: &Value, within| got.as_f64().is_some_and(|got| (got - want.as_f64().unwrap()).abs() <= within);
    let agrees = match (want, got) {
        (Value::Object(rule), _) if rule.contains_key("about") => {
            is_near(&rule["about"], rule["within"].as_f64().unwrap())
        }
        (Value::Object(rule), _) if rule.contains_key("at_least") => {
            got.as_f64().is_some_and(|got| (rule["at_least"].as_f64().unwrap()..=1.0).contains(&got))
        }
        (Value::Object(rule), Value::String(got)) if rule.contains_key("mentions") => {
            got.to_lowercase().contains(&rule["mentions"].as_str().unwrap().to_lowercase())
        }
        (Value::Object(fields), Value::Object(_)) => {
            return fields.iter().find_map(|(key, want)| Some(format!(".{key}{}", difference(want, &got[key])?)));
        }
        (Value::Array(want), Value::Array(got)) => {
            let mut pairs = want.iter().zip(got).enumerate();
            let first = pairs.find_map(|(at, (want, got))| Some(format!("[{at}]{}", difference(want, got)?)));
            return first.or((want.len() != got.len()).then(|| format!(": {} entries, not {}", got.len(), want.len())));
        }
        (Value::Number(_), _) => is_near(want, TOLERANCE),
        _ => want == got,
    };
    (!agrees).then(|| format!(": {got:.200}, not {want:.200}", got = got.to_string(), want = want.to_string()))
}

fn failure(case: &str) -> Option<String> {
    let mut case: Value = case.parse().unwrap();
    // A boss fight takes many seconds at the default effort. That starts from the quick plan, which meets these floors.
    if case.get("one_move_each").is_some() {
        case["request"]["effort"] = "quick".into();
    }
    let answer: Value = lockon::answer_json(&case["request"].to_string(), &Context::new()).parse().unwrap();
    let fault = difference(&case["expect"], &answer)?;
    Some(format!("{}{fault} {}", case["id"], answer["error"]["message"].as_str().unwrap_or_default()))
}

fn check(name: &str) {
    let file = File::open(Path::new(FOLDER).join(name)).unwrap();
    let text: Box<dyn Read + Send> = match name.ends_with(".xz") {
        true => Box::new(liblzma::read::XzDecoder::new(file)),
        false => Box::new(flate2::read::GzDecoder::new(file)),
    };
    let cases = BufReader::new(text).lines().par_bridge();
    let results: Vec<Option<String>> = cases.map(|case| failure(&case.unwrap())).collect();
    let mut failures: Vec<&String> = results.iter().flatten().collect();
    failures.sort();
    let shown = &failures[..failures.len().min(5)];
    assert!(failures.is_empty(), "{} of {} cases fail: {shown:#?}", failures.len(), results.len());
    assert!(!results.is_empty());
}

macro_rules! suites {
    ($($test:ident: $file:literal,)+) => {
        $(#[test]
        fn $test() {
            check($file);
        })+

        #[test]
        fn every_suite_is_run() {
            for entry in std::fs::read_dir(FOLDER).unwrap() {
                let name = entry.unwrap().file_name().into_string().unwrap();
                assert!(!name.contains(".jsonl") || [$($file),+].contains(&&*name), "{name}");
            }
        }
    };
}

suites! {
    bad_input: "bad-input.jsonl.xz",
    battle_abilities: "battle-abilities.jsonl.xz",
    battle_ai: "battle-ai.jsonl.xz",
    battle_doubles: "battle-doubles.jsonl.xz",
    battle_emulated: "battle-emulated.jsonl.xz",
    battle_items: "battle-items.jsonl.xz",
    battle_mixed: "battle-mixed.jsonl.xz",
    battle_moves: "battle-moves.jsonl.xz",
    battle_special: "battle-special.jsonl.xz",
    battle_trainers: "battle-trainers.jsonl.xz",
    battle_wild: "battle-wild.jsonl.xz",
    catch: "catch.jsonl.xz",
    damage: "damage.jsonl.xz",
    dungeon_hit: "dungeon-hit.jsonl.gz",
    emerald_ai: "emerald-ai.jsonl.xz",
    emerald_doubles: "emerald-doubles.jsonl.xz",
    emerald_foe_moves: "emerald-foe-moves.jsonl.xz",
    emerald_moves: "emerald-moves.jsonl.xz",
    emerald_trainers: "emerald-trainers.jsonl.xz",
    emerald_wild: "emerald-wild.jsonl.xz",
    encounter_odds: "encounter-odds.jsonl.gz",
    fight_best: "fight-best.jsonl.xz",
    fight_bosses: "fight-bosses.jsonl.xz",
    fight_fixed: "fight-fixed.jsonl.xz",
    flee: "flee.jsonl.xz",
    foe_moves: "foe-moves.jsonl.xz",
    order_firered: "order-firered.jsonl.xz",
    order_modern: "order-modern.jsonl.gz",
    walk: "walk.jsonl.gz",
}

#[test]
fn a_wrong_answer_is_found() {
    let want = serde_json::json!({ "a": [1, { "about": 0.5, "within": 0.1 }], "b": { "at_least": 0.9 } });
    let found = |got: &str| difference(&want, &got.parse().unwrap());
    assert_eq!(found(r#"{"a": [1.0, 0.55], "b": 0.95, "c": 0}"#), None);
    assert_eq!(found(r#"{"a": [2, 0.55], "b": 0.95}"#).unwrap(), ".a[0]: 2, not 1");
    for wrong in [r#"{"a": [1, 0.7], "b": 1}"#, r#"{"a": [1], "b": 1}"#, r#"{"a": [1, 0.5], "b": 0.8}"#, "{}"] {
        assert!(found(wrong).is_some(), "{wrong}");
    }
}
