//! Battles that are stated, and not played up to.

use lockon_battle::{Kind, Lasting, Setup, Side, Snapshot, Spot};
use lockon_dex::Status;

use crate::harness::{FOE, Fight, PLAYER, setup};

#[test]
fn a_hidden_counter_can_be_stated_and_is_kept_from_the_player() {
    let mut fight = Fight::link("abra 9 splash", "snorlax 9 splash");
    let mut snapshot = Snapshot::of(&fight.setting, &fight, Side::Player);
    let (sleeper, unknown) = (snapshot.member_mut(Side::Foe, 0), Lasting::SLEEP.after(0).unwrap());
    assert_eq!(unknown.with_true_count(6), None);
    (sleeper.status, sleeper.sleep) = (Status::Sleep, unknown.with_true_count(3).unwrap());
    fight.battle = snapshot.resume(&fight.setting).unwrap();
    assert_eq!(fight.as_seen(&fight.setting).member(FOE).sleep, unknown);
    let asleep = [(); 3].map(|()| {
        fight.play("move 1, move 1");
        fight.status(FOE) == Status::Sleep
    });
    assert_eq!(asleep, [true, true, false]);
}

#[test]
fn a_figure_that_the_game_could_not_hold_is_refused() {
    let fight = Fight::link("abra 9 splash", "snorlax 9 splash");
    let mut snapshot = Snapshot::new(&fight.setting);
    snapshot[PLAYER].slot = 1;
    assert_eq!(snapshot.resume(&fight.setting).unwrap_err().field, "slot");
}

#[test]
fn each_of_two_trainers_fills_only_their_own_spot() {
    let foes = "abra 2 splash, oddish 2 splash, onix 2 splash";
    let setup = setup(Kind::Trainer, "mew 50 surf, abra 9 splash", foes);
    let mut fight = Fight::of(Setup { doubles: true, second_trainer: Some(2), ..setup });
    assert_eq!([fight[FOE].slot, fight[Spot::FoeRight].slot], [0, 2]);
    fight.play("move 1, move 1");
    assert_eq!((fight[FOE].slot, fight.present(&fight.setting).has(Spot::FoeRight)), (1, false));
}
