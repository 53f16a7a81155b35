use std::collections::BTreeSet;

use lockon_battle::{Ask, Battle, Circumstance, Kind, Setting, Setup, Side, Spot, Style};
use lockon_chance::{Cartridge, Sampler};
use lockon_dex::{Ai, Dex, Game, Held, Item, Move, Named, Pokemon, Species};
use serde_json::{Value, json};

use super::Situation;
use crate::Terms;
use crate::{Result, json};

fn pick<T>(dice: &mut Sampler, mut options: impl Iterator<Item = T> + Clone) -> T {
    options.nth(dice.index(options.clone().count())).unwrap()
}

/// Anyone, with any moves and items.
fn random_setting(game: Game, dice: &mut Sampler) -> Setting<'static> {
    let dex = Dex::of(game);
    let kind = [Kind::Wild, Kind::Link, Kind::FirstBattle].get(dice.index(10)).copied().unwrap_or_default();
    let kind = kind.in_game(game).unwrap();
    let doubles = kind == Kind::Trainer && dice.index(3) == 0;
    let mut pokemon = || {
        let mut pokemon = Pokemon::new(dex, pick(dice, Species::all(dex)), 20 + dice.index(5) as u8);
        let first = dice.index(350);
        pokemon.moves =
            [0, 89, 178, 267].map(|step| Move::all(dex).cycle().nth(first + step + dice.index(80)).unwrap());
        pokemon.item = pick(dice, Item::all(dex).filter(|&item| dex[item].held != Held::None));
        pokemon.refreshed(dex)
    };
    let mut party = |size| (0..size).map(|_| pokemon()).collect();
    let setup = Setup {
        kind,
        doubles,
        second_trainer: (doubles && game.is_hoenn()).then_some(2),
        style: Style::Shift,
        ai: if kind == Kind::Trainer { Ai::LEADER } else { Ai::empty() },
        foe_items: if kind == Kind::Trainer { vec![Item::POTION, Item::FULL_HEAL] } else { Vec::new() },
        bag: Some(vec![(Item::POTION, 2), (Item::REVIVE, 1)]),
        ..Setup::new(party(3), party(if kind.has_trainer() { 3 } else { 1 }))
    };
    Setting::new(dex, setup).unwrap()
}

fn written(setting: &Setting, battle: &Battle) -> String {
    serde_json::to_string(&Situation::of(setting, battle)).unwrap()
}

/// Answers what is asked at random, and the same for a twin.
fn choose(setting: &Setting, battles: &mut [Battle], dice: &mut Sampler) {
    while battles[0].question().is_some() {
        let choices = battles[0].choices(setting);
        let choice = choices[dice.index(choices.len()).min(dice.index(choices.len()))];
        for battle in &mut *battles {
            assert_eq!(battle.choices(setting), choices);
            battle.choose(setting, choice).unwrap();
        }
    }
}

#[test]
fn a_battle_taken_up_from_its_situation_goes_on_alike() {
    let (mut asked, mut met, mut mid_turn) = (BTreeSet::new(), BTreeSet::new(), 0);
    for seed in 0..500 {
        let mut dice = Sampler::new(seed);
        let setting = &random_setting(if seed < 350 { Game::FireRed } else { Game::Emerald }, &mut dice);
        let mut battle = Battle::new(setting);
        battle.sample(setting, &mut dice);
        while battle.outcome().is_none() && battle.turns_passed() < 30 {
            let situation = Situation::of(setting, &battle);
            let text = written(setting, &battle);
            let twin = situation.battle(setting).unwrap_or_else(|error| panic!("seed {seed}: {error} in {text}"));
            assert_eq!(written(setting, &twin), text, "seed {seed}");
            let mut both = [battle, twin];
            let is_alone = !setting.setup().doubles && setting.setup().kind != Kind::Link;
            let is_comparable = battle.is_turn_start() || (is_alone && situation.waiting.is_empty());
            choose(setting, &mut both[..1 + usize::from(is_comparable)], &mut dice);
            both[1].sample(setting, &mut dice.clone());
            both[0].sample(setting, &mut dice);
            let [next, twins_next] = both.map(|battle| written(setting, &battle));
            if is_comparable {
                assert_eq!(twins_next, next, "seed {seed}, from {text}");
                mid_turn += usize::from(!battle.is_turn_start());
            }
            battle = both[0];
            asked.extend(situation.asked);
            met.extend(situation.player.active.into_iter().flat_map(|active| active.conditions.into_keys()));
        }
    }
    assert!(mid_turn > 300, "{mid_turn}");
    assert_eq!(asked.len(), 5, "{asked:?}");
    assert!(met.len() > Circumstance::on_pokemon().len() * 3 / 4, "{met:?}");
}

#[test]
fn a_situation_gives_no_hidden_counter_away() {
    let setting = setting(json!({"player": ["parasect 50 spore"], "foe": ["snorlax 5 splash"]}));
    let (mut battles, mut situations) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..40 {
        let (mut battle, mut cartridge) = (Battle::new(&setting), Cartridge::new(seed));
        battle.replay(&setting, &mut cartridge);
        battle.choose(&setting, battle.choices(&setting)[0]).unwrap();
        battle.replay(&setting, &mut cartridge);
        battles.insert(battle.as_bytes().to_vec());
        situations.insert(written(&setting, &battle));
    }
    assert_eq!((battles.len(), situations.len()), (4, 1));
}

fn setting(terms: Value) -> Setting<'static> {
    json::read::<Terms>(&terms).unwrap().setting_with_bag(Dex::firered(), &Default::default(), false).unwrap()
}

fn against_misty(situation: Value) -> Result<Battle> {
    let setting = setting(json!({"player": ["gyarados 22", "pikachu 20"], "trainer": "misty", "style": "shift"}));
    json::read::<Situation>(&situation)?.battle(&setting)
}

#[test]
fn little_needs_saying_and_intimidate_does_not_act_again() {
    let battle = against_misty(json!({"foe": {"party": [{"hp": 0}, {"hp": 31}]}})).unwrap();
    assert_eq!((battle[Spot::FoeLeft].slot, battle.hp(Spot::FoeLeft), battle[Spot::FoeLeft].stages), (1, 31, [0; 7]));
    assert_eq!(battle.able(Side::Player).len(), 2);
    assert!(battle.is_turn_start());
}

#[test]
fn what_is_asked_follows_from_who_has_fainted() {
    let fallen = json!({"party": [{"hp": 0}], "active": [{"slot": 1}]});
    let asked = |situation| against_misty(situation).unwrap().question().unwrap().ask;
    assert_eq!(asked(json!({"player": fallen})), Ask::Replacement);
    assert_eq!(asked(json!({"foe": fallen, "announced": 2})), Ask::Shift);
}

#[test]
fn turns_so_far_narrow_a_hidden_counter() {
    let confused = |turns: u8| json!({"foe": {"active": [{"conditions": {"confusion": {"turns": turns}}}]}});
    let left = |turns| against_misty(confused(turns)).unwrap()[Spot::FoeLeft].confusion.range();
    assert_eq!([left(0), left(2), left(4)], [(2, 5), (1, 3), (1, 1)]);
}

#[test]
fn a_pokemon_can_have_grown_only_as_far_as_the_foes_allow() {
    let pikachu = |grown: Value| against_misty(json!({"player": {"party": [{}, grown]}}));
    let at_21 = pikachu(json!({"level": 21})).unwrap();
    assert_eq!(at_21.party(Side::Player)[1].level, 21);
    assert!(pikachu(json!({"level": 26})).unwrap_err().to_string().contains("use 20 to 21"));
}

#[test]
fn what_nobody_came_with_can_be_in_play_and_keeps_its_records() {
    let tricked =
        against_misty(json!({"foe": {"party": [{"item": "leftovers"}]}, "player": {"items_used": ["potion"]}}));
    assert_eq!(tricked.unwrap()[Spot::FoeLeft].item, lockon_dex::Item::LEFTOVERS);

    let setting = setting(json!({"player": ["abra 20 splash"], "foe": ["snorlax 20 splash"], "kind": "wild"}));
    let situation = json!({
        "player": {"party": [{"moves": ["encore"]}]},
        "foe": {"active": [{"conditions": {"last-move": {"move": "splash"}}}]},
    });
    let mut battle = json::read::<Situation>(&situation).unwrap().battle(&setting).unwrap();
    battle.forget_unread(&setting);
    battle.choose(&setting, battle.choices(&setting)[0]).unwrap();
    battle.replay(&setting, &mut Cartridge::new(0));
    assert!(battle[Spot::FoeLeft].encore.is_running());
}

#[test]
fn an_error_names_its_field() {
    let with = |conditions: Value| json!({"player": {"active": [{"conditions": conditions}]}});
    for (situation, field) in [
        (json!({"foe": {"party": [{}, {"hp": 999}]}}), "foe.party[2].hp"),
        (json!({"foe": {"party": [{"hp": 0}, {"hp": 0}]}}), "foe.party"),
        (json!({"foe": {"party": [{"status": "burn", "status_turns": 2}]}}), "foe.party[1].status_turns"),
        (json!({"foe": {"active": [{"slot": 3}]}}), "foe.active[1].slot"),
        (json!({"foe": {"items_used": ["super-potion", "super-potion"]}}), "foe.items_used[2]"),
        (json!({"foe": {"party": [{"hp": 0}], "active": [{"slot": 1}]}}), "announced"),
        (json!({"player": {"active": [{"stages": [0, 7, 0, 0, 0, 0, 0]}]}}), "player.active[1].stages[2]"),
        (json!({"player": {"conditions": {"reflect": {"turns": 5}}}}), "player.conditions.reflect.turns"),
        (with(json!({"confusion": {"turns": 5}})), "player.active[1].conditions.confusion.turns"),
        (with(json!({"torment": {"turns": 1}})), "player.active[1].conditions.torment.turns"),
        (with(json!({"charging": {"move": "tackle"}})), "player.active[1].conditions.charging.move"),
        (with(json!({"encore": {"move": "surf"}})), "player.active[1].conditions"),
        (json!({"asked": "replacement"}), "asked"),
        (json!({"weather": "hail"}), "weather_turns"),
    ] {
        assert_eq!(against_misty(situation).unwrap_err().field(), Some(field));
    }
}
