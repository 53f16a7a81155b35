//! The examples in the manual and in `--help`, run as a reader would run them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::Value;

use crate::support::printed;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The README and each page under `docs/`, with its path.
fn pages() -> Vec<(PathBuf, String)> {
    let folders = ["docs", "docs/dev"].map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let docs = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = docs.chain([root().join("README.md")]).filter(|path| path.extension().is_some_and(|end| end == "md"));
    paths.filter(|path| path.exists()).map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// The fenced blocks of one language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

/// The examples in a command's help, and then those of its subcommands.
fn help_examples(command: &[&str]) -> Vec<String> {
    let help = printed(&[command, &["--help"]].concat());
    let under = |heading: &'static str| {
        let lines = help.lines().skip_while(move |line| !line.starts_with(heading)).skip(1);
        lines.take_while(|line| !line.is_empty()).map(str::trim)
    };
    let mut examples: Vec<String> = under("Example").map(String::from).collect();
    assert!(!examples.is_empty(), "the help of {command:?} has no example");
    for name in under("Commands").filter_map(|line| line.split(' ').next()).filter(|&name| name != "help") {
        examples.extend(help_examples(&[command, &[name]].concat()));
    }
    examples
}

/// The same command with less work to do. Only `cargo test --release` searches for the best plan.
fn lightened(line: &str) -> String {
    let mut words: Vec<&str> = line.split(' ').collect();
    let options: &[[&str; 2]] = match words.get(1) {
        Some(&("fight" | "play" | "prepare")) if cfg!(debug_assertions) => {
            &[["--effort", "quick"], ["--policy", "greedy"]]
        }
        Some(&"bench") => &[["--seconds", "0.01"]],
        _ => &[],
    };
    for &[option, least] in options {
        if let Some(at) = words.iter().position(|&word| word == option) {
            words.drain(at..at + 2);
        }
        words.splice(2..2, [option, least]);
    }
    words.join(" ")
}

/// Runs each distinct line in order, through the shell, in a new folder that holds `examples/`.
fn run_each<'a>(folder: &str, lines: impl Iterator<Item = &'a str>) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(folder);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    std::os::unix::fs::symlink(root().join("examples"), folder.join("examples")).unwrap();
    let mut seen = BTreeSet::new();
    for line in lines.map(lightened).filter(|line| seen.insert(line.clone())) {
        let script = format!("lockon() {{ \"$0\" \"$@\"; }}; {line}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_lockon")]).current_dir(&folder).stdin(Stdio::null());
        let output = shell.output().unwrap();
        let complaint = String::from_utf8_lossy(&output.stderr);
        let is_quiet = complaint.lines().all(|line| line.ends_with("count as boxed"));
        assert!(output.status.success() && is_quiet, "{line}\n{complaint}");
        assert!(!output.stdout.starts_with(br#"{"error""#), "{line}\n{}", String::from_utf8_lossy(&output.stdout));
    }
    assert!(seen.len() > 40, "only {} examples were found", seen.len());
}

#[test]
fn every_command_in_the_manual_runs() {
    let pages = pages();
    let lines = pages.iter().flat_map(|(_, page)| blocks(page, "sh")).flat_map(str::lines);
    run_each("manual", lines.filter(|line| line.starts_with("lockon ")));
}

#[test]
fn every_example_in_the_help_runs() {
    run_each("help", help_examples(&[]).iter().map(String::as_str));
}

#[test]
fn every_request_in_the_manual_is_answered() {
    let mut count = 0;
    for (path, page) in pages() {
        let values = blocks(&page, "json").flat_map(|block| serde_json::Deserializer::from_str(block).into_iter());
        let values = values.map(|value: Result<Value, _>| value.unwrap_or_else(|fault| panic!("{path:?}: {fault}")));
        for mut request in values.filter(|value| value.get("op").is_some()) {
            if request["op"] == "fight" {
                request["effort"] = "quick".into();
            } else if request["op"] == "prepare" {
                (request["effort"], request["policy"]) = ("quick".into(), "greedy".into());
            } else if request["op"] == "advise" {
                request["fight"]["policy"] = "greedy".into();
            }
            let answer = request.to_string().parse().and_then(|request| lockon::answer(&request));
            assert!(answer.is_ok(), "{path:?}: {request}\n{answer:?}");
            count += 1;
        }
    }
    assert!(count > 3, "only {count} requests were found");
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for (path, page) in pages() {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{path:?} links to {link}, which is missing");
            if !anchor.is_empty() {
                let text = fs::read_to_string(&target).unwrap().to_lowercase();
                let headings = text.lines().filter_map(|line| Some(line.strip_prefix('#')?.split_once(' ')?.1));
                let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
                let mut anchors = headings.map(|words| words.chars().filter(is_kept).collect::<String>());
                assert!(anchors.any(|found| found.replace(' ', "-") == anchor), "{path:?}: {link} has no such heading");
            }
        }
    }
}
