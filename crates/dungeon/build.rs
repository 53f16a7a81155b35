//! Turns the tables in `data/` into enums and static data, so that nothing is parsed at start-up.

use std::collections::HashMap;
use std::path::Path;
use std::{env, fs};

type Row = HashMap<String, String>;

fn table(name: &str) -> Vec<Row> {
    let text = fs::read_to_string(format!("data/{name}.csv")).expect("the table is readable");
    let mut lines = text.lines().map(|line| line.split(',').map(String::from));
    let header: Vec<String> = lines.next().expect("the table has a header").collect();
    lines.map(|cells| header.iter().cloned().zip(cells).collect()).collect()
}

fn variant(id: &str) -> String {
    id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn list(kind: &str, cell: &str) -> String {
    let items: String = cell.split_whitespace().map(|id| format!("{kind}::{}, ", variant(id))).collect();
    format!("&[{items}]")
}

/// An enum with a variant for each row. Messages call it `noun`.
fn keywords(name: &str, noun: &str, rows: &[Row]) -> String {
    let variant = |id: &String| format!("#[doc(hidden)] #[strum(serialize = {id:?})] {},\n", variant(id));
    let variants: String = rows.iter().map(|row| variant(&row["id"])).collect();
    format!(
        "/// Every {noun} of the game.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]\n\
         pub enum {name} {{\n{variants}}}\n\
         lockon_dex::keywords!({name} => {noun:?});\n"
    )
}

/// A static array with an entry for each row, in the order of the rows' enum.
fn array(name: &str, kind: &str, rows: &[Row], write: impl Fn(&Row) -> String) -> String {
    let entries: String = rows.iter().map(|row| write(row) + ",\n").collect();
    format!("pub(crate) static {name}: [{kind}; {}] = [\n{entries}];\n", rows.len())
}

fn move_data(row: &Row) -> String {
    let flag = |flag: &str| format!("{}: {}", flag.replace('-', "_"), row["flags"].split(' ').any(|set| set == flag));
    format!(
        "MoveData {{ kind: Type::{}, accuracy: [{}, {}], second_roll: SecondRoll::{}, range: Range::{}, aim: Aim::{}, \
         reaches: {}, {} }}",
        variant(&row["type"]),
        row["accuracy_1"],
        row["accuracy_2"],
        variant(&row["second_roll"]),
        variant(&row["range"]),
        variant(&row["aim"]),
        list("Status", &row["reaches"]),
        ["snatchable", "magic-coat", "two-turn", "sound", "calls-other"].map(flag).join(", "),
    )
}

fn species_data(row: &Row) -> String {
    format!(
        "SpeciesData {{ types: {}, abilities: {}, crosses_walls: {} }}",
        list("Type", &row["types"]),
        list("Ability", &row["abilities"]),
        row["movement"] == "wall",
    )
}

fn main() {
    println!("cargo::rerun-if-changed=data");
    let [moves, species, types, stages, names] = ["moves", "species", "types", "stages", "names"].map(table);
    let named = |kind: &str| names.iter().filter(|row| row["kind"] == kind).cloned().collect::<Vec<_>>();
    let code = [
        keywords("Move", "move", &moves),
        keywords("Species", "species", &species),
        keywords("Type", "type", &types),
        keywords("Status", "status", &named("status")),
        keywords("Weather", "weather", &named("weather")),
        keywords("Tactic", "tactic", &named("tactic")),
        keywords("IqSkill", "IQ skill", &named("iq-skill")),
        keywords("Item", "item", &named("item")),
        keywords("Ability", "ability", &named("ability")),
        array("MOVES", "MoveData", &moves, move_data),
        array("SPECIES", "SpeciesData", &species, species_data),
        array("PHYSICAL", "bool", &types, |row| (row["physical"] == "1").to_string()),
        array("STATUS_GROUPS", "&str", &named("status"), |row| format!("{:?}", row["group"])),
        array("ACCURACY_256THS", "u32", &stages, |row| row["accuracy_256ths"].clone()),
        array("EVASION_256THS", "u32", &stages, |row| row["evasion_256ths"].clone()),
    ];
    let out = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("tables.rs"), code.concat()).expect("the build folder is writable");
}
