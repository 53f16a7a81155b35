//! Emerald and Ruby, for the calculators that cover a part of them.

use lockon_dex::Game;

use crate::Error;

/// Emerald or Ruby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hoenn(Game);

impl Hoenn {
    /// Ruby and Sapphire.
    pub const RUBY: Self = Self(Game::Ruby);

    /// A request's `game`. FireRed and LeafGreen are `None`.
    pub fn of(game: Option<Game>) -> Option<Self> {
        game.filter(|game| game.is_hoenn()).map(Self)
    }

    /// The refusal of something that lockon knows only for FireRed and LeafGreen.
    pub fn lacks(self, what: &str) -> Error {
        Error::new(format!(r#"lockon does not cover {what} in {}; use the game "firered""#, self.0.title()))
    }
}
