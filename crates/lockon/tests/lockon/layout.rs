//! The direction of the crate's imports.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may use only those before it.
const LAYERS: [&str; 7] = ["text", "json", "wire", "data", "ops", "live", "battle"];

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = |path: PathBuf| {
        if path.is_dir() { sources(&path) } else { vec![(path.clone(), fs::read_to_string(path).unwrap())] }
    };
    paths.flat_map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn the_command_line_sees_only_the_public_api() {
    for (path, source) in sources("src/bin".as_ref()) {
        let is_bench = path.components().any(|part| part.as_os_str().to_string_lossy().starts_with("bench"));
        let source = if is_bench { source.replace("lockon_bench", "").replace(".dex()", "") } else { source };
        assert!(!source.contains("lockon_") && !source.contains(".dex()"), "{path:?}");
    }
}

#[test]
fn no_folder_imports_one_above_it() {
    for (height, layer) in LAYERS.iter().enumerate() {
        for (path, source) in sources(&Path::new("src").join(layer)) {
            for import in source.split("crate::").skip(1) {
                let list = import.strip_prefix('{').map(|list| list.split('}').next().unwrap());
                let items = list.map_or(vec![import], |list| list.split(',').collect());
                let mut roots =
                    items.iter().map(|item| item.trim().split(|c: char| !c.is_alphanumeric()).next().unwrap());
                assert_eq!(roots.find(|root| LAYERS[height + 1..].contains(root)), None, "{path:?}");
            }
        }
    }
}
