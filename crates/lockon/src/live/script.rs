//! The Lua script for mGBA.

use std::fmt::Write;

use lockon_import::memory::{GAMES, spans};

const TEMPLATE: &str = include_str!("script.lua");

/// The script that sends a game's memory to this port of the same computer. It lists what it reads.
pub fn script(port: u16) -> String {
    let mut games = String::new();
    for (game, code) in GAMES {
        let rows = spans(game).into_iter().map(|span| {
            let path: Vec<String> = span.path.iter().map(|step| format!("{step:#x}")).collect();
            format!("{{ {}, {} }},", span.length, path.join(", "))
        });
        let lines: Vec<String> = rows.collect::<Vec<_>>().chunks(4).map(|rows| rows.join(" ")).collect();
        writeln!(games, "  {code} = {{\n    {}\n  }},", lines.join("\n    ")).expect("a String takes any text");
    }
    TEMPLATE.replace("\r\n", "\n").replace("PORT = 0", &format!("PORT = {port}")).replace("  -- GAMES\n", &games)
}

/// Whether a file is such a script, of any version.
pub fn is_script(file: &[u8]) -> bool {
    TEMPLATE.lines().next().is_some_and(|first| file.starts_with(first.as_bytes()))
}
