//! `damage`, `matchup`, `catch`, `safari` and `flee`.

use serde_json::{Value, json};

use crate::support::{ask, printed, refusal};

/// `base` with `more` laid over it.
fn with(mut base: Value, more: Value) -> Value {
    base.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    base
}

fn damage(used: &str, more: Value) -> Value {
    with(json!({"op": "damage", "move": used, "attacker": "machop 30", "defender": "snorlax 30 immunity"}), more)
}

fn catch(more: Value) -> Value {
    with(json!({"op": "catch", "species": "zapdos", "level": 50, "max_hp": 150}), more)
}

fn flee(more: Value) -> Value {
    with(json!({"op": "flee", "speed": 32, "foe_speed": 64}), more)
}

fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

#[track_caller]
fn assert_near(figure: &Value, wanted: f64) {
    assert!((figure.as_f64().unwrap() - wanted).abs() < 5e-4, "{figure} is not {wanted}");
}

#[test]
fn mega_kick_counts_the_badge_misses_and_critical_hits() {
    let page = printed(&["damage", "wartortle 25", "misty:starmie", "mega-kick", "--explain"]);
    assert!(page.contains("Badges: Boulder") && page.contains("4.7%   58.6%"), "{page}");
    assert!(page.contains("48  Boulder Badge  × 110/100") && page.contains("30–36  random factor"), "{page}");
}

#[test]
fn a_trainers_attacker_has_no_badges() {
    let page = printed(&["damage", "misty:starmie", "wartortle 25", "swift", "--badges", "all", "--explain"]);
    assert!(page.contains("Soul Badge") && !page.contains("Boulder Badge"), "{page}");
}

#[test]
fn moves_that_draw_list_each_variant() {
    let variants = |used| ask(damage(used, json!({})))["variants"].clone();
    assert_eq!(each(&variants("fury-attack"), "chance"), json!([0.375, 0.375, 0.125, 0.125]));
    assert_eq!(each(&variants("magnitude"), "power"), json!([10, 30, 50, 70, 90, 110, 150]));
    assert_eq!(variants("present")[3]["hits"], json!([]));
    assert_eq!(ask(damage("psywave", json!({})))["range"], json!([15, 45]));
    // Each later kick makes its own accuracy roll.
    let (kicks, hits) = (variants("triple-kick"), 58_986.0 / 65_536.0);
    assert_eq!(each(&kicks, "chance"), json!([hits * hits, hits * (1.0 - hits), 1.0 - hits]));
    let kicks = &kicks[0]["hits"];
    assert!(kicks[0][15].as_u64() < kicks[1][15].as_u64() && kicks[1][15].as_u64() < kicks[2][15].as_u64());
}

#[test]
fn moves_that_read_hp_or_levels() {
    let hurt = json!({"attacker": "machop 30 hp=10", "defender": "snorlax 30 hp=101"});
    assert_eq!(ask(damage("super-fang", hurt.clone()))["range"], json!([50, 50]));
    assert_eq!(ask(damage("endeavor", hurt))["range"], json!([91, 91]));
    assert_near(&ask(damage("fissure", json!({})))["ko_chance"][0], 0.29);
    assert_eq!(ask(damage("fissure", json!({"defender": "snorlax 31"})))["ko_chance"][3], 0.0);
    assert_eq!(ask(damage("lock-on", json!({"then": ["fissure"]})))["ko_chance"][1], 1.0);
}

#[test]
fn berries_leftovers_poison_and_weather_count() {
    let uses_needed = |defender: &str, weather: Option<&str>| {
        let answer = ask(damage("dragon-rage", json!({"defender": defender, "weather": weather, "uses": 6})));
        answer["ko_chance"].as_array().unwrap().iter().position(|chance| chance == 1.0).unwrap() + 1
    };
    assert_eq!(uses_needed("snorlax 30 hp=120", None), 3);
    assert_eq!(uses_needed("snorlax 30 hp=120 @sitrus-berry", None), 4);
    assert_eq!(uses_needed("snorlax 30 hp=120 @leftovers", None), 4);
    assert_eq!(uses_needed("snorlax 30 hp=115 thick-fat poisoned", None), 2);
    assert_eq!(uses_needed("snorlax 30 hp=98", Some("hail")), 2);
}

#[test]
fn a_use_of_a_slow_move_lasts_until_it_strikes() {
    for used in ["solar-beam", "dig", "future-sight"] {
        let answer = ask(damage(used, json!({"defender": "snorlax 30 hp=1"})));
        assert_eq!(answer["ko_chance"][0], answer["hit_chance"], "{used}");
    }
}

#[test]
fn doubles_and_screens_weaken_a_move() {
    let most = |used, more| ask(damage(used, more))["rolls"][15].as_u64().unwrap();
    let screened = json!({"defender": {"words": "snorlax 30", "screens": ["reflect"]}});
    let in_doubles = with(screened.clone(), json!({"doubles": true}));
    assert!(most("rock-slide", json!({"doubles": true})) < most("rock-slide", json!({})));
    assert!(most("strength", screened) < most("strength", in_doubles.clone()));
    assert!(most("strength", in_doubles) < most("strength", json!({})));
}

#[test]
fn tutorials_waive_misses_and_critical_hits() {
    let odds = |more| {
        let answer = ask(damage("slam", more));
        (answer["hit_chance"] != 1.0, answer["crit_chance"] != 0.0)
    };
    assert_eq!(odds(json!({"kind": "first-battle"})), (false, false));
    assert_eq!(odds(json!({"kind": "first-battle", "tutorial_flags": ["damage"]})), (false, true));
    assert_eq!(odds(json!({"kind": "first-battle", "tutorial_flags": ["stats"]})), (true, false));
    assert_eq!(odds(json!({"kind": "pokedude"})), (false, false));
    assert_eq!(odds(json!({"kind": "first-battle", "game": "emerald"})), (true, false));
    assert_eq!(odds(json!({"kind": "wally", "game": "ruby"})), (true, false));
}

#[test]
fn the_extremes_are_those_of_real_spreads() {
    let unknown = json!({"defender": {"words": "snorlax 30", "unknown": ["ivs", "nature"]}});
    let extremes = &ask(damage("cross-chop", unknown))["extremes"];
    for (end, defender) in [("least", "snorlax 30 bold ivs=31"), ("most", "snorlax 30 hasty ivs=0")] {
        let known = ask(damage("cross-chop", json!({"defender": defender})));
        assert_eq!(extremes[end]["range"], known["range"]);
        assert_near(&extremes[end]["ko_chance"][1], known["ko_chance"][1].as_f64().unwrap());
    }
}

#[test]
fn balls_are_ranked_and_counted() {
    let answer = ask(catch(json!({"hp_percent": 10, "status": "sleep", "ball": "ultra"})));
    assert_eq!((&answer["hp"], &answer["ball"]), (&json!(15), &json!("ultra-ball")));
    assert_eq!(each(&answer["balls"], "ball").as_array().unwrap()[..3], ["master-ball", "ultra-ball", "great-ball"]);
    let fails = 1.0 - answer["chance"].as_f64().unwrap();
    assert_eq!(answer["needed"], json!([0.5_f64, 0.1, 0.01].map(|left| left.log(fails).ceil() as u32)));
    let shakes: f64 = answer["shakes"].as_array().unwrap().iter().filter_map(Value::as_f64).sum();
    assert_near(&json!(shakes), fails);

    let needed = |ball| ask(catch(json!({"ball": ball})))["needed"][2].as_u64();
    assert!(needed("timer-ball") < needed("ultra-ball"));
    let ghost = ask(catch(json!({"kind": "ghost", "ball": "master-ball"})));
    assert_eq!((&ghost["chance"], &ghost["needed"]), (&json!(0.0), &Value::Null));
}

#[test]
fn a_percentage_is_of_the_full_hp_given() {
    assert!(printed(&["catch", "snorlax", "30", "50%", "--max-hp", "140"]).contains("70/140 HP"));
}

#[test]
fn each_failed_attempt_helps_until_the_byte_wraps() {
    let answer = ask(flee(json!({"attempts": 8})));
    let thresholds = [64, 94, 124, 154, 184, 214, 244, 18];
    assert_eq!(each(&answer["attempts"], "chance"), json!(thresholds.map(|below| f64::from(below) / 256.0)));
    assert_eq!(answer["attempts"][1]["away_chance"], 1.0 - 0.75 * (1.0 - 94.0 / 256.0));
}

#[test]
fn traps_hold_all_but_those_who_always_escape() {
    let reason = |more| ask(flee(more))["reason"].clone();
    assert_eq!(reason(json!({"foe_ability": "arena-trap"})), "trapped");
    assert_eq!(reason(json!({"foe_ability": "arena-trap", "runner": "pidgey 10"})), "roll");
    assert_eq!(reason(json!({"trapped": true, "item": "smoke-ball"})), "smoke-ball");
    assert_eq!(reason(json!({"wild": "wobbuffet 30", "ability": "run-away"})), "run-away");
    assert_eq!(reason(json!({"kind": "ghost"})), "ghost");
    assert_eq!(reason(json!({"kind": "trainer"})), "trainer");
}

#[test]
fn a_wild_pokemon_has_any_speed_that_the_game_could_draw() {
    // A level 10 Caterpie has a Speed of 14, 15 or 16 for ten IVs each, and of 17 for two.
    let caterpie = |more| ask(with(json!({"op": "flee", "speed": 15, "wild": "caterpie 10 hardy"}), more));
    let is_about = |chance: &Value, right: f64| (chance.as_f64().unwrap() - right).abs() < 1e-12;
    let (first, failing) = (caterpie(json!({})), [10.0 * 136.0, 2.0 * 144.0]);
    assert_eq!([&first["least_foe_speed"], &first["foe_speed"]], [14, 17]);
    assert!(is_about(&first["chance"], 1.0 - (failing[0] + failing[1]) / (32.0 * 256.0)), "{first}");
    let second = (failing[0] * 150.0 + failing[1] * 142.0) / (failing[0] + failing[1]) / 256.0;
    assert!(is_about(&first["attempts"][1]["chance"], second), "{first}");
    assert!(is_about(&caterpie(json!({"failed_attempts": 1}))["chance"], second));
    let any_nature = caterpie(json!({"wild": "caterpie 10"}));
    assert_eq!([&any_nature["least_foe_speed"], &any_nature["foe_speed"]], [12, 18]);
    assert_eq!(caterpie(json!({"speed": 17}))["chance"], 1.0);
}

#[test]
fn a_matchup_weighs_both_abilities_of_a_wild_pokemon() {
    let ko = |wild| {
        let answer = ask(json!({"op": "matchup", "kind": "wild", "player": ["raichu 50 shock-wave"], "foe": [wild]}));
        (answer["pairs"].as_array().unwrap().len(), answer["pairs"][0]["moves"][0]["ko_chance"].clone())
    };
    assert_eq!(ko("chinchou 5 illuminate bubble"), (1, json!(1.0)));
    assert_eq!(ko("chinchou 5 volt-absorb bubble"), (1, json!(0.0)));
    assert_eq!(ko("chinchou 5 bubble"), (1, json!(0.5)));
}

#[test]
fn a_matchup_weighs_whom_trace_copies() {
    let (player, foe) = (["porygon 5 tackle", "magikarp 5"], ["raichu 50 shock-wave", "lanturn 50 volt-absorb bubble"]);
    let answer = ask(json!({"op": "matchup", "doubles": true, "player": player, "foe": foe, "against": 1}));
    assert_eq!(answer["pairs"][0]["foe_moves"][0]["ko_chance"], 0.5);
}

#[test]
fn no_plan_counts_on_leaving_a_wild_pokemon_that_may_trap() {
    let player = ["magikarp 5 splash", "blastoise 60 surf"];
    let win = |wild| {
        ask(json!({"op": "fight", "kind": "wild", "player": player, "foe": [wild], "goal": "flawless", "effort": "quick"}))["flawless"].clone()
    };
    assert_eq!([win("diglett 20 scratch"), win("diglett 20 sand-veil scratch")], [0.0, 1.0]);
}

#[test]
fn an_ability_that_is_not_given_is_either_of_the_two() {
    let diglett = |more| ask(flee(with(json!({"wild": "diglett 20"}), more)));
    let unknown = diglett(json!({}));
    assert_eq!([&unknown["chance"], &unknown["attempts"][1]["chance"]], [0.125, 94.0 / 256.0]);
    assert_eq!(unknown["attempts"][1]["away_chance"], (1.0 - 0.75 * (1.0 - 94.0 / 256.0)) / 2.0);
    assert!(unknown["notes"][0].as_str().unwrap().starts_with("One Diglett in two has Arena Trap"));
    assert_eq!(diglett(json!({"speed": 99}))["chance"], 0.5);
    assert_eq!(diglett(json!({"wild": "diglett 20 sand-veil"}))["chance"], 0.25);
    assert_eq!(diglett(json!({"runner": "pidgey 10"}))["chance"], 0.25);
    assert_eq!(diglett(json!({"failed_attempts": 1}))["chance"], 94.0 / 256.0);
    assert_eq!(diglett(json!({"runner": "rattata 10"}))["chance"], 0.5 + 0.25 * 0.25);
    assert_eq!(ask(flee(json!({"runner": "magnemite 20", "wild": "magneton 30"})))["chance"], 0.125);
}

#[test]
fn nothing_is_hurt_or_asleep_in_the_safari_zone() {
    let fresh = ask(catch(json!({"species": "chansey", "kind": "safari"})));
    for way in [json!({"kind": "safari"}), json!({"ball": "safari-ball"})] {
        let answer = ask(catch(with(json!({"species": "chansey", "hp": 1, "status": "sleep"}), way)));
        assert_eq!(
            [&answer["chance"], &answer["hp"], &answer["status"]],
            [&fresh["chance"], &json!(150), &Value::Null]
        );
    }
}

#[test]
fn chansey_is_worth_baiting_and_nidoran_is_not() {
    let chansey = printed(&["safari", "chansey"]);
    assert!(chansey.contains("30 balls: 19.08%") && chansey.contains("Start with: 2 bait, 3 balls"), "{chansey}");
    assert!(printed(&["safari", "nidoran-f"]).contains("nothing but balls"));
}

#[test]
fn a_matchup_can_start_from_a_situation_file() {
    let page = printed(&["matchup", "misty", "--team", "examples/team.txt", "--situation", "examples/situation.json"]);
    assert!(page.contains("Starmie Lv 21, 40 HP") && page.contains("Lv 21, 31 HP"), "{page}");
    assert!(!page.contains("Staryu"), "{page}");
}

#[test]
fn a_matchup_agrees_with_the_other_ops() {
    let setting = json!({"trainer": "misty", "player": ["ivysaur 20 vine-whip tackle", "pikachu 20"]});
    let bare = ask(with(setting.clone(), json!({"op": "matchup", "assume_badges": false})));
    assert_eq!((&bare["badges"], &bare["badges_assumed"]), (&json!([]), &json!(false)));
    let answer = ask(with(setting.clone(), json!({"op": "matchup"})));
    assert_eq!((&answer["badges"], &answer["badges_assumed"]), (&json!(["boulder"]), &json!(true)));
    assert_eq!(each(&answer["pairs"], "foe_slot"), json!([1, 1, 2, 2]));

    let pair = &answer["pairs"][0];
    let picks = ask(with(setting, json!({"op": "foe-moves", "badges": [1]})));
    (0..4).for_each(|slot| assert_near(&pair["foe_moves"][slot]["chance"], picks["moves"][slot].as_f64().unwrap()));
    let tackle = ask(damage("tackle", json!({"attacker": "ivysaur 20", "defender": "misty:staryu", "badges": [1]})));
    assert_eq!(pair["moves"][1]["rolls"], tackle["rolls"]);
    assert_eq!(pair["moves"][0]["next"], json!([{"slot": 2, "chance": 1.0}]));
    assert_eq!(answer["pairs"][2]["moves"][0]["next"], json!([]));
}

#[test]
fn a_knock_out_first_spares_the_player() {
    let (player, foe) = (["rattata 20 hp=1 quick-attack bite"], ["jolteon 30 hp=1 swift"]);
    let pair = &ask(json!({"op": "matchup", "player": player, "foe": foe}))["pairs"][0];
    assert_eq!((&pair["first_chance"], &pair["faint_chance"]), (&json!(0.0), &json!(1.0)));
    assert_eq!(each(&pair["moves"], "faint_chance"), json!([0.0, 1.0]));
    assert_eq!(each(&pair["moves"], "ko_chance"), json!([1.0, 0.0]));
}

#[test]
fn a_paste_can_be_the_foe_in_doubles() {
    let page = printed(&[
        "matchup",
        "--foe",
        "examples/team.txt",
        "--team",
        "examples/team.txt",
        "--doubles",
        "--against",
        "1",
    ]);
    assert!(page.contains("Partners stand by") && page.contains("At a glance"), "{page}");
}

#[test]
fn refusals_name_the_field_and_the_value() {
    let cases = [
        (damage("tackle", json!({"uses": 21})), "uses: 21 is out of range; use 1 to 20"),
        (damage("metronome", json!({})), "move: metronome calls another move"),
        (damage("tackle", json!({"kind": "wally"})), "kind: FireRed has no \"wally\""),
        (damage("tackle", json!({"game": "emerald", "kind": "pokedude"})), "Emerald has no \"pokedude\""),
        (damage("tackle", json!({"game": "ruby", "badges": [1]})), "badges: lockon does not cover"),
        (damage("tackle", json!({"defender": "onix 14 hp=0"})), "defender.hp: 0"),
        (catch(json!({"hp_percent": 0})), "hp_percent: 0"),
        (catch(json!({"ball": "potion"})), "ball: potion is not a ball"),
        (catch(json!({"game": "ruby"})), "catching in Ruby"),
        (flee(json!({"attempts": 51})), "attempts: 51"),
        (json!({"op": "safari", "species": "chansey", "balls": 31}), "balls: 31"),
        (json!({"op": "safari", "species": "pikachu", "game": "ruby"}), "Safari Zone in Ruby"),
        (json!({"op": "matchup", "trainer": "misty", "player": ["mew 5"], "against": 3}), "against: 3"),
        (json!({"op": "matchup", "trainer": "misty", "player": ["mew 5"], "foe_fainted": [1, 2]}), "foe_fainted:"),
    ];
    for (request, words) in cases {
        let message = refusal(request);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_later_move_is_shown_after_the_first_has_landed() {
    let damage = |mut request: serde_json::Value| {
        request["op"] = json!("damage");
        ask(request)
    };
    let (snorlax, chansey) = (json!("snorlax 70"), json!("chansey 50"));
    let staged = |stages: [i8; 7]| json!({"words": "charizard 50", "stages": stages});
    for (first, defender, later, attacker_then, defender_then) in [
        ("overheat", &chansey, "flamethrower", staged([0, 0, -2, 0, 0, 0, 0]), chansey.clone()),
        ("superpower", &snorlax, "slash", staged([-1, -1, 0, 0, 0, 0, 0]), snorlax.clone()),
        ("zap-cannon", &snorlax, "smelling-salt", staged([0; 7]), json!("snorlax 70 paralyzed")),
        ("iron-tail", &snorlax, "slash", staged([0; 7]), snorlax.clone()),
    ] {
        let both = damage(json!({"attacker": "charizard 50", "defender": defender, "move": first, "then": [later]}));
        let alone = damage(json!({"attacker": attacker_then, "defender": defender_then, "move": later}));
        assert_eq!(both["then"][0]["rolls"], alone["rolls"], "after {first}");
    }
}

#[test]
fn a_trainers_pokemon_gets_no_boost_from_a_badge() {
    for defender in ["wartortle 25", "brock:onix"] {
        let range = |badges: &[&str]| {
            let request = json!({"op": "damage", "attacker": "misty:starmie", "defender": defender, "move": "swift", "badges": badges});
            ask(request)["rolls"].take()
        };
        // Only a defender of the player's own gains, from the Soul Badge.
        assert_eq!(range(&["boulder"]), range(&[]));
        assert_eq!(range(&["soul"]) == range(&[]), defender.contains(':'));
    }
}

#[test]
fn a_move_that_deals_nothing_says_why() {
    for (used, defender, why) in [
        ("earthquake", "gengar 30", Some("Levitate stops it")),
        ("surf", "lapras 30 water-absorb", Some("Water Absorb stops it")),
        ("tackle", "gengar 30", Some("the target is immune to it")),
        ("surf", "shedinja 30", Some("Wonder Guard stops it")),
        ("dream-eater", "lapras 30", Some("it fails as things stand")),
        ("growl", "gengar 30", Some("it is a status move")),
        ("tackle", "pikachu 30", None),
    ] {
        let answer = ask(json!({"op": "damage", "attacker": "mew 30", "defender": defender, "move": used}));
        assert_eq!(answer["why_not"].as_str(), why, "{used} at {defender}");
    }
}
