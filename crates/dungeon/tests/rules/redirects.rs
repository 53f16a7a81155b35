//! Who ends up as the defender, and what happens to it on the way.

use lockon_dungeon::{Ability, Belly, Event, Floor, Hitch, IqSkill, Item, Miss, Redirect, Rule, Species, Tactic};

use super::*;

const OTHER: Who = Who(2);

fn hitch(strike: &Strike) -> Option<Hitch> {
    strike
        .events
        .iter()
        .find_map(|event| if let Event::NotRedirected { hitch, .. } = event { Some(*hitch) } else { None })
}

fn with_rod_behind_the_target() -> Room {
    let mut room = room(&[(1, 0), (5, 0)]);
    room[OTHER].abilities = vec![Ability::Lightningrod];
    room
}

fn with_scarf(tiles: &[(i32, i32)]) -> Room {
    let mut room = room(tiles);
    room[TARGET].item = Some(Item::PassScarf);
    room
}

#[test]
fn snatch_steals_a_boost_and_its_failure_shuts_out_lightningrod() {
    let mut room = with_rod_behind_the_target();
    room[TARGET].statuses = vec![Status::Snatch];
    assert_eq!(by_game(Move::Charge, &room).defender, TARGET);

    room[Who::ATTACKER].statuses = std::mem::take(&mut room[TARGET].statuses);
    let strike = by_game(Move::Charge, &room);
    assert_eq!((strike.defender, strike.absorbed, hitch(&strike)), (Who::ATTACKER, false, Some(Hitch::OwnMove)));
}

#[test]
fn only_the_last_lightningrod_counts_and_the_team_is_listed_first() {
    let mut room = with_rod_behind_the_target();
    let last = room.add(Pokemon::new(Some(Species::Rhyhorn), Side::Team));
    assert_eq!(by_game(Move::Thunder, &room).defender, OTHER);

    room[last].side = Side::Neutral;
    assert_eq!(hitch(&by_game(Move::Thunder, &room)), Some(Hitch::NotAFoe));
}

#[test]
fn a_hidden_lightningrod_works_only_by_the_guide() {
    let mut room = with_rod_behind_the_target();
    room[OTHER].statuses = vec![Status::Flying];
    assert_eq!([by_game(Move::Thunder, &room).defender, by_guide(Move::Thunder, &room).defender], [TARGET, OTHER]);
}

#[test]
fn an_absorbed_move_can_miss_only_by_the_guide() {
    let mut room = with_rod_behind_the_target();
    room[Who::ATTACKER].statuses = vec![Status::Whiffer];
    assert_eq!(chance(&by_game(Move::Thunder, &room), Outcome::NoEffect), "1");
    assert_eq!(chance(&by_guide(Move::Thunder, &room), Outcome::Miss(Miss::Whiffer)), "1");
}

#[test]
fn pass_scarf_sweeps_one_way_in_the_game_and_both_by_the_guide() {
    // The holder faces west. One neighbour is a step clockwise of that, and one is behind it.
    let room = with_scarf(&[(1, 0), (0, -1), (2, 0)]);
    assert_eq!([by_game(Move::Tackle, &room).defender, by_guide(Move::Tackle, &room).defender], [Who(3), OTHER]);
}

#[test]
fn pass_scarf_spends_belly_from_one_strike_to_the_next() {
    let mut room = with_scarf(&[(1, 0), (2, 0)]);
    room[TARGET].belly = Belly(3001);
    let defenders = [(); 3].map(|()| Attack::new(Move::Tackle).strike(&mut room, TARGET).defender);
    assert_eq!((defenders, room[TARGET].belly), ([OTHER, OTHER, TARGET], Belly(0)));
}

#[test]
fn pass_scarf_says_why_it_fails() {
    let hitch_after = |change: fn(&mut Room)| {
        let mut room = with_scarf(&[(1, 0)]);
        change(&mut room);
        hitch(&by_game(Move::Tackle, &room))
    };
    assert_eq!(hitch_after(|room| room.floor = Floor::Fixed), Some(Hitch::PresetRoom));
    assert_eq!(hitch_after(|room| room[TARGET].belly = Belly::points(1)), Some(Hitch::Hungry));
    assert_eq!(hitch_after(|room| room[TARGET].statuses = vec![Status::Paused]), Some(Hitch::Unable(Status::Paused)));
    assert_eq!(hitch_after(|room| room[TARGET].tactic = Tactic::GetAway), Some(Hitch::Fleeing));
    assert_eq!(hitch_after(|room| room[TARGET].at = None), Some(Hitch::NoNeighbour));
}

#[test]
fn a_sleeper_woken_by_one_strike_passes_the_next() {
    let mut room = with_scarf(&[(1, 0)]);
    room[TARGET].statuses = vec![Status::InitialSleep, Status::Petrified];
    let [first, second] = [(); 2].map(|()| Attack::new(Move::Tackle).strike(&mut room, TARGET));
    assert_eq!(first.events[1..], [Event::Unpetrified(TARGET), Event::Woke(TARGET)]);
    assert_eq!(second.events[0], Event::Redirected { by: Redirect::PassScarf, from: TARGET, to: Who::ATTACKER });
}

#[test]
fn a_reflected_move_is_rolled_in_the_game_and_sure_by_the_guide() {
    let room = duel(&[Status::MagicCoat]);
    let rule = |strike: Strike| (strike.defender, strike.first.unwrap().rule);
    assert_eq!(rule(by_game(Move::Charm, &room)), (Who::ATTACKER, Rule::Roll));
    assert_eq!(rule(by_guide(Move::Charm, &room)), (Who::ATTACKER, Rule::OnSelf));
    assert_eq!(hitch(&by_game(Move::Tackle, &room)), Some(Hitch::WrongMove));
}

#[test]
fn mirror_move_needs_a_way_round_the_corner_and_turns_its_user() {
    let mut room = room(&[(1, 1)]);
    room.walls.insert(Tile { x: 1, y: 0 });
    room[TARGET].statuses = vec![Status::MirrorMove];
    assert_eq!(hitch(&by_game(Move::Ember, &room)), Some(Hitch::CannotAnswer));

    room[TARGET].species = Some(Species::Gastly);
    room[TARGET].iq_skills = vec![IqSkill::SuperMobile];
    assert_eq!(by_game(Move::Ember, &room).defender, TARGET);

    room.floor = Floor::Boss;
    assert_eq!(Attack::new(Move::Ember).strike(&mut room, TARGET).defender, Who::ATTACKER);
    assert_eq!(room[TARGET].facing, Direction::NorthWest);
}

#[test]
fn a_target_out_of_reach_is_woken_only_by_the_guide() {
    let room = duel(&[Status::Digging, Status::InitialSleep]);
    let (game, guide) = (by_game(Move::Tackle, &room), by_guide(Move::Tackle, &room));
    assert_eq!((game.first, game.events), (Err(Miss::OutOfReach), vec![Event::NotPicked(TARGET, Status::Digging)]));
    assert_eq!((guide.first, guide.events), (Err(Miss::OutOfReach), vec![Event::Woke(TARGET)]));
}
