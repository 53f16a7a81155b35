//! Reading and writing card files.

use std::fs;
use std::path::Path;

use lockon::Result;
use lockon::limits::CARD_BYTES;
use lockon::ops::fight::Card;

use crate::files;

pub fn read(path: &Path) -> Result<String> {
    files::read_text(path, CARD_BYTES)
}

/// It replaces no file but another card, so a slip cannot cost a player their save.
pub fn check_destination(path: &Path) -> Result<()> {
    if path.metadata().is_ok_and(|file| file.len() > 0) && !read(path).is_ok_and(|text| Card::is_format_of(&text)) {
        return Err(files::about(path, "this file exists and is not a card; choose another name"));
    }
    Ok(())
}

pub fn write(path: &Path, card: &Card) -> Result<()> {
    check_destination(path)?;
    fs::write(path, &card.text).map_err(|error| files::about(path, format!("cannot write it: {error}")))
}
