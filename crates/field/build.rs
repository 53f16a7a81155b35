//! Turns `data/encounters.csv` into static Rust data, so that nothing is parsed at start-up.

use std::path::Path;
use std::{env, fs};

/// A slot is `species:level` or `species:least-most`, and an Unown's ends in `:letter`.
fn slot(cell: &str) -> String {
    let parts: Vec<&str> = cell.split(':').collect();
    let species = parts[0].to_uppercase().replace('-', "_");
    let (least, most) = parts[1].split_once('-').unwrap_or((parts[1], parts[1]));
    let letter = parts.get(2).map(|letter| letter.parse::<char>().expect("a letter is one character"));
    format!("Slot {{ species: Species::{species}, min_level: {least}, max_level: {most}, letter: {letter:?} }}")
}

fn main() {
    println!("cargo::rerun-if-changed=data");
    let text = fs::read_to_string("data/encounters.csv").expect("the table is readable");
    let mut tables = Vec::new();
    for line in text.lines().skip(1) {
        let [area, method, games, rate, slots] =
            line.split(',').collect::<Vec<_>>().try_into().expect("a row has five cells");
        let method: String = method.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let slots = slots.split(' ').map(slot).collect::<Vec<_>>().join(", ");
        let is_listed = |game: &&str| games == game.to_lowercase() || (games == "both" && *game != "Emerald");
        for game in ["FireRed", "LeafGreen", "Emerald"].into_iter().filter(is_listed) {
            tables.push(format!(
                "Table {{ game: Game::{game}, area: Cow::Borrowed({area:?}), method: Method::{method}, rate: {rate}, \
                 slots: Cow::Borrowed(&[{slots}]) }}"
            ));
        }
    }
    let code = format!("static TABLES: [Table; {}] = [{}];\n", tables.len(), tables.join(",\n"));
    let out = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("tables.rs"), code).expect("the build folder is writable");
}
