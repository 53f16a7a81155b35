//! Teams in Showdown's formats, as programs write them and as people type them.

mod foreign;
mod heading;
mod json;
mod line;
mod markup;
mod packed;
mod reader;
mod set;
mod spread;
mod write;

use lockon_dex::{Dex, PARTY_SIZE};
pub use write::write;

use self::reader::Sets;
use crate::{Result, Team, Unreadable, decline};

/// The most sets in a paste: more than a party and 14 full boxes.
const MAX_SETS: usize = 500;
/// The most lines, blank ones included.
const MAX_LINES: usize = 20_000;

/// Reads a paste. Its first team, up to six, is the party; further sets count as boxed.
///
/// # Errors
/// If a line is wrong. The message shows it with its number.
pub fn read(dex: &Dex, text: &str) -> Result<Team> {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<String> = text.split(['\n', '\r', '\u{2028}']).take(MAX_LINES + 1).map(markup::tidied).collect();
    if let Some(what) = foreign::other_kind(&lines) {
        decline!("this is {what}");
    } else if lines.len() > MAX_LINES {
        decline!("this paste has more than the limit of {MAX_LINES} lines");
    }
    let whole = lines.join("\n");
    if json::is_json(&whole) {
        return team(dex, Sets { sets: json::read(dex, &whole, MAX_SETS + 1)?, ..Sets::default() });
    }
    let sets = reader::read(dex, &lines).map_err(|fault| match foreign::language(&lines) {
        Some(language) => Unreadable(format!(
            "this paste seems to be in {language}; export it in English, or give the save ({fault})"
        )),
        None => fault,
    });
    team(dex, sets?)
}

fn team(dex: &Dex, Sets { sets, first_team, mut warnings }: Sets) -> Result<Team> {
    if sets.len() > MAX_SETS {
        decline!("this paste has more than the limit of {MAX_SETS} Pokémon");
    }
    let no_level = sets.iter().zip(1..).filter(|(set, _)| set.said.level.is_none()).map(|(_, n)| n).collect();
    let mut party = sets.into_iter().map(|set| set.finish(dex, &mut warnings)).collect::<Result<Vec<_>>>()?;
    let starter = dex.starter_in(party.iter().map(|pokemon| pokemon.species));
    let boxed = party.split_off(first_team.unwrap_or(party.len()).min(PARTY_SIZE));
    if !boxed.is_empty() {
        warnings.push(format!("the first {} are the party, and the other {} count as boxed", party.len(), boxed.len()));
    }
    Ok(Team { party, box_count: boxed.len(), boxed, starter, no_level, warnings, ..Team::default() })
}
