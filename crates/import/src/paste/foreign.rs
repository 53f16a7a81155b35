//! Text that is not a paste in English, and what it is instead.

use lockon_dex::names;

use super::markup;

/// Words that start or end a line of PKHeX's export in each language.
const LANGUAGES: [(&str, &[&str]); 4] = [
    ("German", &["Fähigkeit", "Wesen", "DVs", "Freundschaft", "Geschlecht", "Spitzname"]),
    ("French", &["Talent", "Niveau", "Bonheur", "Objet", "Surnom", "Chromatique"]),
    ("Spanish", &["Habilidad", "Nivel", "Naturaleza", "Felicidad", "Género"]),
    ("Italian", &["Abilità", "Livello", "Natura", "Amicizia", "Soprannome"]),
];
/// Lines of the Universal Pokémon Randomizer's log start with these.
const LOG_MARKS: [&str; 5] =
    ["Randomizer Version:", "Random Seed:", "Randomization of ", "--Trainers Pokemon--", "--Pokemon Base Stats"];

/// What the lines are, if they are known to be no paste at all.
pub fn other_kind(lines: &[String]) -> Option<&'static str> {
    let mut filled = lines.iter().filter(|line| !line.is_empty());
    let first = filled.next()?.to_lowercase();
    if lines.iter().any(|line| LOG_MARKS.iter().any(|mark| line.starts_with(mark))) {
        Some("a randomizer's log, which holds no team; give your save, and the randomized game's figures with --data")
    } else if first.starts_with("<!doctype") || first.starts_with("<html") {
        Some("a web page; copy the paste's text from it")
    } else if (first.starts_with("http://") || first.starts_with("https://")) && filled.next().is_none() {
        Some("a link, and lockon fetches nothing; open it, and copy the paste's text")
    } else {
        None
    }
}

/// The language of a paste that could not be read, if its labels show it.
pub fn language(lines: &[String]) -> Option<&'static str> {
    lines.iter().find_map(|line| {
        let ends = [line.split([' ', ':']).next()?, line.rsplit(' ').next()?];
        let has = |word: &&str| ends.iter().any(|end| names::same(word, end));
        // Nicknames and comments may be in any script, but labels and moves say what the paste is in.
        let label = markup::after_bullet(line).or(line.split_once(':').map(|(label, _)| label));
        let is_eastern = |c| matches!(c, '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}');
        let eastern = label.filter(|label| label.contains(is_eastern)).map(|_| "Japanese, Korean or Chinese");
        LANGUAGES.iter().find(|(_, words)| words.iter().any(has)).map(|(language, _)| *language).or(eastern)
    })
}
