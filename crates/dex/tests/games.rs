//! What differs between the games' tables.

use lockon_dex::{Dex, Game, Item, Move, Named, Pokemon, Species};

fn deoxys(game: Game) -> Pokemon {
    Pokemon::new(Dex::of(game), Species::DEOXYS, 50)
}

#[test]
fn deoxys_takes_the_form_of_its_game() {
    assert_eq!(deoxys(Game::FireRed).stats, [125, 200, 40, 200, 40, 170]);
    assert_eq!(deoxys(Game::LeafGreen).stats, [125, 90, 180, 90, 180, 110]);
    assert_eq!(deoxys(Game::Emerald).stats, [125, 115, 110, 115, 110, 200]);
    assert_eq!(deoxys(Game::Ruby).stats, [125, 170, 70, 170, 70, 170]);
    let last_move = |game| deoxys(game).moves[3];
    assert_eq!(
        [Game::FireRed, Game::LeafGreen, Game::Emerald].map(last_move),
        [Move::HYPER_BEAM, Move::MIRROR_COAT, Move::EXTREME_SPEED]
    );
}

#[test]
fn only_the_hp_of_a_stored_deoxys_counts() {
    let (dex, stored) = (Dex::of(Game::LeafGreen), [120, 170, 70, 170, 70, 170]);
    assert_eq!(deoxys(Game::LeafGreen).stats_from_stored(dex, stored), [120, 90, 180, 90, 180, 110]);
    assert_eq!(Pokemon::new(dex, Species::MEW, 50).stats_from_stored(dex, stored), stored);
}

#[test]
fn every_game_has_the_common_names() {
    let names = |dex: &'static Dex| {
        let species = Species::all(dex).map(move |species| &*dex[species].name);
        let moves = Move::all(dex).map(move |known| &*dex[known].name);
        species.chain(moves).chain(Item::all(dex).map(move |item| dex[item].id))
    };
    for game in [Game::LeafGreen, Game::Emerald, Game::Ruby] {
        assert!(names(Dex::of(game)).eq(names(Dex::common())), "{game:?}");
    }
}
