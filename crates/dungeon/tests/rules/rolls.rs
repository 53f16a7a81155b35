//! The defences and the two rolls.

use lockon_chance::{Exact, Sampler, Scripted, Weight};
use lockon_dex::Keyword;
use lockon_dungeon::{Ability, IqSkill, Item, Miss, Turn, Weather};
use strum::VariantArray;

use super::*;

#[test]
fn defences_stop_a_move_unless_it_reaches_past_them() {
    assert_eq!(by_game(Move::Tackle, &duel(&[Status::Protect])).first, Err(Miss::Protect));
    assert_eq!(lands(Move::Thunder, &duel(&[Status::Flying])), "73/100");
    assert_eq!(lands(Move::Thunder, &duel(&[Status::Diving])), "0");

    let mut room = duel(&[]);
    room[TARGET].abilities = vec![Ability::Soundproof];
    assert_eq!(by_game(Move::Growl, &room).first, Err(Miss::Soundproof));
}

#[test]
fn thunder_heeds_the_weather_that_its_user_feels() {
    let mut room = duel(&[]);
    for (weather, chance) in [(Weather::Rain, "1"), (Weather::Sunny, "51/100")] {
        room.weather = weather;
        assert_eq!(lands(Move::Thunder, &room), chance);
    }
    room[Who::ATTACKER].item = Some(Item::WeatherBand);
    assert_eq!(lands(Move::Thunder, &room), "73/100");
}

#[test]
fn cuts_come_before_stages_and_each_product_is_rounded_down() {
    let mut room = duel(&[]);
    room.weather = Weather::Sandstorm;
    room[Who::ATTACKER].abilities = vec![Ability::Compoundeyes, Ability::Hustle];
    room[TARGET].abilities = vec![Ability::SandVeil];
    room[TARGET].item = Some(Item::DetectBand);
    room[TARGET].iq_skills = vec![IqSkill::QuickDodger];
    // 93 - 60 = 33; 33 × 384/256 = 49; 49 × 128/256 = 24.
    assert_eq!(lands(Move::RegularAttack, &room), "6/25");

    room[TARGET].sticky = true;
    room[TARGET].evasion_stage = 20;
    // 63 × 384/256 = 94; the stage stops at 20; 94 × 38/256 = 13.
    assert_eq!(lands(Move::RegularAttack, &room), "13/100");

    room[TARGET].statuses = vec![Status::Exposed];
    assert_eq!(lands(Move::RegularAttack, &room), "47/100");
}

#[test]
fn whiffer_misses_all_but_a_sure_hit_attackers_regular_attack() {
    let mut room = duel(&[]);
    room[Who::ATTACKER].statuses = vec![Status::Whiffer];
    room[Who::ATTACKER].iq_skills = vec![IqSkill::SureHitAttacker];
    assert_eq!([Move::Swift, Move::RegularAttack].map(|used| lands(used, &room)), ["0", "1"]);
}

#[test]
fn a_charging_move_is_on_its_user_but_solarbeam_needs_no_charge_in_sun() {
    let charge = Attack { turn: Turn::Charge, ..Attack::new(Move::Solarbeam) };
    let mut room = duel(&[]);
    assert_eq!(charge.strike(&mut room, TARGET).defender, Who::ATTACKER);
    room.weather = Weather::Sunny;
    assert_eq!(charge.strike(&mut room, TARGET).defender, TARGET);
}

#[test]
fn dream_eater_wakes_a_spawned_sleeper_and_so_fails() {
    assert_eq!(lands(Move::DreamEater, &duel(&[Status::Asleep])), "1");
    assert_eq!(chance(&by_game(Move::DreamEater, &duel(&[Status::InitialSleep])), Outcome::Fails), "1");
}

#[test]
fn each_roll_is_a_draw_of_its_own() {
    let mut room = duel(&[]);
    room[TARGET].item = Some(Item::DetectBand);
    let strike = by_game(Move::Tackle, &room);
    let outcome = |rolls: &[(&'static str, u32)]| {
        let mut script = Scripted::new(rolls);
        let outcome = strike.roll(&mut script);
        assert_eq!(script.unused(), []);
        outcome
    };
    assert_eq!(outcome(&[("first-roll", 1)]), Outcome::Miss(Miss::Roll));
    assert_eq!(outcome(&[("first-roll", 0), ("second-roll", 1)]), Outcome::SecondMiss);
    assert_eq!(outcome(&[("first-roll", 0), ("second-roll", 0)]), Outcome::Lands);
    assert_eq!(chance(&strike, Outcome::Lands), "91/200");
    assert_eq!(strike.first.as_ref().unwrap().chance_16bit().to_string(), "11469/16384");

    let mut sampler = Sampler::new(1);
    let landed = (0..10_000).filter(|_| strike.roll(&mut sampler) == Outcome::Lands).count();
    assert!(landed.abs_diff(4550) < 200, "{landed}");
}

#[test]
fn a_move_lands_with_the_product_of_its_rolls() {
    let mut room = duel(&[Status::Asleep]);
    room[Who::ATTACKER].statuses = vec![Status::Asleep];
    room[Who::ATTACKER].accuracy_stage = 7;
    for &used in Move::VARIANTS {
        let strike = by_game(used, &room);
        let second = match &strike.second {
            Some(lockon_dungeon::Second::Roll(check)) => check.chance(),
            _ => Exact::one(),
        };
        assert_eq!(lands(used, &room), strike.first.unwrap().chance().times(&second).to_string(), "{}", used.id());
    }
}
