//! The web page's files. They are read once, so no request ever names a path on the disk.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use lockon::{Error, Result};

use crate::files::about;

/// Several times what the page has. A folder with more is not the page.
const MOST_FILES: usize = 500;
const MOST_BYTES: u64 = 64 << 20;
const DEEPEST: usize = 4;

/// Each file's content, by its path in a URL.
pub type Files = HashMap<String, Vec<u8>>;

/// Those in this folder, or else those of the page that came with lockon: in a release it lies beside the program, and
/// in a checkout it is where `web/` builds it.
pub fn of_page(folder: Option<&Path>) -> Result<Files> {
    let beside = env::current_exe().ok().and_then(|program| Some(program.parent()?.join("page")));
    let built = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/dist"));
    let has_page = |folder: &Path| folder.join("index.html").is_file();
    let folder = match folder {
        Some(folder) if has_page(folder) => folder.to_owned(),
        Some(folder) => return Err(about(folder, "this folder has no index.html; give the folder of the built page")),
        None => beside.into_iter().chain([built]).find(|folder| has_page(folder)).ok_or_else(|| {
            Error::new(
                "this lockon came without the web page; unpack the page of the same release and give its folder here, \
                 or build it in web/ as docs/web.md says",
            )
        })?,
    };
    let (mut files, mut room) = (Files::new(), MOST_BYTES);
    gather(&folder, "", &mut files, &mut room).map_err(|error| about(&folder, format!("cannot serve it: {error}")))?;
    Ok(files)
}

/// Hidden files are left out, and links are not followed.
fn gather(folder: &Path, prefix: &str, files: &mut Files, room: &mut u64) -> io::Result<()> {
    let too_much = || io::Error::other("it holds far more than the page");
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, about) = (format!("{prefix}/{}", entry.file_name().to_string_lossy()), entry.metadata()?);
        if path.contains("/.") {
            continue;
        } else if files.len() >= MOST_FILES || path.matches('/').count() > DEEPEST {
            return Err(too_much());
        } else if about.is_dir() {
            gather(&entry.path(), &path, files, room)?;
        } else if about.is_file() {
            *room = room.checked_sub(about.len()).ok_or_else(too_much)?;
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(())
}

/// The media type of a file of the page.
pub fn media_type(path: &str) -> &'static str {
    match path.rsplit_once('.').map_or("", |parts| parts.1) {
        "html" => "text/html; charset=utf-8",
        "js" | "mjs" => "text/javascript",
        "css" => "text/css",
        "wasm" => "application/wasm",
        "json" | "map" => "application/json",
        "webmanifest" => "application/manifest+json",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "txt" => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}
