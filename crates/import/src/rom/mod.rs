//! The tables in a FireRed, LeafGreen or Emerald ROM image, be it the cartridge's, a randomizer's or a hack's.
//!
//! No table is looked for at a fixed place. The game's own code holds a pointer to each, which an editor must change if
//! it moves the table.

mod effects;
mod encounters;
mod engine;
mod image;
mod moves;
mod refusal;
mod species;
mod trainers;

use lockon_dex::{Dex, names};
use lockon_field::Encounters;

pub use self::effects::effect;
use self::image::Image;
pub use self::image::{ROM_BYTES, is_rom};
use crate::Result;
use crate::gen3::letters;

/// What an image holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rom {
    /// Its game's tables, with its own figures.
    pub dex: Dex,
    /// The same for wild Pokémon.
    pub encounters: Encounters,
    /// What had to be left out.
    pub warnings: Vec<String>,
}

/// Reads an image. The start of a larger file, one byte past [`ROM_BYTES`], is enough to refuse it.
///
/// # Errors
/// If it is another game's, is cut short or padded, or has rules of its own.
pub fn read(bytes: &[u8]) -> Result<Rom> {
    let image = Image::open(bytes)?;
    engine::check(&image)?;
    let dex = Dex::of(image.game).clone();
    let mut reader = Reader { moves: moves::Table::find(&image)?, species: species::Table::find(&image)?, image, dex };
    reader.read_moves()?;
    reader.read_type_chart()?;
    let learnsets = reader.read_species()?;
    let mut warnings = Vec::from_iter(reader.read_trainers(&learnsets)?);
    let encounters = reader.read_encounters(&mut warnings)?;
    Ok(Rom { dex: reader.dex, encounters, warnings })
}

/// An image, and the cartridge's tables as they are overwritten from it.
struct Reader<'a> {
    image: Image<'a>,
    moves: moves::Table,
    species: species::Table,
    dex: Dex,
}

/// A stored name in title case, if it ends within its field and has a letter.
fn name(field: &[u8]) -> Option<String> {
    let text = letters::decode(field, false).replace(char::REPLACEMENT_CHARACTER, "").to_lowercase();
    let words = text.split_whitespace().map(names::title).collect::<Vec<_>>();
    (letters::trimmed(field).len() < field.len() && text.contains(char::is_alphabetic)).then(|| words.join(" "))
}

/// The id of a new entry with this name, unless that `is_taken`; or else one of its kind and number.
fn new_id(name: &str, (kind, number): (&str, usize), is_taken: impl Fn(&str) -> bool) -> String {
    let words = name.split(' ').map(|word| names::fold(word).filter(char::is_ascii).collect::<String>());
    let id = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if id.is_empty() || is_taken(&id) { format!("{kind}-{number}") } else { id }
}

/// One warning for many of a kind.
fn left_out(what: &str, reasons: &[String]) -> Option<String> {
    const LISTED: usize = 4;
    let more = if reasons.len() > LISTED { format!("; and {} more", reasons.len() - LISTED) } else { String::new() };
    let listed = reasons[..reasons.len().min(LISTED)].join("; ");
    (!reasons.is_empty())
        .then(|| format!("lockon leaves out the {what} that it cannot play as this ROM does: {listed}{more}"))
}
