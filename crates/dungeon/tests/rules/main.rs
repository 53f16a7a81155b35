//! The rules, one topic a module.

mod redirects;
mod rolls;
mod targets;

use lockon_dungeon::{Attack, Direction, Move, Outcome, Pokemon, Reading, Room, Side, Status, Strike, Tile, Who};

/// The first Pokémon after the attacker.
const TARGET: Who = Who(1);

/// A team member at the origin who faces east, and a wild Pokémon on each of the tiles.
fn room(tiles: &[(i32, i32)]) -> Room {
    let mut room = Room::new(Pokemon { facing: Direction::East, ..Pokemon::new(None, Side::Team) });
    for &(x, y) in tiles {
        room.add(Pokemon { at: Some(Tile { x, y }), ..Pokemon::new(None, Side::Wild) });
    }
    room
}

/// The attacker, face to face with a target that has these statuses.
fn duel(statuses: &[Status]) -> Room {
    let mut room = room(&[(1, 0)]);
    room[TARGET].statuses = statuses.to_vec();
    room
}

fn by_game(used: Move, room: &Room) -> Strike {
    Attack::new(used).strike(&mut room.clone(), TARGET)
}

fn by_guide(used: Move, room: &Room) -> Strike {
    Attack { reading: Reading::Guide, ..Attack::new(used) }.strike(&mut room.clone(), TARGET)
}

fn chance(strike: &Strike, of: Outcome) -> String {
    strike.odds().of(|outcome| outcome == of).to_string()
}

fn lands(used: Move, room: &Room) -> String {
    chance(&by_game(used, room), Outcome::Lands)
}
