//! `lockon batch`, and what every request has in common.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::support::{ask, command, printed, refusal, run};

const MISTY: &str = r#"{"op":"trainers","query":"leader-misty"}"#;

fn answers(input: &[u8]) -> Vec<Value> {
    let output = run(&["batch"], input);
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn answers_come_in_order() {
    let ids: Vec<&str> = ["leader-brock", "leader-misty", "leader-erika"].into_iter().cycle().take(300).collect();
    let input: String = ids.iter().map(|id| format!("{}\n", json!({"op": "trainers", "query": id}))).collect();
    let found: Vec<Value> =
        answers(input.as_bytes()).iter().map(|answer| answer["trainers"][0]["id"].clone()).collect();
    assert_eq!(found, ids);
}

#[test]
fn a_bad_line_is_named_and_stops_nothing() {
    let (deep, long) = ("[".repeat(1000), "é".repeat(1 << 20));
    let lines: [(&[u8], &str); 7] = [
        (b"[1, 2]", "not a request"),
        (b"", "blank"),
        (b"\xff", "UTF-8"),
        (b"{}", "op"),
        (br#"{"op": "trainers", "op": "trainers"}"#, "twice"),
        (deep.as_bytes(), "nesting"),
        (long.as_bytes(), "limit"),
    ];
    let mut input = lines.map(|line| line.0).join(&b'\n');
    write!(input, "\r\n{MISTY}").unwrap();
    let answers = answers(&input);
    for ((_, word), answer) in lines.iter().zip(&answers) {
        assert!(answer["error"]["message"].as_str().unwrap().contains(word), "{answer}");
    }
    assert_eq!(answers[lines.len()..], [ask(MISTY.parse().unwrap())]);
}

#[test]
fn an_answer_comes_before_the_input_ends() {
    let mut child = command(&["batch"]).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{MISTY}").unwrap();
    let mut line = String::new();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    assert_eq!(line, printed(&["trainers", "leader-misty", "--json"]));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = command(&["batch"]).spawn().unwrap();
    drop(child.stdout.take());
    writeln!(child.stdin.as_mut().unwrap(), "{MISTY}").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn exit_codes_tell_bad_usage_from_bad_input() {
    assert_eq!(run(&["trainers", "--nonsense"], b"").status.code(), Some(2));
    assert_eq!(run(&["trainers", "nobody-at-all"], b"").status.code(), Some(1));
}

#[test]
fn errors_name_the_field_the_value_and_the_fix() {
    assert_eq!(refusal(json!({"op": "trainers", "qeury": 1})), r#"qeury: unknown field; the nearest is "query""#);
    assert_eq!(refusal(json!({"op": "trainers", "query": [1]})), "query: expected text in quotes, not [1]");
}

#[test]
fn an_answer_or_an_error_repeats_its_requests_id() {
    let lines = br#"{"id": "a", "op": "flee", "speed": 30, "foe_speed": 55}
{"op": "flee", "id": 18446744073709551615}
{"id": ["\u009b"]}
"#;
    let output = String::from_utf8(crate::support::run(&["batch"], lines).stdout).unwrap();
    let starts =
        [r#"{"id":"a","op":"flee","#, r#"{"id":18446744073709551615,"error":"#, r#"{"id":["\u009b"],"error":"#];
    assert_eq!(output.lines().zip(starts).filter(|(line, start)| line.starts_with(start)).count(), 3, "{output}");
}

#[test]
fn a_slip_in_a_nested_structs_field_or_the_requests_own_gets_its_path_and_hint() {
    for (field, nearest) in [("trainr", "trainer"), ("efort", "effort")] {
        let message = crate::support::refusal(serde_json::json!({ "op": "fight", "player": [], field: "x" }));
        assert_eq!(message, format!("{field}: unknown field; the nearest is {nearest:?}"));
    }
    let request =
        r#"{"op": "damage", "move": "tackle", "attacker": {"ivs": [1, 2, 3, 4, 5, "x"]}, "defender": "onix 5"}"#;
    assert_eq!(request.parse::<lockon::Request>().unwrap_err().field(), Some("attacker.ivs[6]"));
}
