//! Checks that many requests share. Follow each with [`At::at`] to name the field.

use std::fmt::Display;
use std::ops::RangeInclusive;

use lockon_dex::{Keyword, names};

use crate::error::At;
use crate::{Error, Game, Result};

/// The value, if it is in the range.
pub fn in_range<T: PartialOrd + Display>(value: T, range: RangeInclusive<T>) -> Result<T> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(Error::new(format!("{value} is out of range; use {} to {}", range.start(), range.end())))
}

/// The list, if its length is in the range.
pub fn count<T>(list: &[T], range: RangeInclusive<usize>) -> Result<&[T]> {
    if range.contains(&list.len()) {
        return Ok(list);
    }
    let (least, most) = range.into_inner();
    let wanted = if least == most { least.to_string() } else { format!("{least} to {most}") };
    Err(Error::new(format!("the list has {}; give {wanted}", list.len())))
}

/// Converts each entry of a list. An error names the entry.
pub fn each<'a, T, U, E: Into<Error>>(list: &'a [T], mut convert: impl FnMut(&'a T) -> Result<U, E>) -> Result<Vec<U>> {
    list.iter().enumerate().map(|(index, entry)| convert(entry).map_err(|error| error.into().at_index(index))).collect()
}

/// The variant that an optional field names.
pub fn keyword<T: Keyword>(name: Option<&str>) -> Result<Option<T>> {
    Ok(name.map(T::find).transpose()?)
}

/// The value that an optional field names. It names that field itself.
pub(crate) fn one_of<T: Copy>(field: &'static str, name: Option<&str>, values: &[(T, &str)]) -> Result<Option<T>> {
    name.map(|name| names::find(field, name, values.iter().copied())).transpose().at(field)
}

/// Refuses `what` in Ruby and Sapphire, of whose rules only a part is known.
pub fn not_in_ruby(game: Game, what: &str) -> Result<()> {
    match game {
        Game::Ruby => {
            Err(Error::new(format!(r#"lockon does not cover {what} in Ruby and Sapphire; use the game "emerald""#)))
        }
        _ => Ok(()),
    }
}
