//! Whom each range and aim picks.

use lockon_dungeon::IqSkill;

use super::*;

fn picked(used: Move, room: &Room) -> Vec<usize> {
    Attack::new(used).targets(room).into_iter().map(|who| who.0).collect()
}

#[test]
fn a_corner_stops_only_some_moves() {
    let mut room = room(&[(1, 1)]);
    room[Who::ATTACKER].facing = Direction::SouthEast;
    assert_eq!(picked(Move::Tackle, &room), [1]);
    room.walls.insert(Tile { x: 0, y: 1 });
    assert_eq!([picked(Move::Tackle, &room), picked(Move::Ember, &room)], [vec![], vec![1]]);
}

#[test]
fn moves_around_the_user_go_counterclockwise() {
    let room = room(&[(-1, 0), (1, -1), (1, 1), (1, 0), (2, 0)]);
    assert_eq!(picked(Move::WideSlash, &room), [3, 4, 2]);
    assert_eq!(picked(Move::LovelyKiss, &room), [4, 2, 1, 3]);
}

#[test]
fn quick_attack_passes_an_ally_and_a_beam_does_not() {
    let mut room = room(&[(1, 0), (2, 0)]);
    room[TARGET].side = Side::Team;
    assert_eq!([picked(Move::QuickAttack, &room), picked(Move::IceBeam, &room)], [[2], [1]]);
}

#[test]
fn a_beam_flies_ten_tiles_over_the_hidden_until_a_wall() {
    assert!(picked(Move::IceBeam, &room(&[(11, 0)])).is_empty());
    let mut room = room(&[(1, 0), (10, 0)]);
    room[TARGET].statuses = vec![Status::Digging];
    assert_eq!(picked(Move::IceBeam, &room), [2]);
    room.walls.insert(Tile { x: 5, y: 0 });
    assert!(picked(Move::IceBeam, &room).is_empty());
}

#[test]
fn room_moves_take_the_team_first_the_user_last_and_no_neutral() {
    let mut room = room(&[(3, 3), (4, 4), (5, 5)]);
    room[Who(2)].side = Side::Team;
    room[Who(3)].side = Side::Neutral;
    assert_eq!(picked(Move::HeatWave, &room), [1]);
    assert_eq!(picked(Move::Earthquake, &room), [2, 1]);
    assert_eq!(picked(Move::Agility, &room), [2, 0]);
    assert_eq!(picked(Move::Haze, &room), [2, 1, 0]);
    assert_eq!(picked(Move::SwordsDance, &room), [0]);

    room[Who::ATTACKER].statuses = vec![Status::Confused];
    assert_eq!(picked(Move::HeatWave, &room), [2, 1, 0]);
    room[Who::ATTACKER].iq_skills = vec![IqSkill::Nontraitor];
    assert_eq!(picked(Move::HeatWave, &room), [1]);
}

#[test]
fn a_named_target_is_struck_only_if_some_facing_would_pick_it() {
    let is_struck = |used, tiles: &[(i32, i32)]| Attack::new(used).aim_at(&mut room(tiles), TARGET).first.is_ok();
    assert!(is_struck(Move::Tackle, &[(-1, 1)]) && !is_struck(Move::Tackle, &[(2, 0)]));
    assert!(is_struck(Move::QuickAttack, &[(0, 2)]) && !is_struck(Move::QuickAttack, &[(0, 3)]));
    assert!(is_struck(Move::IceBeam, &[(-7, -7)]) && !is_struck(Move::IceBeam, &[(2, 1)]));
    assert!(!is_struck(Move::IceBeam, &[(3, 0), (2, 0)]), "another stands in the way");
    assert!(is_struck(Move::HeatWave, &[(9, 4)]) && !is_struck(Move::Agility, &[(1, 0)]));
}
