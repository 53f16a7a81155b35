//! `dungeon-hit`, `dungeon-names` and `lockon dungeon`.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{ask, printed, refusal, run};

const ROOM: &str = include_str!("../../../../examples/dungeon-room.txt");

fn with_op(mut request: Value) -> Value {
    request["op"] = "dungeon-hit".into();
    request
}

fn hit(request: Value) -> Value {
    ask(with_op(request))
}

/// One field of every strike.
fn of_each(answer: &Value, field: &str) -> Value {
    [answer].into_iter().chain(answer["next_strikes"].as_array().unwrap()).map(|strike| strike[field].clone()).collect()
}

#[track_caller]
fn assert_refused(request: Value, start: &str, mention: &str) {
    let message = refusal(with_op(request));
    assert!(message.starts_with(&format!("{start}: ")) && message.contains(mention), "{message}");
}

#[test]
fn an_answer_tells_the_whole_story() {
    let answer = hit(json!({
        "move": "tackle",
        "target": {"item": "pass-scarf", "belly": 1.25},
        "others": [{"at": [2, 0], "statuses": ["initial-sleep"], "item": "detect-band"}],
    }));
    assert_eq!(answer["redirects"], json!([{"by": "pass-scarf", "from": "target", "to": "other-0"}]));
    assert_eq!(
        answer["effects"],
        json!([{"kind": "belly-spent", "who": "target", "amount": "5/4"}, {"kind": "woke", "who": "other-0"}])
    );
    assert_eq!(answer["first_roll"], json!({"rule": "roll", "chance": "7/10", "chance_16bit": "11469/16384"}));
    let fields = ["defender", "hit", "miss", "no_effect", "miss_reason", "lands"];
    assert_eq!(fields.map(|field| answer[field].clone()), ["other-0", "7/10", "3/10", "0", "roll", "91/200"]);
    assert_eq!([&answer["pokemon"][1]["belly"], &answer["pokemon"][2]["statuses"]], [&json!("0"), &json!([])]);
}

#[test]
fn targets_are_struck_in_turn_with_side_effects_carried() {
    let answer = hit(json!({
        "move": "double-kick",
        "target": "kecleon, pass-scarf, belly=2",
        "others": ["zubat, at=2/0, evasion=+2"],
        "targets": ["target", "target"],
    }));
    assert_eq!(of_each(&answer, "defender"), json!(["other-0", "target"]));

    let answer =
        hit(json!({"move": "thunder", "others": ["pidgey", "zubat, detect-band"], "targets": ["other-0", "other-1"]}));
    assert_eq!(of_each(&answer, "lands"), json!(["73/100", "43/100"]));
    assert_eq!([&answer["lands_on_all"], &answer["lands_on_any"]], ["3139/10000", "8461/10000"]);
}

#[test]
fn a_called_move_replaces_its_caller() {
    let answer = hit(json!({"move": "nature-power", "calls": "earthquake", "target": "diglett, digging"}));
    assert_eq!([&answer["move_name"], &answer["hit"]], ["Earthquake", "1"]);
}

#[test]
fn words_say_the_same_as_fields() {
    let words = "Mr. Mime, wild, north, leader, sticky, detect-band, exposed, napping, quick-dodger, hustle, \
                 get-away, accuracy=-3, max-hp=50, hp=7, belly=0.5, at=4/-2, types=ghost";
    let fields = json!({
        "species": "mr-mime", "side": "wild", "facing": "north", "leader": true, "sticky": true, "item": "detect-band",
        "statuses": ["exposed", "napping"], "iq_skills": ["quick-dodger"], "abilities": ["hustle"], "tactic": "get-away",
        "accuracy_stage": 7, "max_hp": 50, "hp": 7, "belly": 0.5, "at": [4, -2], "types": ["ghost"],
    });
    let answer = |attacker| hit(json!({"attacker": attacker, "move": "curse", "explain": true}));
    assert_eq!(answer(json!(words)), answer(fields));
}

#[test]
fn no_word_could_belong_to_two_fields() {
    let names = ask(json!({"op": "dungeon-names"}));
    let lists = ["statuses", "items", "abilities", "iq_skills", "tactics"];
    let words: Vec<_> = lists.iter().flat_map(|list| names[list].as_array().unwrap()).map(|it| &it["id"]).collect();
    assert_eq!(words.iter().collect::<HashSet<_>>().len(), words.len());
    assert_eq!(names["statuses"][0], json!({"id": "asleep", "name": "Asleep", "group": "sleep"}));
}

#[test]
fn a_drawn_room_picks_its_own_targets_unless_they_are_named() {
    let answer = hit(json!({"room": ROOM, "move": "heat-wave"}));
    assert_eq!(of_each(&answer, "target"), json!(["a", "b", "c", "d", "e"]));
    assert_eq!(of_each(&answer, "lands"), json!(["9/10", "9/10", "31/50", "0", "41/100"]));
    assert_eq!(answer["pokemon"][0]["at"], json!([2, 2]));

    assert_eq!(hit(json!({"room": ROOM, "move": "scratch"}))["defender"], "p");
    assert_eq!(hit(json!({"room": ROOM, "move": "heat-wave", "targets": ["e"], "weather": "clear"}))["lands"], "3/5");
}

#[test]
fn a_drawn_wall_blocks_a_corner() {
    let defender = |map: &str| {
        let room = format!("@: charmander, south-east\r\na: pidgey, mirror-move // comment\r\n\r\n{map}");
        hit(json!({"room": room, "move": "ember"}))["defender"].clone()
    };
    assert_eq!([defender("@ .\n. a"), defender("@ #\n. a")], ["attacker", "a"]);
}

#[test]
fn a_seed_gives_one_outcome_and_always_the_same() {
    let outcomes = |seed: u64| of_each(&hit(json!({"room": ROOM, "move": "heat-wave", "seed": seed})), "outcome");
    // Games keep their seeds, so these must not drift.
    assert_eq!(outcomes(3), json!(["lands", "lands", "second-miss", "miss", "second-miss"]));
    assert!((4..10).any(|seed| outcomes(seed) != outcomes(3)));
    assert_eq!(hit(json!({})).get("outcome"), None);
}

#[test]
fn each_refusal_names_its_field() {
    let attacker = |fields: Value| json!({"attacker": fields});
    assert_refused(json!({"move": "thundr"}), "move", "\"thunder\"");
    assert_refused(json!({"reading": "mine"}), "reading", "mine");
    for field in ["turn", "weather", "floor", "calls"] {
        assert_refused(json!({field: "nonsense"}), field, "nonsense");
    }
    for field in ["species", "side", "facing", "tactic", "item", "hidden_power_type"] {
        assert_refused(attacker(json!({field: "nonsense"})), &format!("attacker.{field}"), "nonsense");
    }
    for field in ["types", "abilities", "statuses", "iq_skills"] {
        assert_refused(attacker(json!({field: ["nonsense"]})), &format!("attacker.{field}[1]"), "nonsense");
    }
    for (field, value) in
        [("accuracy_stage", 21), ("evasion_stage", -1), ("hp", 101), ("hp", 0), ("max_hp", 0), ("belly", -1)]
    {
        assert_refused(attacker(json!({field: value})), &format!("attacker.{field}"), "out of range");
    }
    assert_refused(json!({"wether": "rain"}), "wether", "\"weather\"");
    assert_refused(json!({"others": [{}, {"itme": "x"}]}), "others[2].itme", "\"item\"");
    assert_refused(json!({"target": 7}), "target", "a species in quotes");
    assert_refused(json!({"walls": [[0, 2_147_483_647]]}), "walls[1]", "out of range");
    assert_refused(attacker(json!({"at": [2_147_483_647, 0]})), "attacker.at", "out of range");
    assert_refused(attacker(json!({"types": ["fire", "ice", "bug"]})), "attacker.types", "0 to 2");
    assert_refused(attacker(json!({"statuses": ["sure-shot", "whiffer"]})), "attacker.statuses", "group");
    assert_refused(json!({"target": {"at": [0, 0]}}), "target.at", "tile");
    assert_refused(json!({"others": [{"at": [1, 0]}]}), "others[1].at", "tile");
    assert_refused(json!({"target": "abra, snatch", "others": ["abra, snatch"]}), "others[1].statuses", "snatch");
    assert_refused(attacker(json!({"side": "neutral"})), "attacker.side", "neutral");
    assert_refused(json!({"target": {"side": "neutral"}}), "target.side", "neutral");
    assert_refused(json!({"others": vec!["abra"; 19]}), "others", "18");
    assert_refused(json!({"move": "metronome"}), "calls", "say which");
    assert_refused(json!({"move": "tackle", "calls": "surf"}), "calls", "remove");
    assert_refused(json!({"move": "metronome", "calls": "assist"}), "calls", "assist");
}

#[test]
fn bad_words_and_targets_are_refused() {
    assert_refused(json!({"target": "pidgey, protct"}), "target", "\"protect\"");
    assert_refused(json!({"target": "pidgey, evasion=11"}), "target.evasion", "-10 to 10");
    assert_refused(json!({"target": "pidgey, pass-scarf, detect-band"}), "target.item", "keep one");
    assert_refused(json!({"targets": []}), "targets", "1 to 64");
    assert_refused(json!({"targets": ["target"]}), "targets[1]", "in-range");
    assert_refused(json!({"others": ["kecleon, neutral"], "targets": ["other-0"]}), "targets[1]", "neutral");
    assert_refused(json!({"targets": ["in-range"]}), "targets", "finds nobody");
    assert_refused(json!({"room": ROOM, "move": "growl", "targets": vec!["in-range"; 13]}), "targets", "65 strikes");
    assert_refused(json!({"room": ROOM, "attacker": "abra"}), "attacker", "drawn room");
}

#[test]
fn a_bad_room_is_refused_with_its_line() {
    let too_wide = ".".repeat(57);
    for (room, start, mention) in [
        ("", "room", "no attacker"),
        ("@a\n@: abra", "room: line 1", "who 'a' is"),
        ("@\n@: abra\nb: abra", "room: line 3", "not on the map"),
        ("@\n@", "room: line 2", "twice"),
        ("@\n@: abra\n@: abra", "room: line 3", "twice"),
        ("@~", "room: line 1", "not a tile"),
        (&too_wide, "room: line 1", "56 tiles"),
        ("@\n@: abra\nwether: rain", "room: line 3", "unknown key"),
        ("@\n@: abra\nweather: wet", "room: line 3", "sandstorm"),
        ("@\n@: abra, at=1/1", "room: line 2: at", "the map"),
        ("@a\n@: abra\na: pidgy", "room: line 3: species", "pidgey"),
    ] {
        assert_refused(json!({"room": room}), start, mention);
    }
}

#[test]
fn the_command_walks_the_steps() {
    let page =
        printed(&["dungeon", "pikachu,accuracy=-1", "thunder", "pidgey,detect-band", "--weather=sunny", "--explain"]);
    let expected = "\
Pikachu uses Thunder

  Target  First roll  Second roll  Lands
  Pidgey        100%        25.0%  25.0%

Against Pidgey
  target       Thunder is aimed at Pidgey.
  redirect     No Snatch, Lightningrod or Pass Scarf applies.
  waking       Nobody is woken or unpetrified.
  reflection   There is no Magic Coat or Mirror Move.
  defences     Protect, hiding and Soundproof do not stop it.
  first roll   Accuracy 125 is above 100, so it always passes.
  second roll  Accuracy 73, -30 for Detect Band, makes 43.
               Accuracy stage -1, -2 for Thunder in sun, makes -3: 43 × 153/256 gives 25.
               25 of the 100 rolls pass.
  result       It lands on Pidgey with chance 1/4.
";
    assert_eq!(page, expected);
}

#[test]
fn the_command_strikes_each_pokemon_named_and_no_bystander() {
    let answer = |words: &str| {
        let args: Vec<&str> = ["dungeon", "--json"].into_iter().chain(words.split(' ')).collect();
        serde_json::from_str::<Value>(&printed(&args)).unwrap()
    };
    let several = answer("pikachu thunder pidgey zubat --other rhyhorn");
    assert_eq!(of_each(&several, "target"), json!(["target", "other-0"]));
    assert_eq!(of_each(&several, "defender"), json!(["other-1", "other-1"]));
    assert_eq!([&answer("pikachu agility")["target"], &answer("pikachu")["target"]], ["attacker", "target"]);
    assert_eq!(of_each(&answer("--room examples/dungeon-room.txt growl c @"), "target"), json!(["c", "attacker"]));

    let missing = run(&["dungeon", "--room", "no-such-room.txt"], b"");
    assert_eq!(missing.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&missing.stderr).contains("room: cannot read \"no-such-room.txt\""));
}

#[test]
fn a_move_does_not_land_beyond_its_range() {
    let tackle = |x, targets| hit(json!({"move": "tackle", "target": {"at": [x, 0]}, "targets": targets}));
    for answer in [tackle(3, Value::Null), tackle(3, json!(["target"])), tackle(2, json!(["target"]))] {
        assert_eq!([&answer["lands"], &answer["miss_reason"]], ["0", "out-of-range"]);
    }
    assert_eq!(tackle(-1, json!(["target"]))["lands"], tackle(1, Value::Null)["lands"]);
    assert!(printed(&["dungeon", "pikachu", "tackle", "pidgey,at=3/0"]).contains("Pidgey is out of Tackle's range"));
}
