//! What chats, forums and Markdown put round the lines of a paste.

/// The line with single plain spaces between its words, and without invisible marks, quoting or emphasis.
pub fn tidied(line: &str) -> String {
    // DOS editors end a file with Ctrl-Z.
    let mut line = line.replace(['\u{feff}', '\u{200b}', '\u{200e}', '\u{200f}', '\u{2060}', '\u{ad}', '\x1a'], "");
    line = line.replace("&nbsp;", " ").replace('：', ":");
    if line.trim().strip_prefix("```").is_some_and(is_language) {
        return String::new();
    }
    for mark in ["```", "[code]", "[/code]", "[CODE]", "[/CODE]", "<br>"] {
        line = line.replace(mark, "");
    }
    for mark in ["**", "__", "`"] {
        if line.matches(mark).count().is_multiple_of(2) {
            line = line.replace(mark, "");
        }
    }
    let is_quote = |word: &&str| word.chars().all(|c| c == '>');
    let line = line.split_whitespace().skip_while(is_quote).collect::<Vec<_>>().join(" ");
    // A nickname may start with `>`, but with no letter or bullet after it.
    let unquoted = line.trim_start_matches('>');
    let line = if unquoted.starts_with(|c: char| c.is_alphanumeric() || "-[".contains(c)) { unquoted } else { &line };
    let line = line.trim_end_matches([' ', '\\']);
    let line = line.strip_prefix("\\-").map_or(line.into(), |rest| format!("-{rest}"));
    let emphasised = ['*', '_'].into_iter().find_map(|mark| line.strip_prefix(mark)?.strip_suffix(mark));
    emphasised.unwrap_or(&line).trim().into()
}

/// Whether this is what follows the fence that opens a block of code. A chat may put a species there.
fn is_language(word: &str) -> bool {
    ["text", "txt", "plain", "plaintext", "md", "markdown", "json", "yaml", "yml", "ini", "js", "showdown", "pokemon"]
        .contains(&word)
}

/// What follows a list's bullet or number. PKHeX may point arrows at the moves.
pub fn after_bullet(line: &str) -> Option<&str> {
    let bullets = ['-', '–', '—', '−', '‐', '•', '·', '◦', '*', '+', '~', '↑', '←', '↓', '→'];
    line.strip_prefix(bullets).or_else(|| after_number(line)).map(str::trim)
}

/// What follows `1. ` or `1) `.
pub fn after_number(line: &str) -> Option<&str> {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.strip_prefix(['.', ')']).filter(|_| rest.len() < line.len())?.strip_prefix(' ')
}
