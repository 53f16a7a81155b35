//! Showdown's packed format: a team on one line, with `|` between the twelve fields of a set and `]` between sets.

use lockon_dex::{Ability, Dex, Keyword};

use super::set::{Field, Set};
use crate::{Result, Unreadable, decline};

/// The bars in one set.
const BARS: usize = 11;

/// The sets of one line.
pub struct Packed {
    pub sets: Vec<Set>,
    /// Whether they are a team by themselves, and not one set of a team that is spread over several lines.
    pub is_team: bool,
}

/// Whether a line is packed. A table or a set in words has spaces round its bars.
pub fn is_packed(line: &str) -> bool {
    line.matches('|').count() >= BARS / 2 && !line.contains(" | ") && line.contains(char::is_alphabetic)
}

/// Reads up to `most` sets.
pub fn read(dex: &Dex, line: &str, most: usize) -> Result<Packed> {
    // A backup puts `format]folder/name|` before each team.
    let (is_named, mut rest) = match line.matches('|').count() % BARS {
        0 => (false, line),
        1 => (true, line.split_once('|').unwrap_or_default().1),
        _ => decline!("this packed team is cut short, or a set lacks some of its {BARS} bars; copy it again"),
    };
    let mut sets = Vec::new();
    while !rest.is_empty() && sets.len() < most {
        let fields: Vec<&str> = rest.splitn(BARS + 1, '|').collect();
        let Ok(mut fields) = <[&str; BARS + 1]>::try_from(fields) else {
            decline!("this packed team is cut short after set {}; copy it again", sets.len());
        };
        (fields[BARS], rest) = fields[BARS].split_once(']').unwrap_or((fields[BARS], ""));
        sets.push(set(dex, fields).map_err(|fault| Unreadable(format!("set {}: {fault}", sets.len() + 1)))?);
    }
    Ok(Packed { is_team: is_named || sets.len() > 1, sets })
}

fn set(dex: &Dex, fields: [&str; BARS + 1]) -> Result<Set> {
    let [nickname, species, item, ability, moves, nature, evs, gender, ivs, _shiny, level, extras] = fields;
    let mut set = Set::named(dex, if species.is_empty() { nickname } else { species })?;
    let own = &dex[set.species];
    let ability = match ability {
        "0" => own.abilities[0].id(),
        "1" if own.abilities[1] != Ability::None => own.abilities[1].id(),
        "1" | "H" | "S" => decline!("{} has no such second or hidden ability in this game; name its ability", own.name),
        named => named,
    };
    let mut extras = extras.split(',');
    let values = [
        (Field::Nickname, nickname),
        (Field::Item, item),
        (Field::Ability, ability),
        (Field::Moves, moves),
        (Field::Nature, nature),
        // A lone 0 says that no EVs are meant.
        (Field::Evs, if evs == "0" { "" } else { evs }),
        (Field::Gender, gender),
        (Field::Ivs, ivs),
        (Field::Level, level),
        (Field::Happiness, extras.next().unwrap_or_default()),
        (Field::HiddenPower, extras.next().unwrap_or_default()),
    ];
    values.into_iter().try_for_each(|(field, value)| set.take(dex, field, value))?;
    Ok(set.closed())
}
