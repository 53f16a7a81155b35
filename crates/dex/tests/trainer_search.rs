//! Finding trainers.

use lockon_dex::{Badges, Dex, Game, Playthrough, Rival, Species};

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
    assert_eq!(Dex::firered().starter_in([Species::PIDGEY, Species::BLASTOISE]), Some(Species::SQUIRTLE));
    assert_eq!(Dex::firered().starter_in([Species::IVYSAUR, Species::BLASTOISE]), None);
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
    for game in [Game::FireRed, Game::Emerald] {
        let trainers = &Dex::of(game).trainers;
        let leaders = trainers.iter().filter(|trainer| trainer.id.starts_with("leader-") && !trainer.rematch);
        assert!(leaders.map(|leader| leader.badges).eq((0..8).map(Badges::first)));
        assert!(trainers.is_sorted_by_key(|trainer| if trainer.rematch { 9 } else { trainer.badges.iter().count() }));
    }
}

#[test]
fn emeralds_trainers_go_by_the_names_that_players_use() {
    let playthrough = Playthrough { starter: Some(Species::MUDKIP), rival: Some(Rival::May) };
    let found = |name| Dex::of(Game::Emerald).find_trainer(name, playthrough).map(|trainer| &*trainer.id);
    let names = [
        ("roxanne", "leader-roxanne"),
        ("Tate and Liza", "leader-tate-liza"),
        ("tate & liza", "leader-tate-liza"),
        ("rival route 110", "rival-may-route-110-treecko"),
        ("brendan lilycove", "rival-brendan-lilycove-treecko"),
        ("wally victory road", "pkmn-trainer-wally-victory-road"),
        ("champion", "champion-wallace"),
        ("steven", "pkmn-trainer-steven"),
    ];
    names.into_iter().for_each(|(name, id)| assert_eq!(found(name), Ok(id)));
    for (name, reason) in [("anabel", "Battle Frontier"), ("maxie mossdeep", "beside Steven"), ("misty", "FireRed")] {
        assert!(found(name).unwrap_err().to_string().contains(reason), "{name}");
    }
}
