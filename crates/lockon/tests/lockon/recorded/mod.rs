//! Battles recorded from the decompiled game's own logic (pret/pokefirered df4449a), replayed draw for draw.
//!
//! Each line holds a request, the outcome, the generator's state after each turn, and the last state.

use serde_json::Value;

use crate::support::ask;

/// Checks that an answer has everything that was recorded. It may hold more.
fn assert_holds(answer: &Value, recorded: &Value, place: &str) {
    match (answer, recorded) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(name, field)| assert_holds(&answer[name], field, &format!("{place}.{name}")));
        }
        (Value::Array(answers), Value::Array(items)) if answers.len() == items.len() => {
            (0..items.len()).for_each(|at| assert_holds(&answers[at], &items[at], &format!("{place}[{at}]")));
        }
        _ => assert_eq!(answer, recorded, "{place}"),
    }
}

fn replay_each(lines: &str) {
    for (number, line) in (1..).zip(lines.lines()) {
        let recorded: Value = serde_json::from_str(line).unwrap();
        let answer = ask(recorded["request"].clone());
        let states = answer["states"].as_array().unwrap();
        let generator: Value = states.iter().map(|state| state["rng"].clone()).collect();
        assert_holds(&generator, &recorded["rng"], &format!("line {number}: rng"));
        assert_holds(states.last().unwrap(), &recorded["last"], &format!("line {number}: last"));
        assert_eq!(answer["outcome"], recorded["outcome"], "line {number}");
    }
}

macro_rules! recordings {
    ($($name:ident),+) => {
        $(#[test]
        fn $name() {
            replay_each(include_str!(concat!(stringify!($name), ".jsonl")));
        })+
    };
}

recordings!(abilities, ai, doubles, items, mixed, moves, special, trainers, wild);
