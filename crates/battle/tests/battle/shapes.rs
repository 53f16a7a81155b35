//! Shapes hold just the battles that are found one at a time, with the same chances.

use std::collections::HashMap;

use lockon_battle::{Battle, Choice, Outcomes, Setting, Shape, Shapes, Spot};
use lockon_chance::{Budget, Meter};
use lockon_dex::{Ability, Dex, Held, Item, Move, Named};
use strum::VariantArray;

use crate::harness::{FOE, Fight, PLAYER};
use crate::laws::{differences, for_seeds};
use crate::random::Dice;

/// Compares the two listings from these battles, and returns how many shapes and outcomes there are.
fn assert_alike(setting: &Setting, battles: &[Battle]) -> (usize, usize) {
    let mut due = HashMap::<Battle, f64>::new();
    for battle in battles {
        for &(outcome, chance) in Outcomes::default().of(setting, battle) {
            *due.entry(outcome).or_default() += chance;
        }
    }
    let (from, mut shapes): (Vec<_>, _) = (battles.iter().copied().map(Shape::from).collect(), Shapes::default());
    let (found, outcomes) = (shapes.within(&mut Meter::new(Budget::UNLIMITED), setting, &from), due.len());
    for (outcome, chance) in found.iter().flat_map(Shape::battles) {
        let Some(due) = due.remove(&outcome) else {
            panic!("one is too many: {:#?}", due.keys().map(|other| differences(other, &outcome)).min_by_key(Vec::len));
        };
        assert!((chance / due - 1.0).abs() < 1e-10, "{due} has become {chance}");
    }
    assert!(due.is_empty(), "{} are missing", due.len());
    (found.len(), outcomes)
}

/// The battle with other HP for those who stand on the field.
fn with_other_hp(mut battle: Battle, setting: &Setting, dice: &mut Dice) -> Battle {
    let mut hp = battle.replace_hp([0; 12]);
    for spot in setting.spots() {
        let (its, max_hp) = (&mut hp[6 * spot.side() as usize + usize::from(battle[spot].slot)], battle[spot].max_hp);
        if *its > 0 {
            *its = if dice.one_in(4) { max_hp } else { 1 + dice.0.index(max_hp.into()) as u16 };
        }
    }
    battle.replace_hp(hp);
    battle
}

#[test]
fn in_random_battles_that_lead_with_each_move_ability_and_item() {
    let dex = Dex::firered();
    let mut moves = Move::all(dex).cycle();
    let mut abilities = Ability::VARIANTS.iter().cycle();
    let mut items = Item::all(dex).filter(|&item| dex[item].held != Held::None).collect::<Vec<_>>().into_iter().cycle();
    let (mut shapes, mut outcomes) = (0, 0);
    for_seeds(2 * Move::all(dex).count() as u64, |dice| {
        let (used, is_wide) = (moves.next().unwrap(), dice.one_in(4));
        // A double battle or a Metronome is too wide to list unless it has few rolls.
        let mut setup = dice.setup(dice.dex(), if is_wide { 3 } else { 15 });
        setup.doubles &= is_wide;
        for pokemon in setup.player.iter_mut().chain(&mut setup.foe) {
            pokemon.moves = pokemon.moves.map(|known| if known == Move::METRONOME { Move::POUND } else { known });
        }
        setup.doubles &= used != Move::METRONOME;
        setup.second_trainer = setup.second_trainer.filter(|_| setup.doubles);
        let lead = &mut setup.player[0];
        (lead.moves[0], lead.ability, lead.item) = (used, *abilities.next().unwrap(), items.next().unwrap());
        lead.pp = lead.max_pp(dex);
        let setting = Setting::new(dice.dex(), setup).unwrap();
        let (mut battle, first) = (Battle::new(&setting), Choice::Move { slot: 0, aim: None });
        for stop in 0..if setting.setup().doubles || used == Move::METRONOME { 2 } else { 5 } {
            if stop == 1 {
                _ = battle.choose(&setting, first);
            }
            dice.answer(&setting, &mut battle);
            let alike = [battle, with_other_hp(battle, &setting, dice), with_other_hp(battle, &setting, dice)];
            let counts = assert_alike(&setting, &alike);
            (shapes, outcomes) = (shapes + counts.0, outcomes + counts.1);
            battle.sample(&setting, &mut dice.0);
            if battle.outcome().is_some() {
                break;
            }
        }
    });
    assert!(outcomes > 2 * shapes, "{shapes} shapes hold only {outcomes} outcomes");
}

/// The turn in which both use their first move, from several HP.
fn first_turn(player: &str, foe: &str, hp: &[[u16; 2]]) -> (usize, usize) {
    let Fight { setting, mut battle } = Fight::link(player, foe);
    (0..2).for_each(|_| battle.choose_unchecked(&setting, battle.choices(&setting)[0]));
    let at = |&hp: &[u16; 2]| {
        let (mut battle, mut all) = (battle, [0; 12]);
        [PLAYER, FOE].into_iter().zip(hp).for_each(|(spot, hp): (Spot, _)| all[6 * spot.side() as usize] = hp);
        battle.replace_hp(all);
        battle
    };
    assert_alike(&setting, &hp.iter().map(at).collect::<Vec<_>>())
}

#[test]
fn recoil_and_drain_stay_in_one_shape() {
    let (shapes, outcomes) = first_turn("chansey 60 double-edge", "snorlax 50 mega-drain", &[[300, 200]]);
    assert!(shapes == 1 && outcomes > 50, "{shapes} shapes of {outcomes}");
}

#[test]
fn rolls_on_either_side_of_a_pinch_or_a_berry() {
    let around: Vec<_> = (40..70).step_by(7).map(|hp| [hp, 100]).collect();
    for player in ["charizard 50 ember blaze", "charizard 50 flail @sitrus-berry", "charizard 50 bide @salac-berry"] {
        first_turn(player, "jolteon 50 tackle", &around);
    }
}
