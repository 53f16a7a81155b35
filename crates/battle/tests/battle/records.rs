//! No move and no rule of the AI reads a record that is forgotten in its fight.

use lockon_battle::{Battle, Choice, Event, Kind, Recalled, Setting, Setup, Snapshot};
use lockon_chance::Scripted;
use lockon_dex::{Ability, Ai, Dex, Game, Item, Move, Named};
use strum::VariantArray;

use crate::harness::{FOE, Fight, PLAYER, setup};

#[test]
fn every_move_does_the_same_when_the_unread_is_forgotten() {
    let dex = Dex::firered();
    for (used, foe) in Move::all(dex).flat_map(|used| ["pound speed=1", "pound", "ember"].map(|foe| (used, foe))) {
        let mut setup = setup(Kind::Link, "snorlax 50 splash", &format!("mew 50 {foe}"));
        (setup.player[0].moves[1], setup.player[0].pp[1]) = (used, 5);
        let Fight { setting, battle } = Fight::of(setup);
        let course = |forgets: bool| {
            let (mut battle, mut script, mut events) = (battle, Scripted::default(), Vec::new());
            for slot in [0, 1] {
                for slot in [slot, 0] {
                    battle.choose(&setting, Choice::Move { slot, aim: None }).unwrap();
                }
                while battle.question().is_none() && battle.outcome().is_none() {
                    // As in the harness, since each type of listener compiles the rules again.
                    let mut listen: &mut dyn FnMut(Event) = &mut |event| events.push(event);
                    battle.advance_a_little(&setting, &mut script, &mut listen);
                    if forgets {
                        battle.forget_unread(&setting);
                    }
                }
            }
            events
        };
        assert_eq!(course(true), course(false), "{}", dex[used].id);
    }
}

#[test]
fn the_ai_scores_every_move_the_same_when_the_unread_is_forgotten() {
    let last_moves = [Move::TACKLE, Move::EMBER, Move::TOXIC, Move::LOCK_ON].map(Recalled::of);
    let games = [(Dex::firered(), Ai::LEADER), (Dex::of(Game::Emerald), Ai::LEADER | Ai::SETUP_FIRST_TURN | Ai::RISKY)];
    for ((dex, ai), used) in games.into_iter().flat_map(|game| Move::all(game.0).map(move |used| (game, used))) {
        let mut setup = setup(Kind::Trainer, "lanturn 50 splash", "mew 50 splash");
        (setup.foe[0].moves[1], setup.foe[0].pp[1]) = (used, 5);
        let setting = Setting::new(dex, Setup { ai, ..setup }).unwrap();
        let check = |state: &dyn Fn(&mut Snapshot)| {
            let mut snapshot = Snapshot::new(&setting);
            state(&mut snapshot);
            let mut battle = snapshot.resume(&setting).unwrap();
            let odds = |battle: &Battle| battle.foe_actions::<f64>(&setting, FOE);
            let mindful = odds(&battle);
            battle.forget_unread(&setting);
            assert_eq!(odds(&battle), mindful, "{}", dex[used].id);
        };
        for last in last_moves.into_iter().chain([Recalled::FAILED]) {
            check(&|snapshot| snapshot[PLAYER].last_move = last);
            if dex.game().is_hoenn() {
                check(&|snapshot| snapshot.ai_mut().shown[0][0] = last);
            }
        }
        for &ability in Ability::VARIANTS {
            check(&|snapshot| snapshot.ai_mut().abilities[PLAYER] = ability);
        }
        check(&|snapshot| snapshot.ai_mut().item = Item::LEFTOVERS);
        check(&|snapshot| snapshot.field_mut().turns_passed = 9);
    }
}
