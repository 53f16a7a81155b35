//! What differs between the games' battles, as plain data. Each rule reads its part where it is written.

use lockon_dex::{Ai, Badge, Game, MAX_LEVEL};

use crate::state::Spot;

/// One game's part of the rules.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rules {
    /// The badge that raises each of the player's stats by a tenth, with its name, in the order of [`Stat`].
    pub boosts: [(Badge, &'static str); 5],
    /// The level up to which each badge commands obedience, best first.
    pub obedience: [(Badge, u8); 4],
    /// The order in which a trainer's passes score its moves.
    pub ai_passes: &'static [Ai],
    /// Where the AI notes the ability or item that each spot shows, if it does.
    pub noted_at: [Option<Spot>; 4],
}

const FIRERED: Rules = Rules {
    boosts: [
        (Badge::First, "Boulder Badge"),
        (Badge::Fifth, "Soul Badge"),
        (Badge::Seventh, "Volcano Badge"),
        (Badge::Seventh, "Volcano Badge"),
        (Badge::Third, "Thunder Badge"),
    ],
    obedience: [(Badge::Eighth, MAX_LEVEL), (Badge::Sixth, 70), (Badge::Fourth, 50), (Badge::Second, 30)],
    ai_passes: &[Ai::BAD_MOVE, Ai::VIABILITY, Ai::TRY_TO_FAINT],
    // GLITCH: it has one note for the player's whole side, and keeps it when the Pokémon leaves.
    noted_at: [Some(Spot::PlayerLeft), None, Some(Spot::PlayerLeft), None],
};

impl Rules {
    pub(super) fn of(game: Game) -> Self {
        match game {
            Game::FireRed | Game::LeafGreen => FIRERED,
            // Only single hits, throws and escapes are asked of these, and they go as in FireRed.
            Game::Emerald | Game::Ruby => FIRERED,
        }
    }
}
