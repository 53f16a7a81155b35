//! IVs, natures and abilities that the player does not know.

use lockon::{Context, Foe, Team};
use serde_json::{Value, json};

use crate::support::{ask, printed, refusal};

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn damage(attacker: &str, defender: &str, used: &str) -> Value {
    ask(json!({"op": "damage", "attacker": attacker, "defender": defender, "move": used}))
}

fn fight(player: Value, rest: Value) -> Value {
    let mut request = json!({"op": "fight", "player": [player], "policy": "first-move", "effort": "quick"});
    request.as_object_mut().unwrap().extend(rest.as_object().unwrap().clone());
    ask(request)
}

#[test]
fn damage_is_the_mean_over_every_iv() {
    let answer = damage("squirtle 12 ivs=?", "geodude 14 ivs=31/31/31/31/10-13/31", "bubble");
    let known = |own: u8, its: u8| {
        damage(&format!("squirtle 12 ivs={own}"), &format!("geodude 14 ivs=31/31/31/31/{its}/31"), "bubble")
    };
    let each = (0..32).flat_map(|own| (10..14).map(move |its| (own, its)));
    let mean = each.map(|(own, its)| number(&known(own, its)["ko_chance"][0])).sum::<f64>() / 128.0;
    assert!((0.05..0.95).contains(&mean) && (number(&answer["ko_chance"][0]) - mean).abs() < 1e-9, "{mean} {answer}");
    assert_eq!(answer["exact"], true);
    let total: f64 = answer["histogram"].as_array().unwrap().iter().map(|loss| number(&loss["chance"])).sum();
    assert!((total - 1.0).abs() < 1e-9);
}

#[test]
fn a_threshold_is_the_least_iv_that_does_it() {
    let answer = damage("squirtle 12 ivs=?", "brock:onix", "water-gun");
    let is_sure = |threshold: &&Value| threshold["label"].as_str().unwrap().ends_with("knocks out Onix in one use");
    let threshold = answer["thresholds"].as_array().unwrap().iter().find(is_sure).unwrap_or_else(|| panic!("{answer}"));
    let iv = number(&threshold["iv"]);
    let least = |iv: f64| number(&damage(&format!("squirtle 12 ivs={iv}"), "brock:onix", "water-gun")["range"][0]);
    let hp = number(&answer["defender"]["hp"]);
    assert!(least(iv - 1.0) < hp && hp <= least(iv));
    assert_eq!((&threshold["stat"], number(&threshold["chance"])), (&json!("sp-attack"), (32.0 - iv) / 32.0));
}

#[test]
fn too_many_ways_are_sampled_within_the_margin() {
    let answer = damage("machamp 100 ivs=? nature=?", "snorlax 100 ivs=? nature=?", "brick-break");
    let [least, most] = ["least", "most"].map(|end| number(&answer["extremes"][end]["ko_chance"][1]));
    assert!(answer["exact"] == false && (0.0..0.05).contains(&number(&answer["margin"])), "{answer}");
    assert!((least..=most).contains(&number(&answer["ko_chance"][1])));
}

#[test]
fn stats_narrow_down_what_is_unknown() {
    let context = Context::new();
    let real = context.filled_in(&"charmander 50 modest ivs=3/9/15/21/27/30".into()).unwrap();
    let stats = real.stats.unwrap().map(|stat| stat.to_string()).join("/");
    let answer = damage(&format!("charmander 50 stats={stats}"), "onix 50", "ember");
    assert_eq!(answer["attacker"]["stats"], json!(real.stats));
    assert_eq!(
        answer["ko_chance"],
        damage("charmander 50 modest ivs=3/9/15/21/27/30", "onix 50", "ember")["ko_chance"]
    );
    let unsure = &answer["unknown"][0];
    assert!(unsure["natures"].as_array().unwrap().contains(&json!("modest")), "{unsure}");
    assert_eq!(unsure["iv_ranges"][0], json!([2, 3]));

    let wrong =
        json!({"op": "damage", "attacker": "onix 14 stats=36/20/99/15/20/27", "defender": "onix 9", "move": "cut"});
    assert!(refusal(wrong).contains("Defense, not 99"));
}

#[test]
fn what_is_unknown_survives_every_way_of_writing_it() {
    let paste = "Squirtle\nLevel: 14\nIVs: 10-31 SpA / ? Spe\n? Nature\n\nCharmander 14\nStats: 36/21/19/23/21/25\n\n\
        Pidgey 9\nIVs: ?\nNature: ?\n\nonix 14 ivs=5-9 ability=? 50%\n";
    let read = |text: &str| ask(json!({"op": "team", "text": text, "paste": true}));
    let unknown =
        |party: &Value| ask(json!({"op": "foe-moves", "player": party, "trainer": "brock"}))["unknown"].clone();
    let team = read(paste);
    let first = unknown(&team["party"]);
    assert_eq!(first[0]["label"], "IVs of 31/31/31/10-31/31/0-31, any nature");
    assert_eq!(
        (&first[2]["label"], &first[3]["label"]),
        (&json!("any IVs, any nature"), &json!("IVs of 5-9, Rock Head or Sturdy"))
    );
    assert_eq!(unknown(&read(team["paste"].as_str().unwrap())["party"]), first);
    assert_eq!(unknown(&json!(Team::read(paste.as_bytes(), &Context::new()).unwrap().party())), first);
}

#[test]
fn words_settle_what_a_file_leaves_unknown_and_the_other_way() {
    let team = Team::read(b"squirtle 14 ivs=? nature=?\npidgey 9 bold ivs=3", &Context::new()).unwrap();
    assert_eq!(json!(team.member("squirtle ivs=4").unwrap().unknown), json!(["nature"]));
    let pidgey = team.member("pidgey ivs=?").unwrap();
    assert_eq!((pidgey.ivs, json!(pidgey.unknown), pidgey.nature), (None, json!(["ivs"]), Some("bold".into())));
}

#[test]
fn faults_in_what_is_unknown_are_named() {
    let cases = [
        (json!("onix 14 ivs=20-10"), "from 20 to 31"),
        (json!("onix 14 ivs=? ivs=3"), "given twice"),
        (json!("onix 14 bold nature=?"), "both given and unknown"),
        (json!("onix 14 ivs=? hidden-power-ice"), "settles the IVs"),
        (json!({"words": "onix 14", "iv_ranges": vec![[9, 40]; 6]}), "iv_ranges[1]: 40 is out of range"),
        (json!({"words": "onix 14", "unknown": ["iv"]}), "ivs"),
    ];
    for (pokemon, part) in cases {
        let message = refusal(json!({"op": "foe-moves", "player": [pokemon], "trainer": "brock"}));
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn a_fight_is_the_mean_over_what_is_unknown_and_names_what_it_turns_on() {
    // Whoever moves first wins.
    let player = |ivs: &str| json!(format!("rattata 50 swift hp=1 ivs=31/31/31/31/31/{ivs}"));
    let foe = json!({"kind": "wild", "foe": ["rattata 50 swift hp=1 ivs=31/31/31/31/31/8"]});
    let answer = fight(player("?"), foe.clone());
    // IVs of 8 and 9 tie, and the 22 above them are faster.
    assert!((number(&answer["win"]) - 23.0 / 32.0).abs() < number(&answer["margin"]), "{answer}");
    let split = &answer["thresholds"][0];
    assert_eq!(split["label"], "From 10 Speed IV (82 Speed), Rattata outspeeds Rattata");
    assert!(split["from"]["win"] == 1.0 && number(&split["below"]["win"]) < 0.2);
    assert_eq!(fight(player("31"), foe)["perfect_ivs"], json!(["Rattata"]));
}

#[test]
fn a_wild_foe_may_have_either_ability_unless_it_is_stated() {
    let team = Team::read(b"pikachu 40 thunderbolt hp=1", &Context::new()).unwrap();
    let win = |wild: &str| {
        let terms = team.against(Foe::Wild(&wild.into())).unwrap();
        let answer = fight(json!(terms.player[0]), json!({"kind": "wild", "foe": terms.foe}));
        (number(&answer["win"]), number(&answer["margin"]))
    };
    let (either, margin) = win("chinchou 5 swift");
    assert!((either - 0.5).abs() < margin, "{either}");
    assert_eq!([win("chinchou 5 swift volt-absorb").0, win("chinchou 5 swift illuminate").0], [0.0, 1.0]);
}

#[test]
fn an_answer_says_that_ivs_of_31_were_taken() {
    let page = printed(&["damage", "squirtle 14", "brock:onix", "bubble"]);
    assert!(page.contains("IVs: all 31 for Squirtle, as when none are stated."), "{page}");
}

#[test]
fn a_turn_fits_any_damage_that_a_wild_foe_may_deal() {
    let fits = |foe: &str, hp: u16| {
        let seen = json!({"player": [{"hp": hp}]});
        let turn = json!({"op": "turn", "kind": "wild", "player": ["chansey 50 splash"], "foe": [foe], "choices": ["move 1"], "seen": seen});
        !ask(turn)["outcomes"].as_array().unwrap().is_empty()
    };
    let range = |words: &str| damage(words, "chansey 50", "swift");
    let full = number(&range("rattata 30")["defender"]["hp"]);
    let weakest = (full - number(&range("rattata 30 ivs=0 modest")["range"][0])) as u16;
    assert!(fits("rattata 30 swift ivs=? nature=?", weakest) && !fits("rattata 30 swift ivs=15", weakest));
    assert!(!fits("rattata 30 swift ivs=? nature=?", weakest + 1));
}

#[test]
fn a_forecast_is_no_surer_than_the_sturdiest_foe_allows() {
    let ko_chance = |foe: &str| {
        let fight = json!({"kind": "wild", "player": ["squirtle 20 swift"], "foe": [foe], "policy": "first-move", "effort": "quick"});
        number(&ask(json!({"op": "advise", "fight": fight, "forecast": true}))["forecast"]["exchanges"][0]["ko_chance"])
    };
    let least = number(&damage("squirtle 20", "rattata 15 ivs=15", "swift")["range"][0]);
    let [typical, unknown] =
        ["ivs=15", "ivs=? nature=?"].map(|genes| ko_chance(&format!("rattata 15 splash hp={least} {genes}")));
    assert!(typical == 1.0 && (0.5..1.0).contains(&unknown), "{typical} {unknown}");
}

#[test]
fn a_matchup_weighs_what_is_unknown() {
    let player = "rattata 50 swift ivs=31/31/31/31/31/?";
    let answer =
        ask(json!({"op": "matchup", "kind": "wild", "player": [player], "foe": ["rattata 50 swift guts ivs=8"]}));
    assert!((number(&answer["pairs"][0]["first_chance"]) - 23.0 / 32.0).abs() < number(&answer["margin"]), "{answer}");
    assert!(answer["exact"] == false && number(&answer["margin"]) < 0.06);
}
