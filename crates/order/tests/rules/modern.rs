use lockon_dex::{Dex, Move, Named, Status};
use lockon_order::modern::{Ability, Arena, Item, Racer, arrange, moves, priority, speed};
use lockon_order::{Action, Entrant};

use crate::odds;

#[test]
fn eight_of_the_cartridges_moves_changed_priority() {
    let dex = Dex::firered();
    assert!(Move::all(dex).zip(moves()).all(|(old, new)| dex[old].id == new.id));
    let changed = Move::all(dex).filter(|&used| priority(dex, used) != dex[used].priority);
    let ids: Vec<&str> = changed.map(|used| used.id(dex)).collect();
    assert_eq!(ids, ["teleport", "bide", "protect", "detect", "endure", "extreme-speed", "fake-out", "follow-me"]);
}

#[test]
fn a_rom_hacks_priorities_stand() {
    let mut dex = Dex::firered().clone();
    dex[Move::PROTECT].priority = 1;
    let added = dex.add_move(dex[Move::COUNTER].clone());
    assert_eq!([Move::PROTECT, added, Move::NONE].map(|used| priority(&dex, used)), [1, -5, 0]);
}

#[test]
fn factors_round_once_with_a_half_going_down() {
    let scarfed = Racer { stat: 101, item: Item::ChoiceScarf, ..Racer::default() };
    assert_eq!(speed(&scarfed), 151);
    assert_eq!(speed(&Racer { tailwind: true, ..scarfed }), 303);
    assert_eq!(speed(&Racer { stat: 103, swamp: true, ..Racer::default() }), 26);
}

#[test]
fn quick_feet_ignores_paralysis() {
    let paralysed = Racer { stat: 100, status: Status::Paralysis, ..Racer::default() };
    assert_eq!([speed(&paralysed), speed(&Racer { ability: Ability::QuickFeet, ..paralysed })], [50, 150]);
}

#[test]
fn klutz_spares_only_training_gear() {
    let klutz = |item| speed(&Racer { stat: 100, ability: Ability::Klutz, item, ..Racer::default() });
    assert_eq!([Item::ChoiceScarf, Item::IronBall, Item::PowerLens].map(klutz), [100, 100, 50]);
}

#[test]
fn trick_room_reverses_speed_alone() {
    let lagger = Entrant { lags: true, ..Entrant::moving(0, 1) };
    let entrants = [lagger, Entrant::moving(0, 90), Entrant::moving(0, 10), Entrant::moving(1, 200)];
    let arena = Arena { doubles: true, trick_room: true };
    assert_eq!(odds(|chance| arrange(&entrants, arena, chance)), [([3, 2, 1, 0], "1".into())]);
}

#[test]
fn switches_race_only_in_a_single_battle() {
    let entrants = [10, 90].map(|speed| Entrant { action: Action::Switch, ..Entrant::moving(0, speed) });
    let first = |doubles| odds(|chance| arrange(&entrants, Arena { doubles, trick_room: false }, chance))[0].0[0];
    assert_eq!([first(false), first(true)], [1, 0]);
}

#[test]
fn a_tie_of_four_is_uniform() {
    let orders = odds(|chance| arrange(&[Entrant::moving(0, 50); 4], Arena::default(), chance));
    assert_eq!(orders.len(), 24);
    assert!(orders.iter().all(|(_, chance)| chance == "1/24"));
}
