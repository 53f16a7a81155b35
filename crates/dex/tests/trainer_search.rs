//! Finding trainers.

use lockon_dex::{Badges, Dex, Species, starter_in};

fn found(name: &str, starter: Option<Species>) -> String {
    Dex::firered().find_trainer(name, starter).map_or_else(|error| error.to_string(), |trainer| trainer.id.to_string())
}

#[test]
fn part_of_a_name_is_enough() {
    let names = [
        ("misty", "leader-misty"),
        ("Lt. Surge", "leader-lt-surge"),
        ("lorelei", "elite-four-lorelei"),
        ("lorelei rematch", "elite-four-lorelei-2"),
        ("ben", "youngster-ben"),
        ("ben 2", "youngster-ben-2"),
        ("giovanni silph", "boss-giovanni-2"),
        ("Team Rocket Grunt", "team-rocket-grunt"),
    ];
    for (name, id) in names {
        assert_eq!(found(name, None), id);
    }
}

#[test]
fn the_starter_decides_the_rivals_team() {
    assert_eq!(found("rival-cerulean", Some(Species::CHARMANDER)), "rival-cerulean-squirtle");
    assert_eq!(found("champion", Some(Species::BULBASAUR)), "champion-first-charmander");
    assert_eq!(found("rival-cerulean-squirtle", Some(Species::SQUIRTLE)), "rival-cerulean-squirtle");
    assert_eq!(starter_in([Species::PIDGEY, Species::BLASTOISE]), Some(Species::SQUIRTLE));
    assert_eq!(starter_in([Species::IVYSAUR, Species::BLASTOISE]), None);
}

#[test]
fn several_matches_are_listed_with_their_places() {
    assert!(found("rival", None).contains("\nrival-ss-anne (S.S. Anne 2F Corridor)\n"));
    assert!(found("rival cerulean", None).contains("rival-cerulean-squirtle (Cerulean City, if you chose Charmander)"));
    assert!(found("giovanni", None).ends_with("leader-giovanni (Viridian City Gym)"));
}

#[test]
fn a_slip_gets_the_nearest() {
    for (name, id) in
        [("leader-brok", "leader-brock"), ("sabrena", "leader-sabrina"), ("rival-ceruleen", "rival-cerulean")]
    {
        assert!(found(name, None).contains(&format!("the nearest is \"{id}")), "{}", found(name, None));
    }
}

#[test]
fn each_leader_is_met_with_the_badges_before_theirs() {
    let trainers = &Dex::firered().trainers;
    let leaders = trainers.iter().filter(|trainer| trainer.id.starts_with("leader-"));
    assert!(leaders.map(|leader| leader.badges).eq((0..8).map(Badges::first)));
    assert!(trainers.is_sorted_by_key(|trainer| if trainer.rematch { 9 } else { trainer.badges.iter().count() }));
}
