//! Emerald through each door. Its battles are in `conformance/`.

use lockon::battle::Dice;
use lockon::{Battle, Context, Game};
use serde_json::{Value, json};

use crate::support::{ask, printed, refusal};

fn in_emerald(mut request: Value) -> Value {
    request["game"] = "emerald".into();
    request
}

fn figure(request: Value, pointer: &str) -> f64 {
    ask(in_emerald(request)).pointer(pointer).and_then(Value::as_f64).unwrap_or(0.0)
}

#[test]
fn two_trainers_fight_together() {
    let team = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/emerald/wattson.txt");
    let args = ["fight", "aroma-lady-rose", "--and", "deandre", "--team", team, "--game", "emerald"];
    let answer: Value =
        printed(&[&args[..], &["--policy", "greedy", "--effort", "quick", "--json"]].concat()).parse().unwrap();
    assert_eq!(answer["trainer_name"], "Aroma Lady Rose and Youngster Deandre");
}

#[test]
fn a_battle_takes_its_game_from_the_context_and_keeps_it_in_its_bytes() {
    let setup = json!({"player": ["swampert 42", "absol 42"], "trainer": "tate and liza"});
    let mut battle =
        Battle::new(&setup.to_string().parse().unwrap(), &Context::new().with_game(Game::Emerald)).unwrap();
    let mut dice = Dice::new(0);
    while battle.outcome().is_none() {
        assert_eq!(Battle::from_bytes(&battle.to_bytes(), &Context::new()).unwrap(), battle);
        battle.step(battle.choices()[0], &mut dice).unwrap();
    }
}

#[test]
fn what_is_not_covered_is_refused_by_name() {
    let fight = |game, fields: Value| {
        let mut request = json!({"op": "foe-moves", "game": game, "player": ["mudkip 9", "ralts 9"]});
        request.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        refusal(request)
    };
    for (message, words) in [
        (fight("emerald", json!({"foe": ["mew 9"], "kind": "frontier"})), "Battle Frontier"),
        (fight("emerald", json!({"trainer": "anabel"})), "Battle Frontier"),
        (fight("emerald", json!({"trainer": "maxie mossdeep"})), "Steven"),
        (fight("ruby", json!({"foe": ["mew 9"]})), "Ruby and Sapphire"),
        (fight("firered", json!({"trainers": ["brock", "misty"]})), "trainers: only in Emerald"),
        (fight("emerald", json!({"trainer": "roxanne", "trainers": ["roxanne", "brawly"]})), "keep one"),
    ] {
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_trainers_badges_boost_damage() {
    let damage = |badges: Value| {
        let request = json!({"op": "damage", "attacker": "mudkip 19", "defender": "brawly:machop", "move": "tackle"});
        let mut request = in_emerald(request);
        request["badges"] = badges;
        ask(request)
    };
    assert_eq!(damage(Value::Null), damage(json!(["stone"])));
    assert_ne!(damage(Value::Null), damage(json!([])));
}

#[test]
fn the_dive_ball_is_for_underwater() {
    let chance = |terrain| {
        figure(
            json!({"op": "catch", "species": "relicanth", "level": 30, "ball": "dive", "terrain": terrain}),
            "/chance",
        )
    };
    assert!(chance("underwater") > 3.0 * chance("water"));
}

#[test]
fn there_is_no_running_from_the_first_battle() {
    let answer = ask(in_emerald(json!({"op": "flee", "speed": 9, "foe_speed": 5, "kind": "first-battle"})));
    assert_eq!(answer["reason"], "story");
}

#[test]
fn one_pokeblock_holds_a_curious_pokemon_for_good() {
    let request = json!({"op": "safari", "species": "pinsir", "pokeblocks": 1, "reaction": "curious"});
    let answer = ask(in_emerald(request));
    assert_eq!(answer["plan"][0]["throws"][0], "pokeblock");
    assert!(answer["chance"].as_f64() > answer["balls_only_chance"].as_f64().map(|alone| 2.0 * alone));
}

#[test]
fn the_leads_ability_bears_on_what_is_met() {
    let odds = |area, method, ability, pointer| {
        let lead = json!({"ability": ability, "level": 30});
        figure(json!({"op": "encounter-odds", "area": area, "method": method, "steps": 5, "lead": lead}), pointer)
    };
    let electric = |ability| -> f64 {
        let shares = ["/species/electrike/chance", "/species/minun/chance", "/species/plusle/chance"];
        shares.map(|share| odds("route-110", "land", ability, share)).iter().sum()
    };
    assert!((electric("static") - (1.0 + electric("none")) / 2.0).abs() < 1e-9);
    let first = |ability| odds("route-101", "land", ability, "/first/4");
    assert!((first("keen-eye") - first("none") / 2.0).abs() < 1e-9);
    assert!((odds("route-102", "old-rod", "suction-cups", "/first/0") - 0.925).abs() < 1e-3);
    let top = |ability| odds("route-102", "old-rod", ability, "/species/magikarp/levels/10");
    assert!((top("pressure") - 0.35).abs() < 1e-3 && top("none") < 0.12);
}
