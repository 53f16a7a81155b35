//! No two modules of the crate import each other, even by way of a third.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn the_modules_form_layers() {
    let mut imports = BTreeMap::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let (name, code) = (path.file_stem().unwrap().to_string_lossy().into_owned(), code(&path));
        let paths = code.lines().filter_map(|line| line.strip_prefix("use crate::"));
        let used: BTreeSet<String> = paths.map(|path| path.split([':', ';']).next().unwrap().into()).collect();
        imports.insert(name, used);
    }
    while let Some(lowest) =
        imports.iter().find(|(name, used)| used.iter().all(|one| one == *name || !imports.contains_key(one)))
    {
        imports.remove(&lowest.0.clone());
    }
    assert!(imports.is_empty(), "{imports:#?}");
}
