use serde_json::{Value, json};

use crate::support::{ask, printed, refusal};

/// A request under these rules, with more fields.
fn order(rules: &str, combatants: Value, more: Value) -> Value {
    let mut request = json!({ "op": "order", "rules": rules, "combatants": combatants });
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

fn speeds(turn: &Value) -> Vec<u64> {
    turn["combatants"].as_array().unwrap().iter().map(|standing| standing["speed"].as_u64().unwrap()).collect()
}

#[test]
fn an_activated_quick_claw_overrides_stall() {
    let sableye = json!({ "species": "sableye", "level": 50, "ability": "stall", "item": "quick-claw" });
    let answer =
        ask(order("modern", json!([sableye, { "speed": 120, "status": "paralysis" }]), json!({ "explain": true })));
    assert_eq!(speeds(&answer), [70, 60]);
    assert_eq!(answer["orders"], json!([{ "order": [1, 0], "chance": "4/5" }, { "order": [0, 1], "chance": "1/5" }]));
    assert_eq!([&answer["pairs"][0]["rule"], &answer["pairs"][1]["rule"]], ["lag", "quick"]);
    assert_eq!(answer["combatants"][1]["working"][1], json!({ "cause": "Paralysis", "factor": "1/2", "speed": 60 }));
}

#[test]
fn quick_claws_share_a_draw_only_on_the_cartridge() {
    let claws = json!([{ "speed": 10, "item": "quick-claw" }, { "speed": 90, "item": "quick-claw" }]);
    let slower_first = |rules| ask(order(rules, claws.clone(), json!({})))["combatants"][0]["first"].clone();
    assert_eq!([slower_first("firered"), slower_first("modern")], ["13107/131072", "4/25"]);
}

#[test]
fn the_third_badge_counts_outside_link_and_frontier_battles() {
    let twins = json!([{ "speed": 100 }, { "speed": 100 }]);
    let with = |rules, kind| speeds(&ask(order(rules, twins.clone(), json!({ "badges": [3], "kind": kind }))));
    assert_eq!([with("firered", "wild"), with("ruby", "trainer")], [[110, 100]; 2]);
    assert_eq!([with("firered", "link"), with("emerald", "frontier"), with("emerald", "recorded-link")], [[100; 2]; 3]);
}

#[test]
fn a_custap_berry_sets_unburden_off_at_once_unless_a_foe_unnerves() {
    let eater = json!({ "speed": 50, "ability": "unburden", "item": "custap-berry", "hp": "1/4" });
    let against =
        |ability| ask(order("modern", json!([eater, { "speed": 200, "ability": ability }]), json!({ "turns": 2 })));
    let firsts = |answer: &Value| [0, 1].map(|turn| answer["turns"][turn]["orders"][0]["order"][0].clone());
    let (eaten, kept) = (against("none"), against("unnerve"));
    assert_eq!((speeds(&eaten["turns"][0]), firsts(&eaten)), (vec![100, 200], [json!(0), json!(1)]));
    assert_eq!((speeds(&kept["turns"][0]), firsts(&kept)), (vec![50, 200], [json!(1), json!(1)]));
}

#[test]
fn tailwind_is_not_extended_and_trick_room_toggles() {
    let events = json!([
        { "turn": 1, "start": "tailwind", "side": "player" }, { "turn": 3, "start": "tailwind", "side": "player" },
        { "turn": 1, "start": "trick-room" }, { "turn": 2, "start": "trick-room" },
    ]);
    let answer =
        ask(order("modern", json!([{ "speed": 100 }, { "speed": 150 }]), json!({ "turns": 5, "events": events })));
    let turns = answer["turns"].as_array().unwrap();
    assert_eq!(turns.iter().map(|turn| speeds(turn)[0]).collect::<Vec<_>>(), [100, 200, 200, 200, 100]);
    assert_eq!(
        turns.iter().map(|turn| &turn["field"]["trick_room"]).collect::<Vec<_>>(),
        [false, true, false, false, false]
    );
}

#[test]
fn comparing_names_what_differs() {
    let combatants = json!([{ "speed": 100, "move": "fake-out" }, { "speed": 120, "move": "quick-attack" }]);
    let answer = ask(order("modern", combatants, json!({ "compare": true })));
    assert_eq!(
        [&answer["orders"][0]["order"], &answer["compared"]["orders"][0]["order"]],
        [&json!([0, 1]), &json!([1, 0])]
    );
    assert_eq!(answer["differences"], json!(["Priority of Fake Out: 3 under the modern rules, 1 in FireRed."]));
}

#[test]
fn the_evs_that_outspeed_are_the_least_that_do() {
    let race = |ev: u64, more| {
        let combatants =
            json!([{ "species": "charizard", "level": 50, "ev": ev }, { "species": "gengar", "level": 50 }]);
        ask(order("firered", combatants, more))
    };
    let needs = &race(0, json!({ "outspeed": 0 }))["outspeed"][0]["faster"];
    assert_eq!((&needs["stat"], &needs["stage"]), (&json!(131), &json!(1)));
    let least = needs["natures"][1]["ev"].as_u64().unwrap();
    assert_eq!([least, least - 1].map(|ev| race(ev, json!({}))["combatants"][0]["first"].clone()), ["1", "1/2"]);
}

#[test]
fn under_trick_room_outspeed_also_gives_the_most_that_is_slower() {
    let combatants = json!([{ "speed": 90, "item": "iron-ball" }, { "speed": 40, "priority": 1 }]);
    let answer = ask(order("modern", combatants, json!({ "outspeed": 0, "field": { "trick_room": true } })));
    let outspeed = &answer["outspeed"][0];
    assert_eq!([&outspeed["slower"]["stat"], &outspeed["faster"]["stat"]], [79, 82]);
    assert_eq!(outspeed["settled_by"]["rule"], "priority");
}

#[test]
fn an_item_that_is_not_known_is_noted() {
    let answer = ask(order("modern", json!([{ "speed": 1, "item": "quik-claw" }, { "speed": 2 }]), json!({})));
    assert!(answer["notes"][0].as_str().unwrap().contains("quick-claw"));
}

#[track_caller]
fn assert_names(request: Value, field: &str) {
    let message = refusal(request);
    assert!(message.starts_with(&format!("{field}: ")), "{message} does not name {field}");
}

#[test]
fn a_bad_combatant_is_refused_by_field() {
    let both = json!({
        "side": "left", "slot": 3, "action": "dance", "move": "jet-punch", "priority": 6, "category": "special",
        "speed": 1000, "species": "sprigatito", "level": 0, "nature": "odd", "iv": 32, "ev": 256, "stage": -7,
        "ability": "gale-wings", "item_used": 1, "status": "confused", "hp": "3/2", "turns_on_field": -1, "sped": 1,
    });
    let later = json!({ "species": "garchomp", "move": "aqua-jet", "ability": "stall", "item": "choice-scarf" });
    for (rules, faults) in [("modern", &both), ("firered", &both), ("emerald", &later)] {
        for (field, value) in faults.as_object().unwrap() {
            let mut combatant = json!({ "speed": 100 });
            combatant[field] = value.clone();
            assert_names(
                order(rules, json!([{ "speed": 1 }, combatant]), json!({})),
                &format!("combatants[2].{field}"),
            );
        }
    }
}

#[test]
fn a_bad_line_up_is_refused_by_field() {
    let (any, player) = (json!({ "speed": 1 }), json!({ "speed": 1, "side": "player", "slot": 1 }));
    for (combatants, more, field) in [
        (json!([any]), json!({}), "combatants"),
        (json!([any, any, any, any, any]), json!({}), "combatants"),
        (json!([any, player]), json!({}), "combatants"),
        (json!([any, {}]), json!({}), "combatants[2].speed"),
        (json!([player, player]), json!({}), "combatants[2].slot"),
        (json!([any, player, any]), json!({}), "combatants[3].side"),
        (json!([any, any, any]), json!({ "battle": "single" }), "battle"),
        (json!([any, { "speed": 1, "action": "switch" }]), json!({ "turns": 2 }), "combatants[2].action"),
        (json!([any, { "speed": 1, "action": "item", "move": "tackle" }]), json!({}), "combatants[2].action"),
    ] {
        assert_names(order("modern", combatants, more), field);
    }
}

#[test]
fn a_bad_setting_is_refused_by_field() {
    let event = |event| json!({ "turns": 2, "events": [event] });
    for (rules, more, field) in [
        ("gold", json!({}), "rules"),
        ("modern", json!({ "battle": "triple" }), "battle"),
        ("modern", json!({ "field": { "weather": "fog" } }), "field.weather"),
        ("modern", json!({ "field": { "swamp": ["both"] } }), "field.swamp[1]"),
        ("modern", json!({ "badges": [3] }), "badges"),
        ("modern", json!({ "turns": 21 }), "turns"),
        ("modern", json!({ "outspeed": 2 }), "outspeed"),
        ("modern", json!({ "events": [{ "turn": 1, "start": "trick-room" }] }), "events"),
        ("modern", event(json!({ "turn": 3, "start": "trick-room" })), "events[1].turn"),
        ("modern", event(json!({ "turn": 1, "start": "gravity" })), "events[1].start"),
        ("modern", event(json!({ "turn": 1, "start": "tailwind" })), "events[1].side"),
        ("modern", event(json!({ "turn": 1, "start": "slow-start", "combatant": 2 })), "events[1].combatant"),
        ("firered", event(json!({ "turn": 1, "start": "trick-room" })), "events[1].start"),
        ("firered", json!({ "field": { "trick_room": true } }), "field.trick_room"),
        ("firered", json!({ "kind": "frontier" }), "kind"),
    ] {
        assert_names(order(rules, json!([{ "speed": 1 }, { "speed": 2 }]), more), field);
    }
}

#[test]
fn words_mean_what_the_fields_do() {
    let words = ["Mr. Mime L50 jolly 252ev 30iv +1 @Choice Scarf thunder wave paralyzed", "120 switch"];
    let typed = printed(&["order", "--json", "--rules", "modern", words[0], words[1]]);
    let mime = json!({
        "species": "mr-mime", "level": 50, "nature": "jolly", "ev": 252, "iv": 30, "stage": 1, "item": "choice-scarf",
        "move": "thunder-wave", "status": "paralysis",
    });
    let asked = ask(order("modern", json!([mime, { "speed": 120, "action": "switch" }]), json!({})));
    assert_eq!(serde_json::from_str::<Value>(&typed).unwrap(), asked);
}

#[test]
fn a_trainers_pokemon_can_be_named() {
    let page = printed(&["order", "50", "misty:starmie -1", "--game", "leafgreen", "--explain"]);
    assert!(page.starts_with("Player goes first") && page.contains("Speed 50 against 35"), "{page}");
}

#[test]
fn a_whole_battle_can_follow_the_modern_order() {
    // Paralysis leaves 25 of its Speed in FireRed and 50 by the modern rules, against 40. Whoever hits first wins.
    let player = json!({"words": "rattata 10 swift paralyzed", "hp": 1, "stats": [30, 20, 20, 20, 20, 100]});
    let foe = json!({"words": "pidgey 5 swift", "hp": 1, "stats": [30, 20, 20, 20, 20, 40]});
    for (order, win, outcome) in [("firered", 0.0, "lost"), ("modern", 0.75, "won")] {
        let fight = ask(json!({"op": "fight", "order": order, "player": [player], "foe": [foe], "effort": "quick"}));
        assert!((fight["win"].as_f64().unwrap() - win).abs() < 1e-9, "{order}: {fight}");
        let replay = json!({
            "op": "replay", "order": order, "player": [player], "foe": [foe], "seed": 3, "player_choices": ["move 1"],
        });
        assert_eq!(ask(replay)["outcome"], outcome);
    }
}
