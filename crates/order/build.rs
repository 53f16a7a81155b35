//! Turns the tables in `data/` into static Rust data, so that nothing is parsed at start-up.

use std::path::Path;
use std::{env, fs};

/// The static array `name`, with one entry for each row of the table of that name.
fn table(name: &str, kind: &str, write: impl Fn([&str; 5]) -> String) -> String {
    let text = fs::read_to_string(format!("data/{}.csv", name.to_lowercase())).expect("the table is readable");
    let row = |line: &str| write(line.split(',').collect::<Vec<_>>().try_into().expect("a row has five cells"));
    let rows: Vec<String> = text.lines().skip(1).map(row).collect();
    format!("static {name}: [{kind}; {}] = [{}];\n", rows.len(), rows.join(",\n"))
}

fn main() {
    println!("cargo::rerun-if-changed=data");
    let moves = table("MOVES", "MoveData", |[_, id, name, category, priority]| {
        format!("MoveData {{ id: {id:?}, name: {name:?}, is_status: {}, priority: {priority} }}", category == "status")
    });
    let species = table("SPECIES", "SpeciesData", |[_, id, name, base_speed, abilities]| {
        let abilities: Vec<&str> = abilities.split(' ').collect();
        format!("SpeciesData {{ id: {id:?}, name: {name:?}, base_speed: {base_speed}, abilities: &{abilities:?} }}")
    });
    let out = env::var("OUT_DIR").expect("Cargo sets OUT_DIR");
    fs::write(Path::new(&out).join("tables.rs"), moves + &species).expect("the build folder is writable");
}
