//! Teams in Showdown's text format, as programs write it and as people type it.
//!
//! Blank lines mean nothing here: a set runs from its heading to the next heading.

mod hidden_power;
mod line;
mod set;
mod spread;
mod write;

pub use line::level_in;
use lockon_dex::{Dex, PARTY_SIZE, starter_in};
pub use write::write;

use self::line::Line;
use self::set::Set;
use crate::text::shortened;
use crate::{Result, Team, Unreadable, decline};

/// The most sets in a paste: more than a party and 14 full boxes.
const MAX_SETS: usize = 500;
/// The most lines, blank ones included.
const MAX_LINES: usize = 20_000;
/// The longest line, in characters.
const LINE_LENGTH: usize = 500;
/// The most lines of other text above the first set.
const TITLE_LINES: usize = 50;

/// Reads a paste. Its first team, up to six, is the party; further sets count as boxed.
///
/// # Errors
/// If a line is wrong. The message shows it with its number.
pub fn read(dex: &Dex, text: &str) -> Result<Team> {
    let mut reader = Reader { dex, sets: Vec::new(), first_team: None, title: Vec::new() };
    let text = text.replace("\r\n", "\n");
    for (line, number) in text.split(['\n', '\r', '\u{2028}']).map(line::tidied).zip(1..) {
        if number > MAX_LINES {
            decline!("this paste has more than the limit of {MAX_LINES} lines");
        }
        reader.take(&line, number)?;
    }
    reader.finish()
}

struct Reader<'a> {
    dex: &'a Dex,
    sets: Vec<Set>,
    /// How many sets came before a second team's banner.
    first_team: Option<usize>,
    /// The lines above the first set, each with its number.
    title: Vec<(String, usize)>,
}

impl Reader<'_> {
    fn take(&mut self, text: &str, number: usize) -> Result<()> {
        let here = |fault| at_line(text, number, &fault);
        if text.chars().count() > LINE_LENGTH {
            return Err(here(Unreadable(format!("the line is longer than the limit of {LINE_LENGTH} characters"))));
        }
        match (Line::read(self.dex, text), self.sets.last_mut()) {
            (Line::Nothing, _) | (Line::Banner, None) => {}
            (Line::Banner, Some(_)) => self.first_team = self.first_team.or(Some(self.sets.len())),
            (Line::Heading(heading), _) => self.sets.push(Set::new(self.dex, &heading).map_err(here)?),
            (Line::Detail(field, value), Some(set)) => set.take(self.dex, field, value).map_err(here)?,
            // What stood above was a heading after all.
            (Line::Detail(..), None) if !self.title.is_empty() => return Err(self.no_heading()),
            (Line::Detail(..), None) => return Err(here(Unreadable("a set must start with its species".into()))),
            (Line::Unknown, None) if self.title.len() < TITLE_LINES && !line::is_nearly_heading(self.dex, text) => {
                self.title.push((text.into(), number));
            }
            (Line::Unknown, _) => return Err(here(line::diagnose(self.dex, text))),
        }
        if self.sets.len() > MAX_SETS {
            decline!("this paste has more than the limit of {MAX_SETS} Pokémon");
        }
        Ok(())
    }

    fn no_heading(&self) -> Unreadable {
        match self.title.last() {
            Some((text, number)) => at_line(text, *number, &line::diagnose(self.dex, text)),
            None => Unreadable("there are no Pokémon here; give a save, or a paste as Showdown exports it".into()),
        }
    }

    fn finish(self) -> Result<Team> {
        if self.sets.is_empty() {
            return Err(self.no_heading());
        }
        let mut warnings = Vec::new();
        let mut party: Vec<_> = self.sets.into_iter().map(|set| set.finish(self.dex, &mut warnings)).collect();
        let starter = starter_in(party.iter().map(|pokemon| pokemon.species));
        let boxed = party.split_off(self.first_team.unwrap_or(party.len()).min(PARTY_SIZE));
        if !boxed.is_empty() {
            warnings.push(format!(
                "the first {} are the party, and the other {} count as boxed",
                party.len(),
                boxed.len()
            ));
        }
        Ok(Team { party, box_count: boxed.len(), boxed, starter, warnings, ..Team::default() })
    }
}

fn at_line(text: &str, number: usize, fault: &Unreadable) -> Unreadable {
    Unreadable(format!("line {number}, {:?}: {fault}", shortened(text)))
}
