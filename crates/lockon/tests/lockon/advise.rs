//! The `advise` op: following the plan that `fight` measured.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, LazyLock};

use lockon::ops::{advise, fight, turn};
use lockon::{Context, Outcome, Plan, json};
use serde_json::{Value, json};

use crate::support::{refusal, run};

/// It keeps the two plans below for all the tests.
static CONTEXT: LazyLock<Context> = LazyLock::new(Context::new);
/// Too large to solve outright. Hitting hardest does far worse than the plan.
static LEARNED: LazyLock<Value> = LazyLock::new(|| {
    planned(json!({
        "player": ["pidgey 12 gust sand-attack", "oddish 11 absorb sleep-powder"],
        "foe": ["geodude 11 rock-throw", "mankey 10 scratch low-kick"],
        "style": "shift", "bag": {"potion": 1, "revive": 1}, "goal": "flawless", "effort": "quick",
    }))
});
static SOLVED: LazyLock<Value> = LazyLock::new(|| {
    planned(json!({
        "player": ["pidgey 2 tackle", "rattata 2 tackle quick-attack"], "foe": ["mankey 4 scratch"],
        "kind": "wild", "goal": "safest", "effort": "quick",
    }))
});

fn planned(fight: Value) -> Value {
    Plan::new(&json::read(&fight).unwrap(), &CONTEXT).unwrap();
    fight
}

fn advice(fight: &Value, mut query: Value) -> Value {
    query["fight"] = fight.clone();
    serde_json::to_value(json::read::<advise::Request>(&query).unwrap().answer(&CONTEXT).unwrap()).unwrap()
}

/// Plays a fight as a program would, and gives the faints of the player's unless it is lost.
fn play(fight: &fight::Request, number: u64) -> Option<usize> {
    let mut ask = advise::Request { fight: fight.clone(), ..Default::default() };
    let mut turn = turn::Request { terms: fight.terms.clone(), bag: fight.bag.clone(), ..Default::default() };
    for step in 0.. {
        turn.seed = Some(number << 16 | step);
        let next = turn.answer(&CONTEXT).unwrap().outcomes.swap_remove(0);
        if next.outcome != Outcome::Unfinished {
            let faints = next.situation.player.party.iter().filter(|member| member.hp == Some(0) || member.revived);
            return (next.outcome == Outcome::Won).then(|| faints.count());
        }
        ask.query = next.situation.clone().into();
        let advice = ask.answer(&CONTEXT).unwrap();
        assert!(!advice.replaced, "{}", json!(next.situation));
        turn.situation = Some(next.situation);
        turn.choices = Some(advice.choices.into_iter().map(|advice| advice.choice).collect());
    }
    unreachable!()
}

#[test]
fn a_player_who_follows_the_advice_gets_the_printed_odds() {
    const BATTLES: u64 = 300;
    for (fight, is_exact) in [(&*LEARNED, false), (&*SOLVED, true)] {
        let fight: fight::Request = json::read(fight).unwrap();
        let (printed, ends) = (fight.answer(&CONTEXT).unwrap(), Vec::from_iter((0..BATTLES).map(|n| play(&fight, n))));
        assert_eq!(printed.exact, is_exact);
        let toll = printed.toll;
        for (end, chance) in [(Some(0), toll.no_faint), (Some(1), toll.one_faint), (None, toll.loss)] {
            let share = ends.iter().filter(|&&found| found == end).count() as f64 / BATTLES as f64;
            let margin = printed.margin + 2.6 * (chance * (1.0 - chance) / BATTLES as f64).sqrt();
            assert!((share - chance).abs() <= margin, "{end:?}: {share} for {chance}");
        }
    }
    let greedy = fight::Request { policy: Some(fight::Policy::Greedy), ..json::read(&LEARNED).unwrap() };
    let planned = advice(&LEARNED, json!({"alternatives": true}))["choices"][0]["success"].as_f64().unwrap();
    assert!(planned > lockon::Plan::new(&greedy, &Context::new()).unwrap().answer().success + 0.2);
}

#[test]
fn the_first_question_is_answered_as_fight_answers_it_with_no_more_work() {
    for fight in [&*LEARNED, &*SOLVED] {
        let reports = Arc::new(AtomicU32::new(0));
        let heard = Arc::clone(&reports);
        let context = CONTEXT.clone().with_progress(move |_| _ = heard.fetch_add(1, Ordering::Relaxed));
        // Not listened to, since `fight` goes on to write a card.
        let printed = json!(json::read::<fight::Request>(fight).unwrap().answer(&CONTEXT).unwrap());
        for situation in [json!(null), json!({}), advice(fight, json!({}))["situation"].take()] {
            let request = json!({"fight": fight, "situation": situation, "alternatives": true});
            let answer = json!(json::read::<advise::Request>(&request).unwrap().answer(&context).unwrap());
            assert_eq!((&answer["choices"], &answer["exact"]), (&printed["choices"], &printed["exact"]));
        }
        assert_eq!(reports.load(Ordering::Relaxed), 0);
    }
}

#[test]
fn faints_count_from_the_start_of_the_planned_fight() {
    for first in [json!({"hp": 0}), json!({"hp": 9, "revived": true})] {
        let situation = json!({"player": {"party": [first]}});
        let answer = advice(&LEARNED, json!({"situation": situation, "alternatives": true}));
        assert_eq!((&answer["goal"], &answer["choices"][0]["no_faint"]), (&json!("safest"), &json!(0.0)));
    }
}

#[test]
fn a_solved_plan_is_solved_again_where_it_could_not_have_come() {
    let situation = json!({"player": {"active": [{"stages": [2, 0, 0, 0, 0, 0, 0]}]}});
    let answer = advice(&SOLVED, json!({"situation": situation, "alternatives": true}));
    assert_eq!(
        [&answer["replaced"], &answer["exact"], &answer["since"]["player"]],
        [&json!(true), &json!(true), &situation["player"]]
    );
    let again = advice(&SOLVED, json!({"situation": situation, "since": answer["since"], "alternatives": true}));
    assert_eq!(
        [&again["replaced"], &again["choices"], &again["since"]],
        [&json!(false), &answer["choices"], &answer["since"]]
    );
}

#[test]
fn a_plan_is_replaced_only_by_one_that_beats_it() {
    let ending = |moves: Value| {
        let situation = json!({
            "player": {"party": [{"hp": 5, "moves": moves}, {"hp": 0}], "items_used": ["potion", "revive"]},
            "foe": {"party": [{"hp": 4}, {"hp": 0}]},
        });
        [false, true].map(|rethink| advice(&LEARNED, json!({"situation": situation, "rethink": rethink})))
    };
    // With one move there is nothing to gain.
    assert_eq!(ending(json!(["gust"]))[1]["replaced"], false);
    // Of the same two moves in other slots, the plan must be wrong about one order.
    let orders = [json!(["splash", "swift"]), json!(["swift", "splash"])].map(ending);
    let [old, new] = orders.iter().find(|[old, _]| old["choices"][0]["label"] == "Splash").unwrap();
    assert_eq!([&old["replaced"], &new["replaced"]], [false, true]);
    assert_eq!(new["choices"][0]["label"], "Swift");
}

#[test]
fn the_forecast_agrees_with_the_calculators() {
    let terms = json!({"player": ["pikachu 15 thunder-shock growl", "pidgey 9"], "trainer": "misty"});
    let with = |field: &str, value: &str| {
        let mut request = terms.clone();
        request[field] = value.into();
        request
    };
    let forecast = |fight| {
        json!(
            Plan::new(&json::read(&fight).unwrap(), &Context::new())
                .unwrap()
                .advise(&advise::Query { forecast: true, ..Default::default() }, &CONTEXT)
                .unwrap()
                .forecast
        )
    };
    let (single, pair) = (forecast(with("policy", "greedy")), &crate::support::ask(with("op", "matchup"))["pairs"][0]);
    let (own, known) = (&single["exchanges"][0], &pair["moves"][0]);
    assert_eq!([&own["hits"][0]["range"], &own["ko_chance"]], [&known["range"], &known["ko_chance"]]);
    let threat = single["threats"].as_array().unwrap().iter().find(|it| it["id"] == "water-pulse").unwrap();
    let known = pair["foe_moves"].as_array().unwrap().iter().find(|it| it["move"] == "water-pulse").unwrap();
    assert_eq!([&threat["hits"][0]["crit_range"], &threat["chance"]], [&known["crit_range"], &known["chance"]]);

    let double = forecast(json!({
        "player": ["pikachu 15 thunder-shock", "onix 15 harden"], "foe": ["geodude 9 harden", "pidgey 3 growl"],
        "doubles": true, "policy": "first-move", "effort": "quick",
    }));
    let [left, right] = [0, 1].map(|aim| &double["exchanges"][aim]);
    assert_eq!([&left["hits"][0]["range"], &left["ko_chance"]], [&json!([0, 0]), &json!(0.0)]);
    assert_eq!([&right["hits"][0]["name"], &right["ko_chance"]], [&json!("Pidgey"), &json!(1.0)]);
    assert!(right["hits"][0]["range"][0].as_u64() > right["hits"][0]["max_hp"].as_u64());
}

#[test]
fn a_batch_takes_the_fight_as_it_was_asked_and_an_error_names_its_field() {
    let fight = json!({"op": "fight", "id": 1, "player": ["abra 9 pound"], "foe": ["abra 9 pound"], "policy": "greedy", "effort": "quick"});
    let lines = format!("{fight}\n{}\n", json!({"op": "advise", "fight": fight, "situation": {"turns": 3}}));
    let printed = String::from_utf8(run(&["batch"], lines.as_bytes()).stdout).unwrap();
    assert!(
        printed.lines().nth(1).unwrap().contains(r#""choices":[{"choice":"move 1","label":"Pound"}]"#),
        "{printed}"
    );
    for (request, words) in [
        (json!({"op": "advise"}), "fight: this field is required"),
        (json!({"op": "advise", "fight": {"op": "turn"}}), "fight.op:"),
        (json!({"op": "advise", "fight": {"player": ["abra 9"], "trainer": "zzz"}}), "fight.trainer:"),
        (json!({"op": "advise", "fight": fight, "since": {"turns": "x"}}), "since.turns:"),
        (json!({"op": "advise", "fight": fight, "situaton": {}}), "\"situation\""),
    ] {
        let message = refusal(request);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_foe_that_must_recharge_is_no_threat() {
    let fight = json!({"player": ["snorlax 50 tackle rest"], "foe": ["tauros 50 hyper-beam"], "policy": "greedy", "effort": "quick"});
    let situation = json!({"foe": {"active": [{"conditions": {"recharge": {"move": "hyper-beam"}}}]}});
    let answer = crate::support::ask(json!({"op": "advise", "fight": fight, "situation": situation, "forecast": true}));
    assert_eq!(answer["forecast"]["threats"], json!([{"slot": 1, "action": "recharge", "chance": 1.0, "hits": []}]));
}
