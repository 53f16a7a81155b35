use lockon_dex::{Ability, Dex, Item, Move, Nature, Species, Status};
use serde_json::{Value, json};

use super::{Pokemon, party};
use crate::wire::player;
use crate::{Badges, Result, json};

fn resolve(value: Value) -> Result<lockon_dex::Pokemon> {
    json::read::<Pokemon>(&value)?.resolve(Dex::firered())
}

#[test]
fn words_come_in_any_order_and_spelling() {
    let fields = resolve(json!({"species": "wartortle", "level": 25, "nature": "modest", "item": "mystic-water",
        "status": "burn"}));
    assert_eq!(
        fields.as_ref().map(|p| (p.nature, p.item, p.status)),
        Ok((Nature::Modest, Item::MYSTIC_WATER, Status::Burn))
    );
    for words in ["wartortle 25 modest @mystic-water burned", "BRN Lv. 25 Wartortle @ Mystic Water, Modest"] {
        assert_eq!(resolve(words.into()), fields, "{words}");
    }
}

#[test]
fn the_longest_name_wins() {
    let mime = resolve("lv14 mr mime poison sting poison ivs=0 50%".into()).unwrap();
    assert_eq!((mime.species, mime.moves[0], mime.status), (Species::MR_MIME, Move::POISON_STING, Status::Poison));
    assert_eq!((mime.hp, mime.stats[0]), (18, 35));
    assert_eq!(resolve("porygon 2".into()).map(|p| (p.species, p.level)), Ok((Species::PORYGON, 2)));
    assert_eq!(resolve("onix 9 sturdy".into()).unwrap().ability, Ability::Sturdy);
}

#[test]
fn a_trainers_pokemon_can_be_changed() {
    let dex = Dex::firered();
    let starmie = dex.find_trainer("leader-misty", None).unwrap().pokemon(dex).remove(1);
    assert_eq!(resolve("misty:starmie".into()).as_ref(), Ok(&starmie));
    let changed = resolve(json!({"words": "Misty:2 paralyzed", "level": 30})).unwrap();
    assert_eq!((changed.moves, changed.status, changed.stats[0]), (starmie.moves, Status::Paralysis, 76));
}

#[test]
fn every_trainers_pokemon_reads_back_from_its_fields() {
    let dex = Dex::firered();
    for pokemon in dex.trainers.iter().flat_map(|trainer| trainer.pokemon(dex)) {
        assert_eq!(Pokemon::full(dex, &pokemon).resolve(dex).as_ref(), Ok(&pokemon));
        assert_eq!(Pokemon::brief(dex, &pokemon).resolve(dex), Ok(pokemon));
    }
}

#[test]
fn faults_are_named() {
    let cases = [
        (json!({"level": 0}), "level: 0 is out of range; use 1 to 100"),
        (json!({"level": -5}), "level: -5 is out of range"),
        (json!({"level": 1e30}), "level: 1e+30 is out of range"),
        (json!({"levle": 5}), r#"levle: unknown field; the nearest is "level""#),
        (json!({"moves": ["bite", "takle"]}), r#"moves[2]: unknown move "takle"; the nearest is "tackle""#),
        (json!({"ivs": [32, 0, 0, 0, 0, 0]}), "ivs[1]: 32 is out of range; use 0 to 31"),
        (json!({"ivs": [1, 2, 3]}), "ivs: expected a list of 6, not [1,2,3]"),
        (json!({"evs": [255, 255, 1, 0, 0, 0]}), "evs: the EVs add up to 511"),
        (json!({"ability": "blaze"}), "ability: Squirtle cannot have blaze in this game; use torrent"),
        (json!({"hp": 999}), "hp: 999 is out of range; use 0 to 36"),
        (json!({"moves": ["tackle"], "pp": [36]}), "pp[1]: 36 is out of range; use 0 to 35"),
        (json!({"moves": ["tackle"], "pp": [57], "pp_ups": [3]}), "pp[1]: 57 is out of range; use 0 to 56"),
        (json!({"pp": [1]}), "pp: the list has 1; give 4"),
        (json!({"sleep_turns": 2}), "sleep_turns: 2 is given, but"),
        (json!({"exp": 5}), "exp: 5 is out of range"),
    ];
    for (mut fields, start) in cases {
        fields["words"] = "squirtle 12".into();
        let message = resolve(fields).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    let words = [
        ("onix", "level is missing"),
        ("onyx 14", "\"onix\""),
        ("onix 14 15", "level is given twice"),
        ("onix 14 toxic", "status=toxic"),
        ("onix 14 @leftover", "\"leftovers\""),
        ("misty:onix", "Staryu, Starmie"),
        ("mitsy:starmie", "leader-misty"),
    ];
    for (words, part) in words {
        let message = resolve(words.into()).unwrap_err().to_string();
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn a_party_needs_one_to_six_and_some_hp() {
    let message = |members: &[Pokemon]| party(Dex::firered(), members).unwrap_err().to_string();
    let onix = Pokemon::new("onix", 14);
    assert_eq!(message(&vec![onix.clone(); 7]), "the list has 7; give 1 to 6");
    assert!(message(&[Pokemon { hp: Some(0), ..onix }]).contains("all fainted"));
}

#[test]
fn badges_are_numbers_or_names_and_the_bag_holds_battle_items() {
    assert_eq!(json::read(&json!([2, "Boulder"])), Ok(Badges::first(2)));
    assert!(json::read::<Badges>(&json!([9])).unwrap_err().to_string().contains("9 is out of range"));
    let bag = |value: Value| player::bag(Dex::firered(), &json::read(&value)?);
    assert_eq!(bag(json!({"Potion": 2, "revive": 0})), Ok(vec![(Item::POTION, 2)]));
    assert!(bag(json!({"nugget": 1})).unwrap_err().to_string().contains("cannot be used in battle"));
}
