//! What `lockon bench` measures. It reads clocks, which the library's answers never do.

pub mod battles;
mod clock;
pub mod expand;
pub mod playouts;
pub mod ranges;
pub mod sweep;

pub use clock::seconds;
use lockon_battle::{Kind, Setting, Setup, SetupError};
use lockon_dex::{Dex, Pokemon, Status};

type Result<T> = std::result::Result<T, SetupError>;

/// A party healed, with three PP Ups on every move.
fn ready(dex: &Dex, mut party: Vec<Pokemon>) -> Vec<Pokemon> {
    for pokemon in &mut party {
        pokemon.pp_ups = [3; 4];
        (pokemon.hp, pokemon.pp) = (pokemon.stats[0], pokemon.max_pp(dex));
        (pokemon.status, pokemon.sleep_turns) = (Status::None, None);
    }
    party
}

/// The two parties of a workload.
pub struct Parties(pub [Vec<Pokemon>; 2]);

impl Parties {
    /// Healed, with three PP Ups on every move.
    pub fn new(dex: &Dex, parties: [Vec<Pokemon>; 2]) -> Self {
        Self(parties.map(|party| ready(dex, party)))
    }

    /// A link battle between them.
    ///
    /// # Errors
    /// If a party cannot fight.
    pub fn link_battle(self, dex: &Dex) -> Result<Setting<'_>> {
        link_battle(dex, self.0)
    }
}

fn link_battle(dex: &Dex, [player, foe]: [Vec<Pokemon>; 2]) -> Result<Setting<'_>> {
    Setting::new(dex, Setup { kind: Kind::Link, ..Setup::new(player, foe) })
}
