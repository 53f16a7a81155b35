//! Turns the tables in `data/` into static Rust data, so that nothing is parsed at start-up.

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

fn constant(id: &str) -> String {
    id.to_uppercase().replace('-', "_")
}

fn variant(id: &str) -> String {
    id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn or<'a>(cell: &'a str, default: &'a str) -> &'a str {
    if cell.is_empty() { default } else { cell }
}

fn join<T>(items: impl IntoIterator<Item = T>, separator: &str, write: impl Fn(T) -> String) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join(separator)
}

fn list(cell: &str, write: impl Fn(&str) -> String) -> String {
    format!("Borrowed(&[{}])", join(cell.split_whitespace(), ", ", write))
}

fn flags(kind: &str, cell: &str) -> String {
    format!("{kind}::empty(){}", join(cell.split_whitespace(), "", |id| format!(".union({kind}::{})", constant(id))))
}

/// A named constant for each row, and the rows themselves after the blank that id 0 stands for.
fn with_ids(kind: &str, name: &str, rows: &[Row], write: impl Fn(&Row) -> String) -> String {
    let constants = join(rows.iter().zip(1..), "\n", |(row, id): (&Row, u16)| {
        format!("#[doc(hidden)] pub const {}: Self = Self({id});", constant(&row["id"]))
    });
    let (count, rows) = (rows.len() + 1, join(rows, ",\n", write));
    format!("impl {kind} {{\n{constants}\n}}\nstatic {name}: [{kind}Data; {count}] = [{kind}Data::BLANK,\n{rows}];\n")
}

fn learnset(cell: &str) -> String {
    list(cell, |entry| {
        let (level, id) = entry.split_once(':').expect("a learnset entry is level:move");
        format!("({level}, Move::{})", constant(id))
    })
}

fn base_stats(row: &Row) -> String {
    join(["hp", "atk", "def", "spa", "spd", "spe"], ", ", |stat| row[stat].clone())
}

/// The rows of a table of what a game has in place of FireRed's figures.
fn by_game(name: &str, key: &str, kind: &str, write: impl Fn(&Row) -> String) -> String {
    let (rows, id) = (table(name), variant(key));
    let entry = |row: &Row| format!("({:?}, {id}::{}, {})", row["game"], constant(&row[key]), write(row));
    format!("static {}: [(&str, {id}, {kind}); {}] = [{}];\n", constant(name), rows.len(), join(&rows, ",\n", entry))
}

fn differences() -> String {
    by_game("base-stats-by-game", "species", "[u8; 6]", |row| format!("[{}]", base_stats(row)))
        + &by_game("learnsets-by-game", "species", "Learnset", |row| learnset(&row["level_up_moves"]))
        + &by_game("moves-by-game", "move", "(u8, MoveFlags)", |row| {
            format!("({}, {})", row["accuracy"], flags("MoveFlags", &row["flags"]))
        })
        + &by_game("items-by-game", "item", "bool", |row| (!row["battle_use"].is_empty()).to_string())
}

fn species() -> String {
    let learnsets: Row =
        table("learnsets").iter().map(|row| (row["species"].clone(), row["level_up_moves"].clone())).collect();
    let (evolutions, taken) = (evolutions(), machines_by_species());
    with_ids("Species", "SPECIES", &table("species"), |row| {
        let learnset = learnset(&learnsets[&row["id"]]);
        let numbers = ["save_index", "catch_rate", "safari_flee_rate", "exp_yield", "friendship", "weight_hg"];
        format!(
            "SpeciesData {{ id: Borrowed({:?}), name: Borrowed({:?}), types: [Type::{}, Type::{}], base_stats: [{}], \
             abilities: [Ability::{}, Ability::{}], female_below: {}, ev_yield: [{}], growth: Growth::{}, \
             learnset: {learnset}, evolution: {}, machines: {}, {} }}",
            row["id"],
            row["name"],
            variant(&row["type1"]),
            variant(or(&row["type2"], &row["type1"])),
            base_stats(row),
            variant(&row["ability1"]),
            variant(or(&row["ability2"], "none")),
            row["female_below"].parse::<u16>().map_or("None".into(), |below| format!("Some({below})")),
            row["ev_yield"].replace(' ', ", "),
            variant(&row["growth"]),
            evolutions.get(&row["id"]).map_or("None", String::as_str),
            taken[&row["id"]],
            join(numbers, ", ", |field| format!("{field}: {}", row[field])),
        )
    }) + &machines()
}

/// By species. Three species in a row are for less Attack than Defense, as much, and more.
fn evolutions() -> Row {
    let evolution = |row: &Row| {
        let into = join(row["into"].split(' ').cycle().take(3), ", ", |id| format!("Species::{}", constant(id)));
        format!("Some(crate::Evolution {{ level: {}, into: [{into}] }})", row["level"])
    };
    table("evolutions").iter().map(|row| (row["species"].clone(), evolution(row))).collect()
}

fn machines() -> String {
    let rows = table("machines");
    let entry = |row: &Row| format!("(Item::{}, Move::{})", constant(&row["machine"]), constant(&row["move"]));
    format!("pub(crate) const MACHINES: [(Item, Move); {}] = [{}];\n", rows.len(), join(&rows, ", ", entry))
}

/// A bit for each row of the machines' table.
fn machines_by_species() -> HashMap<String, u64> {
    let machines = table("machines");
    let bit = |id| 1 << machines.iter().position(|row| row["machine"] == id).expect("the machine is listed");
    let bits = |row: &Row| row["machines"].split_whitespace().map(|id| bit(id.to_string())).sum::<u64>();
    table("machines-by-species").iter().map(|row| (row["species"].clone(), bits(row))).collect()
}

fn moves() -> String {
    with_ids("Move", "MOVES", &table("moves"), |row| {
        format!(
            "MoveData {{ id: Borrowed({:?}), name: Borrowed({:?}), cartridge_name: Borrowed({:?}), kind: Type::{}, \
             save_index: {}, target: Target::{}, effect: Effect::{}, flags: {}, {} }}",
            row["id"],
            row["name"],
            row["cartridge_name"],
            variant(&row["type"]),
            row["index"],
            variant(&row["target"]),
            variant(&row["effect"]),
            flags("MoveFlags", &row["flags"]),
            join(["power", "accuracy", "pp", "priority", "effect_chance"], ", ", |f| format!("{f}: {}", row[f])),
        )
    })
}

fn items() -> String {
    with_ids("Item", "ITEMS", &table("items"), |row| {
        let held = match row["held_effect"].strip_suffix("-power") {
            Some(kind) => format!("Boost(Type::{})", variant(kind)),
            None => variant(or(&row["held_effect"], "none")),
        };
        format!(
            "ItemData {{ id: {:?}, name: {:?}, cartridge_name: {:?}, save_index: {}, held: Held::{held}, \
             held_value: {}, battle_use: {} }}",
            row["id"],
            row["name"],
            row["cartridge_name"],
            row["index"],
            or(&row["held_value"], "0"),
            !row["battle_use"].is_empty(),
        )
    })
}

fn trainers(game: &str, region: &str) -> String {
    let (trainers, members) = (table(&format!("{game}-trainers")), table(&format!("{game}-trainer-parties")));
    let member = |row: &Row| {
        format!(
            "TrainerPokemon {{ species: Species::{}, level: {}, nature: Nature::{}, ability: Ability::{}, \
             gender: Gender::{}, ivs: [{}; 6], evs: [0; 6], item: Item::{}, moves: [{}], gender_value: {:?} }}",
            constant(&row["species"]),
            row["level"],
            variant(&row["nature"]),
            variant(&row["ability"]),
            variant(or(&row["gender"], "genderless")),
            row["all_ivs"],
            constant(or(&row["item"], "none")),
            join(row["moves"].split(' ').chain(["none"; 4]).take(4), ", ", |id| format!("Move::{}", constant(id))),
            row["gender_value"].parse::<u8>().ok(),
        )
    };
    let rows = join(&trainers, ",\n", |row| {
        format!(
            "Trainer {{ id: Borrowed({:?}), name: Borrowed({:?}), place: Borrowed({:?}), badges: Badges::first({}).named_in(Region::{region}), \
             rematch: {}, doubles: {}, ai: {}, items: {}, party: Borrowed(&[{}]) }}",
            row["id"],
            row["name"],
            row["place"],
            row["badges"],
            !row["rematch"].is_empty(),
            !row["doubles"].is_empty(),
            flags("Ai", &row["ai"]),
            list(&row["items"], |id| format!("Item::{}", constant(id))),
            join(members.iter().filter(|member| member["trainer"] == row["id"]), ", ", member),
        )
    });
    format!("static {}_TRAINERS: [Trainer; {}] = [{rows}];\n", constant(game), trainers.len())
}

fn type_chart() -> String {
    let rows = join(table("type-chart"), "", |row| {
        let (attack, defend) = (variant(&row["attack"]), variant(&row["defend"]));
        format!(
            ".with(Type::{attack}, Type::{defend}, {}, {})\n",
            row["tenths"],
            !row["lifted_by_foresight"].is_empty()
        )
    });
    format!("const TYPE_CHART: TypeChart = TypeChart::NEUTRAL{rows};\n")
}

fn experience() -> String {
    let levels = table("experience");
    let curves = ["medium-fast", "erratic", "fluctuating", "medium-slow", "fast", "slow"];
    let curves = join(curves, ",\n", |curve| format!("[{}]", join(&levels, ", ", |row| row[curve].clone())));
    format!("pub(crate) static EXPERIENCE: [[u32; 100]; 6] = [{curves}];\n")
}

fn main() {
    println!("cargo::rerun-if-changed=data");
    let trainers = trainers("firered", "Kanto") + &trainers("emerald", "Hoenn");
    let code = [species(), differences(), moves(), items(), trainers, type_chart(), experience()].concat();
    let out = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("tables.rs"), code).expect("the build folder is writable");
}
