//! The op `turn`, and `situation` in other ops.

use serde_json::{Value, json};

use crate::support::{ask, refusal};

fn request(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

/// Wartortle's Mega Punch against Misty's Staryu.
fn punch(more: Value) -> Value {
    let player = ["wartortle 21 mega-punch bite", "pikachu 20"];
    request(json!({"op": "turn", "player": player, "trainer": "misty", "choices": ["move 1"], "limit": 1000}), more)
}

fn outcomes(answer: &Value) -> &Vec<Value> {
    answer["outcomes"].as_array().unwrap()
}

fn chance(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn outcomes_sum_to_one_and_come_likeliest_first() {
    let answer = ask(punch(json!({})));
    let chances: Vec<f64> = outcomes(&answer).iter().map(|next| chance(&next["chance"])).collect();
    assert!(chances.len() > 50 && chances.is_sorted_by(|one, other| one >= other));
    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-12 && (chance(&answer["seen_chance"]) - 1.0).abs() < 1e-12);
    assert_eq!((&answer["more"], &answer["unexamined"]), (&json!(0), &json!(0.0)));
}

#[test]
fn what_was_seen_has_the_chance_of_its_rule() {
    let seen = |player: Value, foe: Value| {
        let request = json!({"op": "turn", "player": ["onix 50 rock-throw"], "foe": ["blissey 99 splash growl"]});
        chance(
            &ask(self::request(request, json!({"choices": ["move 1"], "seen": {"player": [player], "foe": [foe]}})))["seen_chance"],
        )
    };
    let hits = 58_986.0 / 65_536.0;
    assert!((seen(json!({"missed": true}), json!({})) - (1.0 - hits)).abs() < 1e-12);
    assert!((seen(json!({"critical": true}), json!({"action": "growl"})) - hits / 32.0).abs() < 1e-12);
    assert_eq!(seen(json!({}), json!({"action": "none"})), 0.0);
}

#[test]
fn hp_can_be_seen_as_a_number_or_as_a_share_of_the_bar() {
    let answer = ask(punch(json!({"seen": {"player": [{"hp": 57}], "foe": [{"hp_share": 0.3}]}})));
    assert!(!outcomes(&answer).is_empty());
    for next in outcomes(&answer) {
        assert_eq!(next["player"][0]["hp"], 57);
        assert!((chance(&next["foe"][0]["hp"]) / chance(&next["foe"][0]["max_hp"]) - 0.3).abs() <= 0.05);
    }
}

#[test]
fn a_group_spans_the_rolls_of_its_outcomes() {
    let seen = json!({"player": [{"missed": false}], "foe": [{"action": "water-pulse"}]});
    let (each, grouped) = (ask(punch(json!({"seen": seen}))), ask(punch(json!({"seen": seen, "grouped": true}))));
    assert!(outcomes(&grouped).len() < 8);
    let least = outcomes(&each).iter().map(|next| next["foe"][0]["hp"].as_u64()).min();
    assert_eq!(outcomes(&grouped).iter().map(|next| next["foe"][0]["hp_range"][0].as_u64()).min(), least);
}

#[test]
fn leeway_explains_a_knockout_that_a_misread_bar_would_rule_out() {
    let knockout = json!({"player": [{"critical": false}], "foe": [{"hp": 0, "sent_out": 2}]});
    let with =
        |leeway| punch(json!({"situation": {"foe": {"party": [{"hp": 33}]}}, "seen": knockout, "leeway": leeway}));
    assert!(outcomes(&ask(with(0))).is_empty());
    assert_eq!(outcomes(&ask(with(8)))[0]["foe"][1]["spot"], "foe-left");
}

#[test]
fn rolled_turns_chain_to_the_end_of_a_fight() {
    for (trainer, style) in [("misty", "shift"), ("twins-eli-anne", "set")] {
        let player = ["ledian 30 baton-pass comet-punch", "pikachu 20", "gyarados 25 thrash"];
        let fight = json!({"op": "turn", "player": player, "trainer": trainer, "style": style, "bag": {"potion": 1}});
        let mut next = ask(fight.clone())["outcomes"][0].take();
        for seed in 0..500 {
            let choices = next["choices"].as_array().unwrap();
            let choice: Vec<_> =
                choices.iter().cycle().skip(seed * 7 % 5).take(1).map(|legal| &legal["choice"]).collect();
            let turn = json!({"situation": next["situation"], "choices": choice, "seed": seed});
            next = ask(request(fight.clone(), turn))["outcomes"][0].take();
            if next["outcome"] != "unfinished" {
                break;
            }
        }
        assert_ne!(next["outcome"], "unfinished");
    }
}

#[test]
fn without_choices_it_lists_them() {
    let answer =
        ask(punch(json!({"choices": null, "bag": {"potion": 1}, "situation": {"player": {"party": [{"hp": 9}]}}})));
    let labels: Vec<_> =
        outcomes(&answer)[0]["choices"].as_array().unwrap().iter().map(|legal| &legal["label"]).collect();
    assert_eq!(labels, ["Mega Punch", "Bite", "Switch to Pikachu", "Potion on Wartortle"]);
}

#[test]
fn bad_input_names_its_field() {
    for (more, field) in [
        (json!({"choices": ["move 4"]}), "choices[1]: "),
        (json!({"seen": {"foe": [{"action": "water-plus"}]}}), "seen.foe[1].action: "),
        (json!({"seen": {"foe": [{"hp_share": 40}]}}), "seen.foe[1].hp_share: "),
        (json!({"seen": {"foe": [{"hp": 1}]}, "seed": 1}), "seen: "),
        (json!({"situation": {"foe": {"party": [{"hp": 999}]}}}), "situation.foe.party[1].hp: "),
    ] {
        let message = refusal(punch(more));
        assert!(message.starts_with(field), "{message}");
    }
}

#[test]
fn the_foe_heals_only_while_it_has_its_item() {
    let first_action = |items_used: &[&str]| {
        let foe = json!({"party": [{"hp": 0}, {"hp": 5}], "items_used": items_used});
        let request =
            json!({"op": "foe-moves", "player": ["pikachu 20"], "trainer": "misty", "situation": {"foe": foe}});
        ask(request)["foes"][0]["actions"][0]["action"].take()
    };
    assert_eq!([first_action(&[]), first_action(&["super-potion"])], ["item", "move"]);
}

#[test]
fn a_matchup_keeps_the_stages_of_those_who_are_out() {
    let speeds = |situation: Value| {
        let request = json!({"op": "matchup", "player": ["pikachu 20", "pikachu 20"], "trainer": "brock"});
        let answer = ask(self::request(request, json!({"against": 1, "situation": situation})));
        [0, 1].map(|pair| answer["pairs"][pair]["speed"].as_u64().unwrap())
    };
    let [plain, _] = speeds(Value::Null);
    assert_eq!(speeds(json!({"player": {"active": [{"stages": [0, 0, 0, 0, 2, 0, 0]}]}})), [2 * plain, plain]);
}

#[test]
fn a_waiting_foe_keeps_to_what_it_picked_before_the_replacement() {
    // Both foes would pick Thunderbolt against the leads, and neither would against Diglett.
    let fight = json!({
        "op": "turn", "doubles": true, "ai": ["bad-move", "try-to-faint"], "limit": 1000,
        "player": ["magikarp 5 splash", "magikarp 5 splash", "diglett 60 splash"],
        "foe": ["jolteon 50 thunderbolt growl", "flaaffy 20 thunderbolt growl"],
    });
    let first = ask(request(fight.clone(), json!({"choices": ["move 1", "move 1"]})));
    let at_question = &outcomes(&first)[0]["situation"];
    let picks = at_question["foe"]["active"][1]["may_have_picked"].as_object().unwrap();
    assert_eq!(Vec::from_iter(picks.keys()), ["move 1 left", "move 1 right"]);
    assert!(picks.values().all(|odds| (chance(odds) - 0.5).abs() < 1e-4), "{picks:?}");

    let growls = |situation: &Value| {
        let next = ask(request(fight.clone(), json!({"situation": situation, "choices": ["switch 3"]})));
        let growled = outcomes(&next).iter().filter(|next| next["log"].to_string().contains("Growl"));
        growled.map(|next| chance(&next["chance"])).sum::<f64>()
    };
    assert_eq!(growls(at_question), 0.0);
    let mut untold = at_question.clone();
    untold["foe"]["active"][1].as_object_mut().unwrap().remove("may_have_picked");
    assert!(growls(&untold) > 0.4);

    untold["foe"]["active"][0]["may_have_picked"] = json!({"move 1": 1});
    assert!(refusal(request(fight, json!({"situation": untold}))).contains("waiting"));
}
