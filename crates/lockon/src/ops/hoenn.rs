//! Emerald and Ruby, for the calculators that cover a part of them.

use lockon_dex::names;

use crate::error::At;
use crate::{Error, Result};

/// Emerald or Ruby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hoenn(&'static str);

impl Hoenn {
    pub const RUBY: Self = Self("Ruby");

    /// Reads a request's `game`. FireRed and LeafGreen are `None`.
    pub fn read(game: Option<&str>) -> Result<Option<Self>> {
        let games =
            [(None, "firered"), (None, "leafgreen"), (Some(Self("Emerald")), "emerald"), (Some(Self::RUBY), "ruby")];
        game.map_or(Ok(None), |game| names::find("game", game, games.into_iter())).at("game")
    }

    /// The refusal of something that lockon knows only for FireRed and LeafGreen.
    pub fn lacks(self, what: &str) -> Error {
        Error::new(format!(r#"lockon does not cover {what} in {}; use the game "firered""#, self.0))
    }
}
