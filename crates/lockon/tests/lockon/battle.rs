//! `lockon::Battle`.

use std::collections::HashMap;

use lockon::Context;
use lockon::battle::{Battle, Choice, Dice, Side};
use serde_json::{Value, json};

fn battle(setup: Value) -> Battle {
    Battle::new(&setup.to_string().parse().unwrap(), &Context::new()).unwrap()
}

fn choice(text: &str) -> Choice {
    text.parse().unwrap()
}

#[test]
#[allow(clippy::mutable_key_type, reason = "a battle's cached fingerprint has no part in its hash")]
fn steps_fall_as_the_outcomes_say() {
    let start = battle(json!({"player": ["wartortle 21 mega-punch"], "trainer": "misty"}));
    let outcomes = start.outcomes(choice("move 1")).unwrap();
    let (mut counts, mut dice): (HashMap<_, _>, _) =
        (outcomes.iter().map(|next| (&next.0, 0.0)).collect(), Dice::new(1));
    for _ in 0..20_000 {
        let mut next = start.clone();
        next.step(choice("move 1"), &mut dice).unwrap();
        *counts.get_mut(&next).unwrap() += 1.0 / 20_000.0;
    }
    assert!(outcomes.iter().all(|(next, chance)| (counts[next] - chance).abs() < 0.01 && next.turns() == 1));
}

#[test]
fn masks_features_and_bytes_keep_up_with_random_play() {
    let player = ["snorlax 25 hyper-beam rest", "ledian 25 baton-pass", "pikachu 20"];
    for (seed, trainer) in (0..20).zip(["misty", "twins-eli-anne"].into_iter().cycle()) {
        let bag = json!({"potion": 1, "ether": 1, "x-attack": 1});
        let mut battle = battle(json!({"player": player, "trainer": trainer, "style": "shift", "bag": bag}));
        let (mut dice, names) = (Dice::new(seed), battle.feature_names());
        while battle.outcome().is_none() {
            let (mut mask, mut features, mut choices) = (Vec::new(), Vec::new(), battle.choices());
            battle.write_mask(&mut mask);
            battle.write_features(Side::Player, &mut features);
            let mut allowed: Vec<_> = battle.all_choices().iter().zip(mask).filter(|x| x.1).map(|x| *x.0).collect();
            allowed.sort();
            choices.sort();
            assert_eq!(allowed, choices);
            assert!(features.len() == names.len() && features.iter().all(|value| value.abs() <= 1.0));
            battle.step(choices[(seed + u64::from(battle.turns()) * 7) as usize % choices.len()], &mut dice).unwrap();
        }
        assert_eq!(Battle::from_bytes(&battle.to_bytes(), &Context::new()).unwrap(), battle);
    }
}

#[test]
fn a_side_does_not_see_the_others_pick() {
    let start = battle(json!({"kind": "link", "player": ["pikachu 20"], "foe": ["onix 20"]}));
    let [one, other] = ["move 1", "move 2"].map(|text| start.outcomes(choice(text)).unwrap().remove(0).0);
    assert_eq!(one.side_to_choose(), Some(Side::Foe));
    assert_eq!(one.seen_by(Side::Foe), other.seen_by(Side::Foe));
    assert_ne!(one.seen_by(Side::Player), other.seen_by(Side::Player));
}

#[test]
fn damaged_bytes_and_other_data_are_refused() {
    let bytes = battle(json!({"player": ["pikachu 20"], "trainer": "brock"})).to_bytes();
    for place in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[place] ^= 1;
        assert!(Battle::from_bytes(&damaged, &Context::new()).is_err());
        assert!(Battle::from_bytes(&bytes[..place], &Context::new()).is_err());
    }
    let hack = r#"{"format": "lockon-data", "version": 1, "trainers": {"leader-brock": {"party": ["steelix 20"]}}}"#;
    assert!(Battle::from_bytes(&bytes, &Context::new().with_data(hack).unwrap()).is_err());
}
