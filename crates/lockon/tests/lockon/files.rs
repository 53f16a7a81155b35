//! Team files, scenarios and schemas on the command line.

use std::fs;

use serde_json::{Value, json};

use crate::support::{ask, printed, refusal, run};

/// A path that no other test uses, with nothing at it.
fn scratch(name: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    let _ = fs::remove_file(&path);
    path
}

fn complaint(args: &[&str], input: &[u8]) -> String {
    let output = run(args, input);
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_team_exports_what_is_picked() {
    let paste = printed(&["team", "examples/team.txt", "--pick", "oddish,shelly", "--paste"]);
    assert!(
        paste.starts_with("Oddish (F)\n") && paste.contains("\n\nShelly (Wartortle)") && !paste.contains("Pikachu")
    );
}

#[test]
fn the_team_op_takes_text_or_base64() {
    assert_eq!(ask(json!({"op": "team", "base64": "T25peA=="})), ask(json!({"op": "team", "text": "Onix"})));
    assert!(refusal(json!({"op": "team", "base64": "?"})).starts_with("base64: this is not base64"));
    assert!(refusal(json!({"op": "team"})).contains("give either"));
}

#[test]
fn a_nickname_cannot_command_the_terminal() {
    let paste = "a\x1b[2J\u{9b}b (Onix)\nLevel: 5\n";
    for args in [&["team", "-"][..], &["team", "-", "--json"], &["team", "-", "--paste"], &["team", "-", "--pick", "x"]]
    {
        let mut child = crate::support::command(args).env("CLICOLOR_FORCE", "1").spawn().unwrap();
        std::io::Write::write_all(&mut child.stdin.take().unwrap(), paste.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(shown.contains("[2J") && !shown.contains("\x1b[2J") && !shown.contains('\u{9b}'), "{shown:?}");
    }
}

#[test]
#[cfg(unix)]
fn endless_input_is_not_read_to_its_end() {
    assert!(complaint(&["team", "/dev/zero"], b"").contains("blank file"));
    assert!(complaint(&["run", "/dev/zero"], b"").contains("limit"));
}

#[test]
fn a_scenario_prints_as_its_command_did_and_keeps_its_data() {
    let (data, scenario) = (scratch("hack.json"), scratch("scenario.json"));
    fs::write(&data, printed(&["data", "brock"]).replace("\"level\": 14", "\"level\": 41")).unwrap();
    let first = printed(&["trainers", "brock", "--data", &data, "--save-scenario", &scenario]);
    assert_ne!(first, printed(&["trainers", "brock"]));
    assert_eq!(printed(&["run", &scenario]), first);
}

#[test]
fn a_scenario_replaces_no_other_file() {
    let save = scratch("game.sav");
    fs::write(&save, "precious").unwrap();
    assert!(complaint(&["trainers", "brock", "--save-scenario", &save], b"").contains("is not a scenario"));
    assert_eq!(fs::read_to_string(save).unwrap(), "precious");
}

#[test]
fn a_faulty_scenario_names_the_cause() {
    let faults = [
        (r#"{"format": "lockon-scenario", "version": 9, "request": {}}"#, "update lockon"),
        (r#"{"format": "lockon-data", "version": 1}"#, r#"format: expected "lockon-scenario""#),
        (r#"{"format": "lockon-scenario", "version": 1, "request": {}}"#, "request.op: this field is required"),
        ("{\n“op”: 1}", "line 2 column 1, near \"“op”: 1}\"; JSON needs straight double quotes"),
    ];
    for (scenario, part) in faults {
        let message = complaint(&["run", "-"], scenario.as_bytes());
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn every_reference_in_a_schema_resolves_and_has_a_name_of_its_own() {
    for args in
        [&["schema"][..], &["schema", "request"], &["schema", "answer"], &["schema", "data"], &["schema", "scenario"]]
    {
        let schema: Value = printed(args).parse().unwrap();
        let text = schema.to_string();
        let targets: Vec<&str> =
            text.split(r##""$ref":"#"##).skip(1).filter_map(|rest| rest.split('"').next()).collect();
        assert!(!targets.is_empty() && targets.iter().all(|target| schema.pointer(target).is_some()), "{args:?}");
        // Namesakes get numbers, which would shift as ops are added.
        let numbered = targets.iter().find(|target| target.ends_with(|last: char| last.is_ascii_digit()));
        assert_eq!(numbered, None, "{args:?}: give this type a #[schemars(rename)]");
    }
}

#[test]
fn a_team_can_be_words() {
    let paste = printed(&["team", "squirtle 14 bubble, mr. mime 12 ivs=1/2/3/4/5/6", "--paste"]);
    assert!(paste.starts_with("Squirtle (M)") && paste.contains("\n\nMr. Mime") && paste.contains("IVs: 1 HP / 2 Atk"));
    assert!(complaint(&["team", "my run 2.sav"], b"").contains("no such file"));
}

#[test]
fn a_trainers_team_reads_back_from_its_paste() {
    let read = ask(json!({"op": "team", "text": printed(&["trainers", "misty", "--paste"])}));
    assert_eq!(read["party"], ask(json!({"op": "trainers", "query": "misty"}))["trainers"][0]["party"]);
}

#[test]
fn a_file_of_too_many_values_is_refused_before_it_is_read_whole() {
    let file = format!("[{}oops]", "0,".repeat(lockon::limits::JSON_VALUES as usize + 1));
    let message = lockon::Context::new().with_data(&file).unwrap_err().to_string();
    assert!(message.contains("pass the limit of 500000"), "{message}");
}

#[test]
fn a_usage_error_shows_control_characters_as_escapes() {
    for args in [&["\x1b]0;x\x07"][..], &["flee", "--\u{9b}2J\x07"], &["flee", "1", "2", "--attempts", "\r\x07"]] {
        let output = crate::support::run(args, b"");
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(message.contains(r"\u{7}") && !message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
    }
}
