//! Reading the files that arguments name. They are only ever read.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use lockon::limits::{FILE_BYTES, ROM_BYTES, TEAM_BYTES};
use lockon::{Error, Result, Situation, json, text};
use serde_json::Value;

/// The file, or standard input for `-`. It stops one byte past `limit`, so that endless input is not read to its end.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut fill = |source: &mut dyn Read| source.take(limit as u64 + 1).read_to_end(&mut bytes);
    let outcome = if path == "-" { fill(&mut io::stdin()) } else { File::open(path).and_then(|mut f| fill(&mut f)) };
    match outcome {
        Ok(_) => Ok(bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(about(path, "there is no such file")),
        Err(error) if error.kind() == io::ErrorKind::IsADirectory => Err(about(path, "this is a folder; name a file")),
        Err(error) => Err(about(path, format!("cannot read it: {error}"))),
    }
}

/// A team file, or the argument itself if it is Pokémon in words: `squirtle 14, pidgey 12`.
pub fn team(path: &Path) -> Result<Vec<u8>> {
    let is_word = |word: &str| word.contains('=') || !word.trim_end_matches('.').contains(['.', '/', '\\']);
    let is_words = |text: &&str| text.contains(' ') && text.contains(char::is_numeric) && text.split(' ').all(is_word);
    match path.to_str().filter(is_words) {
        Some(words) if !path.exists() => Ok(words.into()),
        _ => read(path, TEAM_BYTES),
    }
}

/// An error that starts with the file's name.
pub fn about(path: &Path, problem: impl Display) -> Error {
    let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
    Error::new(format!("{name}: {problem}"))
}

/// A text file of at most `limit` bytes.
pub fn read_text(path: &Path, limit: usize) -> Result<String> {
    let bytes = read(path, limit)?;
    if bytes.len() > limit {
        return Err(about(path, format!("this is larger than the limit of {limit} bytes")));
    }
    Ok(text::decode(&bytes).map_err(|fault| about(path, fault))?.into_owned())
}

/// A data file or a scenario.
pub fn read_json(path: &Path) -> Result<Value> {
    json::parse_file(&read_text(path, FILE_BYTES)?).map_err(|error| about(path, error))
}

/// The data file that a ROM image comes to. Its warnings are printed.
pub fn rom(path: &Path) -> Result<Value> {
    let rom = lockon::rom_data(&read(path, ROM_BYTES)?).map_err(|fault| about(path, fault))?;
    rom.warnings.iter().for_each(|warning| crate::output::warn(&about(path, warning).to_string()));
    Ok(rom.file)
}

/// The fight under way that `--situation` names, if it was given.
pub fn situation(path: Option<&Path>) -> Result<Option<Situation>> {
    path.map(|path| json::read(&read_json(path)?).map_err(|fault| about(path, fault))).transpose()
}
