//! The `fight` op and its command.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lockon::{Context, Request};
use serde_json::{Value, json};

use crate::support::{ask, printed, refusal, run};

fn duel(more: Value) -> Value {
    let mut request = json!({"op": "fight", "kind": "wild", "effort": "quick"});
    request["player"] = json!(["pidgey 5 growl tackle"]);
    request["foe"] = json!(["rattata 5 tackle"]);
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

#[test]
fn a_small_fight_is_exact_and_tells_its_story() {
    let answer = ask(duel(json!({})));
    let number = |pointer| answer.pointer(pointer).unwrap().as_f64().unwrap();
    assert_eq!((&answer["exact"], answer.get("battles")), (&json!(true), None));
    assert_eq!(number("/choices/0/win"), number("/win"));
    assert!(number("/choices/1/win") < number("/win"));
    assert!((number("/win") + number("/faints/0/chance") - 1.0).abs() < 1e-9);
    assert_eq!(answer["losses"][0]["label"], "Pidgey faints to Rattata's Tackle");
}

#[test]
fn risk_says_who_can_be_spared() {
    // Whoever stays in takes the hit, and the other then wins.
    let spared = |name: &str| {
        let answer = ask(duel(json!({
            "player": [{"words": "slowpoke 9 tackle", "hp": 1}, {"words": "jolteon 50 swift", "hp": 1}, {"words": "mew 50 swift", "hp": 1}],
            "foe": ["voltorb 9 swift"], "risk": {name: 0.25},
        })));
        assert_eq!(
            [&answer["goal"], &answer["one_faint"], &answer["cost"]],
            [&json!("safest"), &json!(1.0), &json!(0.25)]
        );
        answer["choices"][0]["label"].clone()
    };
    assert_eq!([spared("slowpoke"), spared("mew")], ["Tackle", "Switch to Mew"]);
}

#[test]
fn an_answer_says_when_its_goal_costs_wins() {
    // Only a miss spares both; the one sure way to win is to let Slowpoke fall and bring Jolteon in free.
    let answer = |goal: &str| {
        ask(duel(json!({
            "player": [{"words": "slowpoke 9 growl", "hp": 1}, {"words": "jolteon 50 swift", "hp": 1}],
            "foe": ["voltorb 30 slam"], "goal": goal,
        })))
    };
    let (flawless, safest) = (answer("flawless"), answer("safest"));
    assert_eq!([&flawless["safest"]["win"], &safest["safest"]], [&safest["win"], &Value::Null]);
    let number = |field: &str| flawless[field].as_f64().unwrap();
    assert!((["no_faint", "one_faint", "more_faints", "loss"].map(number).iter().sum::<f64>() - 1.0).abs() < 1e-9);
    assert!(number("ceiling") >= number("success") && number("loss") > 0.5);
}

#[test]
fn a_fight_under_way_starts_from_its_situation() {
    let answer = ask(duel(json!({"situation": {"player": {"party": [{"hp": 1}]}, "foe": {"party": [{"hp": 1}]}}})));
    assert_eq!(answer["choices"][0]["label"], "Tackle");
    assert!(answer["turns"].as_f64().unwrap() < 1.1);
}

#[test]
fn terms_that_do_not_fit_are_refused_by_field() {
    for (more, words) in [
        (json!({"goal": "flawles"}), "flawless"),
        (json!({"goal": "catch"}), "needs a ball"),
        (json!({"goal": "protect"}), "protect: missing"),
        (json!({"protect": ["pidgy"]}), "Pidgey"),
        (json!({"risk": {"pidgey": -1}}), "risk.pidgey: -1 is out of range"),
        (json!({"risk": {"pidgey": 0}}), "a weight above 0"),
        (json!({"risk": {"pidgey": 2, "1": 3}}), "listed twice"),
        (json!({"kind": "safari"}), "safari op"),
        (json!({"memory_mib": 1}), "memory_mib"),
        (json!({"best_lead": true, "situation": {}}), "best_lead"),
    ] {
        let message = refusal(duel(more));
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_cancelled_fight_gives_its_best_so_far() {
    let request: Request = duel(json!({})).to_string().parse().unwrap();
    let stop = Arc::new(AtomicBool::new(false));
    let context = Context::new().with_cancel_flag(stop.clone());
    let context = context.with_progress(move |_| stop.store(true, Ordering::Relaxed));
    let answer = serde_json::to_value(request.answer(&context).unwrap()).unwrap();
    assert_eq!((&answer["interrupted"], &answer["exact"]), (&json!(true), &json!(false)));
}

#[test]
fn the_command_names_the_risk_the_margin_and_the_badges_it_assumes() {
    let text = printed(&["fight", "misty", "--team", "examples/team.txt", "--policy", "greedy", "--effort", "quick"]);
    for words in [
        "Leader Misty",
        "Nobody faints",
        "playing for: safest",
        "Chance to faint, of all battles\n  Shelly",
        "at 95% confidence",
        "would hold by then",
    ] {
        assert!(text.contains(words), "no {words:?} in\n{text}");
    }
}

#[test]
fn an_ambiguous_trainer_lists_the_choices_with_their_places() {
    let output = run(&["fight", "rival", "--team", "examples/team.txt"], b"");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && message.contains("Cerulean City"), "{message}");
}
