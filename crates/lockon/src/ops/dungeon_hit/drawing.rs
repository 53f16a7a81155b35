//! A room drawn as text: rows of tiles, then a key with a line for each Pokémon.
//!
//! ```text
//! #.a..
//! #@b.#
//!
//! @: pikachu
//! a: rhyhorn, team
//! b: pidgey, asleep
//! weather: rain
//! ```

use lockon_dex::Keyword;
use lockon_dungeon::{Floor, Weather};

use super::{Pokemon, words};
use crate::{Error, Result, json};

/// The mark of the attacker.
pub const ATTACKER: char = '@';
/// The size of a whole floor of the game, in tiles.
const LARGEST: [i32; 2] = [56, 32];

/// What a drawing says.
#[derive(Default)]
pub struct Drawing {
    /// In the key's order.
    pub pokemon: Vec<Drawn>,
    pub walls: Vec<[i32; 2]>,
    pub weather: Option<Weather>,
    pub floor: Option<Floor>,
    rows: i32,
    /// The marks on the map that the key has yet to explain, with their tiles and lines.
    unexplained: Vec<(char, [i32; 2], usize)>,
}

/// A Pokémon of the key.
pub struct Drawn {
    pub mark: char,
    pub line: usize,
    pub fields: Pokemon,
}

/// The same error, as a fault of one line of the room.
pub fn on_line(line: usize, error: &Error) -> Error {
    Error::new(format!("line {line}: {error}")).at("room")
}

impl Drawing {
    pub fn read(text: &str) -> Result<Self> {
        let mut drawing = Self::default();
        let lines =
            text.trim_start_matches('\u{feff}').lines().map(|line| line.split("//").next().unwrap_or(line).trim());
        // The map is read first, so the key may stand on either side of it.
        let (key, map): (Vec<_>, Vec<_>) = lines.zip(1..).partition(|(line, _)| line.contains(':'));
        for (row, line) in map.into_iter().filter(|(row, _)| !row.is_empty()) {
            drawing.add_row(row, line).map_err(|error| on_line(line, &error))?;
        }
        for (entry, line) in key {
            drawing.add_entry(entry, line).map_err(|error| on_line(line, &error))?;
        }
        if let Some(&(mark, _, line)) = drawing.unexplained.first() {
            let problem = format!("the key does not say who {mark:?} is; add a line such as \"{mark}: pidgey\"");
            return Err(on_line(line, &Error::new(problem)));
        }
        Ok(drawing)
    }

    fn add_row(&mut self, row: &str, line: usize) -> Result<()> {
        for (mark, x) in row.chars().filter(|mark| !mark.is_whitespace()).zip(0..) {
            let ([width, height], tile) = (LARGEST, [x, self.rows]);
            if x >= width || self.rows >= height {
                return Err(Error::new(format!("the map is too large; a floor is {width} tiles by {height}")));
            }
            match mark {
                '.' => {}
                '#' => self.walls.push(tile),
                _ if self.unexplained.iter().any(|seen| seen.0 == mark) => {
                    return Err(Error::new(format!(
                        "{mark:?} is on the map twice; give each Pokémon its own letter, or if this line is part of \
                         the key, write it like \"a: pidgey\""
                    )));
                }
                ATTACKER | 'a'..='z' | 'A'..='Z' => self.unexplained.push((mark, tile, line)),
                _ => return Err(Error::new(format!("{mark:?} is not a tile; use '.', '#', '@' or a letter"))),
            }
        }
        self.rows += 1;
        Ok(())
    }

    fn add_entry(&mut self, entry: &str, line: usize) -> Result<()> {
        let (name, text) = entry.split_once(':').map_or((entry, ""), |(name, text)| (name.trim(), text.trim()));
        let repeated = match (name, name.parse::<char>()) {
            ("weather", _) => self.weather.replace(Weather::find(text)?).is_some(),
            ("floor", _) => self.floor.replace(Floor::find(text)?).is_some(),
            (_, Ok(mark)) if self.pokemon.iter().any(|drawn| drawn.mark == mark) => true,
            (_, Ok(mark)) => return self.add_pokemon(mark, text, line),
            _ => {
                let name = json::shortened(name);
                return Err(Error::new(format!("unknown key {name:?}; use '@', one letter, weather or floor")));
            }
        };
        if repeated { Err(Error::new(format!("{name:?} is in the key twice; keep one"))) } else { Ok(()) }
    }

    fn add_pokemon(&mut self, mark: char, text: &str, line: usize) -> Result<()> {
        let Some(index) = self.unexplained.iter().position(|seen| seen.0 == mark) else {
            return Err(Error::new(format!("{mark:?} is not on the map; draw it, or remove this line")));
        };
        let mut fields = words::read(text)?;
        if fields.at.replace(self.unexplained.remove(index).1).is_some() {
            return Err(Error::new("the map gives the tile; remove this").at("at"));
        }
        self.pokemon.push(Drawn { mark, line, fields });
        Ok(())
    }
}
